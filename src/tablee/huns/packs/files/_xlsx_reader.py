"""An Excel workbook's cells."""

import io
import re
import warnings
from contextlib import closing
from typing import Any, Final, cast

from openpyxl import load_workbook
from openpyxl.cell.read_only import EmptyCell
from openpyxl.utils import column_index_from_string, range_boundaries

from tablee.huns.packs.files._sheets import Sheet
from tablee.huns.packs.files._survey import KEPT, Survey, fill_merged, sheet_name
from tablee.huns.packs.problems import Mistake
from tablee.huns.packs.spelling import FailedFormula

_MAX_FORMAT: Final = 255  # Excel's own limit
_MAX_FORMULAS: Final = 1_000_000  # characters, once each shared formula is written out in its cells
_REFERENCE: Final = re.compile(r"\b[A-Z]{1,3}\$?[0-9]+\b")


class XlsxSurvey(Survey):
    def __init__(self) -> None:
        super().__init__()
        self._formulas = self._formula_length = self._longest_formula = 0
        self._in_formula = False
        self._merged: dict[str, list[str]] = {}  # by part, since openpyxl does not tell when it only reads

    def sheets(self, plain: bytes) -> list[Sheet]:
        sheets = _cells(plain, self, results=True)
        if self._formulas:
            for sheet, typed in _cells(plain, self, results=False).items():
                _add_formulas(sheets[sheet], typed)
        for (_, part), rows in sheets.items():
            for column, first, _right, last in map(range_boundaries, self._merged.get(part, ())):
                if column and first and last:
                    fill_merged(rows, column - 1, first - 1, last - 1)
        return [Sheet(sheet_name(title), rows) for (title, _), rows in sheets.items()]

    def start(self, name: str, attributes: dict[str, str]) -> None:
        self._in_formula, self._formula_length = name == "f", 0
        self._formulas += self._in_formula
        if len(attributes.get("formatCode", "")) > _MAX_FORMAT:
            raise Mistake("long-number-format", limit=_MAX_FORMAT)
        if name == "sheet":
            self.count_sheet()
        elif name == "mergeCell":
            self._merged.setdefault(self.part, []).append(attributes["ref"])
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


def _cells(plain: bytes, survey: Survey, results: bool) -> dict[tuple[str, str], list[list[object]]]:
    """By each sheet's title and part."""
    with (
        warnings.catch_warnings(action="ignore"),  # about styles and extensions, which are not read
        closing(load_workbook(io.BytesIO(plain), read_only=True, data_only=results, keep_links=False)) as book,
    ):
        return {
            (sheet.title, cast(Any, sheet)._worksheet_path): [
                list(map(_value, row)) if any(not isinstance(cell, EmptyCell) for cell in row) else []
                for row in sheet.iter_rows(1, survey.rows, 1, survey.columns)
            ]
            for sheet in book.worksheets
        }


def _value(cell: Any) -> object:
    if cell.value is None:
        return "" if cell.data_type == "str" else None  # a formula's result may be an empty text
    if not isinstance(cell.value, str):
        return cell.value
    return FailedFormula(cell.value[:KEPT]) if cell.data_type == "e" else cell.value[:KEPT]


def _add_formulas(results: list[list[object]], typed: list[list[object]]) -> None:
    """A script saves its formulas with no result. One that names no cell, such as `=1+1`, is text that it mistook."""
    for row, sources in zip(results, typed, strict=True):
        for at, source in enumerate(sources):
            if row[at] is None:
                row[at] = FailedFormula(source) if isinstance(source, str) and _REFERENCE.search(source) else source
