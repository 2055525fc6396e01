"""What each of a device's messages does at its table."""

from tablee.core.match import Json
from tablee.tables._keeping.tables import Tables
from tablee.tables._table.connections import Connection
from tablee.tables._table.table import Table
from tablee.tables.acts import playing, seating


async def act(tables: Tables, table: Table, connection: Connection, message: Json, heard_ms: int) -> None:
    """The message's shape has been checked. The device has the rights that it has when its turn at the table comes."""
    seat = message.get("seat")

    async def change() -> None:
        actor = connection.actor
        match message:
            case {"type": "move", "version": version, "move": move}:
                await playing.move(table, actor, seat, version, move)
            case {"type": "call", "round": number, "stack": stack, "elapsed_ms": elapsed_ms}:
                await playing.call(table, actor, seat, number, stack, elapsed_ms, heard_ms)
            case {"type": "buzz", "round": number, "elapsed_ms": elapsed_ms}:
                await playing.buzz(table, actor, seat, number, elapsed_ms, heard_ms)
            case {"type": "rule", "round": number, "right": right}:
                await playing.rule(table, actor, number, right, message.get("check"))
            case {"type": "pass", "round": number}:
                await playing.pass_round(table, actor, seat, number)
            case {"type": "ready", "round": number, "everyone": True}:
                await playing.go_on(table, actor, number)
            case {"type": "ready", "round": number}:
                await playing.be_ready(table, actor, seat, number)
            case {"type": "pause" | "resume" as kind}:
                await playing.pause(table, actor, kind == "pause")
            case {"type": "start"}:
                await playing.start(table, actor)
            case {"type": "resign"}:
                await playing.resign(table, actor, seat)
            case {"type": "configure", "version": version, "seats": seats, "options": options}:
                await seating.configure(table, actor, version, seats, options)
            case {"type": "leave"}:
                await seating.leave(table, actor, seat)
            case {"type": "rename", "name": name}:
                await seating.rename(table, actor, seat, name)
            case {"type": "face", "face": face}:
                await seating.change_face(table, actor, seat, face)
            case {"type": "stand_in"}:
                await seating.stand_in(table, actor, message["seat"])
            case {"type": "defaults", "on": is_on}:
                await seating.leave_to_default(table, actor, is_on)
            case {"type": "take_back"}:
                await seating.take_back(table, actor)
            case {"type": "rematch"}:
                await tables.rematch(table, actor)

    if message["type"] == "progress" and "stack" in message:
        playing.show_unfinished(table, connection.actor, seat, message["round"], message["stack"])
    elif message["type"] == "progress":
        playing.show_progress(table, connection.actor, seat, message["round"], message["pieces"])
    else:
        await table.change(change)
