"""The other processes that serve the same database."""

from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import AbstractContextManager, asynccontextmanager, nullcontext
from typing import Any, Protocol

import sqlalchemy as sa

News = Mapping[str, Any]


class Listener(Protocol):
    def hear(self, table_id: str, news: News) -> None:
        """An entry was stored, as `{"version": …}`, or a peer told something."""

    def rejoin(self) -> None:
        """The link to the peers is new: news may have been missed, and every claim has lapsed."""

    def set_clock(self, now_ms: float, error_ms: float) -> None:
        """The time that all peers share."""


class Peers:
    """None at all, as with SQLite: there is nobody to tell, and every table is this process's to keep."""

    exist = False

    @asynccontextmanager
    async def joined(self, listener: Listener) -> AsyncIterator[None]:
        yield

    def waiting(self) -> AbstractContextManager[None]:
        """Around any use of the database, in any thread: makes it fail if the database hangs."""
        return nullcontext()

    def announce(self, connection: sa.Connection, versions: Sequence[tuple[str, int]]) -> set[tuple[str, int]]:
        """Makes this transaction the one writer of these tables, and tells the peers of its entries if it commits.

        Returns those of the versions that a peer has already stored.
        """
        return set()

    def tell(self, table_id: str, news: News) -> None:
        """Never waits, and may be lost. The news is under 8,000 bytes as JSON."""

    async def claim(self, table_id: str) -> bool:
        """One process at most holds a table's claim, until it releases it or dies."""
        return True

    def holds(self, table_id: str) -> bool:
        return True

    def release(self, table_id: str) -> None:
        pass
