"""Peers on PostgreSQL: news by LISTEN and NOTIFY, claims by advisory locks, and the database's clock."""

import asyncio
import logging
import secrets
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import AbstractContextManager, asynccontextmanager, suppress
from typing import Any

import orjson
import psycopg
import sqlalchemy as sa

from tablee.storage._engine import POSTGRES_OPTIONS
from tablee.storage._peers import SqlPeers
from tablee.storage._watchdog import Watchdog
from tablee.tables.store import Listener, News

CHANNEL = "tablee"
BEAT_SECONDS = 1.0
RETRY_SECONDS = 0.5
FROZEN_SECONDS = 7  # a process that says nothing for this long loses its claims, and is no longer told anything

log = logging.getLogger("tablee")

Link = psycopg.AsyncConnection[tuple[Any, ...]]

# Locks in one order, so that two processes' batches cannot deadlock. The news leaves when the transaction commits.
# Without the timeout, a process that froze in mid-commit would keep its tables locked for good.
_LOCK_AND_ANNOUNCE = sa.text(
    f"""SELECT pg_advisory_xact_lock(1, key), pg_notify('{CHANNEL}', news),
        set_config('idle_in_transaction_session_timeout', '{FROZEN_SECONDS}s', true)
    FROM (
        SELECT hashtext(id) AS key, news FROM unnest(CAST(:ids AS text[]), CAST(:news AS text[])) AS batch(id, news)
        ORDER BY key
    ) AS ordered"""
)
# A statement of its own, since the one that waits for the locks cannot see what their holders wrote.
# A subquery, since a join that was planned on a new database could go on reading every entry.
# Not an equal version, since that one may have gone into an archive.
_TAKEN = sa.text(
    """SELECT id, number FROM unnest(CAST(:ids AS text[]), CAST(:versions AS int[])) AS batch(id, number)
    WHERE (SELECT max(version) FROM entries WHERE table_id = id) >= number"""
)


class PostgresPeers(SqlPeers):
    """One connection listens. Another speaks and holds the claims, which lapse when it closes."""

    exist = True

    def __init__(self, engine: sa.Engine) -> None:
        # Not the URL as text: SQLAlchemy writes a space in it as `+`, which libpq does not read back.
        self._options: dict[str, Any] = {**POSTGRES_OPTIONS, **engine.dialect.create_connect_args(engine.url)[1]}
        self._name = secrets.token_hex(8)
        self._speaker: Link | None = None
        self._speaking = asyncio.Lock()
        self._held: set[str] = set()
        self._released: set[str] = set()
        self._outbox: dict[str, None] = {}
        self._has_work = asyncio.Event()
        self._has_tried = asyncio.Event()
        self._watchdog = Watchdog()
        sa.event.listen(engine, "connect", self._watchdog.add, insert=True)
        sa.event.listen(engine, "close", self._watchdog.remove)
        engine.dispose()  # the connection that migrated is not watched

    @asynccontextmanager
    async def joined(self, listener: Listener) -> AsyncIterator[None]:
        tasks = [asyncio.create_task(each) for each in (self._stay_linked(listener), self._watchdog.run())]
        try:
            await self._has_tried.wait()
            yield
        finally:
            for task in tasks:
                task.cancel()
                await asyncio.gather(task, return_exceptions=True)

    def waiting(self) -> AbstractContextManager[None]:
        return self._watchdog.waiting()

    def announce(self, connection: sa.Connection, versions: Sequence[tuple[str, int]]) -> set[tuple[str, int]]:
        news = [orjson.dumps({"table": table, "version": version}).decode() for table, version in versions]
        ids = [table for table, _ in versions]
        connection.execute(_LOCK_AND_ANNOUNCE, {"ids": ids, "news": news})
        rows = connection.execute(_TAKEN, {"ids": ids, "versions": [version for _, version in versions]})
        return {(table, version) for table, version in rows}

    def tell(self, table_id: str, news: News) -> None:
        if self._speaker is not None:
            # Of equal payloads in a transaction, PostgreSQL delivers only the first. It is the last that is true.
            payload = orjson.dumps({**news, "table": table_id, "from": self._name}).decode()
            self._outbox.pop(payload, None)
            self._outbox[payload] = None
            self._has_work.set()

    async def claim(self, table_id: str) -> bool:
        # A query that is cancelled may still get its lock, which nobody would then give up.
        attempt = asyncio.create_task(self._try_to_lock(table_id))
        try:
            await asyncio.shield(attempt)
        except asyncio.CancelledError:
            attempt.add_done_callback(lambda _: self.release(table_id))
            raise
        return table_id in self._held

    def holds(self, table_id: str) -> bool:
        return table_id in self._held

    def release(self, table_id: str) -> None:
        if table_id in self._held:
            self._held.remove(table_id)
            self._released.add(table_id)
            self._has_work.set()

    async def _try_to_lock(self, table_id: str) -> None:
        # A session may take one lock twice, and must then give it up twice: so a held one is never asked for again.
        async with self._speaking:
            speaker = self._speaker
            if table_id in self._released:
                self._released.remove(table_id)
                self._held.add(table_id)
            elif speaker is not None and table_id not in self._held:
                try:
                    rows = await self._ask(speaker, "SELECT pg_try_advisory_lock(hashtextextended(%s, 0))", table_id)
                    if rows == [(True,)] and speaker is self._speaker:
                        self._held.add(table_id)
                except psycopg.Error as error:
                    if not speaker.closed:  # a broken link is logged once, elsewhere
                        log.error("A table cannot be claimed, so its timers and bots wait: %s", error)

    async def _stay_linked(self, listener: Listener) -> None:
        while True:
            try:
                async with self._connected() as ear, self._connected() as speaker:
                    await self._link(ear, speaker, listener)
            except* Exception as failure:
                if self._speaker is not None or not self._has_tried.is_set():
                    log.error("The link to the other processes is down: %s", failure.exceptions[0])
            self._speaker, self._held, self._released, self._outbox = None, set(), set(), {}
            self._has_tried.set()
            await asyncio.sleep(RETRY_SECONDS)

    @asynccontextmanager
    async def _connected(self) -> AsyncIterator[Link]:
        """PostgreSQL ends the session if this process freezes: it would hold its claims, and news would pile up."""
        async with await psycopg.AsyncConnection.connect(autocommit=True, **self._options) as link:
            self._watchdog.add(link)
            try:
                await self._ask(link, f"SET idle_session_timeout = '{FROZEN_SECONDS}s'")
                await self._ask(link, f"SET tcp_user_timeout = '{FROZEN_SECONDS}s'")  # when it is busy sending
                yield link
            finally:
                self._watchdog.remove(link)

    async def _ask(self, link: Link, query: str, *values: object) -> list[tuple[Any, ...]]:
        with self._watchdog.waiting():
            cursor = await link.execute(query, values or None)
        return await cursor.fetchall() if cursor.description else []

    async def _link(self, ear: Link, speaker: Link, listener: Listener) -> None:
        await self._ask(ear, f"LISTEN {CHANNEL}")
        await self._ask(speaker, "SET synchronous_commit = off")
        await self._read_clock(speaker, listener)
        self._speaker = speaker
        self._has_tried.set()
        listener.rejoin()
        async with asyncio.TaskGroup() as group:
            group.create_task(self._listen(ear, listener))
            group.create_task(self._speak(speaker, listener))

    async def _listen(self, ear: Link, listener: Listener) -> None:
        while True:
            async for notification in ear.notifies(timeout=BEAT_SECONDS):
                news = orjson.loads(notification.payload)
                if news.get("from") != self._name:
                    listener.hear(news["table"], news)
            await self._ask(ear, "SELECT 1")  # a sign of life, both ways; the driver keeps what comes meanwhile

    async def _speak(self, speaker: Link, listener: Listener) -> None:
        beat_at = time.monotonic()
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(BEAT_SECONDS):
                    await self._has_work.wait()
            self._has_work.clear()
            async with self._speaking:
                outbox, released = list(self._outbox), list(self._released)
                self._outbox, self._released = {}, set()
                if outbox:
                    await self._ask(speaker, f"SELECT pg_notify('{CHANNEL}', unnest(%s::text[]))", outbox)
                if released:
                    unlock = "SELECT pg_advisory_unlock(hashtextextended(unnest(%s::text[]), 0))"
                    await self._ask(speaker, unlock, released)
                if time.monotonic() >= beat_at + BEAT_SECONDS:
                    beat_at = time.monotonic()
                    await self._read_clock(speaker, listener)

    async def _read_clock(self, link: Link, listener: Listener) -> None:
        asked = time.monotonic()
        ((then_ms,),) = await self._ask(link, "SELECT 1000 * extract(epoch FROM clock_timestamp())::float8")
        half_trip_ms = 500 * (time.monotonic() - asked)
        listener.set_clock(then_ms + half_trip_ms, half_trip_ms)
