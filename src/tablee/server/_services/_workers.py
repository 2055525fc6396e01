"""Heavy jobs run in other processes, so that no table waits for them."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import partial
from typing import TypeVar

from tablee import _build
from tablee._workers import give_way, or_exit, worker_pool
from tablee.tables.work.workload import holds_jobs

STUCK_SECONDS = 60  # in one slice

T = TypeVar("T")

log = logging.getLogger("tablee")


class WorkerProcess:
    """It starts with its first call, and again after it has died or was stuck, or once the engine is compiled."""

    def __init__(self, niceness: int = 2, seconds: float = STUCK_SECONDS) -> None:
        self._niceness, self._seconds = niceness, seconds
        self._pool: ProcessPoolExecutor | None = None
        self._is_compiled = False

    async def run(self, call: Callable[[], T]) -> T:
        if self._pool and not self._is_compiled and _build.is_ready() and not await self._run(holds_jobs):
            self.close()
        return await self._run(call)

    async def _run(self, call: Callable[[], T]) -> T:
        if self._pool is None:
            self._is_compiled = _build.is_ready()
            self._pool = worker_pool(1, partial(give_way, self._niceness))
        try:
            return await asyncio.get_running_loop().run_in_executor(self._pool, or_exit, call, self._seconds)
        except BrokenExecutor:
            log.warning("A worker died; starting another.")
            self.close()
            raise

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None
