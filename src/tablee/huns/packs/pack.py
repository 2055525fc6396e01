"""A pack: rows of cards and wagons, checked and read for each player count."""

import tomllib
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from importlib.resources import files
from typing import Any, Final

from tablee.huns.packs import french, spelling
from tablee.huns.packs import own_columns as own
from tablee.huns.packs import phrases as read
from tablee.huns.packs.messages import Message, both, quoted
from tablee.huns.packs.problems import Check, Mistake, Problem
from tablee.huns.packs.rows import Row, cards_of, spelled_row, wagons_of
from tablee.huns.rules.names import COLOURS, DECKS, PLAYERS, Colour
from tablee.huns.words import Card, Wagon

MAX_CARDS: Final = 300
MAX_WAGONS: Final = 200
MIN_WAGONS: Final = 12  # the display, and two for each of four players

EDITIONS: Final = (1, 2)  # of the standard pack

_WHOLE: Final = Problem("pack")
_PARTS: Final = ("name", "cards", "wagons", "own-columns")


class Pack:
    """Built from `{"name": …, "cards": [row, …], "wagons": [row, …]}`. Raises `PackError`.

    A pack may be unfinished. `unplayable` holds the ids of the cards that are only text, and `missing` the colours of
    the decks with no other card for 2 players. A game takes a pack that has neither. No wagons means the standard ones.

    `pictures` holds the images that came with it in a ZIP, by their `picture` cell. No record or comparison has them.

    The key `own_columns` may list the designer's own columns, which rows may then fill. They count for nothing in a
    game, nor when packs are compared.
    """

    def __init__(self, data: Mapping[str, Any], *, _check: Check | None = None) -> None:
        if not isinstance(data, Mapping):
            raise TypeError("a Pack is built from a mapping of rows; load_pack(path) reads a file")
        check = _check or Check()
        parts: dict[str, Any] = {}
        for key, value in data.items():
            with check.at(_WHOLE):
                word = spelling.keyword(str(key))
                part = read.one_of(spelling.PARTS.get(word, word), _PARTS, "a-part", french.heading)
                if part in parts:
                    check.note(_WHOLE, str(key), Mistake("given-twice"))
                parts[part] = value
        self.name = ""
        self.pictures: dict[str, bytes] = {}
        with check.at(_WHOLE, french.heading("name")):
            self.name = spelling.cell("name", parts.get("name", ""))
        card_entries = _entries(parts, "cards", MAX_CARDS)
        wagon_entries = _entries(parts, "wagons", MAX_WAGONS) or standard_pack().to_json()["wagons"]
        self._own_columns: tuple[str, ...] = ()
        with check.at(_WHOLE, french.heading("own_columns")):
            self._own_columns = own.headings(parts.get("own-columns", []))
        own.check_size([*card_entries, *wagon_entries], self._own_columns)
        self._own_cells: dict[str, list[dict[str, str]]] = {"card": [], "wagon": []}

        self._card_rows: list[dict[str, str]] = []
        cards: dict[int, list[Card]] = {players: [] for players in PLAYERS}
        taken: set[str] = set()
        for number, entry in enumerate(card_entries, 1):
            row = self._read(entry, "card", number, check)
            self._card_rows.append(row.cells)
            for players, copies in cards_of(row, taken).items():
                cards[players] += copies
        self._cards = {
            players: tuple(sorted(found, key=lambda card: COLOURS.index(card.deck))) for players, found in cards.items()
        }

        self._wagon_rows: list[dict[str, str]] = []
        self.wagons: tuple[Wagon, ...] = ()
        for number, entry in enumerate(wagon_entries, 1):
            row = self._read(entry, "wagon", number, check)
            self._wagon_rows.append(row.cells)
            self.wagons += tuple(wagons_of(row))

        self._check_sizes(check)
        check.finish()
        only_text = {card.id for card in self._cards[PLAYERS[-1]] if card.is_only_text}
        self.unplayable = tuple(row["id"] for row in self._card_rows if row.get("id") in only_text)
        stocked = {card.deck for card in self.cards(PLAYERS[0])}
        self.missing: tuple[Colour, ...] = tuple(colour for colour in COLOURS if colour not in stocked)

    def _read(self, entry: Mapping[str, Any], kind: str, number: int, check: Check) -> Row:
        row = spelled_row(entry, kind, number, check, self._own_columns)
        cells = {}
        for heading in filter(entry.__contains__, self._own_columns):
            with row.at(heading):
                if text := own.own_cell(entry[heading]):
                    cells[heading] = text
        self._own_cells[kind].append(cells)
        return row

    def cards(self, players: int, *, unplayable: bool = False) -> tuple[Card, ...]:
        """The cards for that many players, by deck, one for each copy. `unplayable` adds those that are only text."""
        if players not in PLAYERS:
            raise ValueError(f"Huns is for {PLAYERS[0]} to {PLAYERS[-1]} players, not {players!r:.40}")
        cards = self._cards[players]
        return cards if unplayable or not self.unplayable else tuple(card for card in cards if not card.is_only_text)

    def _check_playable(self) -> None:
        """Raises `PackError`, naming each card that is only text, and whatever the pack lacks."""
        check = Check()
        for card in self._cards[PLAYERS[-1]]:
            if card.id in self.unplayable:
                name = quoted(both(card.name("en"), card.name("fr")))
                mistake = Mistake("text-only", name=name)
                check.note(Problem(f"card {card.id}"), None, mistake)
        for mistake in self._lacks():
            check.note(_WHOLE, None, mistake)
        check.finish()

    def _lacks(self) -> Iterator[Mistake]:
        """What must be added before it can be played."""
        for colour in self.missing:
            yield Mistake("empty-deck", deck=french.spelled(DECKS[COLOURS.index(colour)]))
        if len(self.wagons) < MIN_WAGONS:
            yield Mistake("too-few-wagons", count=len(self.wagons), limit=MIN_WAGONS)

    def without(self, ids: Iterable[str]) -> "Pack":
        """The pack less every copy of these cards. Raises `PackError` for an unknown id."""
        if isinstance(ids, str):
            raise TypeError(f"give a list of ids, such as [{ids[:60]!r}]")
        check = Check()
        known = [row["id"] for row in self._card_rows]
        banned = set()
        for name in ids:
            with check.at(_WHOLE, "banned cards"):
                banned.add(read.one_of(name, known, "a-card"))
        data = self.to_draft()
        rows = [row for row in data["cards"] if row["id"] not in banned]
        left = Pack({**data, "cards": rows}, _check=check)
        left.pictures = {cell: self.pictures[cell] for row in rows if (cell := row.get("picture")) in self.pictures}
        return left

    def to_json(self) -> dict[str, Any]:
        """One canonical form, from which `Pack` builds an equal pack. Records and servers hold it."""
        cards, wagons = [dict(row) for row in self._card_rows], [dict(row) for row in self._wagon_rows]
        return {"name": self.name, "cards": cards, "wagons": wagons}

    def to_draft(self) -> dict[str, Any]:
        """`to_json`, with the designer's own columns."""
        data = self.to_json()
        for kind, own_cells in self._own_cells.items():
            for row, cells in zip(data[f"{kind}s"], own_cells, strict=True):
                row.update(cells)
        return {**data, "own_columns": list(self._own_columns)}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Pack) and self.to_json() == other.to_json()

    def __hash__(self) -> int:
        return hash((self.name, len(self._card_rows)))

    def _check_sizes(self, check: Check) -> None:
        for kind, count, limit in (
            ("wagons", len(self.wagons), MAX_WAGONS),
            ("cards", len(self._cards[PLAYERS[-1]]), MAX_CARDS),
        ):
            if count > limit:
                mistake = Mistake("too-many-copies", count=count, kind=Message(kind), limit=limit)
                check.note(_WHOLE, None, mistake)


def standard_pack(edition: int = EDITIONS[-1]) -> Pack:
    """An earlier edition never changes."""
    if edition not in EDITIONS:
        raise ValueError(f"the standard pack has editions {EDITIONS[0]} to {EDITIONS[-1]}, not {edition!r:.40}")
    return _bundled("standard" if edition == EDITIONS[-1] else f"standard-{edition:d}")


@cache
def _bundled(name: str) -> Pack:
    return Pack(tomllib.loads(files("tablee.huns.packs").joinpath(f"{name}.toml").read_text(encoding="utf-8")))


def _entries(parts: Mapping[str, Any], kind: str, limit: int) -> list[Mapping[str, Any]]:
    given = parts.get(kind, [])
    if not isinstance(given, list) or not all(isinstance(row, Mapping) for row in given):
        raise Mistake("not-tables", key=french.heading(kind)).alone_in("pack")
    if len(given) > limit:
        raise Mistake("too-many-entries", count=len(given), kind=Message(kind), limit=limit).alone_in("pack")
    return given
