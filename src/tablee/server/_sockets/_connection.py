"""One socket's sending side: a bounded queue, and the pings that measure its round trip."""

import asyncio
import secrets
from collections import deque

import orjson
from starlette.websockets import WebSocket

from tablee.core.match import Json, Refused
from tablee.tables import Clock
from tablee.tables.shapes import Error, Ping

MAX_QUEUED_BYTES = 2 * 1024 * 1024
MARGIN_MS, MAX_ALLOWANCE_MS, ROUND_TRIPS = 250, 750, 10

_TRY_AGAIN = {"reload", "storage_failed", "internal", "too_slow"}


class Connection:
    def __init__(self, socket: WebSocket, clock: Clock) -> None:
        self.device: int | None = None
        self.takes_patches = False
        self.shown: Json | None = None
        self.heard_ms = clock.now_ms()
        self.is_awake = True
        self.closing = asyncio.Event()
        self._socket = socket
        self._clock = clock
        self._queue: deque[bytes] = deque()
        self._queued_bytes = 0
        self._ready = asyncio.Event()
        self._close = (1000, "")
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
        self.send(orjson.dumps(Error(type="error", code=why.code, message=why.message)))

    def dismiss(self, why: Refused) -> None:
        self.refuse(why)
        if not self.closing.is_set():
            self._close = (1013 if why.code in _TRY_AGAIN else 1009 if why.code == "too_large" else 1008, why.code)
            self.closing.set()
            self._ready.set()

    def ping(self) -> None:
        ping = Ping(type="ping", id=secrets.randbits(31))
        self._pings.append((ping["id"], self._clock.now_ms()))
        self.send(orjson.dumps(ping))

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
                await self._socket.send_text(message.decode())
            else:
                self._ready.clear()
                await self._ready.wait()
        await self._socket.close(*self._close)
