"""What a host may do about the room's games."""

from functools import partial

from tablee.rooms._info import races
from tablee.rooms._room import Room
from tablee.rooms._room_state import RoomState
from tablee.tables import in_room
from tablee.tables.failures import no_table


async def cancel(room: Room, token: str, table_id: str) -> None:
    room.state.require_host(token)
    table = await room.tables.table(table_id)
    if table.state.room != room.key:
        raise no_table()
    await table.change(partial(in_room.cancel, table))
    room.changed.set()


async def void(room: Room, token: str, table_id: str, is_void: bool) -> None:
    """The result stays stored, so it can count again."""
    room.state.require_host(token)
    await room.refresh()
    if all(game["table"] != table_id for game in room.ledger.past):
        raise no_table()

    def note(state: RoomState) -> None:
        state.require_host(token)
        state.voided = sorted({*state.voided, table_id} if is_void else set(state.voided) - {table_id})

    await room.change(note)


async def pause(room: Room, token: str, paused: bool) -> None:
    """Every race that is under way. To touch an abandoned one would call its players back to it."""
    tables = (await room.described())["tables"]
    ids = races(room.state, tables)

    def note(state: RoomState) -> None:
        state.require_dealer(token)
        state.paused = ids if paused else state.paused

    await room.change(note)
    for id in ids:
        if table := await room.table_if_stored(id):
            await table.change(partial(in_room.hold, table, paused))
    if not paused:  # last, so that a second try still finds those that were not resumed
        await room.change(lambda state: state.paused.clear())
