"""Everything that a room does unasked, while it is in memory."""

from contextlib import suppress
from functools import partial

from tablee.core.match import Refused
from tablee.rooms._room import Room
from tablee.rooms._room_state import RoomState
from tablee.rooms.members import note_presence
from tablee.tables import in_room
from tablee.tables.failures import using_storage

BEAT_MS = 1000
GATHER_MS = 50


async def keep_current(room: Room) -> None:
    """Looks at the database at each beat, then tells its devices and its peers how things stand."""
    while not room.is_closed:
        room.changed.clear()
        if room.sockets():
            with suppress(Refused):  # the database is down: the same work is due when it is back
                present = room.attendance.screens(room.state)
                await room.change(partial(note_presence, services=room.services, present=present))
                await room.refresh()
                room.publish()
        room.peers.tell(room.key, {"screens": room.attendance.here(room.state)})
        await room.services.clock.sleep(GATHER_MS)
        await room.services.clock.wait(room.changed, BEAT_MS)


async def keep_renaming(room: Room) -> None:
    while not room.is_closed:
        with suppress(Refused):
            await _rename_at_tables(room)
        await room.services.clock.wait(room.changed, BEAT_MS)
        await room.services.clock.sleep(GATHER_MS)


async def _rename_at_tables(room: Room) -> None:
    """A new name reaches the unfinished tables; an erased one, all of them. Cut short, it is done again."""
    while room.state.renamed:
        member = room.state.renamed[0]
        name = _name_of(room.state, member)
        with using_storage():
            headers = await room.store.headers(room.key)
        for header in headers:
            try:
                shown = in_room.names_at(room.services.json, header).get(member, name)
                if shown != name and (name is None or header.status != "over"):
                    table = await room.tables.table(header.id)
                    await table.change(partial(in_room.rename, table, member, name))
            except Refused as why:
                if why.code not in ("damaged", "no_table", "too_many_entries"):
                    raise
        await room.change(partial(_note_renamed, member, name))


def _name_of(state: RoomState, member_id: str) -> str | None:
    return member.name if (member := state.find(member_id)) else None


def _note_renamed(member: str, name: str | None, state: RoomState) -> None:
    if _name_of(state, member) == name:
        state.renamed = [each for each in state.renamed if each != member]
