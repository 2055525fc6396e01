"""Spreads numbered games over processes."""

import multiprocessing
import os
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from typing import TypeVar

Result = TypeVar("Result")


def in_order(job: Callable[[int], Result], count: int, workers: int | None = None) -> Iterator[Result]:
    """`job(0)` to `job(count - 1)`, on all cores by default. Neither results nor errors depend on who was quicker."""
    from tablee._workers import cores, worker_pool  # a browser has no processes

    workers = min(count, workers or cores())
    size = max(1, min(50, count // (100 * workers)))
    waiting: deque[Future[list[Result]]] = deque()
    others = set(multiprocessing.active_children())
    with worker_pool(workers, _print_to_errors) as pool:
        try:
            for start in range(0, count, size):
                waiting.append(pool.submit(_batch, job, range(start, min(count, start + size))))
                if len(waiting) > 8 * workers:
                    yield from waiting.popleft().result()
            while waiting:
                yield from waiting.popleft().result()
        except BaseException:
            # The pool would wait for the games under way, and a user's bot may never answer.
            for worker in set(multiprocessing.active_children()) - others:
                worker.kill()
            raise


def _print_to_errors() -> None:
    # What a bot prints must not get into a report.
    os.dup2(2, 1)


def _batch(job: Callable[[int], Result], numbers: range) -> list[Result]:
    return [job(number) for number in numbers]
