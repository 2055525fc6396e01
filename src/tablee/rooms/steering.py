"""What a host may do about the room's games."""

from functools import partial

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
    """Every race that is under way."""

    def note(state: RoomState) -> None:
        state.require_dealer(token)
        state.paused = paused

    await room.change(note)
    await room.refresh()
    for id in [id for id, it in room.summaries.items() if it["status"] == "playing" and it["to_move"] is None]:
        table = await room.tables.table(id)
        await table.change(partial(in_room.hold, table, paused))
