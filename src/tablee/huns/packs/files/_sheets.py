"""Finds a pack's rows in sheets of cells, whether they come from a CSV file or a workbook."""

import re
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from functools import lru_cache
from typing import Any, Final, NamedTuple

from tablee.core.cells import unguarded
from tablee.core.i18n import Language, Text
from tablee.huns.packs import french, spelling
from tablee.huns.packs.messages import Message, quoted, shown
from tablee.huns.packs.own_columns import MAX_HEADING, MAX_OWN_COLUMNS, as_text
from tablee.huns.packs.problems import Check, Mistake, Problem
from tablee.huns.packs.rows import CARD_COLUMNS, WAGON_COLUMNS, SheetRow
from tablee.huns.rules.names import DECKS, SYMBOLS

MAX_ROWS: Final = 2000
MAX_COLUMNS: Final = 100
_MAX_HEADERS: Final = 20
HELP_SHEET: Final = Text("Help", "Aide")
CARD_SHEET: Final = Text("Cards", "Cartes")
WAGON_SHEET: Final = Text("Wagons", "Chariots")
_OUR_SHEETS: Final = ("", *CARD_SHEET, *WAGON_SHEET)  # any other may be the designer's notes
NAME_HEADING: Final = Text("pack name", "nom du paquet")
_DECKS: Final = (*DECKS, *map(french.in_french, DECKS))
_SYMBOLS: Final = (*SYMBOLS, *map(french.in_french, SYMBOLS))
_ERROR: Final = re.compile(r"#(N/A|[A-Z/0]+[!?])")  # as a spreadsheet writes it in a CSV file


class Sheet(NamedTuple):
    name: str  # empty for a CSV file
    rows: Sequence[Sequence[object]]


def title(column: str, language: Language) -> str:
    """The heading that an export gives a column."""
    return french.HEADINGS.get(column, column) if language == "fr" else column


def written(row: dict[str, str], language: Language) -> dict[str, str]:
    return french.french_row(row) if language == "fr" else row


def filled_rows(data: Mapping[str, Any], language: Language) -> tuple[list[dict[str, str]], list[dict[str, str]]]:
    """Cards and wagons, with the numbers that a sheet shows even where they are the default."""
    cards = [written({"copies": "1", "players": "2", **row}, language) for row in data["cards"]]
    return cards, [written({"copies": "1", **row}, language) for row in data["wagons"]]


def data_of(sheets: list[Sheet], check: Check, notices: list[str]) -> dict[str, Any]:
    """What `Pack` takes. Mistakes in the layout go to `check`."""
    data: dict[str, Any] = {"cards": [], "wagons": [], "own_columns": []}
    tables = [sheet for sheet in sheets if sheet.name not in HELP_SHEET]
    unread = [sheet.name for sheet in tables if not _read(sheet, data, check, notices)]
    if not data["cards"] and not data["wagons"] and not any(header_of(row) for sheet in tables for row in sheet.rows):
        raise Mistake("no-cards")
    notices += [Message("own-column", name=quoted(name)) for name in data["own_columns"]]
    notices += [Message("sheet-left-aside", name=quoted(name)) for name in unread]
    return data


def header_of(row: Sequence[object]) -> dict[int, str] | None:
    """The known columns by position, if this row is a header."""
    named = {at: column for at, cell in enumerate(row) if isinstance(cell, str) and (column := _column(cell[:60]))}
    labels = {_labelled(cell[:60]): at for at, cell in enumerate(row) if isinstance(cell, str)}
    if {"deck", "effects"} <= {*named.values(), *labels}:  # elsewhere, "When" heads a designer's notes
        named |= {at: column for column, at in labels.items() if column and column not in named.values()}
    found = set(named.values())
    is_header = len(found) >= 4 or {"symbol", "slots"} <= found or (len(found) == 3 and "deck" in found)
    # A card may be named after a column, but then its row also names a deck.
    return named if is_header and not any(_is_deck(cell) for cell in row[:MAX_COLUMNS]) else None


def is_comment(cells: Mapping[int, object], header: Mapping[int, str]) -> bool:
    """A row that starts with `#`, unless that is a name, an error, or a number such as `#12` in an own column."""
    at, first = next(((at, str(cell).strip()) for at, cell in cells.items() if not _is_empty(cell)), (0, ""))
    is_value = header.get(at) in ("en", "fr") or _ERROR.fullmatch(first) or (at not in header and first[1:2].isdigit())
    return first.startswith("#") and not is_value


@lru_cache(maxsize=4096)
def _column(heading: str) -> str | None:
    return spelling.COLUMNS.get(spelling.keyword(heading))


@lru_cache(maxsize=4096)
def _labelled(heading: str) -> str | None:
    return spelling.LABELS.get(spelling.keyword(re.sub("['’,]", " ", heading)))


@lru_cache(maxsize=4096)
def _close_column(heading: str) -> str | None:
    close = get_close_matches(spelling.keyword(heading), spelling.COLUMNS, n=1, cutoff=0.78)
    return spelling.COLUMNS[close[0]] if close else None


def _is_deck(cell: object) -> bool:
    return cell in _DECKS


def _is_empty(cell: object) -> bool:
    return cell is None or (isinstance(cell, str) and not cell.strip(" \t\r\n\u00a0\u202f\u200b\ufeff"))


def _read(sheet: Sheet, data: dict[str, Any], check: Check, notices: list[str]) -> bool:
    """Adds the sheet's rows to `data`. False if it holds something else than a part of a pack."""
    header: dict[int, str] = {}
    headings: dict[str, str] = {}
    own: dict[int, str] = {}
    where = f" ({sheet.name})" if sheet.name else ""
    rows = [(number, row) for number, row in enumerate(sheet.rows, 1) if not all(map(_is_empty, row))]
    headers = {number: found for number, row in rows if (found := header_of(row))}
    if len(headers) > _MAX_HEADERS:
        raise Mistake("too-many-headers", limit=_MAX_HEADERS)
    entries = [number for number, row in rows if any(_is_deck(cell) or cell in _SYMBOLS for cell in row)]
    if not headers and len(entries) >= max(len(DECKS), len(rows) // 2) and sheet.name in _OUR_SHEETS:
        raise Mistake("no-header", row=entries[0]).alone_in(sheet.name or "pack")
    for index, (number, row) in enumerate(rows):
        origin = Problem(sheet.name, number)
        filled = {at: _as_typed(cell) for at, cell in enumerate(row) if not _is_empty(cell)}
        first = next(iter(filled.values()))
        if number in headers:
            header = headers[number]
            _check_header(header, filled, origin, check)
            headings = {column: str(filled[at]) for at, column in header.items()}
            own = {}
            for at in sorted(filled.keys() - header.keys()):
                _add_own(own, at, filled[at], data)
        elif not header:
            if isinstance(first, str) and spelling.keyword(first) in ("pack-name", "nom-du-paquet", "nom-du-pack"):
                below = [
                    _as_typed(cell) for _, later in rows[index + 1 : index + 2] for cell in later if not _is_empty(cell)
                ]
                data["name"] = [*list(filled.values())[1:], *below, ""][0]
                if not headers:
                    return True
        elif is_comment(filled, header):
            notices.append(Message("comment-left-aside", row=number, sheet=where))
        else:
            cells = {header[at]: cell for at, cell in filled.items() if at in header}
            if not cells or (len(filled) == 1 and cells.keys() <= {"id", "en", "fr", "deck"}):
                notices.append(Message("row-left-aside", row=number, sheet=where, found=quoted(str(first))))
                continue
            for at in sorted(filled.keys() - header.keys() - own.keys()):
                _add_own(own, at, f"{'colonne' if french.are_french(headings.values()) else 'column'} {at + 1}", data)
            notes = {own[at]: cell for at, cell in filled.items() if at in own}
            _add(cells, notes, headings, origin, data, check)
    return bool(header) or not rows


def _as_typed(cell: object) -> object:
    """Without the apostrophe of an exported CSV file, which a workbook saved from that file has too."""
    return unguarded(cell) if isinstance(cell, str) else cell


def _check_header(header: dict[int, str], filled: dict[int, object], origin: Problem, check: Check) -> None:
    """A heading that is close to a missing column is a mistake. Any other unknown one is the designer's own."""
    columns = list(header.values())
    for column, at in {column: at for at, column in header.items()}.items():
        if columns.count(column) > 1:
            check.note(origin, shown(str(filled[at])), Mistake("twin-columns"))
    expected = {*CARD_COLUMNS} if {"deck", "en", "fr"} & {*columns} else {*WAGON_COLUMNS}
    if not origin.place:  # a CSV file holds its wagons too
        expected.add("symbol")
    for at, cell in filled.items():
        heading = str(cell)[:40]
        if at not in header and (meant := _close_column(heading)) and meant in expected - {*header.values()}:
            header[at], column = meant, Message("column-number", number=at + 1)
            offer = french.HEADINGS[meant] if french.are_french(filled.values()) else french.heading(meant)
            mistake = Mistake("unknown", found=quoted(heading), kind=Message("a-column"), suggestion=offer)
            check.note(origin, column, mistake)


def _add_own(own: dict[int, str], at: int, given: object, data: dict[str, Any]) -> None:
    """Heads the column at this position, under a name that no other of its sheet has."""
    heading = as_text(given)[: MAX_HEADING - 10].strip()
    while not heading or heading in own.values() or _column(heading):
        heading = f"{heading} ({at + 1})".strip()
    own[at] = heading
    if heading not in data["own_columns"]:
        data["own_columns"].append(heading)
        if len(data["own_columns"]) > MAX_OWN_COLUMNS:
            raise Mistake("too-many-own-columns", limit=MAX_OWN_COLUMNS)


def _add(
    cells: dict[str, object],
    notes: dict[str, object],
    headings: dict[str, str],
    origin: Problem,
    data: dict[str, Any],
    check: Check,
) -> None:
    deck = "wagon" if "deck" not in cells and ("symbol" in cells or not headings.keys() & {"deck", "en", "fr"}) else ""
    with Check().at(origin):  # a deck that cannot be read is reported with its card
        deck = deck or spelling.cell("deck", cells.get("deck", ""))
    allowed: Sequence[str] = CARD_COLUMNS
    if deck == "pack":
        allowed = ("id", "deck", "en", "fr")
        data["name"] = cells.get("en", cells.get("fr", ""))
    elif deck == "wagon":
        allowed = ("id", "deck", *WAGON_COLUMNS)
        data["wagons"].append(
            SheetRow({key: cells[key] for key in WAGON_COLUMNS if key in cells} | notes, origin, headings)
        )
    else:
        data["cards"].append(
            SheetRow({key: cells[key] for key in CARD_COLUMNS if key in cells} | notes, origin, headings)
        )
    for column in cells:
        if column not in allowed:
            kind = Message(deck if deck in ("pack", "wagon") else "card")
            check.note(origin, shown(headings[column]), Mistake("unused-cell", kind=kind))
