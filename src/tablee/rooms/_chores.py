"""Everything that a room does unasked, while it is in memory."""

from contextlib import suppress
from functools import partial

from tablee.core.match import Refused
from tablee.rooms._room import Room
from tablee.rooms.members import note_presence

BEAT_MS = 1000
GATHER_MS = 50


async def keep_current(room: Room) -> None:
    """Looks at the database at each beat, then tells its devices and its peers how things stand."""
    while not room.is_closed:
        room.changed.clear()
        if room.sockets():
            with suppress(Refused):  # a database that cannot be written may still be read
                await room.change(partial(note_presence, services=room.services, present=room.present()))
            try:
                await (room.refresh() if room.attendance else room.read_again())
                room.publish()
            except Refused as why:
                room.warn(why)
        room.peers.tell(room.key, {"screens": room.attendance.here(room.state)})
        await room.services.clock.sleep(GATHER_MS)
        await room.services.clock.wait(room.changed, BEAT_MS)
