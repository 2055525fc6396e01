"""Four-seat Huns tables, each seat on its own socket, playing random moves."""

import asyncio
import random
import statistics
import time
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Self

import orjson
from websockets.asyncio.client import ClientConnection
from websockets.exceptions import ConnectionClosedOK

from benchmarks.load.process import Metered, Running

SEATS = 4
SCATTER_MOVES = 150


@dataclass
class Figures:
    moves_a_second: float
    p50_ms: float
    p99_ms: float
    cpu_ms_a_move: float
    megabytes: float
    bytes_a_seat: float


def _legal(before: list[str], message: dict[str, Any]) -> list[str]:
    changes = message["changes"].get("legal", {}) if message["type"] == "patch" else [message["legal"]]
    if isinstance(changes, list):
        return list(changes[0])
    return [changes.get(str(index), [name])[0] for index, name in enumerate(before)]


class Table:
    """With several processes, its seats are spread over them. They ask for patches, as our pages do."""

    def __init__(self, servers: list[Running], rng: random.Random) -> None:
        self._servers, self._rng = servers, rng
        self._sockets: list[ClientConnection] = []
        self._readers: list[asyncio.Task[None]] = []
        self._versions = [0] * SEATS
        self._legal: list[list[str]] = [[] for _ in range(SEATS)]
        self._awaited = 0
        self._told: asyncio.Future[None] = asyncio.Future()

    @property
    def is_over(self) -> bool:
        return not any(self._legal)

    async def start(self) -> None:
        await self.close()
        server = self._rng.choice(self._servers)
        table = (await server.post("/api/tables", {"game": "huns", "seats": ["open"] * SEATS}))["id"]
        joined = [await server.post(f"/api/tables/{table}/join", {"name": "Player"}) for _ in range(SEATS)]
        for seat in range(SEATS):
            socket = await self._servers[seat % len(self._servers)].connect(f"/api/tables/{table}/ws")
            await socket.send(
                orjson.dumps({"type": "hello", "token": joined[seat]["token"], "patches": True}), text=True
            )
            self._versions[seat] = orjson.loads(await socket.recv())["version"]
            self._sockets.append(socket)
            self._readers.append(asyncio.create_task(self._read(seat, socket)))
        await self._change(0, {"type": "start"})

    async def move(self) -> None:
        """Returns once every seat has the new state."""
        seat = next(seat for seat in range(SEATS) if self._legal[seat])
        name = self._rng.choice(self._legal[seat])
        await self._change(seat, {"type": "move", "version": self._versions[seat], "move": name})

    async def play_a_game(self) -> None:
        await self.start()
        while not self.is_over:
            await self.move()
        await self.close()

    async def close(self) -> None:
        await asyncio.gather(*(socket.close() for socket in self._sockets))
        await asyncio.gather(*self._readers)
        self._sockets, self._readers = [], []

    async def _change(self, seat: int, message: object) -> None:
        self._awaited, self._told = self._versions[seat] + 1, asyncio.Future()
        await self._sockets[seat].send(orjson.dumps(message), text=True)
        await self._told

    async def _read(self, seat: int, socket: ClientConnection) -> None:
        async for text in socket:
            message = orjson.loads(text)
            if message["type"] == "ping":
                with suppress(ConnectionClosedOK):
                    await socket.send(orjson.dumps({"type": "pong", "id": message["id"]}), text=True)
            elif message["type"] == "error":
                raise SystemExit(f"The server refused: {message['message']}")
            elif message["type"] in ("state", "patch"):
                self._versions[seat], self._legal[seat] = message["version"], _legal(self._legal[seat], message)
                if min(self._versions) == self._awaited:
                    self._told.set_result(None)


class Crowd:
    def __init__(self, servers: list[Running], tables: int, *, spread: bool = False) -> None:
        self._servers, self._rng = servers, random.Random(1)
        self._tables = [Table(servers if spread else [servers[n % len(servers)]], self._rng) for n in range(tables)]

    async def __aenter__(self) -> Self:
        for table in self._tables:
            await table.start()
        return self

    async def __aexit__(self, *_: object) -> None:
        await asyncio.gather(*(table.close() for table in self._tables))

    async def scatter(self) -> None:
        """Brings the tables to all stages of a game, since states grow as it goes."""

        async def advance(table: Table) -> None:
            for _ in range(self._rng.randrange(SCATTER_MOVES)):
                await (table.start() if table.is_over else table.move())

        await asyncio.gather(*map(advance, self._tables))

    async def play(self, rate: float | None, seconds: float) -> Figures:
        """Each table moves `rate` times a second, or flat out. A move's delay runs from when it was due."""
        delays: list[float] = []
        began, cpu, received = time.perf_counter(), self._cpu_seconds(), Metered.bytes_received

        async def keep_playing(table: Table) -> None:
            due = began + (self._rng.random() / rate if rate else 0)
            while max(due, time.perf_counter()) < began + seconds:
                await asyncio.sleep(due - time.perf_counter())
                due = min(due, time.perf_counter())  # the loop's timers may fire a little early
                await table.move()
                delays.append(1000 * (time.perf_counter() - due))
                due = due + 1 / rate if rate else time.perf_counter()
                if table.is_over:
                    await table.start()
                    due = max(due, time.perf_counter())

        await asyncio.gather(*map(keep_playing, self._tables))
        cuts, count = statistics.quantiles(delays, n=100), len(delays)
        cpu_ms = 1000 * (self._cpu_seconds() - cpu) / count
        megabytes = sum(server.megabytes() for server in self._servers)
        size = (Metered.bytes_received - received) / count / SEATS
        return Figures(count / (time.perf_counter() - began), cuts[49], cuts[98], cpu_ms, megabytes, size)

    def _cpu_seconds(self) -> float:
        return sum(server.cpu_seconds() for server in self._servers)
