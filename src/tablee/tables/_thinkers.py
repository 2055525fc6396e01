"""Bots and the coach think in other processes, so that no table waits for them."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import partial
from typing import TypeVar

ATTEMPTS = 3

T = TypeVar("T")

log = logging.getLogger("tablee")


class Thinkers:
    def __init__(self, workers: int | None = None, niceness: int = 5) -> None:
        self.workers = workers or min(8, max(2, (os.cpu_count() or 1) - 1))
        self._niceness = niceness
        self._pool: ProcessPoolExecutor | None = None

    async def think(self, job: Callable[[], T]) -> T | None:
        """None if the job failed; a table then plays some legal move for its bot."""
        try:
            return await self.run(job)
        except BrokenExecutor:
            return None
        except Exception:
            log.exception("A bot failed.")
            return None

    async def run(self, job: Callable[[], T]) -> T:
        """Starts the job again if its worker dies, a few times. Raises what the job raises."""
        for _ in range(ATTEMPTS):
            # Spawned, not forked: a forked worker would hold the server's sockets open.
            pool = self._pool = self._pool or ProcessPoolExecutor(
                self.workers, multiprocessing.get_context("spawn"), partial(_prepare_worker, self._niceness)
            )
            try:
                return await asyncio.get_running_loop().run_in_executor(pool, job)
            except BrokenExecutor:
                log.warning("A bot's worker died; starting another.")
                if self._pool is pool:
                    self.close()
        raise BrokenExecutor(f"{ATTEMPTS} workers died on one job")

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None


def _prepare_worker(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if (parent := multiprocessing.parent_process()) is not None:
        parent.join()
        os._exit(0)
