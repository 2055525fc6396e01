"""Work that several requests wait for, and work whose failure is logged since nobody is there to be told."""

import asyncio
import logging
from collections import Counter
from collections.abc import AsyncIterator, Callable, Coroutine, Hashable
from concurrent.futures import BrokenExecutor
from contextlib import asynccontextmanager
from typing import Any, TypeVar

from tablee.core.work import Job
from tablee.tables.work.workload import Need, Workload

T = TypeVar("T")

log = logging.getLogger("tablee")


class Shared:
    """Those who ask for one thing at the same time share the work, which is dropped when the last of them leaves."""

    def __init__(self) -> None:
        self.tasks: dict[Hashable, asyncio.Task[Any]] = {}
        self._waiting = Counter[Hashable]()

    async def result(self, key: Hashable, make: Callable[[], Coroutine[Any, Any, T]]) -> T:
        if key not in self.tasks:
            self.tasks[key] = asyncio.create_task(make())
        self._waiting[key] += 1
        try:
            made: T = await asyncio.shield(self.tasks[key])
            return made
        finally:
            self._waiting[key] -= 1
            if not self._waiting[key]:
                del self._waiting[key]
                self.tasks.pop(key).cancel()


async def result_or_none(workload: Workload, need: Need, job: Job[T], bot: str = "") -> T | None:
    try:
        return await workload.run(need, job, bot=bot)
    except BrokenExecutor:
        return None
    except Exception:
        log.exception("A bot failed.")
        return None


def in_background(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    """Logs a failure at once. asyncio would say nothing for as long as the task is referred to."""
    task = asyncio.create_task(work)
    task.add_done_callback(_log_failure)
    return task


@asynccontextmanager
async def alongside(*chores: Coroutine[Any, Any, None]) -> AsyncIterator[None]:
    tasks = [in_background(chore) for chore in chores]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


def _log_failure(task: asyncio.Task[None]) -> None:
    if not task.cancelled() and (error := task.exception()) is not None:
        log.error("A background task stopped after an error.", exc_info=error)
