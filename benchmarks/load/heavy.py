"""How a live table fares while the server does each kind of heavy work.

python -m benchmarks.load.heavy
"""

import asyncio
import random
import statistics
import tempfile
import time
from collections.abc import Awaitable
from pathlib import Path
from typing import Any

import orjson
from websockets.asyncio.client import ClientConnection

from benchmarks.load.crowd import Table
from benchmarks.load.process import Running, tablee_serve
from tablee import huns

PAIRS = 1250  # of a move and its undo: ten times the steps of a usual game
MOVE_SECONDS = 0.025


class Host:
    """One device that holds all the open seats of its table."""

    id: str
    token: str
    socket: ClientConnection
    state: dict[str, Any]

    def __init__(self, server: Running) -> None:
        self.server = server

    async def open(self, *seats: str) -> "Host":
        self.id = (await self.server.post("/api/tables", {"game": "huns", "seats": seats}))["id"]
        self.token = (await self.server.post(f"/api/tables/{self.id}/join", {"watch": True}))["token"]
        for _ in range(seats.count("open")):
            await self.server.post(f"/api/tables/{self.id}/join", {"name": "Player", "token": self.token})
        await self.connect()
        await self.send("start")
        return self

    async def connect(self) -> None:
        self.socket = await self.server.connect(f"/api/tables/{self.id}/ws")
        await self.send("hello", token=self.token)

    async def send(self, kind: str, **fields: object) -> None:
        await self.socket.send(orjson.dumps({"type": kind, **fields}))
        await self.next_state()

    async def next_state(self) -> None:
        while (message := orjson.loads(await self.socket.recv()))["type"] != "state":
            if message["type"] == "error":
                raise SystemExit(f"The server refused: {message['message']}")
        self.state = message

    async def move(self, name: str) -> None:
        await self.send("move", version=self.state["version"], move=name, seat=self.state["view"]["to_move"])

    async def undo_often(self) -> None:
        for pair in range(PAIRS):
            if pair % 250 == 0:  # a socket's burst of messages is limited
                await self.socket.close()
                await self.connect()
            await self.move("plunder red")
            await self.move("undo")


async def beside_a_live_table(server: Running, label: str, work: Awaitable[object]) -> None:
    await (live := Table([server], random.Random(1))).start()
    began, task, delays, megabytes = time.perf_counter(), asyncio.ensure_future(work), list[float](), 0.0
    while not task.done() or len(delays) < 2:
        if live.is_over:
            await live.start()
        sent = time.perf_counter()
        await live.move()
        delays.append(1000 * (time.perf_counter() - sent))
        megabytes = max(megabytes, server.megabytes())
        await asyncio.sleep(MOVE_SECONDS)
    await task
    await live.close()
    p99, seconds = statistics.quantiles(delays, n=100, method="inclusive")[98], time.perf_counter() - began
    print(f"{label:<52}{seconds:>8.1f}{p99:>8.0f}{max(delays):>8.0f}{megabytes:>7.0f}", flush=True)


async def answers(server: Running, count: int, status: int, path: str, content: bytes | None = None) -> None:
    async def ask() -> int:
        async with server.http.stream("POST" if content else "GET", path, content=content) as answer:
            async for _ in answer.aiter_raw():  # inflating it here would delay this process's own live table
                pass
        return answer.status_code

    if (statuses := set(await asyncio.gather(*(ask() for _ in range(count))))) != {status}:
        raise SystemExit(f"{path} answered {statuses}.")


async def come_back(host: Host, viewers: int) -> None:
    async def view() -> None:
        async with await host.server.connect(f"/api/tables/{host.id}/ws") as socket:
            await socket.send(orjson.dumps({"type": "hello"}))
            await socket.recv(decode=False)

    await asyncio.gather(*(view() for _ in range(viewers)))


async def play_a_bot(server: Running) -> None:
    host, bots, hints = await Host(server).open("open", "bot:easy"), list[float](), list[float]()
    while len(bots) < 30:
        began = time.perf_counter()
        if not (legal := host.state["legal"]):
            await host.next_state()
            bots.append(time.perf_counter() - began)
            continue
        if len(legal) > 1 and len(hints) < 3:
            await server.post(f"/api/tables/{host.id}/hint", {"token": host.token, "version": host.state["version"]})
            hints.append(time.perf_counter() - began)
        await host.move(legal[0])
    await host.socket.close()
    print(f"  medians: an easy bot's move {statistics.median(bots):.3f} s, a hint {statistics.median(hints):.1f} s")


async def main(database: Path) -> None:
    print(f"{'':<52}{'seconds':>8}{'p99 ms':>8}{'worst':>8}{'MB':>7}")
    with tablee_serve(database) as server:
        long = await Host(server).open("open", "open")
        await long.undo_often()
        await long.socket.close()
    with tablee_serve(database) as long.server:
        server = long.server
        await beside_a_live_table(server, "nothing", asyncio.sleep(3))
        await beside_a_live_table(server, "20 viewers reopen a long game", come_back(long, 20))
        await long.connect()
        await long.send("resign", seat=0)
        await long.socket.close()
        path, file = "/api/huns/recordings", (await server.http.get(f"/api/tables/{long.id}/record")).content
        await beside_a_live_table(server, "20 viewers open its replay", answers(server, 20, 200, f"{path}/{long.id}"))
        await beside_a_live_table(
            server, f"8 uploads of it, {len(file) / 1e6:.1f} MB", answers(server, 8, 200, path, file)
        )
        record = orjson.loads(file)
        padded = orjson.dumps(record | {"steps": [{"action": {}, "events": [{"type": "resign", "seat": 0}]}] * 68_000})
        await beside_a_live_table(server, "8 padded records of 4 MB", answers(server, 8, 422, path, padded))
        pack = huns.pack_bytes(huns.standard_pack(), "xlsx")
        await beside_a_live_table(server, "20 workbooks", answers(server, 20, 201, "/api/huns/packs?name=a.xlsx", pack))
        await beside_a_live_table(server, "hints and an easy bot", play_a_bot(server))
        for _ in range(20):
            await (await Host(server).open("bot:hard", "bot:hard")).socket.close()
        await beside_a_live_table(server, "the same, and 20 unwatched tables of hard bots", play_a_bot(server))
        await server.post(f"/api/tables/{long.id}/review", {})
        await beside_a_live_table(server, "those tables, and the long game's review", asyncio.sleep(6))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(dir=".", prefix=".load-") as folder:
        asyncio.run(main(Path(folder, "games.db")))
