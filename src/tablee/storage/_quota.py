"""Keeps strangers from filling the disk. It only ever refuses: nothing is deleted to make space."""

import asyncio
import logging
import math
import shutil
import time
from contextlib import suppress

import sqlalchemy as sa

from tablee.core.match import Refused
from tablee.storage._engine import sqlite_path
from tablee.storage._schema import metadata
from tablee.storage._threads import Threads
from tablee.tables.store import StorageError

MB = 1_000_000
RESERVE = 500 * MB  # of the disk, or a tenth of a small one
HEADROOM = 1000 * MB  # for what exists, once new things are refused
NEARLY = 0.8
MEASURE_SECONDS = 2

_RAISE = "Raise it with --quota-mb or TABLEE_QUOTA_MB, or free space with `tablee prune`."
_REFUSING = "New games are refused, and those under way go on."
_ADVICE = {
    "nearly": f"The stored games are near their quota. {_RAISE}",
    "quota": f"The stored games have reached their quota. {_REFUSING} {_RAISE}",
    "disk": f"The disk is nearly full. {_REFUSING} Free some space, or turn this check off with --quota-mb 0.",
    "ceiling": f"Games under way have used up the last of the disk or of the quota, and wait for space. {_RAISE}",
}
_POSTGRES_SIZE = sa.text("SELECT sum(pg_total_relation_size(to_regclass(t))) FROM unnest(CAST(:names AS text[])) t")
_SQLITE_SIZE = sa.text(
    "SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
)

log = logging.getLogger("tablee")


class Quota:
    """It asks the database for its size, so processes agree. With 0 megabytes, it admits everything."""

    def __init__(self, threads: Threads, url: sa.URL, megabytes: int) -> None:
        self._threads = threads
        self._file = sqlite_path(url)
        self._limit = megabytes * MB
        self._ceiling = math.inf
        self._state = ""
        self._due = 0.0
        self._measuring: asyncio.Task[None] | None = None

    async def admit_new(self) -> None:
        """Call it before storing anything new. Raises `Refused` or `StorageError`."""
        if self._limit:
            self._judge(*await self._threads.read(self._measure))
        if self._state not in ("", "nearly"):
            raise Refused("server_full", "This server is full, so it takes nothing new. Tell the person who runs it.")

    def admit_change(self) -> None:
        """Call it before adding to what exists, as a move does. It never waits. Raises `Refused`."""
        if self._limit and self._measuring is None and time.monotonic() >= self._due:
            self._measuring = asyncio.create_task(self._refresh())
        if self._state == "ceiling":
            raise Refused("server_full", "This server is full. Nothing is lost, but games wait until it has space.")

    def report(self) -> None:
        """As a server starts, logs whether space is short."""
        if self._limit:
            with suppress(StorageError):
                self._judge(*self._threads.read_now(self._measure))

    async def close(self) -> None:
        if self._measuring is not None:
            await self._measuring

    async def _refresh(self) -> None:
        with suppress(StorageError):  # the change itself will say so
            self._judge(*await self._threads.read(self._measure))
        self._due, self._measuring = time.monotonic() + MEASURE_SECONDS, None

    def _measure(self, connection: sa.Connection) -> tuple[int, float, float]:
        """The bytes stored, free and to be kept free. PostgreSQL does not tell of its disk."""
        if self._file is None:
            return int(connection.scalar(_POSTGRES_SIZE, {"names": list(metadata.tables)})), math.inf, 0
        disk = shutil.disk_usage(self._file.parent)
        return connection.scalar(_SQLITE_SIZE), disk.free, min(RESERVE, disk.total / 10)

    def _judge(self, stored: int, free: float, reserve: float) -> None:
        if stored >= self._limit or free < reserve:
            # Counted from here, so that a database that was already large does not stop its games.
            self._ceiling = min(self._ceiling, stored + HEADROOM)
            is_spent = stored >= self._ceiling or free < reserve / 10
            state = "ceiling" if is_spent else "quota" if stored >= self._limit else "disk"
        else:
            self._ceiling = math.inf
            state = "nearly" if stored >= NEARLY * self._limit else ""
        if state and state != self._state:
            sizes = {"stored_mb": stored // MB, "quota_mb": self._limit // MB}
            log.warning(_ADVICE[state], extra=sizes | ({"free_mb": free // MB} if self._file else {}))
        self._state = state
