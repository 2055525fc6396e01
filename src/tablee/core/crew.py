"""Other cores that sample for a search while it runs. Only a browser has any: a server's cores serve other tables."""

from collections.abc import Callable, Iterator
from itertools import count
from typing import Any, Generic, TypeVar

T = TypeVar("T")

# Picklable. It yields independent samples, and None wherever it may give way. It must come to an end.
Sampling = Callable[[], Iterator[T | None]]

# Set by a home that has helpers. Each drops what it was doing and begins this, or with None rests.
tell_helpers: Callable[[int, Sampling[Any] | None], None] | None = None

_tickets = count()
_helped: dict[int, list[Any]] = {}  # the one search that asked last


class Help(Generic[T]):
    """`found` gains samples while the search is paused. It may gain none, so the search never waits for them."""

    def __init__(self) -> None:
        self.found: list[T] = []
        self._ticket = next(_tickets)

    def ask(self, sampling: Sampling[T]) -> None:
        """Samples of what it asked before may still come."""
        if tell_helpers:
            _helped.clear()
            _helped[self._ticket] = self.found
            tell_helpers(self._ticket, sampling)

    def close(self) -> None:
        if _helped.pop(self._ticket, None) is not None and tell_helpers:
            tell_helpers(self._ticket, None)


def deliver(ticket: int, samples: list[Any]) -> None:
    _helped.get(ticket, []).extend(samples)
