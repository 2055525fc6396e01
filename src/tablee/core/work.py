"""Work that can be paused. It is a generator, which yields wherever it may give way and returns its answer.

Between two yields it does a few milliseconds' worth, whatever its input: one decision, or one step of a record. It may
yield news of its progress, or None. A yield at which it was paused gives the seconds that the pause lasted.
"""

from collections.abc import Callable, Generator, Iterable
from typing import Any, TypeVar

T = TypeVar("T")

Work = Generator[Any, float | None, T]
Job = Callable[[], Work[T]] | Callable[[], T]  # picklable; begun again if its worker dies


class OutOfTime(Exception):
    """Raised at a yield once the budget is spent. Work that catches it returns what it has found.

    It has half its budget again to do so. It is then told a second time, and must return without another yield.
    """


def finish(work: Work[T]) -> T:
    """Does it all at once."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        answer: T = end.value
        return answer


def listed(items: Iterable[T]) -> Work[list[T]]:
    """Gives way after making each item."""
    made = []
    for item in items:
        made.append(item)
        yield None
    return made


def begin(job: Job[T]) -> Work[T]:
    made: Any = job()
    answer: T = (yield from made) if isinstance(made, Generator) else made
    return answer
