"""Keeping this process's copies of tables in step with those of its peers."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress

from tablee.core.match import Refused
from tablee.tables._table.table import Table
from tablee.tables.services import Clock
from tablee.tables.store import News, Peers
from tablee.tables.work.tasks import in_background

BEAT_MS = 1000
ANSWER_MS = 250
RETRY_MS = 500


class Sharing:
    """Entries are read from the database. Presence and progress are only told, and presence is told again each beat."""

    def __init__(self, peers: Peers, clock: Clock, tables: Mapping[str, Table]) -> None:
        self.hear_other: Callable[[str, News], None] = lambda *_: None
        self.topics: dict[str, tuple[Callable[[News], None], Callable[[], None]]] = {}
        self._peers = peers
        self._clock = clock
        self._tables = tables
        self._following: set[asyncio.Task[None]] = set()
        self._answers: dict[str, asyncio.Event] = {}

    async def run(self) -> None:
        try:
            while self._peers.exist:
                await self._clock.sleep(BEAT_MS)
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
        await self._clock.wait(answered, ANSWER_MS)
        del self._answers[table.id]

    def hear(self, table_id: str, news: News) -> None:
        table = self._tables.get(table_id)
        if table_id in self.topics:
            self.topics[table_id][0](news)
        elif table is None:
            self.hear_other(table_id, news)
        elif "version" in news:
            if news["version"] > table.history.version:
                self._follow(table, news["version"])
        elif "asks" in news:
            table.tell_who_is_here()
        elif "here" in news:
            table.connections.note_looking(news["from"], news.get("looking", ()))
            before = table.connections.note_peer(news["from"], news["here"])
            if [each[:3] for each in before] != [each[:3] for each in news["here"]]:  # allowances always vary
                table.note_presence()
            if table_id in self._answers:
                self._answers[table_id].set()
        elif "progress" in news and news["progress"][0] == table.timed_round:
            table.progress.note(*news["progress"])
            table.changed.set()
        elif "unfinished" in news:
            table.progress.reveal(*news["unfinished"])

    def set_clock(self, now_ms: float, error_ms: float) -> None:
        self._clock.set(now_ms, error_ms)

    def rejoin(self) -> None:
        for _, rejoin in self.topics.values():
            rejoin()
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
                await self._clock.sleep(RETRY_MS)
            return None

        task = in_background(follow())
        self._following.add(task)
        task.add_done_callback(self._following.discard)
