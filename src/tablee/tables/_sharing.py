"""Keeping this process's copies of tables in step with those of its peers."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress

from tablee.core.match import Refused
from tablee.storage import News, Peers
from tablee.tables._clock import set_clock
from tablee.tables._table import Table
from tablee.tables._tasks import in_background

BEAT_SECONDS = 1.0
ANSWER_SECONDS = 0.25
RETRY_SECONDS = 0.5


class Sharing:
    """Entries are read from the database. Presence and progress are only told, and presence is told again each beat."""

    set_clock = staticmethod(set_clock)

    def __init__(self, peers: Peers, tables: Mapping[str, Table]) -> None:
        self._peers = peers
        self._tables = tables
        self._following: set[asyncio.Task[None]] = set()
        self._answers: dict[str, asyncio.Event] = {}

    async def run(self) -> None:
        try:
            while self._peers.exist:
                await asyncio.sleep(BEAT_SECONDS)
                for table in self._tables.values():
                    if table.connections:
                        table.tell_who_is_here()
                    if table.connections.forget_silent_peers():
                        table.note_presence()
        finally:
            for task in self._following:
                task.cancel()

    async def ask_who_is_there(self, table: Table) -> None:
        """For a new copy of a table that a peer keeps: nobody should be taken for absent before it has answered."""
        answered = self._answers[table.id] = asyncio.Event()
        self._peers.tell(table.id, {"asks": True})
        with suppress(TimeoutError):
            await asyncio.wait_for(answered.wait(), ANSWER_SECONDS)
        del self._answers[table.id]

    def hear(self, table_id: str, news: News) -> None:
        table = self._tables.get(table_id)
        if table is None:
            return
        if "version" in news:
            if news["version"] > table.history.version:
                self._follow(table, news["version"])
        elif "asks" in news:
            table.tell_who_is_here()
        elif "here" in news:
            if table.connections.note_peer(news["from"], news["here"]):
                table.note_presence()
            if table_id in self._answers:
                self._answers[table_id].set()
        elif "progress" in news and table.match is not None and news["progress"][0] == table.match.timed_round:
            table.progress.note(*news["progress"])
            table.changed.set()

    def rejoin(self) -> None:
        for table in self._tables.values():
            table.connections.wait_for_peers()
            table.tell_who_is_here()
            table.changed.set()
            self._follow(table, None)

    def _follow(self, table: Table, version: int | None) -> None:
        async def follow() -> None:
            while not table.is_closed:
                with suppress(Refused):
                    return await table.refresh(version)
                await asyncio.sleep(RETRY_SECONDS)
            return None

        task = in_background(follow())
        self._following.add(task)
        task.add_done_callback(self._following.discard)
