"""All work that is too heavy to do at once on the event loop, with people at live tables first.

| work | where it runs | how much at once |
|---|---|---|
| bots and hints that a seated person waits for | the live workers | one job for each worker |
| a user's own bot | a worker to itself, so that it can hold up no other | one job |
| any other job | one spare worker, at low priority | one job, the most urgent first |
| work on objects that stay in this process, in small steps | the event loop | one slice, the tasks taking turns |
| the same, where it cannot be cut up | a thread | one job |
"""

import asyncio
import heapq
from collections.abc import AsyncIterator, Callable, Iterable
from concurrent.futures import BrokenExecutor
from contextlib import asynccontextmanager
from enum import IntEnum
from itertools import count, islice
from typing import Any, TypeVar

from tablee.core.match import Refused
from tablee.tables.services import Services, Workers

MAX_PAGES = 64
SLICE = 10
BREATHS = 4  # turns of the event loop between two slices; a move takes about eight

T = TypeVar("T")


class Need(IntEnum):
    """Who waits for a job, the most urgent first."""

    MOVE = 0  # someone seated, for a bot
    HINT = 1
    PAGE = 2  # someone who opened a replay or sent a file
    SHOW = 3  # spectators, for a bot
    REVIEW = 4
    NOBODY = 5


def busy() -> Refused:
    return Refused("busy", "The server has too much to do. Try again in a moment.")


class _Lane:
    """Hands its workers a job only when one is free, so that an urgent job passes those that wait."""

    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._waiting: list[tuple[Need, int, Callable[[], Any], asyncio.Future[Any]]] = []
        self._tickets = count()
        self._serving: set[asyncio.Task[None]] = set()
        self._free = workers.count

    async def run(self, need: Need, job: Callable[[], T]) -> T:
        answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        heapq.heappush(self._waiting, (need, next(self._tickets), job, answer))
        if self._free:
            self._free -= 1
            self._serving.add(task := asyncio.create_task(self._serve()))
            task.add_done_callback(self._serving.discard)
        return await answer

    def close(self) -> None:
        for task in self._serving:
            task.cancel()
        self._workers.close()

    async def _serve(self) -> None:
        while self._waiting:
            _, _, job, answer = heapq.heappop(self._waiting)
            if answer.cancelled():
                continue
            try:
                result = await self._workers.run(job)
            except Exception as error:
                if not answer.cancelled():
                    answer.set_exception(error)
            else:
                if not answer.cancelled():
                    answer.set_result(result)
        self._free += 1


class Workload:
    def __init__(self, services: Services) -> None:
        self._live, self._spare = _Lane(services.live_workers), _Lane(services.spare_workers)
        self._own = {name: _Lane(workers) for name, workers in services.own_bots.items()}
        self._in_thread = services.in_thread
        self._thread_turn, self._loop_turn = asyncio.Lock(), asyncio.Lock()
        self._pages = 0

    async def run(self, need: Need, job: Callable[[], T], bot: str = "") -> T:
        """As `Workers.run`. The caller bounds how many of its jobs wait. Cancelling drops one that has not begun."""
        return await self._own.get(bot, self._live if need < Need.PAGE else self._spare).run(need, job)

    async def for_page(self, job: Callable[[], T]) -> T:
        """Raises `Refused` at once if too many are waiting."""
        if self._pages >= MAX_PAGES:
            raise busy()
        self._pages += 1
        try:
            return await self.run(Need.PAGE, job)
        except BrokenExecutor:
            raise busy() from None
        finally:
            self._pages -= 1

    async def in_thread(self, work: Callable[[], T]) -> T:
        async with self._thread_turn:
            return await self._in_thread(work)

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """For a few milliseconds of work on the event loop."""
        async with self._loop_turn:
            for _ in range(BREATHS):
                await asyncio.sleep(0)
            yield

    async def in_slices(self, work: Iterable[T]) -> list[T]:
        """Makes the items a few at a time."""
        items, made = iter(work), list[T]()
        while True:
            async with self.turn():
                made += (more := list(islice(items, SLICE)))
            if len(more) < SLICE:
                return made

    def close(self) -> None:
        for lane in (self._live, self._spare, *self._own.values()):
            lane.close()
