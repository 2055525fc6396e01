"""A finished table's people go on in a room, new or their own. That game counts there, and so do those before it."""

from collections.abc import Sequence
from functools import partial

from tablee.rooms import members
from tablee.rooms._room import Room, no_room
from tablee.rooms._room_state import AWAY_MS, RoomState
from tablee.rooms._rooms import Rooms
from tablee.rooms.dealing import personal_options
from tablee.rooms.shapes import Entrance, Membership
from tablee.tables import Table, in_room
from tablee.tables.names import likeness
from tablee.tables.people import Actor
from tablee.tables.tokens import digest, token_from


async def carry_on(
    rooms: Rooms, table: Table, token: str | None, name: str, into: str | None, tokens: Sequence[str]
) -> tuple[Entrance, list[str]]:
    """The first to ask chooses the room, and the others follow. Each device gets tokens for its seats' members.

    `tokens` are those that it already has in that room. Also returns the ids of the tables that the room took in.
    """
    if token is not None:
        table.state.device_of(digest(token))
    table, lobby = await _last_played(rooms, table)
    secrets = [*map(digest, tokens)]
    actor = Actor(table.state.known_device([digest(token)] if token else []))

    async def hand_over() -> str:
        table.state.require_no_secrets()
        if table.state.room is not None:
            return table.state.room
        in_room.require_countable(table)
        if not table.state.seats_of(actor):
            table.state.require_host(actor)
        if into is None:
            seated = _seat(state := rooms.new_state(name), table, actor, [])
            key = await rooms.insert(state)
        else:
            room = await rooms.room(into, tokens)
            key = room.key
            room.state.holder(tokens[0] if tokens else "")
            seated = await room.change(lambda state: _seat(state, table, actor, state.with_secrets(secrets)))
        await in_room.adopt(table, key, seated)
        return key

    room = await rooms.by_key(await table.change(hand_over))
    adopted = [table.id, *await _adopt_the_others(room, table, lobby)] if table.state.is_adopted else []
    memberships = await room.change(partial(_come_over, table=table, actor=actor, token=token, secrets=secrets))
    is_invited = room.state.origin == table.id and room.state.invites_origin
    if not (memberships or is_invited or room.state.with_secrets(secrets)):
        raise no_room()  # the link may have been changed to keep this device out
    return {"id": room.state.link, "key": room.key, "members": memberships}, adopted


async def _last_played(rooms: Rooms, table: Table) -> tuple[Table, Table | None]:
    """The last finished table of a run of rematches, and the next one if it has not begun."""
    if table.state.earlier and (table.state.status == "lobby" or table.state.cancelled):
        return await rooms.tables.table(table.state.earlier[0]), table
    while table.state.rematch is not None:
        later = await rooms.tables.table(table.state.rematch)
        if later.state.status == "lobby" or later.state.cancelled:
            return table, later
        table = later
    return table, None


def _seat(state: RoomState, table: Table, actor: Actor, own: Sequence[str]) -> dict[int, str]:
    """Finds or adds a member for each person. In a new room, the table's host is the host, whoever asked."""
    at, game, personal = table.state, table.rules.name, personal_options(table.rules)
    held, hosting = at.seats_of(actor), at.seats_of(Actor(at.founder))
    seated = {held[0]: own[0]} if len(held) == len(own) == 1 else {}
    known = [each for each in state.members if each.id not in seated.values()]
    for number, seat in sorted(enumerate(at.seats), key=lambda each: each[0] not in (hosting or held)):
        if seat.name is None or number in seated:
            continue
        alike = [each for each in known if likeness(each.name) == likeness(seat.name)]
        if len(alike) == 1:
            known.remove(member := alike[0])
        else:
            member = members.new_member(state, table.services, seat.name, seat.face)
            member.comes_from, member.seen_ms = table.id, member.seen_ms - AWAY_MS
            member.personal[game] = {it: at.options[it][number] for it in personal if at.options.get(it, [])[number:]}
        seated[number] = member.id
    state.origin, state.invites_origin = table.id, True
    state.options[game] = {name: value for name, value in at.options.items() if name not in personal}
    return seated


async def _adopt_the_others(room: Room, last: Table, lobby: Table | None) -> list[str]:
    """Whoever comes over does this again, so that it is finished even if the first was cut short."""
    waiting, people, adopted = list(last.state.earlier), room.state.people(), list[str]()
    by_place = {place: seat.member for place, seat in zip(_places(last), last.state.seats, strict=True) if seat.member}
    by_name = {likeness(person.name): id for id in by_place.values() if (person := people.get(id))}

    async def adopt(table: Table) -> None:
        places = zip(_places(table), table.state.seats, strict=True)
        found = (by_place.get(place) or by_name.get(likeness(seat.name or "")) for place, seat in places)
        await table.change(partial(in_room.adopt, table, room.key, {at: id for at, id in enumerate(found) if id}))
        adopted.append(table.id)

    if lobby is not None:
        await adopt(lobby)
    while waiting:
        if table := await room.table_if_stored(waiting.pop(0)):
            await adopt(table)
            waiting = waiting or list(table.state.earlier)
    return adopted


def _places(table: Table) -> list[tuple[int | None, int]]:
    """By seat, its device and its rank there, which a rematch keeps."""
    devices = [seat.device for seat in table.state.seats]
    return [(device, devices[:at].count(device)) for at, device in enumerate(devices)]


def _come_over(
    state: RoomState, table: Table, actor: Actor, token: str | None, secrets: Sequence[str]
) -> list[Membership]:
    seats, own = table.state.seats, state.with_secrets(secrets)
    held = [member for at in table.state.seats_of(actor) if (member := state.find(seats[at].member))]
    seated = [state.now_called(seat.member) for seat in seats if seat.member]
    is_new = all(each.comes_from == table.id and not each.secrets for each in held)
    if len(held) == len(own) == 1 and is_new and own[0] not in seated:
        members.merge(state, state.member(own[0]), held[0])  # a member who sat down under another name
        return []
    memberships = []
    for member in held:
        if member.comes_from == table.id and member.id not in own:
            # Derived, so that the device gets the same one again.
            memberships.append(Membership(member=member.id, token=token_from(f"{token} {member.id}")))
            member.accept(digest(memberships[-1]["token"]))
            member.seen_ms = max(member.seen_ms, table.now_ms())
    members.note_presence(state, table.services, [each["member"] for each in memberships])
    return memberships
