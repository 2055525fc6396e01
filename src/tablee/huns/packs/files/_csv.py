"""A pack as CSV: one table, whose `deck` column also takes `wagon`, and `pack` for the row with the pack's name."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Final

from tablee.core.cells import guarded, unguarded
from tablee.huns.packs import Pack
from tablee.huns.packs.files._sheets import MAX_COLUMNS, MAX_ROWS, Sheet, filled_rows, header_of
from tablee.huns.packs.problems import Mistake
from tablee.huns.packs.rows import CARD_COLUMNS

_COLUMNS: Final = (*CARD_COLUMNS, "symbol")
_SEPARATORS: Final = ",;\t|"
_TITLE_ROWS: Final = 50
_LAST_LINE: Final = "\0"  # added after the text: a cell that holds it was never closed


def read(text: str) -> Sheet:
    # A spreadsheet obeys this line without showing it, so it does not count as a row.
    if hint := re.match(r'"?sep=([^\w\n"])"?[,;\t ]*\n', text, re.IGNORECASE):
        separator, text = hint[1], text[hint.end() :]
    else:
        separator = max(_SEPARATORS, key=lambda each: _header_width(text, each))
    rows: list[list[str]] = []
    try:
        for number, row in enumerate(_rows(f"{text}\n{_LAST_LINE}", separator), 1):
            if row == [_LAST_LINE]:
                break
            if number > 50 * MAX_ROWS or (number > MAX_ROWS and "".join(row).strip()):
                raise Mistake("too-many-rows", limit=MAX_ROWS)
            if "".join(row[MAX_COLUMNS:]).strip():
                raise Mistake("row-too-wide", row=number, limit=MAX_COLUMNS)
            if any(_holds_rows(cell, separator) for cell in row):
                raise Mistake("open-quote", row=number)
            if number <= MAX_ROWS:
                rows.append([unguarded(cell.strip()) for cell in row[:MAX_COLUMNS]])
    except csv.Error as error:
        raise Mistake("not-csv", row=len(rows) + 1, cause=str(error)) from None
    return Sheet("", rows)


def write(pack: Pack) -> bytes:
    cards, wagons = filled_rows(pack)
    rows = [*cards, *({"deck": "wagon", **row} for row in wagons)]
    if pack.name:
        rows.append({"deck": "pack", "en": pack.name})
    text = io.StringIO()
    writer = csv.DictWriter(text, _COLUMNS)
    writer.writeheader()
    writer.writerows({key: guarded(cell) for key, cell in row.items()} for row in rows)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel misreads accents


def _rows(text: str, separator: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)


def _header_width(text: str, separator: str) -> int:
    with suppress(csv.Error):
        for row in islice(filter(any, _rows(text, separator)), _TITLE_ROWS):
            if header := header_of(row[:MAX_COLUMNS]):
                return len(header)
    return 0


def _holds_rows(cell: str, separator: str) -> bool:
    return cell.endswith(_LAST_LINE) or (
        "\n" in cell and cell.count(separator) >= len(_COLUMNS) and separator * 2 in cell
    )
