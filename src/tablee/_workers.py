"""Pools of worker processes, for the server's jobs and the lab's games. Each worker imports this, so it stays light."""

import faulthandler
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from typing import Any, TypeVar

T = TypeVar("T")


class _Pool(ProcessPoolExecutor):
    def submit(self, job: Callable[..., T], /, *arguments: Any, **keywords: Any) -> Future[T]:
        """A worker starts here. It inherits the mask, so Ctrl+C cannot reach it before it has learnt to ignore it."""
        if sys.platform == "win32":
            return super().submit(job, *arguments, **keywords)
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            return super().submit(job, *arguments, **keywords)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def worker_pool(workers: int, prepare: Callable[[], object]) -> ProcessPoolExecutor:
    """Each worker calls `prepare`, leaves Ctrl+C to its parent, and exits when that is gone."""
    if sys.platform == "win32":
        workers = min(workers, 61)  # the pool refuses more there
    # Spawned, not forked: a forked worker would hold the server's sockets open.
    return _Pool(workers, multiprocessing.get_context("spawn"), _start, (prepare,))


def _start(prepare: Callable[[], object]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    prepare()


def _exit_with_parent() -> None:
    if (parent := multiprocessing.parent_process()) is not None:
        parent.join()
        os._exit(0)


def give_way(niceness: int) -> None:
    if sys.platform == "win32":
        import psutil

        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(niceness)


def or_exit(job: Callable[[], T], seconds: float) -> T:
    """A timer of Python's own could not interrupt compiled code. This one also logs where the job was stuck."""
    faulthandler.dump_traceback_later(seconds, exit=True)
    try:
        return job()
    finally:
        faulthandler.cancel_dump_traceback_later()
