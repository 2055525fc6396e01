"""What every WebSocket has in common: its limits, reading its messages, and noticing its silence."""

import asyncio
import logging
from abc import ABC, abstractmethod
from contextlib import suppress
from typing import Generic, TypeVar

from pydantic import TypeAdapter, ValidationError
from starlette.websockets import WebSocket, WebSocketDisconnect

from tablee.core.match import Refused
from tablee.server._sockets._connection import Connection
from tablee.server.limits import MESSAGE_BURST, MESSAGES_PER_SECOND, Bucket, Limits, address_of, malformed, parse_json
from tablee.tables import Clock

HELLO_SECONDS = 10
PING_SECONDS = 3.0
ASLEEP_SECONDS, DEAD_SECONDS = 10, 60
GOODBYE_SECONDS = 2

_LIMITS = {"too_large", "too_deep", "too_fast", "too_many_sockets"}

M = TypeVar("M")

log = logging.getLogger("tablee")


class Session(ABC, Generic[M]):
    """`M` is the messages that it takes. Once one has let the socket in, `begin` starts the pings."""

    def __init__(self, socket: WebSocket, clock: Clock, messages: TypeAdapter[M]) -> None:
        self.connection = Connection(socket, clock)
        self._socket = socket
        self._clock = clock
        self._messages = messages
        self._has_begun = self._has_hung_up = False
        self._loop = asyncio.get_running_loop()
        self._bucket = Bucket(MESSAGE_BURST, MESSAGES_PER_SECOND, self._loop.time)
        self._heard_at = self._loop.time()
        self._timer = self._loop.call_later(HELLO_SECONDS, self._beat)
        self._handling = asyncio.Lock()

    @property
    def ping_seconds(self) -> float:
        return PING_SECONDS

    @abstractmethod
    async def handle(self, message: M) -> None: ...

    @abstractmethod
    async def wake(self) -> None:
        """It has spoken again after a long silence."""

    @abstractmethod
    def fall_asleep(self) -> None: ...

    @abstractmethod
    def end(self) -> None: ...

    def begin(self) -> None:
        self._has_begun = True
        self._timer.cancel()
        self._beat()

    async def serve(self, limits: Limits) -> None:
        connection = self.connection
        await self._socket.accept()
        writer = asyncio.create_task(connection.write())
        writer.add_done_callback(lambda _: connection.closing.set())
        try:
            with limits.socket(address_of(self._socket)):
                await self._run()
        except Refused as why:
            connection.dismiss(why)
        # A peer that never reads gets a moment to take its last message, and no more.
        with suppress(TimeoutError, WebSocketDisconnect, RuntimeError):
            await asyncio.wait_for(writer, 0 if self._has_hung_up else GOODBYE_SECONDS)

    async def _run(self) -> None:
        reader = asyncio.create_task(self._read())
        try:
            await self.connection.closing.wait()
        finally:
            # Cancelling a message half-way could leave it saved but not adopted by its table.
            async with self._handling:
                reader.cancel()
            self._timer.cancel()
            self.end()

    async def _read(self) -> None:
        connection = self.connection
        while not connection.closing.is_set():
            event = await self._socket.receive()
            if event["type"] == "websocket.disconnect":
                self._has_hung_up = True
                connection.closing.set()
                return
            connection.heard_ms, self._heard_at = self._clock.now_ms(), self._loop.time()
            try:
                async with self._handling:
                    await self.handle(self._parsed(event.get("bytes") or (event.get("text") or "").encode()))
                    if not connection.is_awake:
                        connection.is_awake = True
                        await self.wake()
            except Refused as why:
                (connection.dismiss if why.code in _LIMITS else connection.refuse)(why)
            except Exception:
                log.exception("A message could not be handled.")
                connection.refuse(Refused("internal", "The server met an error with that message."))
            await asyncio.sleep(0)  # a flood of queued messages must not keep other sockets waiting

    def _parsed(self, raw: bytes) -> M:
        if not self._bucket.take():
            raise Refused("too_fast", f"A socket may send {MESSAGES_PER_SECOND} messages a second.")
        try:
            return self._messages.validate_python(parse_json(raw))
        except ValidationError as error:
            raise malformed(error.errors(include_input=False, include_url=False)) from None

    def _beat(self) -> None:
        connection, silence = self.connection, self._loop.time() - self._heard_at
        if not self._has_begun:
            connection.dismiss(Refused("hello_first", f"Say hello within {HELLO_SECONDS} seconds."))
        elif silence > DEAD_SECONDS:
            connection.dismiss(Refused("too_slow", "This connection stopped answering pings."))
        else:
            if silence > ASLEEP_SECONDS and connection.is_awake:
                connection.is_awake = False
                self.fall_asleep()
            connection.ping()
            self._timer = self._loop.call_later(self.ping_seconds, self._beat)


def hello_first() -> Refused:
    return Refused("hello_first", "The first message must be hello.")


def hello_twice() -> Refused:
    return Refused("hello_twice", "This socket has already said hello.")
