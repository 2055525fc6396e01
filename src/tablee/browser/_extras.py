"""Code that a first game does not need. Each archive of it is fetched when an import first misses it."""

from collections.abc import Awaitable, Callable
from importlib import invalidate_caches
from typing import Literal, TypeVar

from tablee.core.match import Refused

T = TypeVar("T")

# Unpacks the archive that holds a module. `web/src/site/extras.ts` does it.
Fetch = Callable[[str], Awaitable[Literal["unpacked", "unknown", "unreachable"]]]


async def with_extras(fetch: Fetch, attempt: Callable[[], Awaitable[T]]) -> T:
    """Begins again after each fetch, so an operation must import what it needs before it changes anything."""
    fetched = set[str]()
    while True:
        try:
            return await attempt()
        except ModuleNotFoundError as error:
            module = error.name or ""
            outcome = "unknown" if module in fetched else await fetch(module)
            if outcome == "unknown":
                raise
            if outcome == "unreachable":
                raise Refused("not_fetched", "This part of the site could not be downloaded.") from None
            fetched.add(module)
            invalidate_caches()
