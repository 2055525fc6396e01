"""A pack's rows: their columns, and the card or wagon that each describes."""

import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, Final, NamedTuple

from tablee.huns.packs import french, spelling
from tablee.huns.packs import phrases as read
from tablee.huns.packs.as_typed import Typed
from tablee.huns.packs.grammar import Written, phrases_of
from tablee.huns.packs.messages import Message, both, quoted
from tablee.huns.packs.problems import Check, Entry, Mistake, Problem
from tablee.huns.rules.names import COLOURS, DECKS, PLAYERS, SYMBOLS, Colour
from tablee.huns.words import EFFECTS, TRIGGERS, Card, Wagon
from tablee.huns.words.kinds import Condition, Effect

MAX_COPIES: Final = 20
MAX_PHRASES: Final = 8

CARD_COLUMNS: Final = (
    *("id", "deck", "en", "fr", "copies", "players", "slots", "trigger", "who", "condition", "effects", "picture"),
    *spelling.TEXTS,
    "flavour",
)
WAGON_COLUMNS: Final = ("symbol", "slots", "copies")
_DEFAULTS: Final = {"copies": "1", "players": "2", "who": "you"}
_IMPLIED_TRIGGERS: Final = {"raid": "activate", "treasure": "game-end"}


class SheetRow(dict[str, Any]):
    """A row as a spreadsheet gave it, which knows where it stands and how its columns are headed."""

    def __init__(self, cells: Mapping[str, Any], origin: Problem, headings: Mapping[str, str]) -> None:
        super().__init__(cells)
        self.origin, self.headings = origin, headings


class Row(NamedTuple):
    """`cells` are in their one spelling, without those that are empty or hold the default."""

    cells: dict[str, str]
    origin: Problem | Entry
    unreadable: frozenset[str]  # columns already reported, so that one mistake gives one message
    check: Check
    typed: Typed
    lacks_trigger: bool = False  # it was left empty, and so is `always`

    @contextmanager
    def at(self, column: str) -> Iterator[None]:
        try:
            yield
        except Mistake as mistake:
            if column not in self.unreadable:
                self.note(column, mistake)

    def note(self, column: str, mistake: Mistake) -> None:
        self.check.note(self.origin, self.typed.heading(column), self.typed.retold(mistake, column))


def spelled_row(given: Mapping[str, Any], kind: str, number: int, check: Check, own: Collection[str] = ()) -> Row:
    """It leaves out the cells of the columns in `own`."""
    columns = CARD_COLUMNS if kind == "card" else WAGON_COLUMNS
    cells: dict[str, str] = {}
    headings: dict[str, str] = {}
    typed: dict[str, object] = {}
    mistakes: list[tuple[str, Mistake]] = []
    for key, value in [each for each in given.items() if each[0] not in own][: 4 * len(columns)]:
        column = key if key in columns else spelling.keyword(str(key))[:40]
        column = spelling.COLUMNS.get(column, column)
        headings[column], typed[column] = str(key), value
        try:
            if read.one_of(column, columns, "a-column", french.heading) in cells:
                raise Mistake("given-twice")
            cells[column] = spelling.cell(column, value)
        except Mistake as mistake:
            mistakes.append((column, mistake))
    lacks_trigger = not cells.get("trigger") and cells.get("deck") not in _IMPLIED_TRIGGERS
    if kind == "card":
        cells["id"] = cells.get("id") or spelling.id_of(cells.get("en") or cells.get("fr", ""))
        implied = _IMPLIED_TRIGGERS.get(cells.get("deck", ""))
        trigger = cells.get("trigger") or implied or "always"
        cells["trigger"] = "" if trigger == implied else trigger
        if cells.get("slots") == "0" and cells.get("deck") not in ("mercenary", "curse"):
            del cells["slots"]
    en, fr = cells.get("en", ""), cells.get("fr", "")
    name = both(en or fr, fr or en) if en or fr else cells.get("id", "")
    headings = dict(given.headings) if isinstance(given, SheetRow) else headings
    if fr and french.are_french(headings.values()):
        name = fr
    origin = replace(given.origin, card=name or None) if isinstance(given, SheetRow) else Entry(kind, number, name)
    kept = {column: cells[column] for column in columns if cells.get(column) not in (None, "", _DEFAULTS.get(column))}
    unreadable = frozenset(column for column, _ in mistakes)
    row = Row(kept, origin, unreadable, check, Typed(headings, typed, check.is_verbatim), lacks_trigger)
    for column, found in mistakes:
        row.note(column, found)
    return row


def cards_of(row: Row, taken: set[str]) -> dict[int, list[Card]]:
    """The row's copies, for each player count that uses them. Its id joins `taken`."""
    name = row.cells.get("id", "")
    if not {"en", "fr"} & {*row.cells, *row.unreadable}:
        row.note("fr" if french.are_french(row.typed.headings.values()) else "en", Mistake("no-name"))
    if name or {"en", "fr"} & row.cells.keys():
        with row.at("id"):
            if not re.fullmatch(r"[a-z0-9][a-z0-9-]*", name):
                raise Mistake(
                    "bad-id",
                    found=quoted(name) if name else Message("empty-cell"),
                    suggestion=spelling.id_of(name) or None,
                )
            if name in taken:
                raise Mistake("taken-id", id=name)
            taken.add(name)
    copies = _copies(row)
    is_scaled = any("/" in cell for cell in row.cells.values())
    found: dict[int, list[Card]] = {}
    card = None
    for players in PLAYERS:
        if is_scaled or players == PLAYERS[0]:
            card = _card(row, players)
        if card and card.min_players <= players:
            found[players] = [card, *(replace(card, id=f"{name}_{copy}") for copy in range(2, copies + 1))]
    return found


def wagons_of(row: Row) -> list[Wagon]:
    """The row's copies. Its slots are spelled again in the order of the colours."""
    symbol, slots = SYMBOLS[0], (0,) * len(COLOURS)
    with row.at("symbol"):
        symbol = read.one_of(row.cells.get("symbol", ""), SYMBOLS, "a-symbol")
    with row.at("slots"):
        slots = read.wagon_slots(row.cells.get("slots", ""))
        row.cells["slots"] = ", ".join(
            f"{count} {colour}" for colour, count in zip(COLOURS, slots, strict=True) if count
        )
    return [Wagon(symbol, slots)] * _copies(row)


def _copies(row: Row) -> int:
    with row.at("copies"):
        return read.plain_number(row.cells.get("copies", "1"), 1, MAX_COPIES)
    return 1


def _card(row: Row, players: int) -> Card | None:
    """Reads every cell that can be read, whatever is wrong with the others."""
    cells = row.cells
    deck: Colour | None = None
    trigger: str | None = None
    who = "you"
    min_players, slots = PLAYERS[0], 0
    slot_colour: Colour | None = None
    with row.at("deck"):
        deck = COLOURS[DECKS.index(read.one_of(cells.get("deck", ""), DECKS, "a-deck"))]
    with row.at("players"):
        min_players = read.plain_number(cells.get("players", "2"), PLAYERS[0], PLAYERS[-1])
    with row.at("slots"):
        if deck in ("green", "black") or (deck is None and "slots" in cells):
            slots, slot_colour = read.card_slots(cells.get("slots", ""), players)
        elif "slots" in cells:
            raise Mistake("no-slots")
    if "trigger" not in row.unreadable:
        with row.at("trigger"):
            given = read.trigger(cells.get("trigger") or _IMPLIED_TRIGGERS[cells["deck"]], deck)
            trigger = given if deck or given != "always" else None
    if row.lacks_trigger and trigger and (word := _needing_a_trigger(cells)):
        choices = [each for each in word.triggers if deck in TRIGGERS[each].decks]
        mistake = Mistake("no-trigger", word=french.spelled(word.id), choices=french.spelled(*choices))
        row.note("trigger", mistake)
        trigger = None
    with row.at("who"):
        who = read.who(cells.get("who", "you"), trigger)
    conditions: list[Condition] = []
    for phrase in _phrases(row, "condition", deck == "yellow" and "effects" not in cells):
        with row.at("condition"):
            conditions.append(read.condition(phrase, trigger, players))
    effects: list[Effect] = []
    for phrase in _phrases(row, "effects", deck not in (None, "yellow")):
        with row.at("effects"):
            effects.append(read.effect(phrase, deck, trigger, players))
    if deck is None or trigger is None:
        return None
    return Card(
        id=cells.get("id", ""),
        deck=deck,
        name_en=cells.get("en", ""),
        name_fr=cells.get("fr", ""),
        min_players=min_players,
        slots=slots,
        slot_colour=slot_colour,
        trigger=trigger,
        who=who,
        conditions=tuple(conditions),
        effects=tuple(effects),
        picture=cells.get("picture", ""),
        text_en=cells.get("text_en", ""),
        text_fr=cells.get("text_fr", ""),
        flavour=cells.get("flavour", ""),
    )


def _needing_a_trigger(cells: Mapping[str, str]) -> type[Effect] | None:
    words = [EFFECTS.get(phrase["word"]) for phrase in phrases_of(cells.get("effects", ""))]
    return next((word for word in words if word and "always" not in word.triggers), None)


def _phrases(row: Row, column: str, needed: bool) -> list[Written]:
    found = phrases_of(row.cells.get(column, ""))
    has_text = any(text in row.cells or text in row.unreadable for text in spelling.TEXTS)
    with row.at(column):
        if needed and not found and not has_text:
            raise Mistake("no-effects")
        if len(found) > MAX_PHRASES:
            raise Mistake("too-many-phrases", limit=MAX_PHRASES)
    return found[:MAX_PHRASES]
