"""A timeout for a PostgreSQL that hangs while its machine still answers. Neither libpq nor TCP has one for that."""

import asyncio
import logging
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Protocol

PATIENCE_SECONDS = 8

log = logging.getLogger("tablee")


class Connection(Protocol):
    def fileno(self) -> int: ...


class Watchdog:
    """Hangs up on every connection once an answer is overdue, which fails whatever waits, in any thread."""

    def __init__(self) -> None:
        # Duplicates, since a descriptor that the driver has closed may soon stand for something else.
        self._sockets: dict[Connection, socket.socket] = {}
        self._asked: dict[object, int] = {}
        self._seconds = 0  # counted and not read from a clock, so that time spent asleep makes nothing overdue

    def add(self, connection: Connection, *_: object) -> None:
        self._sockets[connection] = socket.socket(fileno=socket.dup(connection.fileno()))

    def remove(self, connection: Connection, *_: object) -> None:
        if (duplicate := self._sockets.pop(connection, None)) is not None:
            duplicate.close()

    @contextmanager
    def waiting(self) -> Iterator[None]:
        question = object()
        self._asked[question] = self._seconds
        try:
            yield
        finally:
            del self._asked[question]

    async def run(self) -> None:
        while True:
            await asyncio.sleep(1)
            self._seconds += 1
            if any((self._seconds - asked) % PATIENCE_SECONDS == 0 for asked in list(self._asked.values())):
                log.error("The database has not answered for %d seconds; connecting again.", PATIENCE_SECONDS)
                for duplicate in list(self._sockets.values()):
                    with suppress(OSError):
                        duplicate.shutdown(socket.SHUT_RDWR)
