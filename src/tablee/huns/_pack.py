"""A pack: rows of cards and wagons, as a file or a spreadsheet holds them, checked and read for each player count."""

import re
import tomllib
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from importlib.resources import files
from os import PathLike
from typing import Any, Final

from tablee.huns import _phrases as read
from tablee.huns import _vocabulary as words
from tablee.huns._phrases import Mistake
from tablee.huns._vocabulary import COLOURS, DECKS, PLAYERS, Card, Condition, Effect, Wagon
from tablee.huns.shapes import Colour, Trigger, Who

MAX_BYTES: Final = 1_000_000
MAX_CARDS: Final = 300
MAX_WAGONS: Final = 200
MAX_COPIES: Final = 20
MAX_PHRASES: Final = 8
MAX_CELL: Final = 400
MAX_NAME: Final = 60
MIN_WAGONS: Final = 12  # the display, and two for each of four players

CARD_COLUMNS: Final = (
    "id",
    "deck",
    "en",
    "fr",
    "copies",
    "players",
    "slots",
    "trigger",
    "who",
    "condition",
    "effects",
    "picture",
)
WAGON_COLUMNS: Final = ("symbol", "slots")
_DEFAULT_TRIGGERS: Final = {"raid": "activate", "treasure": "game-end"}

Row = dict[str, str]


class PackError(ValueError):
    """Lists every mistake found, each with its place."""

    def __init__(self, problems: list[str]) -> None:
        super().__init__(problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(self.problems)


class Pack:
    """Built from `{"name": …, "cards": [row, …], "wagons": [row, …]}`. Raises `PackError`."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        check = _Check()
        for key in data:
            with check.at("pack"):
                read.one_of(str(key), ("name", "cards", "wagons"))
        self.name = str(data.get("name", ""))[:MAX_NAME]
        self._card_rows = _rows(data, "card", CARD_COLUMNS, MAX_CARDS, check)
        self._wagon_rows = _rows(data, "wagon", WAGON_COLUMNS, MAX_WAGONS, check)
        self._cards = {players: _cards(self._card_rows, players, check) for players in PLAYERS}
        self.wagons = _wagons(self._wagon_rows, check)
        if not check.problems:
            self._check_sizes(check)
        if check.problems:
            raise PackError(list(dict.fromkeys(check.problems)))

    def cards(self, players: int) -> tuple[Card, ...]:
        """The cards of a game with that many players, by deck, one for each copy."""
        return self._cards[players]

    def to_json(self) -> dict[str, Any]:
        """One canonical form, from which `Pack` builds an equal pack."""
        cards, wagons = [dict(row) for row in self._card_rows], [dict(row) for row in self._wagon_rows]
        return {"name": self.name, "cards": cards, "wagons": wagons}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Pack) and self.to_json() == other.to_json()

    def __hash__(self) -> int:
        return hash((self.name, len(self._card_rows)))

    def _check_sizes(self, check: "_Check") -> None:
        if len(self.wagons) < MIN_WAGONS:
            check.problems.append(f"pack: it has {len(self.wagons)} wagons and needs at least {MIN_WAGONS}")
        if len(self.cards(PLAYERS[-1])) > MAX_CARDS:
            check.problems.append(f"pack: it has more than {MAX_CARDS} cards, copies included")
        for colour, deck in zip(COLOURS, DECKS, strict=True):
            if not any(card.deck == colour for card in self.cards(PLAYERS[0])):
                check.problems.append(f"pack: the {deck} deck has no card for {PLAYERS[0]} players")


def load_pack(path: str | PathLike[str]) -> Pack:
    """Reads a TOML pack. Raises `PackError`, also when the file cannot be read."""
    try:
        with open(path, "rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise PackError([f"{path}: {error.strerror}"]) from error
    if len(content) > MAX_BYTES:
        raise PackError([f"{path}: a pack is {MAX_BYTES:,} bytes at most"])
    try:
        data = tomllib.loads(content.decode("utf-8-sig"))
    except (ValueError, RecursionError) as error:
        raise PackError([f"{path}: not TOML in UTF-8: {error}"]) from error
    return Pack(data)


@cache
def standard_pack() -> Pack:
    return Pack(tomllib.loads(files("tablee.huns").joinpath("standard.toml").read_text(encoding="utf-8")))


class _Check:
    def __init__(self) -> None:
        self.problems: list[str] = []

    @contextmanager
    def at(self, place: str) -> Iterator[None]:
        """Notes a mistake and goes on, so that all are reported at once."""
        try:
            yield
        except Mistake as mistake:
            self.problems.append(f"{place}: {mistake}")


def _rows(data: Mapping[str, Any], kind: str, columns: tuple[str, ...], limit: int, check: _Check) -> list[Row]:
    given = data.get(f"{kind}s", [])
    if not isinstance(given, list) or not all(isinstance(row, Mapping) for row in given):
        raise PackError([f"pack: '{kind}s' must be a list of tables, each under [[{kind}s]]"])
    if len(given) > limit:
        raise PackError([f"pack: it has {len(given)} {kind}s; the limit is {limit}"])
    rows = []
    for number, cells in enumerate(given, 1):
        row = {}
        for key, value in cells.items():
            with check.at(f"{kind} {number}, {str(key)[:40]}"):
                row[read.one_of(str(key), columns)] = _cell(key, value)
        if kind == "card":
            row["id"] = row.get("id") or _id_of(row.get("en") or row.get("fr", ""))
        rows.append({column: row[column] for column in columns if row.get(column)})
    return rows


def _cell(column: str, value: object) -> str:
    if isinstance(value, list) and all(isinstance(part, str) for part in value):
        value = ", ".join(value)
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise Mistake("expected text or a whole number")
    text = str(value).strip()
    limit = MAX_NAME if column in ("id", "en", "fr") else MAX_CELL
    if len(text) > limit:
        raise Mistake(f"it is longer than {limit} characters")
    return text if column in ("en", "fr") else ", ".join(read.phrases(text))


def _id_of(name: str) -> str:
    plain = "".join(c for c in unicodedata.normalize("NFKD", name.lower()) if not unicodedata.combining(c))
    return "-".join(re.findall(r"[a-z0-9]+", re.sub("['’]", "", plain)))[:MAX_NAME]


def _cards(rows: list[Row], players: int, check: _Check) -> tuple[Card, ...]:
    cards: list[Card] = []
    taken: set[str] = set()
    for number, row in enumerate(rows, 1):
        name = row.get("id", "")
        place = f"card {number} ({name})" if name else f"card {number}"
        with check.at(f"{place}, id"):
            if not re.fullmatch(r"[a-z0-9][a-z0-9-]*", name):
                raise Mistake("an id is made of the letters a to z, digits and '-'")
            if name in taken:
                raise Mistake("another card has this id; use 'copies' for several alike")
            taken.add(name)
        copies = 1
        with check.at(f"{place}, copies"):
            copies = read.plain_number(row.get("copies", "1"), 1, MAX_COPIES)
        card = _card(row, players, place, check)
        if card and card.min_players <= players:
            cards += [card, *(replace(card, id=f"{name}_{copy}") for copy in range(2, copies + 1))]
    return tuple(sorted(cards, key=lambda card: COLOURS.index(card.deck)))


def _card(row: Row, players: int, place: str, check: _Check) -> Card | None:
    deck: Colour | None = None
    trigger: Trigger | None = None
    who: Who = "you"
    min_players, slots = 2, 0
    slot_colour: Colour | None = None
    if "en" not in row and "fr" not in row:
        check.problems.append(f"{place}: it needs a name, in 'en' or 'fr'")
    with check.at(f"{place}, players"):
        min_players = read.plain_number(row.get("players", "2").removesuffix("+"), PLAYERS[0], PLAYERS[-1])
    with check.at(f"{place}, deck"):
        deck = COLOURS[DECKS.index(read.one_of(row.get("deck", ""), DECKS))]
    if deck is None:
        return None
    with check.at(f"{place}, slots"):
        if deck in ("green", "black"):
            slots, slot_colour = read.card_slots(row.get("slots", ""), players)
        elif "slots" in row:
            raise Mistake("only mercenaries and curses have slots")
    with check.at(f"{place}, trigger"):
        given = row.get("trigger", _DEFAULT_TRIGGERS.get(row["deck"], "always"))
        trigger = read.one_of(given, words.DECK_TRIGGERS[deck])
    if trigger is None:
        return None
    with check.at(f"{place}, who"):
        who = read.one_of(row.get("who", "you"), words.WHO if trigger in words.AFTER else words.WHO[:1])
    conditions: list[Condition] = []
    for phrase in _phrases(row, "condition", deck == "yellow", place, check):
        with check.at(f"{place}, condition"):
            conditions.append(read.condition(phrase, trigger, players))
    effects: list[Effect] = []
    for phrase in _phrases(row, "effects", deck != "yellow", place, check):
        with check.at(f"{place}, effects"):
            effects.append(read.effect(phrase, deck, trigger, players))
    return Card(
        id=row.get("id", ""),
        deck=deck,
        name_en=row.get("en", ""),
        name_fr=row.get("fr", ""),
        min_players=min_players,
        slots=slots,
        slot_colour=slot_colour,
        trigger=trigger,
        who=who,
        conditions=tuple(conditions),
        effects=tuple(effects),
        picture=row.get("picture", ""),
    )


def _phrases(row: Row, column: str, needed: bool, place: str, check: _Check) -> list[str]:
    found = read.phrases(row.get(column, ""))
    if needed and not found:
        check.problems.append(f"{place}, {column}: it is empty, and this card needs one")
    if len(found) > MAX_PHRASES:
        check.problems.append(f"{place}, {column}: there are more than {MAX_PHRASES}")
    return found[:MAX_PHRASES]


def _wagons(rows: list[Row], check: _Check) -> tuple[Wagon, ...]:
    wagons = []
    for number, row in enumerate(rows, 1):
        slots: tuple[int, ...] = ()
        with check.at(f"wagon {number}, slots"):
            slots = read.wagon_slots(row.get("slots", ""))
        with check.at(f"wagon {number}, symbol"):
            wagons.append(Wagon(read.one_of(row.get("symbol", ""), words.SYMBOLS), slots))
    return tuple(wagons)
