"""Peers on PostgreSQL: news by LISTEN and NOTIFY, claims by advisory locks, and the database's clock."""

import asyncio
import logging
import secrets
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any

import orjson
import psycopg
import sqlalchemy as sa

from tablee.storage._engine import POSTGRES_OPTIONS
from tablee.storage._peers import Listener, News, Peers

CHANNEL = "tablee"
BEAT_SECONDS = 1.0
RETRY_SECONDS = 0.5
FROZEN_SECONDS = 7  # a process that says nothing for this long loses its claims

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


class PostgresPeers(Peers):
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

    @asynccontextmanager
    async def joined(self, listener: Listener) -> AsyncIterator[None]:
        task = asyncio.create_task(self._stay_linked(listener))
        try:
            await self._has_tried.wait()
            yield
        finally:
            task.cancel()
            await asyncio.gather(task, return_exceptions=True)

    def announce(self, connection: sa.Connection, versions: Sequence[tuple[str, int]]) -> None:
        news = [orjson.dumps({"table": table, "version": version}).decode() for table, version in versions]
        connection.execute(_LOCK_AND_ANNOUNCE, {"ids": [table for table, _ in versions], "news": news})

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
                    cursor = await speaker.execute("SELECT pg_try_advisory_lock(hashtextextended(%s, 0))", [table_id])
                    if await cursor.fetchone() == (True,) and speaker is self._speaker:
                        self._held.add(table_id)
                except psycopg.Error as error:
                    if not speaker.closed:  # a broken link is logged once, elsewhere
                        log.error("A table cannot be claimed, so its timers and bots wait: %s", error)

    async def _stay_linked(self, listener: Listener) -> None:
        while True:
            try:
                async with await self._connect() as ear, await self._connect() as speaker:
                    await self._link(ear, speaker, listener)
            except* Exception as failure:
                if self._speaker is not None or not self._has_tried.is_set():
                    log.error("The link to the other processes is down: %s", failure.exceptions[0])
            self._speaker, self._held, self._released, self._outbox = None, set(), set(), {}
            self._has_tried.set()
            await asyncio.sleep(RETRY_SECONDS)

    async def _connect(self) -> Link:
        return await psycopg.AsyncConnection.connect(autocommit=True, **self._options)

    async def _link(self, ear: Link, speaker: Link, listener: Listener) -> None:
        await ear.execute(f"SET idle_session_timeout = 0; LISTEN {CHANNEL}")
        await speaker.execute(f"SET idle_session_timeout = '{FROZEN_SECONDS}s'; SET synchronous_commit = off")
        await _read_clock(speaker, listener)
        self._speaker = speaker
        self._has_tried.set()
        listener.rejoin()
        async with asyncio.TaskGroup() as group:
            group.create_task(self._listen(ear, listener))
            group.create_task(self._speak(speaker, listener))

    async def _listen(self, ear: Link, listener: Listener) -> None:
        async for notification in ear.notifies():
            news = orjson.loads(notification.payload)
            if news.get("from") != self._name:
                listener.hear(news["table"], news)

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
                    await speaker.execute(f"SELECT pg_notify('{CHANNEL}', unnest(%s::text[]))", [outbox])
                if released:
                    unlock = "SELECT pg_advisory_unlock(hashtextextended(unnest(%s::text[]), 0))"
                    await speaker.execute(unlock, [released])
                if time.monotonic() >= beat_at + BEAT_SECONDS:
                    beat_at = time.monotonic()
                    await _read_clock(speaker, listener)


async def _read_clock(link: Link, listener: Listener) -> None:
    asked = time.monotonic()
    cursor = await link.execute("SELECT 1000 * extract(epoch FROM clock_timestamp())::float8")
    half_trip_ms = 500 * (time.monotonic() - asked)
    for (then_ms,) in await cursor.fetchall():
        listener.set_clock(then_ms + half_trip_ms, half_trip_ms)
