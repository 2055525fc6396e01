"""One socket's sending side: a bounded queue, and the pings that measure its round trip."""

import asyncio
from collections import deque
from typing import Protocol

from tablee.core.match import Json, Refused
from tablee.tables import Services
from tablee.tables.people import Actor
from tablee.tables.shapes import Ping

MAX_QUEUED_BYTES = 2 * 1024 * 1024
MARGIN_MS, MAX_ALLOWANCE_MS, ROUND_TRIPS = 250, 750, 10


class Wire(Protocol):
    """What carries a socket's messages."""

    async def receive(self) -> bytes | None:
        """None once the device has hung up. To raise `Refused` ends the socket."""

    async def send(self, message: bytes) -> None: ...

    async def close(self, code: str) -> None:
        """With the code of the refusal that ends it, if there is one."""


class Connection:
    def __init__(self, wire: Wire, services: Services) -> None:
        self.actor = Actor()
        self.seats: tuple[int, ...] = ()
        self.takes_patches = False
        self.shown: Json | None = None
        self.heard_ms = services.clock.now_ms()
        self.is_awake = True
        self.is_hidden = False
        self.closing = asyncio.Event()
        self._wire = wire
        self._services = services
        self._queue: deque[bytes] = deque()
        self._queued_bytes = 0
        self._ready = asyncio.Event()
        self._last_code = ""
        self._pings: deque[tuple[int, int]] = deque(maxlen=ROUND_TRIPS)
        self._round_trips: deque[int] = deque(maxlen=ROUND_TRIPS)

    @property
    def allowance_ms(self) -> int:
        return min(MAX_ALLOWANCE_MS, max(self._round_trips, default=MAX_ALLOWANCE_MS) + MARGIN_MS)

    def send(self, message: bytes) -> None:
        if self.closing.is_set():
            return
        # The oldest message is left out: a long game's first state may be over the limit on its own.
        if self._queue and self._queued_bytes - len(self._queue[0]) > MAX_QUEUED_BYTES:
            self._queue.clear()
            self._queued_bytes = 0
            self.dismiss(Refused("too_slow", "This connection fell too far behind. Connect again."))
            return
        self._queue.append(message)
        self._queued_bytes += len(message)
        self._ready.set()

    def refuse(self, why: Refused) -> None:
        self.send(self._services.json.dumps({"type": "error", **why.problem}))

    def dismiss(self, why: Refused) -> None:
        self.refuse(why)
        if not self.closing.is_set():
            self._last_code = why.code
            self.closing.set()
            self._ready.set()

    def ping(self) -> None:
        ping = Ping(type="ping", id=self._services.secrets.getrandbits(31))
        self._pings.append((ping["id"], self._services.clock.now_ms()))
        self.send(self._services.json.dumps(ping))

    def pong(self, ping_id: int) -> None:
        for ping in self._pings:
            if ping[0] == ping_id:
                self._round_trips.append(self.heard_ms - ping[1])
                self._pings.remove(ping)
                return

    async def write(self) -> None:
        """Sends until the socket is dismissed, then closes it."""
        while self._queue or not self.closing.is_set():
            if self._queue:
                message = self._queue.popleft()
                self._queued_bytes -= len(message)
                await self._wire.send(message)
            else:
                self._ready.clear()
                await self._ready.wait()
        await self._wire.close(self._last_code)
