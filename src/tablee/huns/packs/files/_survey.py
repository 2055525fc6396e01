"""Reads a workbook's XML parts without building them, and refuses those that are past a limit."""

from abc import ABC, abstractmethod
from contextlib import suppress
from typing import Final, NoReturn
from xml.parsers import expat

from tablee.huns.packs.files._sheets import MAX_COLUMNS, MAX_ROWS, Sheet
from tablee.huns.packs.own_columns import MAX_NOTE
from tablee.huns.packs.problems import Mistake

MAX_UNPACKED: Final = 8_000_000
MAX_SHEETS: Final = 20
MAX_ELEMENTS: Final = 100_000
KEPT: Final = MAX_NOTE + 100  # of a text, which many cells may share: enough to tell that it is too long
_MAX_DEPTH: Final = 40


class Survey(ABC):
    def __init__(self) -> None:
        self.rows = self.columns = 1  # as far as any sheet has a value
        self.depth = self.row = self.column = 0
        self._elements = self.sheets_seen = 0
        self.part = ""

    @abstractmethod
    def sheets(self, plain: bytes) -> list[Sheet]:
        """Of the workbook whose parts it has read."""

    @abstractmethod
    def start(self, name: str, attributes: dict[str, str]) -> None:
        """The element's name comes without its prefix."""

    @abstractmethod
    def text(self, text: str) -> None: ...

    def end(self, _: str) -> None:
        self.depth -= 1

    def read(self, name: str, part: bytes) -> None:
        self.part = name
        self.depth = self.row = self.column = 0
        parser = expat.ParserCreate()
        parser.StartDoctypeDeclHandler = self._doctype
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self.end
        parser.CharacterDataHandler = self.text
        parser.buffer_text = True
        with suppress(expat.ExpatError):  # a picture; or damage, which the reader meets in turn if it matters
            parser.Parse(part, True)

    def count_sheet(self) -> None:
        self.sheets_seen += 1
        if self.sheets_seen > MAX_SHEETS:
            raise Mistake("too-many-sheets", limit=MAX_SHEETS)

    def count_value(self) -> None:
        self.rows, self.columns = max(self.rows, self.row), max(self.columns, self.column)
        if self.rows > MAX_ROWS or self.columns > MAX_COLUMNS:
            raise Mistake("far-cell", row=self.row, column=self.column, rows=MAX_ROWS, columns=MAX_COLUMNS)

    def _doctype(self, *_: object) -> NoReturn:
        raise Mistake("xml-entities")

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        self._elements += 1
        self.depth += 1
        if self._elements > MAX_ELEMENTS:
            raise Mistake("too-many-elements", limit=MAX_ELEMENTS)
        if self.depth > _MAX_DEPTH:
            raise Mistake("xml-too-deep", limit=_MAX_DEPTH)
        self.start(name.rpartition(":")[2], attributes)


def fill_merged(rows: list[list[object]], column: int, first: int, last: int) -> None:
    """A cell that is merged down several rows counts in each, up to an empty row. Positions start at 0."""
    if first < len(rows) and column < len(rows[first]) and (cell := rows[first][column]) not in (None, ""):
        for row in rows[first + 1 : last + 1]:
            if row.count(None) + row.count("") == len(row) or row[column] not in (None, ""):
                break
            row[column] = cell


def sheet_name(title: str) -> str:
    return "".join(filter(str.isprintable, title[:40]))
