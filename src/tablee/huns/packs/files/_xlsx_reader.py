"""A workbook's cells. It is unpacked and measured first, since openpyxl believes whatever a file declares."""

import io
import re
import warnings
import zipfile
from contextlib import closing, suppress
from typing import Final, NoReturn
from xml.parsers import expat

from openpyxl import load_workbook
from openpyxl.utils import column_index_from_string

from tablee.huns.packs.files._sheets import MAX_COLUMNS, MAX_ROWS, Sheet
from tablee.huns.packs.problems import Mistake
from tablee.huns.packs.spelling import MAX_CELL

MAX_UNPACKED: Final = 8_000_000
MAX_PARTS: Final = 200
MAX_SHEETS: Final = 20
MAX_ELEMENTS: Final = 100_000
_MAX_DEPTH: Final = 40
_MAX_FORMAT: Final = 255  # Excel's own limit
_MAX_FORMULAS: Final = 1_000_000  # characters, once each shared formula is written out in its cells
_KEPT: Final = 5 * MAX_CELL  # of a text, which many cells may share: enough to tell that it is too long


def read_sheets(content: bytes) -> list[Sheet]:
    survey = _Survey()
    try:
        plain = _unpacked(content, survey)
        sheets = _sheets(plain, survey, results=True)
        if survey.formulas:
            sheets = list(map(_merged, sheets, _sheets(plain, survey, results=False)))
    except Mistake:
        raise
    except Exception as error:  # zipfile and openpyxl report damage with nearly every kind of exception
        raise Mistake("not-xlsx") from error
    return sheets


class _Survey:
    """Reads XML parts without building them, and refuses those that are past a limit."""

    def __init__(self) -> None:
        self.rows = self.columns = 1  # as far as any sheet has a value
        self.formulas = self._formula_length = self._longest_formula = 0
        self._in_formula = False
        self._elements = self._sheets = self._depth = self._row = self._column = 0

    def read(self, part: bytes) -> None:
        self._depth = self._row = self._column = 0
        parser = expat.ParserCreate()
        parser.StartDoctypeDeclHandler = self._doctype
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._text
        parser.buffer_text = True
        with suppress(expat.ExpatError):  # a picture; or damage, which openpyxl meets in turn if it matters
            parser.Parse(part, True)

    def _doctype(self, *_: object) -> NoReturn:
        raise Mistake("xml-entities")

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        self._elements += 1
        self._depth += 1
        if self._elements > MAX_ELEMENTS:
            raise Mistake("too-many-elements", limit=MAX_ELEMENTS)
        if self._depth > _MAX_DEPTH:
            raise Mistake("xml-too-deep", limit=_MAX_DEPTH)
        name = name.rpartition(":")[2]
        self._in_formula, self._formula_length = name == "f", 0
        self.formulas += self._in_formula
        if len(attributes.get("formatCode", "")) > _MAX_FORMAT:
            raise Mistake("long-number-format", limit=_MAX_FORMAT)
        if name == "sheet":
            self._sheets += 1
            if self._sheets > MAX_SHEETS:
                raise Mistake("too-many-sheets", limit=MAX_SHEETS)
        elif name == "row" and self._depth == 3:
            self._row, self._column = int(attributes.get("r", self._row + 1)), 0
        elif name == "c" and self._depth == 4:
            letters = re.match("[A-Za-z]+", attributes.get("r", ""))
            self._column = column_index_from_string(letters[0]) if letters else self._column + 1
        elif name in ("v", "is", "f") and self._depth == 5 and self._row:
            self.rows, self.columns = max(self.rows, self._row), max(self.columns, self._column)
            if self.rows > MAX_ROWS or self.columns > MAX_COLUMNS:
                raise Mistake("far-cell", row=self._row, column=self._column, rows=MAX_ROWS, columns=MAX_COLUMNS)

    def _end(self, _: str) -> None:
        self._depth -= 1
        self._in_formula = False
        if self.formulas * self._longest_formula > _MAX_FORMULAS:
            raise Mistake("too-many-formulas")

    def _text(self, text: str) -> None:
        if self._in_formula:
            self._formula_length += len(text)
            self._longest_formula = max(self._longest_formula, self._formula_length)


def _unpacked(content: bytes, survey: _Survey) -> bytes:
    """The same archive without compression, so that its sizes are true."""
    plain = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as archive, zipfile.ZipFile(plain, "w") as copy:
        parts = {part.filename: part for part in archive.infolist()}
        if len(parts) > MAX_PARTS:
            raise Mistake("too-many-parts", limit=MAX_PARTS)
        if sum(part.file_size for part in parts.values()) > MAX_UNPACKED:
            raise Mistake("unpacks-too-big", limit=MAX_UNPACKED)
        if "content.xml" in parts or "Index/Document.iwa" in parts:
            raise Mistake("opendocument")
        for name, part in parts.items():
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile("only these two methods can stop at a given size")
            with archive.open(part) as file:
                unpacked = file.read(part.file_size)
            survey.read(unpacked)
            copy.writestr(name, unpacked)
    return plain.getvalue()


def _sheets(plain: bytes, survey: _Survey, results: bool) -> list[Sheet]:
    with (
        warnings.catch_warnings(action="ignore"),  # about styles and extensions, which are not read
        closing(load_workbook(io.BytesIO(plain), read_only=True, data_only=results, keep_links=False)) as book,
    ):
        return [
            Sheet(
                "".join(filter(str.isprintable, sheet.title[:40])),
                [
                    [cell[:_KEPT] if isinstance(cell, str) else cell for cell in row]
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
