"""A copy in memory of something that the database holds."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Iterable
from typing import TypeVar

from tablee.core.match import Refused
from tablee.tables.live.presence import Socket
from tablee.tables.services import Services

MAX_ATTEMPTS = 20

T = TypeVar("T")


class Overtaken(Exception):
    """The database is ahead: a peer wrote, or a commit that reported failure went through."""


class Kept(ABC):
    """With peers, each process that serves it has a copy, and the database decides whose change comes next."""

    def __init__(self, id: str, services: Services) -> None:
        self.id = id
        self.services = services
        self.peers = services.store.peers
        self.lock = asyncio.Lock()
        self.changed = asyncio.Event()
        self.is_closed = False
        self.used_ms = self.now_ms()

    @abstractmethod
    def sockets(self) -> Iterable[Socket]: ...

    @abstractmethod
    async def catch_up(self) -> bool:
        """Adopts what the database has gained, under the lock. Returns whether there was anything."""

    @property
    def is_in_use(self) -> bool:
        return any(self.sockets()) or self.lock.locked()

    def now_ms(self) -> int:
        return self.services.clock.now_ms()

    async def attempt(self, work: Callable[[], Awaitable[T]]) -> T:
        """Does the work under the lock, and does it again if it was judged on an outdated copy."""
        async with self.lock:
            for _ in range(MAX_ATTEMPTS):
                try:
                    return await work()
                except Overtaken:
                    await self.catch_up()
                except Refused as why:
                    if not self.peers.exist or why.code == "storage_failed" or not await self.catch_up():
                        raise
        raise Refused("reload", "This is changing too quickly. Try again.")

    def close(self, why: Refused) -> None:
        """Takes this copy out of use. Devices reconnect, and get a new one from the database."""
        self.is_closed = True
        for socket in self.sockets():
            socket.dismiss(why)
        self.changed.set()
