"""A pack as CSV: one table, whose `deck` column also takes `wagon`, and `pack` for the row with the pack's name."""

import csv
import io
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import islice
from typing import Any, Final

from tablee.core.cells import guarded
from tablee.core.i18n import Language
from tablee.huns.packs.files._sheets import (
    MAX_COLUMNS,
    MAX_ROWS,
    Sheet,
    filled_rows,
    header_of,
    is_comment,
    title,
    written,
)
from tablee.huns.packs.files._spills import spilt_at
from tablee.huns.packs.messages import both, shown
from tablee.huns.packs.problems import Check, Mistake, Problem
from tablee.huns.packs.rows import CARD_COLUMNS

_COLUMNS: Final = (*CARD_COLUMNS, "symbol")
_SEPARATORS: Final = ",;\t|"
_TITLE_ROWS: Final = 50
_LAST_LINE: Final = "\0"  # added after the text: a cell that holds it was never closed
_SPACE: Final = "\ufdd0"  # stands for a space that opens a cell, which the parser would drop


def read(text: str, check: Check) -> Sheet:
    # A spreadsheet obeys this line without showing it, so it does not count as a row.
    if hint := re.match(r'"?sep=([^\w\n"])"?[,;\t ]*\n', text, re.IGNORECASE):
        separator, text = hint[1], text[hint.end() :]
    else:
        separator = max(_SEPARATORS, key=lambda each: _header_width(text, each))
    text = re.sub(f'(?<={re.escape(separator)}) (?! *")', _SPACE, text)
    rows: list[list[str]] = []
    try:
        for number, cells in enumerate(_rows(f"{text}\n{_LAST_LINE}", separator), 1):
            row = [cell.replace(_SPACE, " ") for cell in cells]
            if row == [_LAST_LINE]:
                break
            if number > 50 * MAX_ROWS or (number > MAX_ROWS and "".join(row).strip()):
                raise Mistake("too-many-rows", limit=MAX_ROWS)
            if "".join(row[MAX_COLUMNS:]).strip():
                raise Mistake("row-too-wide", row=number, limit=MAX_COLUMNS)
            if any(_holds_rows(cell, separator) for cell in row):
                raise Mistake("open-quote", row=number)
            if number <= MAX_ROWS:
                rows.append(row[:MAX_COLUMNS])
    except csv.Error as error:
        raise Mistake(
            "not-csv", row=len(rows) + 1, cause=both(str(error), "une cellule est trop longue ou mal fermée")
        ) from None
    _check_spills(rows, separator, check)
    return Sheet("", [[cell.strip() for cell in row] for row in rows])


def _check_spills(rows: list[list[str]], separator: str, check: Check) -> None:
    header: dict[int, str] = {}
    headings: list[str] = []
    for number, row in enumerate(rows, 1):
        if found := header_of(row):
            header, headings = found, row
        elif header and not is_comment(dict(enumerate(row)), header):
            at = spilt_at(row, header, len(headings), is_ours=len(header) == len(_COLUMNS))
            if at is not None:
                joined = separator.join(row[at : at + 2]).strip()[:80]
                check.note(
                    Problem("", number),
                    shown(headings[at].strip()) if at in header else None,
                    Mistake("spilt-cell", found=joined),
                )


def write(data: Mapping[str, Any], language: Language) -> bytes:
    cards, wagons = filled_rows(data, language)
    rows = [*cards, *(written({"deck": "wagon"}, language) | row for row in wagons)]
    if data["name"]:
        rows.append(written({"deck": "pack", language: data["name"]}, language))
    columns = (*_COLUMNS, *data.get("own_columns", ()))
    text = io.StringIO()
    writer = csv.DictWriter(text, columns, delimiter=";" if language == "fr" else ",")  # as that Excel expects
    writer.writerow({column: guarded(title(column, language)) for column in columns})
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
