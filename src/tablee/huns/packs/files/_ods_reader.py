"""An OpenDocument workbook's cells. A few bytes there can repeat a cell, a row or a space a billion times."""

import io
import re

from python_calamine import CalamineWorkbook

from tablee.huns.packs.files._sheets import Sheet
from tablee.huns.packs.files._survey import KEPT, MAX_UNPACKED, Survey, sheet_name
from tablee.huns.packs.problems import Mistake

_VALUE = re.compile(r"office:.*value.*|table:formula")


class OdsSurvey(Survey):
    def __init__(self) -> None:
        super().__init__()
        self._row_copies = self._copies = 1
        self._characters = 0

    def read(self, part: bytes) -> None:
        super().read(part)
        if self.depth:  # the reader is more lenient, and would go on where the survey has stopped
            raise Mistake("not-ods")

    def sheets(self, plain: bytes) -> list[Sheet]:
        book = CalamineWorkbook.from_filelike(io.BytesIO(plain))
        cells = {name: book.get_sheet_by_name(name).to_python(skip_empty_area=False) for name in book.sheet_names}
        return [
            Sheet(sheet_name(name), [[it[:KEPT] if isinstance(it, str) else it for it in row] for row in rows])
            for name, rows in cells.items()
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
        elif name == "s":
            self._count(repeats("text:c"))

    def end(self, name: str) -> None:
        super().end(name)
        if name.endswith("table-cell"):
            self._copies = 1

    def text(self, text: str) -> None:
        self._count(len(text))

    def _count(self, characters: int) -> None:
        self._characters += characters * self._copies
        if self._characters > MAX_UNPACKED:
            raise Mistake("unpacks-too-big", limit=MAX_UNPACKED)
