"""A room that was saved on one device, as it arrives on another. It takes no game away from a copy that is here."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from functools import partial

from tablee.core.match import Refused
from tablee.rooms import _decisions
from tablee.rooms._merging import merged
from tablee.rooms._room import stored_room
from tablee.rooms._room_state import RoomState
from tablee.rooms._rooms import Rooms
from tablee.rooms.dealing import MAX_GAMES, MAX_LISTED, MAX_SLOW
from tablee.rooms.saved import Codec, SoundRoom, sound_room, unsound
from tablee.rooms.shapes import ArrivedRoom, ArrivedTable, Membership
from tablee.rooms.store import Sequel
from tablee.tables import Services
from tablee.tables.arrivals import FAMILY_LETTERS, SoundTable, copy_id, parting
from tablee.tables.failures import using_storage
from tablee.tables.people import Actor
from tablee.tables.store import Conflict, Entry, RoomResult
from tablee.tables.tokens import digest, new_id, new_token
from tablee.tables.work.workload import Need, busy

ATTEMPTS = 3  # while the copy that is here is being played in
MOST_HELD = 4  # as many as can share a screen

Ids = Mapping[str, str]  # a table's id here, by its id in the file


async def read(rooms: Rooms, file: bytes, most_tables: int) -> SoundRoom:
    """Checks it whole, off the event loop. Raises `Refused`."""
    services, workload = rooms.services, rooms.tables.workload
    job = partial(sound_room, Codec(services.json.dumps, services.json.loads), services.games, file, most_tables)
    room: SoundRoom = await workload.for_page(job, Need.FILE)
    names = {room.state.name, *(each.name for each in room.state.members)}
    names |= {seat.name for table in room.tables for seat in table.state.seats if seat.name}
    if set(await workload.in_slices(map(services.clean_name, names))) != names:
        raise unsound("a name holds a character that names cannot")
    return room


async def found_anew(rooms: Rooms, saved: SoundRoom) -> ArrivedRoom:
    """For a home that anyone can ask. Every id is new and no token is kept, so it touches nothing that is here."""
    services, fresh = rooms.services, partial(new_id, rooms.services.secrets)
    key, played = fresh(), {each.id: fresh() for each in saved.tables}
    ids = {each.table_id: fresh() for each in saved.results} | played
    state = _settled(services, saved.state, played, ids)
    state.link = fresh()
    for member in state.members:
        member.secrets, member.admitted_ms = [], None
    for table in saved.tables:
        table.state.devices = [""] * len(table.state.devices)
    members = _take_over(services, state, saved.held)
    sequels = await rooms.tables.workload.in_slices(_sequel(services, key, it, played, 0) for it in saved.tables)
    results = [each._replace(table_id=ids[each.table_id], room_key=key) for each in saved.results]
    with using_storage():
        await rooms.store.receive(stored_room(rooms.tables, key, 0, state), sequels, results)
    return _arrived(key, state, members, _seats(saved, state, members, played, sequels), is_new=True)


async def arrive(rooms: Rooms, saved: SoundRoom, tokens: Sequence[str]) -> ArrivedRoom:
    """For a device whose owner vouches for the file: the room keeps its key, its link and its members' tokens.

    `tokens` are those that the device already has in it.
    """
    for _ in range(ATTEMPTS):
        with using_storage(), suppress(Conflict):
            return await _arrive(rooms, saved, tokens)
    raise busy()


async def _arrive(rooms: Rooms, saved: SoundRoom, tokens: Sequence[str]) -> ArrivedRoom:
    services, key = rooms.services, saved.key
    here, linked = await rooms.store.find(key), await rooms.store.find(saved.state.link)
    if any(each and each.key != key for each in (here, linked)):
        raise unsound("its link is another room's")
    played, sequels = await _place_tables(rooms, saved)
    ids, results = _place_results(saved, played, await rooms.store.results(key, 0))
    state = theirs = _settled(services, saved.state, played, ids)
    before, held = here and RoomState.loads(services.json, here.state), saved.held
    secrets = [*map(digest, tokens)]
    if before:
        state = merged(before, theirs, secrets)
    if before and before.with_secrets(secrets):
        members = _hand_over(services, state, [id for id in held if id not in before.people()])
    else:
        members = _take_over(services, state, held)
    is_new = bool(state != before or sequels or results)
    if is_new:
        stored = stored_room(rooms.tables, key, here.version + 1 if here else 0, state)
        await rooms.store.receive(stored, sequels, results)
        rooms.tables.forget([it.header.id for it in sequels], Refused("reload", "This game was loaded from a file."))
        await rooms.by_key(key)  # which tells those who are in it
    return _arrived(key, state, members, _seats(saved, state, members, played, sequels), is_new=is_new)


async def _place_tables(rooms: Rooms, saved: SoundRoom) -> tuple[Ids, list[Sequel]]:
    """Of two copies of a table, the longer stands. If they parted, both do, however often files go to and fro."""
    store, families = rooms.services.store, defaultdict[str, list[str]](list)
    for header in await rooms.store.headers(saved.key):
        families[header.id[:FAMILY_LETTERS]].append(header.id)
    ids, longer = dict[str, str](), list[tuple[SoundTable, int]]()

    async def place(table: SoundTable) -> tuple[str, list[Entry]]:
        taken = set(ids.values())
        for id in sorted(families[table.id[:FAMILY_LETTERS]], key=lambda id: id != table.id):
            header, ours = await store.read(id) or (None, [])
            if header is None or id in taken or parting(ours, table.entries):
                continue
            if len(table.entries) <= len(ours) or header.status != "over":
                return id, ours
        id = table.id
        while id in taken or await store.summaries([id]):
            id = copy_id(id, table.entries[-1][1:])
        return id, []

    for table in saved.tables:
        ids[table.id], ours = await place(table)
        if len(table.entries) > len(ours):
            longer.append((table, len(ours)))
    return ids, [_sequel(rooms.services, saved.key, table, ids, known) for table, known in longer]


def _place_results(saved: SoundRoom, played: Ids, ours: Sequence[RoomResult]) -> tuple[Ids, list[RoomResult]]:
    """A table that ended one way here and another way there counts twice, until a host voids one."""
    known = {(each.table_id[:FAMILY_LETTERS], each.at_ms, each.body): each.table_id for each in ours}
    taken, ids, new = {each.table_id for each in ours}, dict(played), []
    for result in saved.results:
        id = known.get((result.table_id[:FAMILY_LETTERS], result.at_ms, result.body))
        if id is None:
            id = played.get(result.table_id, result.table_id)
            while id in taken:
                id = copy_id(id, (result.at_ms, result.body))
            taken.add(id)
            new.append(result._replace(table_id=id))
        ids[result.table_id] = id
    if new and len(taken) > MAX_GAMES + MAX_LISTED + MAX_SLOW:
        raise Refused("too_many_games", f"A room holds {MAX_GAMES} games at most.")
    return ids, new


def _sequel(services: Services, key: str, table: SoundTable, ids: Ids, known: int) -> Sequel:
    id, earlier = ids[table.id], [ids[each] for each in table.state.earlier if each in ids]
    state = replace(table.state, room=key, earlier=earlier, rematch=ids.get(table.state.rematch or ""))
    state.seats, state.turn_ends_ms = [replace(seat, link=None) for seat in state.seats], None
    entries = [Entry(id, *entry[1:]) for entry in table.entries[known:]]
    return Sequel(state.header(services.json, id, table.game, None), entries)


def _settled(services: Services, saved: RoomState, played: Ids, ids: Ids) -> RoomState:
    """It names no table but those that came with it, and nobody is asking to be let in."""
    state, now_ms = deepcopy(saved), services.clock.now_ms()
    state.code, state.knocks, state.stand_in, state.origin, state.invites_origin = None, [], None, None, False
    state.tables = [replace(each, id=played[each.id]) for each in state.tables if each.id in played]
    state.paused = [played[id] for id in state.paused if id in played]
    state.voided = sorted(ids[id] for id in state.voided if id in ids)
    renamed = {_decisions.key("void", there): _decisions.key("void", here) for there, here in ids.items()}
    state.decided = {renamed.get(key, key): date_ms for key, date_ms in state.decided.items()}
    for member in state.members:
        member.table, member.comes_from = played.get(member.table or ""), None
        member.seen_ms = min(member.seen_ms, now_ms)
    return state


def _hand_over(services: Services, state: RoomState, held: Sequence[str]) -> list[Membership]:
    members = {member.id: member for member in map(state.find, held) if member}
    given = [Membership(member=id, token=new_token(services.secrets)) for id in members][:MOST_HELD]
    for each in given:
        members[each["member"]].accept(digest(each["token"]))
    return given


def _take_over(services: Services, state: RoomState, held: Sequence[str]) -> list[Membership]:
    """The device ends with a host among its members."""
    given = _hand_over(services, state, held) or _hand_over(services, state, state.hosts[:1])
    if given and not any(each["member"] in state.hosts for each in given):
        state.hosts.append(given[0]["member"])
    return given


def _seats(
    saved: SoundRoom, state: RoomState, members: Sequence[Membership], ids: Ids, sequels: Sequence[Sequel]
) -> list[ArrivedTable]:
    held = {*saved.held[:MOST_HELD], *(each["member"] for each in members)}
    actor = Actor(None, frozenset(held | {old for old, new in state.merged.items() if new in held}))
    new = {each.header.id for each in sequels}
    return [{"id": ids[it.id], "seats": it.state.seats_of(actor)} for it in saved.tables if ids[it.id] in new]


def _arrived(
    key: str, state: RoomState, members: list[Membership], games: list[ArrivedTable], *, is_new: bool
) -> ArrivedRoom:
    return {"id": state.link, "key": key, "name": state.name, "members": members, "games": games, "is_new": is_new}
