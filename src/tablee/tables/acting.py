"""What each of a device's messages does at its table."""

from tablee.core.match import Json
from tablee.tables._keeping.tables import Tables
from tablee.tables._table.table import Table
from tablee.tables.acts import playing, seating


async def act(tables: Tables, table: Table, device: int | None, message: Json, heard_ms: int) -> None:
    """The message's shape has been checked."""
    seat = message.get("seat")

    async def change() -> None:
        match message:
            case {"type": "move", "version": version, "move": move}:
                await playing.move(table, device, seat, version, move)
            case {"type": "call", "round": number, "stack": stack, "elapsed_ms": elapsed_ms}:
                await playing.call(table, device, seat, number, stack, elapsed_ms, heard_ms)
            case {"type": "pause" | "resume" as kind}:
                await playing.pause(table, device, kind == "pause")
            case {"type": "start"}:
                await playing.start(table, device)
            case {"type": "resign"}:
                await playing.resign(table, device, seat)
            case {"type": "configure", "version": version, "seats": seats, "options": options}:
                await seating.configure(table, device, version, seats, options)
            case {"type": "leave"}:
                await seating.leave(table, device, seat)
            case {"type": "rename", "name": name}:
                await seating.rename(table, device, seat, name)
            case {"type": "stand_in"}:
                await seating.stand_in(table, device, message["seat"])
            case {"type": "take_back"}:
                await seating.take_back(table, device)
            case {"type": "rematch"}:
                await tables.rematch(table, device)

    if message["type"] == "progress":
        playing.show_progress(table, device, seat, message["round"], message["pieces"])
    else:
        await table.change(change)
