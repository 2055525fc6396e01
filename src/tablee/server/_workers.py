"""Heavy jobs run in other processes, so that no table waits for them."""

import asyncio
import faulthandler
import logging
import os
import sys
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import partial
from typing import TypeVar

from tablee._workers import cores, worker_pool

ATTEMPTS = 3
STUCK_SECONDS = 60  # the longest job takes a few

T = TypeVar("T")

log = logging.getLogger("tablee")


class ProcessWorkers:
    def __init__(self, count: int | None = None, niceness: int = 2) -> None:
        self.count = count or min(8, max(2, cores() - 1))
        self._niceness = niceness
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, job: Callable[[], T]) -> T:
        """Starts the job again if its worker dies or is stuck, a few times."""
        for _ in range(ATTEMPTS):
            pool = self._pool = self._pool or worker_pool(self.count, partial(_give_way, self._niceness))
            try:
                return await asyncio.get_running_loop().run_in_executor(pool, _or_exit, job, STUCK_SECONDS)
            except BrokenExecutor:
                log.warning("A worker died; starting another.")
                if self._pool is pool:
                    self.close()
        raise BrokenExecutor(f"{ATTEMPTS} workers died on one job")

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None


def _give_way(niceness: int) -> None:
    if sys.platform == "win32":
        import psutil

        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(niceness)


def _or_exit(job: Callable[[], T], seconds: float) -> T:
    """A timer of Python's own could not interrupt compiled code. This one also logs where the job was stuck."""
    faulthandler.dump_traceback_later(seconds, exit=True)
    try:
        return job()
    finally:
        faulthandler.cancel_dump_traceback_later()
