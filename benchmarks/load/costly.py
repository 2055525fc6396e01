"""How long ordinary requests wait beside the costliest ones that a server accepts.

python -m benchmarks.load.costly [SECONDS]    # each scene is watched for that long; 30 by default
"""

import asyncio
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable
from itertools import count
from pathlib import Path
from typing import Any

import orjson

from benchmarks.load.process import Running, tablee_serve
from tablee import huns

LONGEST_LINE = 9_999
REVIEW = "/api/huns/analysis/review"


def rerolls(cards: int = 180) -> bytes:
    """A valid pack whose games take thousands of decisions."""
    pack, card = huns.standard_pack().to_json(), {"deck": "equipment", "trigger": "turn-start", "who": "anyone"}
    added = [{**card, "en": f"Reroll {number}", "effects": ", ".join(["reroll"] * 8)} for number in range(cards)]
    return orjson.dumps({**pack, "cards": [*pack["cards"], *added]})


def ordinary_record() -> dict[str, Any]:
    game, bot = huns.Game(2, 1), huns.make_bot("easy", 1)
    while not game.is_over:
        game.apply(bot.choose(game))
    return {**game.record(), "bots": [None, "easy"]}


def longest_record() -> dict[str, Any]:
    """Everyone draws equipment when they can."""
    pack = huns.read_pack(rerolls(), "rerolls.json")
    for seed in count():
        game, rng = huns.Game(4, seed, pack), random.Random(seed)
        for _ in range(LONGEST_LINE - 1):
            if legal := game.legal_actions():
                game.apply(rng.choice([each for each in legal if game.action_name(each) == "draw blue"] or legal))
        if not game.is_over:
            break
    return game.record()


def line_of(record: dict[str, Any]) -> bytes:
    actions = [step["action"] for step in record["steps"]]
    return orjson.dumps({key: record[key] for key in ("players", "pack", "bots")} | {"lead": 0, "actions": actions})


async def send(server: Running, path: str, content: bytes = b"{}") -> Any:
    return (await server.http.post(path, content=content, timeout=None)).json()


async def study(server: Running, cards: int) -> Any:
    pack = await send(server, "/api/huns/packs?name=rerolls.json", rerolls(cards))
    return await send(server, f"/api/huns/packs/{pack['id']}/studies/4")


async def again_and_again(request: Callable[[], Awaitable[object]]) -> None:
    while True:
        await request()
        await asyncio.sleep(1)


async def replays(server: Running, seconds: float) -> str:
    file, waits, ends = orjson.dumps(ordinary_record()), list[float](), time.perf_counter() + seconds
    while (began := time.perf_counter()) < ends:
        assert "steps" in await send(server, "/api/huns/recordings", file)
        waits.append(time.perf_counter() - began)
        await asyncio.sleep(0.3)
    return f"a replay opens in {statistics.median(waits):.2f} s, at worst {max(waits):.2f} s"


async def review(server: Running, seconds: float) -> str:
    line, began = line_of(ordinary_record()), time.perf_counter()
    while (state := await send(server, REVIEW, line))["status"] != "done" and time.perf_counter() < began + seconds:
        await asyncio.sleep(1)
    return f"a review is {state['status']}, {state['progress']:.0%}, after {time.perf_counter() - began:.0f} s"


async def fifth_study(server: Running, _: float) -> str:
    for cards in range(1, 5):
        await study(server, cards)
    return f"a fifth is {'refused' if 'code' in await study(server, 5) else 'started'}"


async def main(seconds: float) -> None:
    line = line_of(longest_record())
    scenes: list[tuple[str, Callable[[Running], Awaitable[object]], Callable[[Running, float], Awaitable[str]]]] = [
        ("nothing", lambda _: asyncio.sleep(0), replays),
        ("a study of 180 cards of eight rerolls", lambda server: study(server, 180), replays),
        ("the curve of a 9,999-step line", lambda server: send(server, "/api/huns/analysis/curve", line), replays),
        ("the review of that line", lambda server: send(server, REVIEW, line), replays),
        ("nothing", lambda _: asyncio.sleep(0), review),
        ("the review of that line", lambda server: send(server, REVIEW, line), review),
        ("four outdated studies", lambda _: asyncio.sleep(0), fifth_study),
    ]
    for label, costly, ordinary in scenes:
        with tempfile.TemporaryDirectory() as folder, tablee_serve(Path(folder, "games.db")) as server:
            await replays(server, 0.1)  # starts the worker
            beside = asyncio.create_task(again_and_again(lambda: costly(server)))  # noqa: B023
            await asyncio.sleep(1)
            print(f"beside {label}: {await ordinary(server, seconds)}", flush=True)
            beside.cancel()
            await asyncio.wait([beside])


if __name__ == "__main__":
    asyncio.run(main(float(sys.argv[1]) if sys.argv[1:] else 30))
