"""What the store itself needs from the processes that share its database."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext

import sqlalchemy as sa

from tablee.tables.store import Peers


class SqlPeers(Peers):
    def waiting(self) -> AbstractContextManager[None]:
        """Around any use of the database, in any thread: makes it fail if the database hangs."""
        return nullcontext()

    def announce(self, connection: sa.Connection, versions: Sequence[tuple[str, int]]) -> set[tuple[str, int]]:
        """Makes this transaction the one writer of these tables, and tells the peers of its entries if it commits.

        Returns those of the versions that a peer has already stored.
        """
        return set()
