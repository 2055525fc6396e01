"""An Excel workbook's cells."""

import io
import re
import warnings
from contextlib import closing
from typing import Final

from openpyxl import load_workbook
from openpyxl.utils import column_index_from_string

from tablee.huns.packs.files._sheets import Sheet
from tablee.huns.packs.files._survey import KEPT, Survey, sheet_name
from tablee.huns.packs.problems import Mistake

_MAX_FORMAT: Final = 255  # Excel's own limit
_MAX_FORMULAS: Final = 1_000_000  # characters, once each shared formula is written out in its cells


class XlsxSurvey(Survey):
    def __init__(self) -> None:
        super().__init__()
        self._formulas = self._formula_length = self._longest_formula = 0
        self._in_formula = False

    def sheets(self, plain: bytes) -> list[Sheet]:
        sheets = _sheets(plain, self, results=True)
        return list(map(_merged, sheets, _sheets(plain, self, results=False))) if self._formulas else sheets

    def start(self, name: str, attributes: dict[str, str]) -> None:
        self._in_formula, self._formula_length = name == "f", 0
        self._formulas += self._in_formula
        if len(attributes.get("formatCode", "")) > _MAX_FORMAT:
            raise Mistake("long-number-format", limit=_MAX_FORMAT)
        if name == "sheet":
            self.count_sheet()
        elif name == "row" and self.depth == 3:
            self.row, self.column = int(attributes.get("r", self.row + 1)), 0
        elif name == "c" and self.depth == 4:
            letters = re.match("[A-Za-z]+", attributes.get("r", ""))
            self.column = column_index_from_string(letters[0]) if letters else self.column + 1
        elif name in ("v", "is", "f") and self.depth == 5 and self.row:
            self.count_value()

    def end(self, name: str) -> None:
        super().end(name)
        self._in_formula = False
        if self._formulas * self._longest_formula > _MAX_FORMULAS:
            raise Mistake("too-many-formulas")

    def text(self, text: str) -> None:
        if self._in_formula:
            self._formula_length += len(text)
            self._longest_formula = max(self._longest_formula, self._formula_length)


def _sheets(plain: bytes, survey: Survey, results: bool) -> list[Sheet]:
    with (
        warnings.catch_warnings(action="ignore"),  # about styles and extensions, which are not read
        closing(load_workbook(io.BytesIO(plain), read_only=True, data_only=results, keep_links=False)) as book,
    ):
        return [
            Sheet(
                sheet_name(sheet.title),
                [
                    [cell[:KEPT] if isinstance(cell, str) else cell for cell in row]
                    if row.count(None) < len(row)
                    else ()
                    for row in sheet.iter_rows(1, survey.rows, 1, survey.columns, values_only=True)
                ],
            )
            for sheet in book.worksheets
        ]


def _merged(results: Sheet, formulas: Sheet) -> Sheet:
    """A formula counts for its saved result. With none, it is read as the text that it is."""
    rows = [
        [
            typed if result is None else result
            for result, typed in zip(row or [None] * len(source), source, strict=False)
        ]
        for row, source in zip(results.rows, formulas.rows, strict=True)
    ]
    return Sheet(results.name, rows)
