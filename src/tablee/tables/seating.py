"""What people may do about seats. Each function runs inside `Table.change` and raises `Refused`."""

from collections.abc import Sequence
from typing import Any

from tablee.core.match import BySeat, Json, Refused
from tablee.tables._games import checked_options
from tablee.tables._names import clean_name
from tablee.tables._room import STAND_IN, Room, Seat, laid_seats
from tablee.tables._secrets import digest, new_token
from tablee.tables._table import Table


def device_of(table: Table, token: str | None) -> int | None:
    return None if token is None else table.room.device_of(digest(token))


async def join(table: Table, name: str | None, token: str | None, watch: bool) -> tuple[int | None, str]:
    room = table.room.copy()
    device, token = _known_or_new(room, token, watching=watch)
    seat = None if watch else room.sit(device, clean_name(name or ""))
    if room.host is None:
        room.host = room.founder = device
    if room != table.room:
        await table.commit(room)
    return seat, token


async def configure(table: Table, device: int | None, version: int, seats: Sequence[str | int], options: Json) -> None:
    room = table.room.copy()
    room.require_host(device)
    room.require("lobby")
    if version != table.history.version:
        raise Refused("stale", "The table changed in the meantime.")
    room.seats = laid_seats(table.rules, seats, room.seats)
    room.options = checked_options(table.rules, options)
    if room.options != table.room.options:
        await table.packs.check(table.rules, room.options)
    if list(seats) != list(range(len(table.room.seats))):
        room.carry = {}
        _move_with_seats(room.options, table.room.options, seats)
    room.starts_itself = False
    await table.commit(room)


def _move_with_seats(options: dict[str, Any], before: Json, seats: Sequence[str | int]) -> None:
    """An option that the host changed in the same message already speaks of the new seats."""
    for name, value in options.items():
        if isinstance(value, BySeat) and value and value == before.get(name):
            options[name] = [value[old] if isinstance(old, int) and old < len(value) else 0 for old in seats]


async def leave(table: Table, device: int | None, seat: int | None) -> None:
    room = table.room.copy()
    number = room.own_seat(device, seat)
    room.require("lobby")
    room.seats[number] = Seat()
    room.carry, room.starts_itself = {}, False
    if not room.seats_of(device):
        room.pass_host(device, next((each.device for each in room.seats if each.device is not None), None))
    await table.commit(room)


async def stand_in(table: Table, device: int | None, seat: int) -> None:
    """A player may hand over their own seat; the host, that of anyone absent."""
    room = table.room.copy()
    room.require("playing")
    person = _own_or_absent(table, room, device, seat)
    if person.bot is None:
        person.bot = STAND_IN
        await table.commit(room, {"notice": {"kind": "stand_in", "seat": seat}})


async def take_back(table: Table, device: int | None) -> None:
    """Gives a device back each of its seats that a bot is minding."""
    for number in table.room.seats_of(device):
        seat = table.room.seats[number]
        if table.room.status == "playing" and seat.bot is not None and not seat.resigned:
            room = table.room.copy()
            room.seats[number].bot = None
            await table.commit(room, {"notice": {"kind": "back", "seat": number}})


async def issue_link(table: Table, token: str, seat: int) -> str:
    """A key that moves the seat once, and replaces any earlier one. The table is told of one for another's seat."""
    room = table.room.copy()
    device = room.device_of(digest(token))
    person = _own_or_absent(table, room, device, seat)
    key = new_token()
    person.link = digest(key)
    await table.commit(room, None if person.device == device else {"notice": {"kind": "new_link", "seat": seat}})
    return key


async def claim(table: Table, key: str, token: str | None) -> tuple[int, str]:
    room = table.room.copy()
    number = next((number for number, seat in enumerate(room.seats) if seat.link == digest(key)), None)
    if number is None:
        raise Refused("bad_link", "This link has been used or replaced. Ask the host for a new one.")
    seat, old = room.seats[number], room.seats[number].device
    seat.device, token = _known_or_new(room, token, watching=False)
    seat.link = None
    if not room.seats_of(old):
        room.pass_host(old, seat.device)
    await table.commit(room, {"notice": {"kind": "moved", "seat": number}})
    return number, token


def _known_or_new(room: Room, token: str | None, *, watching: bool) -> tuple[int, str]:
    if token is not None:
        return room.device_of(digest(token)), token
    token = new_token()
    return room.add_device(digest(token), watching=watching), token


def _own_or_absent(table: Table, room: Room, device: int | None, seat: int) -> Seat:
    person = room.person(seat)
    if person.device != device:
        room.require_host(device)
        if person.device in table.audience.allowances():
            raise Refused("seat_present", "That player is at the table.")
    return person
