"""An OpenDocument workbook's cells. A few bytes there can repeat a cell, a row or a space a billion times."""

import datetime
from dataclasses import dataclass, field

from tablee.huns.packs.files._sheets import Sheet
from tablee.huns.packs.files._survey import KEPT, MAX_UNPACKED, Survey, fill_merged, sheet_name
from tablee.huns.packs.problems import Mistake
from tablee.huns.packs.spelling import FailedFormula

CONTENT = "content.xml"

_BLANKS = {"s": " ", "tab": "\t", "line-break": "\n"}


@dataclass
class _Cell:
    attributes: dict[str, str]
    depth: int
    rows: range
    columns: range
    paragraphs: list[list[str]] = field(default_factory=list)
    is_writing: bool = False  # in a paragraph of its own, not of a comment or a drawing

    def value(self) -> object:
        given, text = self.attributes, "\n".join(map("".join, self.paragraphs))
        if given.get("calcext:value-type") == "error":
            return FailedFormula(text.strip()[:40] or "#N/A")
        if "office:value" in given:
            return float(given["office:value"])
        if "office:boolean-value" in given:
            return given["office:boolean-value"].lower() == "true"
        if date := given.get("office:date-value"):
            return (datetime.datetime if "T" in date else datetime.date).fromisoformat(date)
        return given.get("office:string-value", text)[:KEPT]


class OdsSurvey(Survey):
    def __init__(self) -> None:
        super().__init__()
        self._row_copies, self._characters = 1, 0
        self._cell: _Cell | None = None
        self._tables: list[tuple[str, list[tuple[_Cell, object]]]] = []

    def read(self, name: str, part: bytes) -> None:
        if name == CONTENT:
            super().read(name, part)
            if self.depth or not self._tables:
                raise Mistake("not-ods")

    def sheets(self, _: bytes) -> list[Sheet]:
        return [Sheet(sheet_name(name), self._rows(cells)) for name, cells in self._tables]

    def _rows(self, cells: list[tuple[_Cell, object]]) -> list[list[object]]:
        height = max((cell.rows.stop for cell, _ in cells), default=0)
        rows: list[list[object]] = [[""] * self.columns for _ in range(height)]
        for cell, value in cells:
            for row in cell.rows:
                rows[row][cell.columns.start : cell.columns.stop] = [value] * len(cell.columns)
        for cell, _ in cells:
            last = cell.rows.start + _times(cell.attributes, "table:number-rows-spanned") - 1
            fill_merged(rows, cell.columns.start, cell.rows.start, last)
        return rows

    def start(self, name: str, attributes: dict[str, str]) -> None:
        if cell := self._cell:
            if name == "p" and self.depth == cell.depth + 1:
                cell.paragraphs.append([])
                cell.is_writing = True
            elif name in _BLANKS:
                self._count(times := _times(attributes, "text:c"))
                self.text(_BLANKS[name] * min(times, KEPT))
        elif name == "table":
            self.count_sheet()
            self.row = 0
            self._tables.append((attributes.get("table:name", ""), []))
        elif name == "table-row":
            self._row_copies = _times(attributes, "table:number-rows-repeated")
            self.row, self.column = self.row + self._row_copies, 0
        elif name in ("table-cell", "covered-table-cell"):
            left, self.column = self.column, self.column + _times(attributes, "table:number-columns-repeated")
            rows = range(self.row - self._row_copies, self.row)
            self._cell = _Cell(attributes, self.depth, rows, range(left, self.column))

    def end(self, name: str) -> None:
        if (cell := self._cell) and self.depth <= cell.depth + 1:
            cell.is_writing = False
            if self.depth == cell.depth:
                self._cell = None
                if (value := cell.value()) != "":
                    self.count_value()
                    self._count(len(str(value)) * len(cell.rows) * len(cell.columns))
                    self._tables[-1][1].append((cell, value))
        super().end(name)

    def text(self, text: str) -> None:
        if self._cell and self._cell.is_writing:
            self._cell.paragraphs[-1].append(text)

    def _count(self, characters: int) -> None:
        self._characters += characters
        if self._characters > MAX_UNPACKED:
            raise Mistake("unpacks-too-big", limit=MAX_UNPACKED)


def _times(attributes: dict[str, str], key: str) -> int:
    return max(1, int(attributes.get(key, 1)))
