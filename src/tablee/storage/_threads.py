"""Using the database off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import sqlalchemy as sa

from tablee.storage._checkpoints import Checkpoints
from tablee.storage._engine import snapshot, translated_errors
from tablee.storage._peers import SqlPeers
from tablee.tables.store import Conflict

T = TypeVar("T")


class Threads:
    """One thread writes, so writers never fight over a lock."""

    def __init__(self, engine: sa.Engine, peers: SqlPeers) -> None:
        self._engine = engine
        self._peers = peers
        self._writer = ThreadPoolExecutor(1, "store-write")
        self._readers = ThreadPoolExecutor(2, "store-read")
        self._checkpoints = Checkpoints(engine) if engine.dialect.name == "sqlite" else None

    async def read(self, query: Callable[[sa.Connection], T]) -> T:
        return await self._run(self._readers, lambda: self.read_now(query))

    def read_now(self, query: Callable[[sa.Connection], T]) -> T:
        with translated_errors("Cannot read the database"), snapshot(self._engine) as connection:
            return query(connection)

    async def write(self, change: Callable[[sa.Connection], T]) -> T:
        return await self.as_writer(lambda: self.transaction(change))

    async def as_writer(self, work: Callable[[], T]) -> T:
        return await self._run(self._writer, work)

    def transaction(self, change: Callable[[sa.Connection], T]) -> T:
        """For the writer's thread. Raises `Conflict` if the change breaks a constraint."""
        if self._checkpoints:
            self._checkpoints.note_write()
        with translated_errors("Cannot write to the database"), self._engine.begin() as connection:
            try:
                return change(connection)
            except sa.exc.IntegrityError:
                raise Conflict("That is already stored.") from None

    def close(self) -> None:
        self._writer.shutdown()
        self._readers.shutdown()
        if self._checkpoints:
            self._checkpoints.close()
        self._engine.dispose()

    async def _run(self, threads: ThreadPoolExecutor, work: Callable[[], T]) -> T:
        def timed() -> T:
            with self._peers.waiting():
                return work()

        return await asyncio.get_running_loop().run_in_executor(threads, timed)
