"""What a browser hands its tables. Its thread is not the page's."""

import asyncio
import json
import math
import time
from collections.abc import Callable
from importlib import import_module
from secrets import SystemRandom
from typing import Any, TypeVar

from tablee.browser._store import BrowserStore
from tablee.browser._thinker import Aside, Thinker
from tablee.core.awake import AwakeTime
from tablee.games import GAMES
from tablee.tables import Clock, Services
from tablee.tables.names import Characters

BREATH_SECONDS = 0.01  # before a slice, in which the page's messages get their turn
PATIENCE = 10  # Python is about that much slower on a phone

T = TypeVar("T")


class _Clock(Clock):
    def __init__(self) -> None:
        self._awake = AwakeTime()

    def now_ms(self) -> int:
        return self._awake.now_ms()

    def date_ms(self) -> int:
        return int(1000 * time.time())

    def set(self, shared_ms: float, error_ms: float) -> None:
        """It has no peer to follow."""


async def _in_turn(call: Callable[[], T]) -> T:
    await asyncio.sleep(BREATH_SECONDS)
    return call()


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError("a number is not finite")
    return number


class _Json:
    def dumps(self, value: Any, /) -> bytes:
        return json.dumps(value, separators=(",", ":")).encode()

    def loads(self, text: str | bytes, /) -> Any:
        return json.loads(text, parse_constant=_finite, parse_float=_finite)


def services_on(store: BrowserStore, characters: Characters, aside: Aside, has_guests: Callable[[], bool]) -> Services:
    thinker = Thinker(_in_turn, aside, has_guests)
    return Services(
        games={game.name: import_module(game.match).RULES for game in GAMES},
        store=store,
        clock=_Clock(),
        secrets=SystemRandom(),
        seeds=lambda _: SystemRandom(),
        live_workers=[thinker],
        spare_worker=thinker,
        stopwatch=time.perf_counter,
        redraw=store.redraw,
        patience=PATIENCE,
        in_thread=_in_turn,
        json=_Json(),
        characters=characters,
    )
