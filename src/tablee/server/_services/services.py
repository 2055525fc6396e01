"""What a server hands its tables."""

import asyncio
import time
from collections.abc import Mapping
from importlib import import_module
from secrets import SystemRandom

import orjson
import regex

from tablee._workers import cores
from tablee.games import GAMES
from tablee.server._services._clock import SystemClock
from tablee.server._services._workers import WorkerProcess
from tablee.storage import SqlStore
from tablee.tables import Services

SPARE_NICENESS = 5  # any lower a priority, and a replay would not open on a busy computer
OWN_BOT_SECONDS = 20  # for a decision, and for the first also to load its libraries


def services_on(store: SqlStore, bots: Mapping[str, str] | None = None) -> Services:
    """Raises `Refused` if one of the user's own bots cannot be loaded."""
    games = {game.name: import_module(game.match).RULES for game in GAMES}
    for game in GAMES:
        if bots and game.own_bots:
            games[game.name] = import_module(game.own_bots).WithOwnBots(bots)
    return Services(
        games=games,
        store=store,
        clock=SystemClock(),
        secrets=SystemRandom(),
        seeds=lambda _: SystemRandom(),
        live_workers=[WorkerProcess() for _ in range(min(8, max(2, cores() - 1)))],
        spare_worker=WorkerProcess(SPARE_NICENESS),
        stopwatch=time.process_time,  # so that a busy computer spends no budget
        in_thread=asyncio.to_thread,
        json=orjson,
        characters=regex.compile(r"\X").findall,
        own_bots={name: WorkerProcess(seconds=OWN_BOT_SECONDS) for name in bots or ()},
    )
