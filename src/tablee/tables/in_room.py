"""What a room does with its tables. A seat there belongs to a member, whose name and tokens only the room knows.

Those functions that take a table run inside `Table.change`.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tablee.core.match import Json, Pause
from tablee.tables._keeping.tables import Tables
from tablee.tables._table.history import Body
from tablee.tables._table.options import require_even, uneven_option
from tablee.tables._table.state import Seat, TableState
from tablee.tables._table.table import Table
from tablee.tables.acts import playing
from tablee.tables.services import JsonCodec
from tablee.tables.store import Entry, Header


class Plan(NamedTuple):
    sitters: Mapping[str, int]  # each member, and a number that is equal for those who share a screen
    bots: Sequence[str]  # each as `bot:LEVEL`; they take the last seats
    options: Json
    carry: Json


async def lay(tables: Tables, room: str, game: str, plan: Plan) -> tuple[Entry, Header]:
    """A checked lobby, for the room to store. It starts once its players have come."""
    require_even(tables.rules_of(game), plan.options)
    state = await tables.lay(game, ["open"] * len(plan.sitters) + list(plan.bots), plan.options)
    screens = list(dict.fromkeys(plan.sitters.values()))
    state.seats[: len(plan.sitters)] = [Seat(None, screens.index(at), member=id) for id, at in plan.sitters.items()]
    state.devices = [""] * len(screens)  # no token has this digest
    state.room, state.starts_itself, state.carry = room, True, dict(plan.carry)
    return tables.first_rows(game, state)


async def start(table: Table) -> None:
    if table.state.status == "lobby":
        await playing.begin(table)


def require_countable(table: Table) -> None:
    require_even(table.rules, table.state.options)


async def adopt(table: Table, room: str, members: Mapping[int, str]) -> None:
    """Gives a room a finished table, with a member for some of its seats, or a lobby, which then never starts."""
    state = table.state.copy()
    if state.room is None and state.status != "playing" and not uneven_option(table.rules, state.options):
        state.room, state.is_adopted = room, True
        if state.status == "lobby":
            state.status, state.cancelled = "over", True
        for number, seat in enumerate(state.seats):
            seat.link = None
            if number in members:
                seat.member, seat.name, seat.face = members[number], None, None
        await table.commit(state)


def is_adopted(json: JsonCodec, header: Header) -> bool:
    return TableState.loads(json, header).is_adopted


async def release(table: Table) -> None:
    """An adopted table takes back the names of those who are still in its room."""
    state = table.state.with_names(table.people)
    state.room, state.is_adopted = None, False
    for seat in state.seats:
        seat.member = None
    await table.commit(state)


async def cancel(table: Table) -> None:
    state = table.state.copy()
    if state.cancelled:
        return
    if state.status != "lobby":
        state.require("playing")
    state.status, state.cancelled = "over", True
    await table.commit(state, Body(final_view=table.match.view((), table.now_ms())) if table.match else None)


async def hold(table: Table, paused: bool) -> None:
    if table.race is not None:
        await table.act(Pause(paused))
