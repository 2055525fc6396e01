"""Heavy jobs run in other processes, so that no table waits for them."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import partial
from typing import TypeVar

from tablee._workers import cores, give_way, or_exit, worker_pool

ATTEMPTS = 3
STUCK_SECONDS = 60  # the longest job takes a few

T = TypeVar("T")

log = logging.getLogger("tablee")


class ProcessWorkers:
    def __init__(
        self, count: int | None = None, niceness: int = 2, attempts: int = ATTEMPTS, seconds: float = STUCK_SECONDS
    ) -> None:
        self.count = count or min(8, max(2, cores() - 1))
        self._niceness, self._attempts, self._seconds = niceness, attempts, seconds
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, job: Callable[[], T]) -> T:
        """Starts the job again if its worker dies or is stuck, a few times."""
        for _ in range(self._attempts):
            pool = self._pool = self._pool or worker_pool(self.count, partial(give_way, self._niceness))
            try:
                return await asyncio.get_running_loop().run_in_executor(pool, or_exit, job, self._seconds)
            except BrokenExecutor:
                log.warning("A worker died; starting another.")
                if self._pool is pool:
                    self.close()
        raise BrokenExecutor(f"{self._attempts} workers died on one job")

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None
