"""Both ends of the line between a search and the Web Workers that help it. `web/src/site/helpers.ts` starts them."""

import time
from collections.abc import Callable, Iterator

from tablee.browser._thinker import packed, unpacked
from tablee.core import crew

BATCH_SECONDS = 0.02


def use_helpers(tell: Callable[[str], None]) -> Callable[[str], None]:
    """Returns what hears their batches. An empty text tells them to rest."""
    crew.tell_helpers = lambda ticket, sampling: tell(packed((ticket, sampling)) if sampling else "")
    return lambda batch: crew.deliver(*unpacked(batch))


def batches(task: str) -> Iterator[str]:
    """All that a helper does."""
    ticket, sampling = unpacked(task)
    found, began = [], time.perf_counter()
    for sample in sampling():
        if sample is not None:
            found.append(sample)
        if time.perf_counter() - began >= BATCH_SECONDS:
            yield packed((ticket, found))
            found, began = [], time.perf_counter()
