"""Where heavy jobs run: on this thread, until one holds it up while guests are here; then in a second Web Worker."""

import asyncio
import pickle
import time
from base64 import b64decode, b64encode
from collections.abc import Awaitable, Callable
from concurrent.futures import BrokenExecutor
from importlib import import_module, invalidate_caches
from typing import Any, TypeVar

from tablee.games import GAMES
from tablee.tables.services import InThread
from tablee.tables.work.tasks import in_background
from tablee.tables.work.workload import forget_all

LONG_SECONDS = 0.02
RETRY_SECONDS = 60  # after a start that failed

T = TypeVar("T")

# Has `think` called in the second worker, which it starts if need be. The answer is empty if that worker died.
Aside = Callable[[str], Awaitable[str]]


class Thinker:
    def __init__(self, here: InThread, aside: Aside, has_guests: Callable[[], bool]) -> None:
        self._here, self._aside, self._has_guests = here, aside, has_guests
        self._starting: asyncio.Task[None] | None = None
        self._is_ready = self._is_aside = False

    async def run(self, call: Callable[[], T]) -> T:
        if self._is_aside and not self._is_ready:
            self._is_aside = self._is_ready = await self._start()  # what killed it must not be tried here
        elif self._is_ready and not self._is_aside:
            self._is_aside = True
            forget_all()
            raise BrokenExecutor  # so that the jobs which are paused here begin again there
        answer: T = await (self._ask(call) if self._is_aside else self._here(lambda: self._timed(call)))
        return answer

    def close(self) -> None:
        """The second worker ends with this one."""

    def _timed(self, call: Callable[[], T]) -> T:
        began = time.perf_counter()
        answer = call()
        is_idle = self._starting is None or self._starting.done()
        if time.perf_counter() - began >= LONG_SECONDS and self._has_guests() and is_idle and not self._is_ready:
            self._starting = in_background(self._start_meanwhile())
        return answer

    async def _start_meanwhile(self) -> None:
        self._is_ready = await self._start()
        if not self._is_ready:
            await asyncio.sleep(RETRY_SECONDS)

    async def _start(self) -> bool:
        return bool(await self._aside(packed(_load_the_games)))

    async def _ask(self, call: Callable[[], Any]) -> Any:
        if not (text := await self._aside(packed(call))):
            self._is_ready = False
            raise BrokenExecutor
        error, answer = unpacked(text)
        if error is not None:
            raise error
        return answer


def think(call: str) -> str:
    """All that the second worker does. Only the first one talks to it."""
    invalidate_caches()  # an archive may have come with the call
    try:
        return packed((None, unpacked(call)()))
    except Exception as error:
        return packed((error, None))


def packed(value: object) -> str:
    return b64encode(pickle.dumps(value)).decode()


def unpacked(text: str) -> Any:
    return pickle.loads(b64decode(text))


def _load_the_games() -> None:
    for game in GAMES:
        import_module(game.match)
