"""All work that is too heavy to do at once on the event loop.

Jobs wait in one queue. A worker takes the most urgent one that is meant for it, runs it for a slice of time, and puts
it back at the end. Work on objects that stay in this process takes turns on the event loop, or else on one thread.
"""

import asyncio
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from enum import IntEnum, auto
from functools import partial
from itertools import count
from typing import Any, TypeVar

from tablee.core.match import Refused
from tablee.core.work import Job, OutOfTime
from tablee.tables.services import Services, Worker
from tablee.tables.work._slices import forget, run_slice
from tablee.tables.work._slices import forget_all as forget_all
from tablee.tables.work._slices import holds_jobs as holds_jobs

MAX_PAGES = 64  # requests of one kind that pages wait for
PAGES_AT_ONCE = 8  # of those, that have begun: each holds its memory while it is paused
ATTEMPTS = 3  # at a job whose worker dies
OLDEST_EVERY = 4  # one slice in so many goes to the job that has waited longest, so that none waits for ever
LONGEST_SLICE_SECONDS = 1  # counted against a budget, since a phone may sleep in the middle of one
TURN_MS = 2  # of work on the event loop
BREATHS = 4  # turns of the event loop between two of those; a move takes about eight

T = TypeVar("T")


class Need(IntEnum):
    """Who waits for a job, the most urgent first."""

    MOVE = auto()  # someone seated, for a bot
    HINT = auto()
    PAGE = auto()  # someone who opened a replay or a pack
    FILE = auto()  # a pack's file, which a library reads or writes in one go: about a second at the limits
    ANALYSIS = auto()
    SHOW = auto()  # spectators, for a bot
    REVIEW = auto()  # also a card's verdict
    REPORT = auto()
    NOBODY = auto()


# In seconds of a job's own slices. A page waits 10 seconds for a hint, and 30 for a file or the analysis board.
BUDGETS = {
    **dict.fromkeys([Need.MOVE, Need.SHOW, Need.NOBODY], 2.0),
    Need.HINT: 4.0,
    Need.PAGE: 20.0,
    Need.FILE: 20.0,
    Need.ANALYSIS: 10.0,
    Need.REVIEW: 300.0,
    Need.REPORT: 600.0,
}

_tickets = count()


def busy() -> Refused:
    return Refused("busy", "The server has too much to do. Try again in a moment.")


class Follower:
    """Whoever asked for a job. This one waits to the end, and wants no news."""

    def is_waiting(self) -> bool:
        """If not, the job goes behind all others."""
        return True

    def hear(self, news: Any) -> None:
        """After each slice but the last; `news` may be None. What this raises ends the job."""


@dataclass(eq=False)
class _Entry:
    need: Need
    job: Job[Any]
    follower: Follower
    workers: Sequence[Worker]
    attempts: int
    answer: asyncio.Future[Any] = field(default_factory=asyncio.Future)
    ticket: int = field(default_factory=_tickets.__next__)
    holder: Worker | None = None  # once it is paused, only this worker can go on with it
    seconds: float = 0.0
    warnings: int = 0

    def is_for(self, worker: Worker) -> bool:
        return worker is self.holder if self.holder else worker in self.workers

    def rank(self) -> int:
        return 0 if self.answer.done() else self.need if self.follower.is_waiting() else Need.NOBODY

    def start_over(self) -> None:
        self.holder, self.seconds, self.warnings = None, 0.0, 0

    def fail(self, error: Exception) -> None:
        if isinstance(error, OutOfTime):
            error = Refused("too_costly", "This would take more time than one request is given.")
        if not self.answer.done():
            self.answer.set_exception(error)


class Workload:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._queue: list[_Entry] = []
        self._serving: dict[Worker, asyncio.Task[None]] = {}
        self._thread_turn, self._loop_turn = asyncio.Lock(), asyncio.Lock()
        self._pages = Counter[Need]()
        self._places = defaultdict[Need, asyncio.Semaphore](partial(asyncio.Semaphore, PAGES_AT_ONCE))

    async def run(self, need: Need, job: Job[T], follower: Follower | None = None, bot: str = "") -> T:
        """Raises what the job raises, `Refused` past its budget, or `BrokenExecutor` if no worker survives it.

        Cancelling drops it. The caller bounds how many of its jobs wait.
        """
        services = self._services
        if bot in services.own_bots:  # a user's code cannot be paused, so it has a worker to itself
            entry = _Entry(need, job, Follower(), [services.own_bots[bot]], attempts=1)
        else:
            workers = services.live_workers if need < Need.PAGE else [services.spare_worker]
            entry = _Entry(need, job, follower or Follower(), workers, ATTEMPTS)
        self._queue.append(entry)
        if idle := next((worker for worker in entry.workers if worker not in self._serving), None):
            self._serving[idle] = asyncio.create_task(self._serve(idle))
        answer: T = await entry.answer
        return answer

    async def for_page(self, job: Job[T], need: Need = Need.PAGE) -> T:
        """Raises `Refused` at once if too many are waiting."""
        if self._pages[need] >= MAX_PAGES:
            raise busy()
        self._pages[need] += 1
        try:
            async with self._places[need]:
                return await self.run(need, job)
        except BrokenExecutor:
            raise busy() from None
        finally:
            self._pages[need] -= 1

    async def in_thread(self, work: Callable[[], T]) -> T:
        async with self._thread_turn:
            return await self._services.in_thread(work)

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """For a few milliseconds of work on the event loop."""
        async with self._loop_turn:
            for _ in range(BREATHS):
                await asyncio.sleep(0)
            yield

    async def in_slices(self, work: Iterable[T]) -> list[T]:
        """Makes the items on the event loop, a turn's worth at a time."""
        items, made, now_ms = iter(work), list[T](), self._services.clock.now_ms
        while True:
            async with self.turn():
                ends_ms = now_ms() + TURN_MS
                for item in items:
                    made.append(item)
                    if now_ms() >= ends_ms:
                        break
                else:
                    return made

    def close(self) -> None:
        services = self._services
        for waiting in (*self._serving.values(), *(entry.answer for entry in self._queue)):
            waiting.cancel()
        for worker in (*services.live_workers, services.spare_worker, *services.own_bots.values()):
            worker.close()

    async def _serve(self, worker: Worker) -> None:
        turns = count(1)
        while mine := [entry for entry in self._queue if entry.is_for(worker)]:
            entry = min(mine, key=_Entry.rank) if next(turns) % OLDEST_EVERY else mine[0]
            self._queue.remove(entry)
            try:
                await self._advance(worker, entry)
            except asyncio.CancelledError:
                entry.answer.cancel()
                raise
            except BrokenExecutor as error:
                for each in (entry, *(each for each in self._queue if each.holder is worker)):
                    each.start_over()
                entry.attempts -= 1
                if entry.attempts <= 0:
                    entry.fail(error)
            except Exception as error:
                entry.fail(error)
            if entry.holder or not entry.answer.done():
                self._queue.append(entry)
        del self._serving[worker]

    async def _advance(self, worker: Worker, entry: _Entry) -> None:
        is_begun, entry.holder = entry.holder is not None, None
        if entry.answer.done():
            if is_begun:
                await worker.run(partial(forget, entry.ticket))
            return
        budget = BUDGETS[entry.need] * self._services.patience
        is_late = entry.seconds >= budget * (1 + entry.warnings / 2)
        entry.warnings += is_late
        job = None if is_begun else entry.job
        done = await worker.run(partial(run_slice, self._services.stopwatch, entry.ticket, job, is_late))
        entry.seconds += min(done.seconds, LONGEST_SLICE_SECONDS)
        if not done.is_last:
            entry.holder = worker
            if entry.warnings > 1:
                raise OutOfTime
            entry.follower.hear(done.value)
        elif not entry.answer.done():
            entry.answer.set_result(done.value)
