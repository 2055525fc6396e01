"""A database with many finished games: copies of one real game of Top That!, under random ids."""

import sqlite3
from contextlib import closing
from pathlib import Path
from random import SystemRandom

import orjson

from benchmarks.load.process import Running
from tablee import topthat
from tablee.tables.tokens import new_id


async def play_one_race(server: Running) -> None:
    wanted = {"game": "topthat", "seats": ["open", "bot:easy"], "options": {"pause_ms": 0}}
    table = (await server.post("/api/tables", wanted))["id"]
    token = (await server.post(f"/api/tables/{table}/join", {"name": "Player"}))["token"]
    async with await server.connect(f"/api/tables/{table}/ws") as socket:
        await socket.send(orjson.dumps({"type": "hello", "token": token}))
        await socket.send(orjson.dumps({"type": "start"}))
        async for text in socket:
            view = orjson.loads(text).get("view") or {}
            if view.get("phase") == "over":
                return
            if view.get("phase") == "building" and not view["calls"]:
                stack = str(topthat.solve(view["card"])[0])
                await socket.send(
                    orjson.dumps({"type": "call", "round": view["round"], "stack": stack, "elapsed_ms": 1})
                )


def fill(path: Path, games: int) -> None:
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA journal_mode=OFF")
        with database:
            ((original,),) = database.execute("SELECT id FROM tables")
            copies = [(each, original) for each in sorted(new_id(SystemRandom()) for _ in range(games - 1))]
            database.executemany(
                "INSERT INTO tables SELECT ?, game, status, code, room, NULL, NULL FROM tables WHERE id = ?", copies
            )
            database.executemany("INSERT INTO archives SELECT ?, entries FROM archives WHERE table_id = ?", copies)
            database.executemany(
                "INSERT INTO entries SELECT ?, version, at_ms, to_move, body FROM entries WHERE table_id = ?", copies
            )
