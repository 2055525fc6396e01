"""Who wins a race over a bad network: the quicker player, or the better connection?

Two players race on real sockets, each through a delaying proxy. One always calls 30 ms sooner after seeing the card.
Run from the repository: python -m benchmarks.topthat_network
"""

import argparse
import asyncio
import random
import tempfile
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from typing import Any

import orjson
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from benchmarks.delaying_proxy import Delay, delaying_proxy
from benchmarks.load.process import Running, tablee_serve
from tablee import topthat

QUICKER_BY_MS = 30
LONGEST_MS = 250
ROUNDS_A_TABLE = 25

Jitter = Callable[[random.Random, float], float]

JITTERS: dict[str, Jitter] = {
    "±50 ms": lambda rng, usual: max(0, usual + rng.uniform(-50, 50)),
    "each message anywhere in 0 to 250 ms": lambda rng, _: rng.uniform(0, LONGEST_MS),
    "5% of messages late by 100 to 300 ms": lambda rng, usual: usual + (rng.random() < 0.05) * rng.uniform(100, 300),
}


async def play(server: Running, table: str, token: str, delay: Delay, times_ms: list[int]) -> list[dict[str, Any]]:
    """Plays a round for each time, as a page would, and returns the events seen."""
    events: list[dict[str, Any]] = []
    async with (
        delaying_proxy(int(server.address.partition(":")[2]), delay) as port,
        connect(f"ws://127.0.0.1:{port}/api/tables/{table}/ws", proxy=None, ping_interval=None) as socket,
        asyncio.TaskGroup() as calls,
    ):

        async def send(kind: str, **fields: Any) -> None:
            await socket.send(orjson.dumps({"type": kind, **fields}), text=True)

        async def call(number: int, card: str) -> None:
            await asyncio.sleep(times_ms[number - 1] / 1000)
            with suppress(ConnectionClosed):
                await send("call", round=number, stack=str(topthat.solve(card)[0]), elapsed_ms=times_ms[number - 1])

        await send("hello", token=token)
        seen, may_start = 0, False
        async for text in socket:
            message = orjson.loads(text)
            if message["type"] == "ping":
                await send("pong", id=message["id"])
            elif message["type"] == "presence" and may_start and all(message["seats"]):
                may_start = False
                await send("start")
            elif message["type"] == "error" and message["code"] != "too_late":
                raise SystemExit(message["message"])
            elif message["type"] == "state":
                events += [event for entry in message["log"] for event in entry["events"]]
                view = message["view"]
                may_start = view is None and message["you"]["host"]
                if view and view["phase"] == "building" and view["round"] > seen:
                    seen = view["round"]
                    calls.create_task(call(seen, view["card"]))
                elif view and view["outcome"] and view["round"] == len(times_ms):
                    break
    return events


async def race(servers: list[Running], jitter: Jitter, worst: bool, rng: random.Random) -> list[tuple[bool, bool]]:
    """For each round at one table: whether the quicker player won, and whether their call arrived first."""
    await asyncio.sleep(rng.uniform(0, 3))
    options = {"target": None, "pause_ms": 400}
    table = (await servers[0].post("/api/tables", {"game": "topthat", "seats": ["open"] * 2, "options": options}))["id"]
    quicker, times_ms = rng.randrange(2), [rng.randrange(600, 1100) for _ in range(ROUNDS_A_TABLE)]
    players = []
    for seat in range(2):
        server = servers[seat % len(servers)]
        token = (await server.post(f"/api/tables/{table}/join", {"name": "Player"}))["token"]
        usual_ms = LONGEST_MS * (seat == quicker) if worst else rng.uniform(0, LONGEST_MS)
        delay = partial(jitter, random.Random(rng.random()), usual_ms)
        players.append(play(server, table, token, delay, [ms + QUICKER_BY_MS * (seat != quicker) for ms in times_ms]))
    events, _ = await asyncio.gather(*players)
    first_heard = {event["round"]: event["seat"] for event in reversed(events) if event["type"] == "called"}
    ended = [event for event in events if event["type"] == "round_ended"]
    return [(event["outcome"]["winner"] == quicker, first_heard[event["round"]] == quicker) for event in ended]


async def measure(servers: list[Running], rounds: int, worst: bool) -> None:
    async def row(name: str) -> str:
        seeds = [random.Random(f"{name} {table}") for table in range(max(1, rounds // ROUNDS_A_TABLE))]
        tables = await asyncio.gather(*(race(servers, JITTERS[name], worst, rng) for rng in seeds))
        won, arrived = zip(*(result for table in tables for result in table), strict=True)
        return f"| {name} | {len(won)} | {sum(won) / len(won):.1%} | {sum(arrived) / len(won):.1%} |"

    rows = await asyncio.gather(*map(row, JITTERS))
    print("| jitter | rounds | the quicker player wins | by arrival order |", "|---|---|---|---|", *rows, sep="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1000, help="for each kind of jitter")
    parser.add_argument("--worst", action="store_true", help="put the quicker player 250 ms away, the other at 0")
    parser.add_argument(
        "--postgresql", metavar="URL", help="put each player at a process of their own, on this database"
    )
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as directory, ExitStack() as stack:
        databases = [arguments.postgresql] * 2 if arguments.postgresql else [Path(directory) / "games.db"]
        servers = [stack.enter_context(tablee_serve(database)) for database in databases]
        asyncio.run(measure(servers, arguments.rounds, arguments.worst))


if __name__ == "__main__":
    main()
