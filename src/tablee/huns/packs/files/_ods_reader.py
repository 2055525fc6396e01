"""An OpenDocument workbook's cells. A few bytes there can repeat a cell, a row or a space a billion times."""

import io
import re
from dataclasses import dataclass
from itertools import product

from python_calamine import CalamineWorkbook

from tablee.huns.packs.files._sheets import Sheet
from tablee.huns.packs.files._survey import KEPT, MAX_UNPACKED, Survey, fill_merged, sheet_name
from tablee.huns.packs.problems import Mistake
from tablee.huns.packs.spelling import FailedFormula

_VALUE = re.compile(r"office:.*value.*|table:formula")


@dataclass
class _Error:
    """Cells that show an error, which the reader takes for empty ones."""

    sheet: int
    rows: range
    columns: range
    text: str = ""


class OdsSurvey(Survey):
    def __init__(self) -> None:
        super().__init__()
        self._row_copies = self._copies = 1
        self._characters = 0
        self._errors: list[_Error] = []
        self._in_error = False
        self._merged: list[tuple[int, int, int, int]] = []  # sheet, column, first row, last row

    def read(self, part: bytes) -> None:
        super().read(part)
        if self.depth:  # the reader is more lenient, and would go on where the survey has stopped
            raise Mistake("not-ods")

    def sheets(self, plain: bytes) -> list[Sheet]:
        book = CalamineWorkbook.from_filelike(io.BytesIO(plain))
        sheets = [self._rows(book, name) for name in book.sheet_names]
        for error in self._errors:
            rows = sheets[error.sheet]
            rows += [[""] * self.columns for _ in range(len(rows), error.rows.stop)]
            for row, column in product(error.rows, error.columns):
                rows[row][column] = FailedFormula(error.text.strip() or "#N/A")
        for sheet, column, first, last in self._merged:
            fill_merged(sheets[sheet], column, first, last)
        return [Sheet(sheet_name(name), rows) for name, rows in zip(book.sheet_names, sheets, strict=True)]

    def _rows(self, book: CalamineWorkbook, name: str) -> list[list[object]]:
        return [
            [*(it[:KEPT] if isinstance(it, str) else it for it in row), *[""] * (self.columns - len(row))]
            for row in book.get_sheet_by_name(name).to_python(skip_empty_area=False)
        ]

    def start(self, name: str, attributes: dict[str, str]) -> None:
        def repeats(key: str) -> int:
            return max(1, int(attributes.get(key, 1)))

        if name == "table":
            self.count_sheet()
            self.row = 0
        elif name == "table-row":
            self._row_copies = repeats("table:number-rows-repeated")
            self.row, self.column = self.row + self._row_copies, 0
        elif name in ("table-cell", "covered-table-cell"):
            self.column += (across := repeats("table:number-columns-repeated"))
            self._copies = across * self._row_copies
            if values := [value for key, value in attributes.items() if _VALUE.fullmatch(key)]:
                self.count_value()
                self._count(sum(map(len, values)))
                sheet, top, left = self.sheets_seen - 1, self.row - self._row_copies, self.column - across
                self._in_error = attributes.get("calcext:value-type") == "error"
                if self._in_error:
                    self._errors.append(_Error(sheet, range(top, self.row), range(left, self.column)))
                if (height := repeats("table:number-rows-spanned")) > 1:
                    self._merged.append((sheet, left, top, top + height - 1))
        elif name == "s":
            self._count(repeats("text:c"))

    def end(self, name: str) -> None:
        super().end(name)
        if name.endswith("table-cell"):
            self._copies, self._in_error = 1, False

    def text(self, text: str) -> None:
        self._count(len(text))
        if self._in_error:
            self._errors[-1].text = text[:40]  # the last text, since a comment comes first

    def _count(self, characters: int) -> None:
        self._characters += characters * self._copies
        if self._characters > MAX_UNPACKED:
            raise Mistake("unpacks-too-big", limit=MAX_UNPACKED)
