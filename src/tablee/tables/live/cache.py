"""The copies that are in memory. Each is opened once, has its chores done, and is let go when idle."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import asynccontextmanager
from typing import Any, Generic, TypeVar

from tablee.core.match import Refused
from tablee.tables.live.kept import Kept
from tablee.tables.services import Clock
from tablee.tables.work.tasks import alongside, in_background

K = TypeVar("K", bound=Kept)
Chores = Callable[[], Coroutine[Any, Any, None]]


class Cache(Generic[K]):
    def __init__(self, clock: Clock, idle_ms: int, prepare: Callable[[K], Awaitable[Chores]]) -> None:
        """`prepare` readies a new copy, which peers' news already reaches, and gives what it does unasked."""
        self.copies: dict[str, K] = {}
        self._clock, self._idle_ms, self._prepare = clock, idle_ms, prepare
        self._opening: dict[str, asyncio.Task[K]] = {}
        self._chores: dict[str, asyncio.Task[None]] = {}

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        try:
            async with alongside(self._sweep()):
                yield
        finally:
            tasks = [*self._opening.values(), *self._chores.values()]
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    def find(self, id: str) -> K | None:
        """To ask for a copy is to use it."""
        copy = self.copies.get(id)
        if copy is None or copy.is_closed or id in self._opening:
            return None
        copy.used_ms = self._clock.now_ms()
        return copy

    async def open(self, id: str, read: Callable[[], Awaitable[K]]) -> K:
        """Those who ask at the same time get the same new copy."""
        if id not in self._opening:
            self._opening[id] = asyncio.create_task(self._open(id, read))
            self._opening[id].add_done_callback(lambda _: self._opening.pop(id))
        return await asyncio.shield(self._opening[id])

    async def _open(self, id: str, read: Callable[[], Awaitable[K]]) -> K:
        copy = await read()
        self._drop(id)
        self.copies[id] = copy
        try:
            self._chores[id] = in_background((await self._prepare(copy))())
        except BaseException:
            self._drop(id)
            raise
        return copy

    def _drop(self, id: str) -> None:
        if (copy := self.copies.pop(id, None)) is not None:
            copy.close(Refused("reload", "This is being opened again."))
            copy.peers.release(id)
        if id in self._chores:
            self._chores.pop(id).cancel()

    async def _sweep(self) -> None:
        while True:
            await self._clock.sleep(self._idle_ms // 4)
            for id, copy in list(self.copies.items()):
                is_idle = self._clock.now_ms() - copy.used_ms > self._idle_ms
                if copy.is_closed or (is_idle and not copy.is_in_use and id not in self._opening):
                    self._drop(id)
