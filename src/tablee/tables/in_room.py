"""What a room does with its tables. A seat there belongs to a member, whose tokens only the room knows."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import NamedTuple

from tablee.core.match import Json
from tablee.tables._keeping.tables import Tables
from tablee.tables._table.state import STAND_IN, Seat, TableState
from tablee.tables._table.table import Table
from tablee.tables.acts import playing
from tablee.tables.services import JsonCodec
from tablee.tables.store import Header


class Sitter(NamedTuple):
    member: str
    name: str
    screen: int  # equal for those who share one


class Plan(NamedTuple):
    sitters: Sequence[Sitter]
    bots: Sequence[str]  # each as `bot:LEVEL`; they take the last seats
    options: Json
    carry: Json


async def open_tables(tables: Tables, room: str, game: str, plans: Sequence[Plan], dealer: str) -> list[str]:
    """None is stored unless all are sound. Each starts once its players have come."""
    states = []
    for sitters, bots, options, carry in plans:
        state = await tables.lay(game, ["open"] * len(sitters) + list(bots), options)
        screens = list(dict.fromkeys(each.screen for each in sitters))
        state.seats[: len(sitters)] = [Seat(it.name, screens.index(it.screen), member=it.member) for it in sitters]
        state.devices = [""] * len(screens)  # no token has this digest
        state.host = state.founder = next((seat.device for seat in state.seats if seat.member == dealer), 0)
        state.room, state.starts_itself, state.carry = room, True, dict(carry)
        states.append(state)
    return [await tables.insert(game, state) for state in states]


async def hand_to_room(
    table: Table, device: int | None, found: Callable[[], Awaitable[tuple[str, Mapping[int, str]]]]
) -> str:
    """Returns the key of a finished table's room. If it has none, `found` makes it, and names a member for each seat.

    Runs inside `Table.change`.
    """
    state = table.state.copy()
    state.require_no_secrets()
    if state.room is None:
        if not state.seats_of(device):
            state.require_host(device)
        state.room, members = await found()
        for number, seat in enumerate(state.seats):
            seat.member, seat.link = members.get(number), None
        await table.commit(state)
    return state.room


def device_of(table: Table, member: str) -> int | None:
    return next((seat.device for seat in table.state.seats if seat.member == member), None)


def names_at(json: JsonCodec, header: Header) -> dict[str, str | None]:
    """By member."""
    return {seat.member: seat.name for seat in TableState.loads(json, header).seats if seat.member is not None}


async def rename(table: Table, member: str, name: str | None) -> None:
    """No name is for one who has left the room: they resign, or a bot takes their seat in a lobby.

    Runs inside `Table.change`.
    """
    for number, seat in enumerate(table.state.seats):
        if seat.member != member:
            continue
        if name is None and table.state.status == "playing" and not seat.resigned:
            await playing.resign(table, seat.device, number)
        state = table.state.copy()
        state.seats[number].name = name
        if name is None and state.status == "lobby":
            state.seats[number] = Seat(bot=STAND_IN)
        await table.commit(state)
