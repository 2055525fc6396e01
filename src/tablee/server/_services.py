"""What a server hands its tables."""

import asyncio
from importlib import import_module
from secrets import SystemRandom

import orjson

from tablee.games import GAMES
from tablee.server import _names
from tablee.server._clock import SystemClock
from tablee.server._workers import ProcessWorkers
from tablee.storage import SqlStore
from tablee.tables import Services

SPARE_NICENESS = 5  # any lower a priority, and a replay would not open on a busy computer


def services_on(store: SqlStore) -> Services:
    return Services(
        games={game.name: import_module(f"{game.hosting}.match").RULES for game in GAMES},
        store=store,
        clock=SystemClock(),
        secrets=SystemRandom(),
        seeds=lambda _: SystemRandom(),
        live_workers=ProcessWorkers(),
        spare_workers=ProcessWorkers(1, SPARE_NICENESS),
        in_thread=asyncio.to_thread,
        json=orjson,
        names=_names,
    )
