"""Work whose failure is logged, since nobody is there to be told."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from concurrent.futures import BrokenExecutor
from typing import Any, TypeVar

from tablee.tables.workload import Need, Workload

T = TypeVar("T")

log = logging.getLogger("tablee")


async def result_or_none(workload: Workload, need: Need, job: Callable[[], T], bot: str = "") -> T | None:
    try:
        return await workload.run(need, job, bot)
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


def _log_failure(task: asyncio.Task[None]) -> None:
    if not task.cancelled() and (error := task.exception()) is not None:
        log.error("A background task stopped after an error.", exc_info=error)
