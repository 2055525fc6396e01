"""What a browser hands its tables. It has one thread, which is not the page's."""

import asyncio
import json
import time
import unicodedata
from collections.abc import Callable
from importlib import import_module
from secrets import SystemRandom
from typing import Any, TypeVar

from tablee.core.awake import AwakeTime
from tablee.core.match import Refused
from tablee.games import GAMES
from tablee.tables import Clock, Services
from tablee.tables.store import Store

MAX_CHARACTERS = 24
BREATH_SECONDS = 0.01  # before a slice, in which the page's messages get their turn
PATIENCE = 10  # Python is about that much slower on a phone, and only its owner waits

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


class _InTurn:
    async def run(self, call: Callable[[], T]) -> T:
        await asyncio.sleep(BREATH_SECONDS)
        return call()

    def close(self) -> None:
        """It holds nothing."""


class _Json:
    def dumps(self, value: Any, /) -> bytes:
        return json.dumps(value, separators=(",", ":")).encode()

    def loads(self, text: str, /) -> Any:
        return json.loads(text)


class _Names:
    """Nobody else reads a name that is typed here, so it only has to fit."""

    def __init__(self, length_of: Callable[[str], int]) -> None:
        self._length_of = length_of

    def clean_name(self, typed: str) -> str:
        if not (name := " ".join(typed.split())):
            raise Refused("name_empty", "A name needs at least one visible character.")
        if self._length_of(name) > MAX_CHARACTERS:
            raise Refused("name_too_long", f"A name has {MAX_CHARACTERS} characters at most.")
        return name

    def likeness(self, name: str) -> str:
        return unicodedata.normalize("NFKC", name).casefold()


def services_on(store: Store, length_of: Callable[[str], int]) -> Services:
    thread = _InTurn()
    return Services(
        games={game.name: import_module(f"{game.hosting}.match").RULES for game in GAMES},
        store=store,
        clock=_Clock(),
        secrets=SystemRandom(),
        seeds=lambda _: SystemRandom(),
        live_workers=[thread],
        spare_worker=thread,
        stopwatch=time.perf_counter,
        patience=PATIENCE,
        in_thread=thread.run,
        json=_Json(),
        names=_Names(length_of),
    )
