"""Removing a member from a room with 10,000 results, while they are in a game.

python -m benchmarks.load.removal
"""

import asyncio
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import SystemRandom
from typing import Any

import orjson
from websockets.asyncio.client import ClientConnection

from benchmarks.load.process import Running, tablee_serve
from tablee.tables.tokens import new_id

RESULTS = 10_000

_COPIES = {
    "tables": "game, status, code, room, room_key, turn_ends_ms FROM tables WHERE id",
    "entries": "version, at_ms, to_move, body FROM entries WHERE table_id",
    "results": "room_key, game, at_ms, body FROM results WHERE table_id",
}


async def _until(socket: ClientConnection, status: str) -> None:
    async for text in socket:
        if orjson.loads(text).get("table", {}).get("status") == status:
            return


async def _deal(server: Running, room: str, members: list[Any]) -> list[ClientConnection]:
    deal = {**members[0], "game": "huns", "members": [each["member"] for each in members]}
    table = (await server.post(f"{room}/tables", deal))["tables"][0]["id"]
    sockets = [await server.connect(f"/api/tables/{table}/ws") for _ in members]
    for socket, member in zip(sockets, members, strict=True):
        await socket.send(orjson.dumps({"type": "hello", **member}))
    await _until(sockets[0], "playing")
    return sockets


async def main(database: Path) -> None:
    with tablee_serve(database) as server:
        room = f"/api/rooms/{(await server.post('/api/rooms', {'name': 'Room'}))['id']}"
        members = [await server.post(f"{room}/join", {"name": name}) for name in ("Host", "Guest")]
        host, _ = await _deal(server, room, members)
        await host.send('{"type": "resign"}')
        await _until(host, "over")
    with closing(sqlite3.connect(database)) as connection, connection:
        ((original,),) = connection.execute("SELECT id FROM tables")
        copies = [(new_id(SystemRandom()), original) for _ in range(RESULTS - 2)]
        for table, rest in _COPIES.items():
            connection.executemany(f"INSERT INTO {table} SELECT ?, {rest} = ?", copies)
    with tablee_serve(database) as server:
        began = time.perf_counter()
        (await server.http.get(room)).raise_for_status()
        print(f"Opening the room: {time.perf_counter() - began:.2f} s, {server.megabytes():.0f} MB")
        host, _ = await _deal(server, room, members)
        began = time.perf_counter()
        await server.post(f"{room}/remove", {**members[0], "member": members[1]["member"]})
        answered = time.perf_counter() - began
        await _until(host, "over")
        resigned = time.perf_counter() - began
        print(f"Removal: answered in {answered:.3f} s, resigned in {resigned:.3f} s, {server.megabytes():.0f} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder) / "games.db"))
