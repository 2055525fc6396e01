"""Tasks that nobody awaits."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any

log = logging.getLogger("tablee")


def in_background(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    """Logs a failure at once. asyncio would say nothing for as long as the task is referred to."""
    task = asyncio.create_task(work)
    task.add_done_callback(_log_failure)
    return task


def _log_failure(task: asyncio.Task[None]) -> None:
    if not task.cancelled() and (error := task.exception()) is not None:
        log.error("A background task stopped after an error.", exc_info=error)
