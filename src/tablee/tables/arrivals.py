"""A table that was saved on one device, as it arrives on another. It never takes the place of a move stored here."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import compress
from random import Random
from typing import Annotated, Any, NamedTuple

from annotated_types import Ge, Le, MaxLen
from typing_extensions import TypedDict

from tablee.core.checks import checked
from tablee.core.match import Refused, Rules
from tablee.core.work import Work
from tablee.tables._keeping.tables import Tables
from tablee.tables._table.history import History, bodies_of, replay, replayed
from tablee.tables._table.options import checked_options
from tablee.tables._table.state import TableState
from tablee.tables._table.table import MAX_ENTRIES
from tablee.tables.failures import damaged, using_storage
from tablee.tables.people import Actor
from tablee.tables.services import JsonCodec
from tablee.tables.store import Entry, Header
from tablee.tables.tokens import digest, is_id, new_id

MAX_NESTING = 32
FAMILY_LETTERS = 13  # of its id, which a table shares with the copies that parted from it
_LAST_ENTRIES = 100  # a full table still takes those that end it

Date = Annotated[int, Ge(0), Le(2**47)]


class _SavedHeader(TypedDict):
    id: str
    game: str
    state: Annotated[str, MaxLen(100_000)]


class _SavedEntry(TypedDict):
    version: int
    at_ms: Date
    to_move: int | None
    body: Annotated[str, MaxLen(1_000_000)]


class SavedTable(TypedDict):
    header: _SavedHeader
    entries: Annotated[list[_SavedEntry], MaxLen(MAX_ENTRIES + _LAST_ENTRIES)]


class SoundTable(NamedTuple):
    id: str
    game: str
    state: TableState
    entries: list[Entry]


class Arrival(NamedTuple):
    """What to store, in one transaction."""

    header: Header
    entries: list[Entry]  # those that are not stored yet
    seats: list[int]  # that the token holds


def rows_of(saved: SavedTable) -> tuple[Header, list[Entry]]:
    id, game, state = saved["header"]["id"], saved["header"]["game"], saved["header"]["state"]
    return Header(id, game, "", None, state), [Entry(id, **each) for each in saved["entries"]]


def shallow(value: Any) -> Any:
    """Returns it, unless it is nested deeper than any game's JSON."""
    level = [value]
    for _ in range(MAX_NESTING):
        inside = (each.values() if isinstance(each, dict) else each for each in level if isinstance(each, dict | list))
        if not (level := [child for children in inside for child in children if isinstance(child, dict | list)]):
            return value
    raise Refused("too_deep", f"A file is nested {MAX_NESTING} levels deep at most.")


def sound_table(json: JsonCodec, games: Mapping[str, Rules], saved: SavedTable) -> Work[SoundTable]:
    """Reads it as opening it would, so a game under way is replayed. Raises anything if it is damaged."""
    header, entries = rows_of(saved)
    shallow(json.loads(header.state))
    rules, state = games[header.game], TableState.loads(json, header)
    state = checked(TableState, json.loads(state.dumps(json)))
    if not is_id(header.id) or len(state.seats) not in rules.players:
        raise ValueError("the id or the seats are not ours")
    if {each.to_move for each in entries} - {None, *range(rules.players[-1])}:
        raise ValueError("no such seat is to move")
    if state.status != "over":
        checked_options(rules, state.options)
        if (
            state.cancelled
            or state.result
            or not all(seat.bot is None or rules.has_bot(seat.bot) for seat in state.seats)
        ):
            raise ValueError("it cannot be played on")
    history, match, material = History(json), None, None
    for body in map(shallow, bodies_of(json.loads, entries)):
        history.add(body)
        if "setup" in body:
            if material is not None or body["setup"]["players"] != len(state.seats):
                raise ValueError("the set-up is not this table's")
            material = rules.material(body["setup"])
        if state.status == "playing":
            match = replay(rules, body, match)
        yield None
    found = material is None, history.final_view is not None
    if not state.cancelled and found != (state.status == "lobby", state.status == "over"):
        raise ValueError("the set-up or the end is missing")
    return SoundTable(header.id, header.game, state, entries)


def parting(ours: Iterable[Entry], theirs: Sequence[Entry]) -> Entry | None:
    """The first of their entries that differs from ours."""
    return next(compress(theirs, (one[1:] != other[1:] for one, other in zip(ours, theirs, strict=False))), None)


def copy_id(table_id: str, difference: object) -> str:
    """The same difference always leads to the same copy, so loading a file twice adds nothing."""
    return table_id[:FAMILY_LETTERS] + new_id(Random(f"{table_id} {difference}"))[FAMILY_LETTERS:]


async def arrival(tables: Tables, header: Header, entries: Sequence[Entry], token: str) -> Arrival:
    """Gives every person's seat to that token. Of two copies, the longer stands; if they parted, both do.

    A room's table comes only with its room, and one that is here is left as it is.
    """
    json, table_id = tables.services.json, header.id
    try:
        rules, state = tables.rules_of(header.game), TableState.loads(json, header)
        bodies = list(bodies_of(json.loads, entries))
        if not is_id(table_id) or state.room is not None:
            raise ValueError("the id is not one of ours, or its room is missing")
    except Exception as error:  # a file may hold anything
        raise damaged(table_id, error) from None

    def replays() -> bool:
        try:
            replayed(rules, bodies, None)
        except Exception:
            return False
        return True

    while True:
        with using_storage():
            here, ours = await tables.services.store.read(table_id) or (None, [])
        if here is None:
            break
        parted = parting(ours, entries)
        if not parted and len(entries) <= len(ours):
            if here.room_key is not None:
                return Arrival(here, [], [])
            state = TableState.loads(json, here)
            break
        if not parted and here.room_key is None and replays():
            break
        # The same file always leads to the same copy, so loading it twice adds nothing.
        table_id = new_id(Random(f"{table_id} {(parted or entries[0])[1:]}"))

    state.devices, state.host, state.founder = [digest(token)], 0, 0
    for seat in state.seats:
        seat.device, seat.also = None if seat.device is None else 0, []
    new = [entry._replace(table_id=table_id) for entry in entries[len(ours) :]]
    return Arrival(state.header(json, table_id, rules.name, None), new, state.seats_of(Actor(0)))
