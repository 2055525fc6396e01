"""What people may do about seats. Each function runs inside `Table.change` and raises `Refused`."""

from collections.abc import Sequence
from typing import Any

from tablee.core.match import BySeat, Json, Refused
from tablee.tables._table.options import check_bots, checked_options
from tablee.tables._table.state import STAND_IN, Seat, TableState, seats_from
from tablee.tables._table.table import Table
from tablee.tables.people import Actor, chosen_face
from tablee.tables.shapes import Face
from tablee.tables.tokens import digest, new_token


async def join(
    table: Table, name: str | None, token: str | None, watch: bool, retry: str | None, face: Face | None
) -> tuple[int | None, str]:
    state = table.state.copy()
    device, token = _known_or_new(table, state, token, retry, watching=watch)
    seat = _taken_by(state, device, retry)
    if seat is None and not watch:
        seat = state.sit(device, table.services.clean_name(name or ""), face)
        state.seats[seat].retry = retry and digest(retry)
    if state.host is None and state.room is None:
        state.host = state.founder = device
    if state != table.state:
        await table.commit(state)
    return seat, token


async def rename(table: Table, actor: Actor, seat: int | None, name: str) -> None:
    state = table.state.copy()
    state.require_no_room()
    state.require("lobby")
    state.seats[state.own_seat(actor, seat)].name = table.services.clean_name(name)
    await table.commit(state)


async def change_face(table: Table, actor: Actor, seat: int | None, face: Face) -> None:
    state = table.state.copy()
    state.require_no_room()
    state.require("lobby")
    own = state.seats[state.own_seat(actor, seat)]
    own.face = chosen_face(face, [each.face for each in state.seats if each is not own])
    await table.commit(state)


async def configure(table: Table, actor: Actor, version: int, seats: Sequence[str | int], options: Json) -> None:
    state = table.state.copy()
    state.require_host(actor)
    state.require("lobby")
    state.require_no_room()
    if version != table.history.version:
        raise Refused("stale", "The table changed in the meantime.")
    state.seats = seats_from(table.rules, seats, state.seats)
    state.options = checked_options(table.rules, options)
    check_bots(table.rules, state)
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


async def leave(table: Table, actor: Actor, seat: int | None) -> None:
    state = table.state.copy()
    number = state.own_seat(actor, seat)
    state.require("lobby")
    state.require_no_room()
    device, state.seats[number] = state.seats[number].device, Seat()
    state.options = checked_options(table.rules, state.options)
    _move_with_seats(state.options, state.options, ["open" if at == number else at for at in range(len(state.seats))])
    state.carry, state.starts_itself = {}, False
    if not state.seats_of(Actor(device)):
        state.pass_host(device, next((each.device for each in state.seats if each.device is not None), None))
    await table.commit(state)


async def stand_in(table: Table, actor: Actor, seat: int) -> None:
    """A player may hand over their own seat; the host, that of anyone absent from a live game."""
    state = table.state.copy()
    state.require("playing")
    if state.is_slow and seat not in state.seats_of(actor):
        raise Refused("not_your_seat", "In a slow game, only its player can hand a seat to a bot.")
    person = _own_or_absent(table, state, actor, seat)
    table.rules.check_bots(state.options)
    if person.bot is None:
        person.bot = STAND_IN
        await table.commit(state, {"notice": {"kind": "stand_in", "seat": seat}})


async def leave_to_default(table: Table, actor: Actor, is_on: bool) -> None:
    """For all of the device's seats."""
    state = table.state.copy()
    if not (seats := state.seats_of(actor)):
        raise Refused("spectator", "A spectator cannot act.")
    if not state.is_slow:
        raise Refused("illegal_move", "Questions can be left to a default only in a slow game.")
    state.require("playing")
    for number in seats:
        state.seats[number].defaults = is_on
    if state != table.state:
        await table.commit(state)


async def take_back(table: Table, actor: Actor) -> None:
    """Gives a device back each of its seats that a stand-in plays."""
    for number in table.state.seats_of(actor):
        seat = table.state.seats[number]
        if table.state.status == "playing" and seat.bot is not None and not seat.resigned:
            state = table.state.copy()
            state.seats[number].bot = None
            await table.commit(state, {"notice": {"kind": "back", "seat": number}})


async def issue_link(table: Table, token: str, seat: int, *, replace: bool, share: bool) -> str:
    """A key that serves once, and replaces any earlier one. The table is told of one for another's seat.

    It moves the seat. With `share`, which is for one's own seat, the devices that hold it keep it too.
    """
    state = table.state.copy()
    state.require_no_room()
    actor = Actor(state.device_of(digest(token)))
    person, is_own = _own_or_absent(table, state, actor, seat), seat in state.seats_of(actor)
    if person.link is not None and not replace:
        raise Refused("link_exists", "A link to this seat is waiting to be used. A new one would replace it.")
    key = new_token(table.services.secrets)
    person.link, person.link_shares = digest(key), share and is_own
    await table.commit(state, None if is_own else {"notice": {"kind": "new_link", "seat": seat}})
    return key


def linked_seat(table: Table, key: str, retry: str | None) -> int:
    """The seat that this key moves, or that it moved for the same request."""
    for number, seat in enumerate(table.state.seats):
        if seat.link == digest(key) or (retry is not None and seat.retry == digest(retry + key)):
            return number
    raise Refused("bad_link", "This link has been used or replaced. Ask the host for a new one.")


async def claim(
    table: Table, key: str, token: str | None, retry: str | None, *, admits: bool = False
) -> tuple[int, str]:
    """With `admits`, a token that the table does not know becomes one of its own."""
    state, number = table.state.copy(), linked_seat(table, key, retry)
    seat, old = state.seats[number], state.seats[number].device
    if admits and token is not None and digest(token) not in state.devices:
        state.add_device(digest(token), watching=False)
    device, token = _known_or_new(table, state, token, retry, watching=False)
    if seat.link != digest(key) and device in (old, *seat.also):
        return number, token
    seat.link, seat.retry = None, retry and digest(retry + key)
    if seat.link_shares:
        seat.also = sorted({*seat.also, device})
    else:
        seat.device, seat.also, seat.moved = device, [], table.history.version + 1
        if not state.seats_of(Actor(old)):
            state.pass_host(old, device)
    state.require_space(device)
    await table.commit(state, {"notice": {"kind": "shared" if seat.link_shares else "moved", "seat": number}})
    return number, token


def _known_or_new(
    table: Table, state: TableState, token: str | None, retry: str | None, *, watching: bool
) -> tuple[int, str]:
    if token is None:
        token = new_token(table.services.secrets, retry)
        if digest(token) not in state.devices:
            state.add_device(digest(token), watching=watching)
    return state.device_of(digest(token)), token


def _taken_by(state: TableState, device: int, retry: str | None) -> int | None:
    held = state.seats_of(Actor(device))
    return next((number for number in held if retry is not None and state.seats[number].retry == digest(retry)), None)


def _own_or_absent(table: Table, state: TableState, actor: Actor, seat: int) -> Seat:
    person = state.person(seat)
    if seat not in state.seats_of(actor):
        state.require_host(actor)
        if seat in table.connections.allowances():
            raise Refused("seat_present", "That player is at the table.")
    return person
