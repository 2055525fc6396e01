"""Bots think in other processes, so that no table waits for them."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

ATTEMPTS = 3

log = logging.getLogger("tablee")


class Thinkers:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    async def think(self, job: Callable[[], str]) -> str | None:
        """None if the bot failed; its table then plays some legal move for it."""
        for _ in range(ATTEMPTS):
            pool = self._pool = self._pool or _new_pool()
            try:
                return await asyncio.get_running_loop().run_in_executor(pool, job)
            except BrokenExecutor:
                log.warning("A bot's worker died; starting another.")
                if self._pool is pool:
                    self.close()
            except Exception:
                log.exception("A bot failed.")
                break
        return None

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None


def _new_pool() -> ProcessPoolExecutor:
    # Spawned, not forked: a forked worker would hold the server's sockets open.
    workers = min(8, max(2, (os.cpu_count() or 1) - 1))
    return ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _prepare_worker)


def _prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if (parent := multiprocessing.parent_process()) is not None:
        parent.join()
        os._exit(0)
