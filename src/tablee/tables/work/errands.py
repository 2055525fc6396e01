"""Long work that a page follows by asking again, such as a review or a study. It goes on only while someone asks."""

import asyncio
import logging
from collections import Counter, OrderedDict
from collections.abc import Awaitable, Callable, Hashable
from functools import partial
from typing import Generic, Literal, TypeVar

from tablee.core.match import Refused
from tablee.core.work import Job
from tablee.tables.services import Clock
from tablee.tables.work.workload import Follower, Need, Workload

MAX_RUNNING = 20  # of one kind
UNWATCHED_MS = 5_000  # with no question for this long, it gives way to all other work
ABANDONED_MS = 90_000  # and it is then dropped. A hidden tab may ask only once a minute.

News = TypeVar("News")
Result = TypeVar("Result")
T = TypeVar("T")

log = logging.getLogger("tablee")


class Errand(Follower, Generic[News, Result]):
    task: asyncio.Task[None]

    def __init__(self, workload: Workload, clock: Clock, asker: str, news: News) -> None:
        self.status: Literal["running", "done", "failed", "cancelled", "dropped"] = "running"
        self.news = news  # the latest that its jobs yielded
        self.result: Result | None = None
        self.refusal: Refused | None = None  # if it failed for a reason that may be told
        self.asker, self.asked_ms = asker, clock.now_ms()
        self._workload, self._clock = workload, clock

    async def run(self, need: Need, job: Job[T]) -> T:
        return await self._workload.run(need, job, self)

    def is_waiting(self) -> bool:
        return self._clock.now_ms() - self.asked_ms < UNWATCHED_MS

    def hear(self, news: News | None) -> None:
        if news is not None:
            self.news = news
        if self._clock.now_ms() - self.asked_ms >= ABANDONED_MS:
            self.stop("dropped")

    def stop(self, status: Literal["cancelled", "dropped"]) -> None:
        if self.status == "running":
            self.status = status
            self.task.cancel()

    async def follow(self, steps: Callable[[], Awaitable[Result]]) -> None:
        try:
            self.result, self.status = await steps(), "done"
        except Refused as why:
            # Without its traceback, which holds the job's input.
            self.refusal, self.status = Refused(why.code, why.message), "failed"
        except Exception:
            log.exception("A review or a study failed.")
            self.status = "failed"


class Errands(Generic[News, Result]):
    """Those of one kind, by key. Nothing is stored: one that was forgotten is done again on request."""

    def __init__(self, workload: Workload, clock: Clock, kept: int, busy: Callable[[], Refused]) -> None:
        self._workload, self._clock, self._kept, self._busy = workload, clock, kept, busy
        self._errands: OrderedDict[Hashable, Errand[News, Result]] = OrderedDict()  # the last asked about comes last

    def find(self, key: Hashable) -> Errand[News, Result] | None:
        """To ask is to show that someone still waits."""
        if (errand := self._errands.get(key)) is None or errand.status == "dropped":
            return None
        errand.asked_ms = self._clock.now_ms()
        self._errands.move_to_end(key)
        return errand

    def is_started(self, key: Hashable) -> bool:
        return (errand := self.find(key)) is not None and errand.status in ("running", "done")

    def start(
        self, key: Hashable, asker: str, news: News, steps: Callable[[Errand[News, Result]], Awaitable[Result]]
    ) -> None:
        """Unless it is done or under way. Raises `Refused` if there is no room."""
        if self.is_started(key):
            return
        self._make_room(asker)
        errand = self._errands[key] = Errand[News, Result](self._workload, self._clock, asker, news)
        errand.task = asyncio.create_task(errand.follow(partial(steps, errand)))
        for ended in [key for key, each in self._errands.items() if each.status != "running"][: -self._kept]:
            del self._errands[ended]

    def _make_room(self, asker: str) -> None:
        """One that nobody watches gives way, or else one of an address that has more than its share."""
        running = [each for each in self._errands.values() if each.status == "running"]
        if len(running) < MAX_RUNNING:
            return
        held = Counter(each.asker for each in running)
        spare = min(running, key=lambda each: (each.is_waiting(), -held[each.asker]))
        if spare.is_waiting() and held[spare.asker] <= held[asker] + 1:
            raise self._busy()
        spare.stop("dropped")
