"""What people may do about seats. Each function runs inside `Table.change` and raises `Refused`."""

from collections.abc import Sequence
from typing import Any

from tablee.core.match import BySeat, Json, Refused
from tablee.tables._options import checked_options
from tablee.tables._secrets import digest, new_token
from tablee.tables._table import Table
from tablee.tables._table_state import STAND_IN, Seat, TableState, seats_from


def device_of(table: Table, token: str | None) -> int | None:
    return None if token is None else table.state.device_of(digest(token))


async def join(table: Table, name: str | None, token: str | None, watch: bool) -> tuple[int | None, str]:
    state = table.state.copy()
    device, token = _known_or_new(table, state, token, watching=watch)
    seat = None if watch else state.sit(device, table.services.names.clean_name(name or ""))
    if state.host is None:
        state.host = state.founder = device
    if state != table.state:
        await table.commit(state)
    return seat, token


async def configure(table: Table, device: int | None, version: int, seats: Sequence[str | int], options: Json) -> None:
    state = table.state.copy()
    state.require_host(device)
    state.require("lobby")
    if version != table.history.version:
        raise Refused("stale", "The table changed in the meantime.")
    state.seats = seats_from(table.rules, seats, state.seats)
    state.options = checked_options(table.rules, options)
    if state.options != table.state.options:
        await table.packs.check(table.rules, state.options)
    if list(seats) != list(range(len(table.state.seats))):
        state.carry = {}
        _move_with_seats(state.options, table.state.options, seats)
    state.starts_itself = False
    await table.commit(state)


def _move_with_seats(options: dict[str, Any], before: Json, seats: Sequence[str | int]) -> None:
    """An option that the host changed in the same message already speaks of the new seats."""
    for name, value in options.items():
        if isinstance(value, BySeat) and value and value == before.get(name):
            options[name] = [value[old] if isinstance(old, int) and old < len(value) else 0 for old in seats]


async def leave(table: Table, device: int | None, seat: int | None) -> None:
    state = table.state.copy()
    number = state.own_seat(device, seat)
    state.require("lobby")
    state.seats[number] = Seat()
    state.options = checked_options(table.rules, state.options)
    _move_with_seats(state.options, state.options, ["open" if at == number else at for at in range(len(state.seats))])
    state.carry, state.starts_itself = {}, False
    if not state.seats_of(device):
        state.pass_host(device, next((each.device for each in state.seats if each.device is not None), None))
    await table.commit(state)


async def stand_in(table: Table, device: int | None, seat: int) -> None:
    """A player may hand over their own seat; the host, that of anyone absent."""
    state = table.state.copy()
    state.require("playing")
    person = _own_or_absent(table, state, device, seat)
    if person.bot is None:
        person.bot = STAND_IN
        await table.commit(state, {"notice": {"kind": "stand_in", "seat": seat}})


async def take_back(table: Table, device: int | None) -> None:
    """Gives a device back each of its seats that a stand-in plays."""
    for number in table.state.seats_of(device):
        seat = table.state.seats[number]
        if table.state.status == "playing" and seat.bot is not None and not seat.resigned:
            state = table.state.copy()
            state.seats[number].bot = None
            await table.commit(state, {"notice": {"kind": "back", "seat": number}})


async def issue_link(table: Table, token: str, seat: int) -> str:
    """A key that moves the seat once, and replaces any earlier one. The table is told of one for another's seat."""
    state = table.state.copy()
    device = state.device_of(digest(token))
    person = _own_or_absent(table, state, device, seat)
    key = new_token(table.services.secrets)
    person.link = digest(key)
    await table.commit(state, None if person.device == device else {"notice": {"kind": "new_link", "seat": seat}})
    return key


async def claim(table: Table, key: str, token: str | None) -> tuple[int, str]:
    state = table.state.copy()
    number = next((number for number, seat in enumerate(state.seats) if seat.link == digest(key)), None)
    if number is None:
        raise Refused("bad_link", "This link has been used or replaced. Ask the host for a new one.")
    seat, old = state.seats[number], state.seats[number].device
    seat.device, token = _known_or_new(table, state, token, watching=False)
    seat.link = None
    if not state.seats_of(old):
        state.pass_host(old, seat.device)
    await table.commit(state, {"notice": {"kind": "moved", "seat": number}})
    return number, token


def _known_or_new(table: Table, state: TableState, token: str | None, *, watching: bool) -> tuple[int, str]:
    if token is not None:
        return state.device_of(digest(token)), token
    token = new_token(table.services.secrets)
    return state.add_device(digest(token), watching=watching), token


def _own_or_absent(table: Table, state: TableState, device: int | None, seat: int) -> Seat:
    person = state.person(seat)
    if person.device != device:
        state.require_host(device)
        if person.device in table.connections.allowances():
            raise Refused("seat_present", "That player is at the table.")
    return person
