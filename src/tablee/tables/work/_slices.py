"""What a worker does for `Workload`: it runs a job for a slice of time, and holds it until its next slice."""

from collections.abc import Callable
from typing import Any, NamedTuple

from tablee.core.work import Job, OutOfTime, Work, begin

SLICE_SECONDS = 0.05

_paused: dict[int, tuple[Work[Any], float]] = {}  # by ticket, each with the stopwatch's reading when it gave way


class Slice(NamedTuple):
    seconds: float
    is_last: bool
    value: Any  # the answer if it is the last; else the latest news, if any


def run_slice(stopwatch: Callable[[], float], ticket: int, job: Job[Any] | None, is_late: bool) -> Slice:
    """`job` comes only with its first slice."""
    began = stopwatch()
    try:
        if job is not None:
            news = next(work := begin(job))
        else:
            work, since = _paused.pop(ticket)
            news = work.throw(OutOfTime()) if is_late else work.send(began - since)
        while (seconds := stopwatch() - began) < SLICE_SECONDS:
            if (newer := next(work)) is not None:
                news = newer
    except StopIteration as end:
        return Slice(stopwatch() - began, True, end.value)
    _paused[ticket] = work, began + seconds
    return Slice(seconds, False, news)


def holds_jobs() -> bool:
    return bool(_paused)


def forget(ticket: int) -> None:
    _paused.pop(ticket, None)


def forget_all() -> None:
    """For a worker that gives up its jobs while its process goes on."""
    _paused.clear()
