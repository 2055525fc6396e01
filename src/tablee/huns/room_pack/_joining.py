"""Checking the parts of a room's pack, and joining them. Each part has its own limit, so any sound parts fit."""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from tablee.core.match import Json, Refused
from tablee.huns.packs import Pack, PackError, standard_pack
from tablee.huns.packs.problems import Check
from tablee.huns.packs.rows import cards_of, spelled_row
from tablee.huns.rules.names import PLAYERS
from tablee.huns.table.pack_options import checked_pack, pack_of
from tablee.huns.views.shapes import CardFace
from tablee.huns.views.view import card_face

MAX_COPIES = 3
MAX_BASE_CARDS = 180

Row = dict[str, str]


class Joined(NamedTuple):
    base: str | None
    faces: list[CardFace | None]
    whole: Json
    played: Json | None  # None for the standard pack


def checked_card(id: str, cells: Row) -> tuple[Row, CardFace]:
    """The row in its one spelling."""
    check = Check()
    try:
        row = spelled_row({**cells, "id": id}, "card", 1, check)
        copies = cards_of(row, set()).get(PLAYERS[-1], [])
        check.finish()
    except PackError as error:
        raise Refused("bad_card", f"This card has a mistake: {error.problems[0]}") from None
    if len(copies) > MAX_COPIES:
        raise Refused("too_many_copies", f"A member's card has {MAX_COPIES} copies at most.")
    return row.cells, card_face(copies[0])


def checked_base(given: Json | str | None) -> str:
    """A pack that a table could play, as the room keeps it. The standard one is empty, so it follows its editions."""
    pack = pack_of(given)
    if len(pack.cards(PLAYERS[-1], unplayable=True)) > MAX_BASE_CARDS:
        raise Refused("base_too_large", f"A room's pack starts from {MAX_BASE_CARDS} cards at most.")
    checked_pack({"pack": given, "banned": list(pack.unplayable)})
    return "" if pack == standard_pack() else json.dumps(pack.to_json(), ensure_ascii=False)


def joined(name: str, base: str, cards: Sequence[tuple[str, Row]]) -> Joined:
    """A member's card takes the place of one with its id, as in a base that was copied from this room."""
    sound: dict[str, tuple[Row, CardFace]] = {}
    for id, cells in cards:
        with suppress(Refused):
            sound[id] = checked_card(id, cells)
    try:
        first = Pack(json.loads(base)) if base else standard_pack()
        data = first.to_json()
        rows = [*(row for row in data["cards"] if row["id"] not in sound), *(row for row, _ in sound.values())]
        whole = Pack({**data, "name": _name(name), "cards": rows}) if sound else first
    except (PackError, ValueError, TypeError, RecursionError):  # a room's file may hold anything
        raise Refused("bad_base", "The room's pack cannot be read. A host can start it from another.") from None
    played = whole.without(whole.unplayable) if whole.unplayable else whole
    faces = [sound[id][1] if id in sound else None for id, _ in cards]
    return Joined(first.name if base else None, faces, whole.to_json(), played.to_json() if base or sound else None)


def _name(room: str) -> str:
    with suppress(PackError):
        return Pack({"name": room[:60]}).name or "Tablée"
    return "Tablée"
