"""What every socket has in common: its limits, reading its messages, and noticing its silence."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, ClassVar

from tablee.core.checks import Malformed, checked
from tablee.core.match import Json, Refused
from tablee.operations.limits import MESSAGES, Bucket, Limits, parsed
from tablee.operations.sockets._connection import Connection, Wire
from tablee.operations.sockets._talking import KINDS, Talking
from tablee.rooms import Rooms
from tablee.tables import Tables
from tablee.talk import Place, Talk

HELLO_SECONDS = 10
PING_SECONDS = 3.0
ASLEEP_SECONDS, DEAD_SECONDS = 10, 60
GOODBYE_SECONDS = 2

_LIMITS = {"too_large", "too_deep", "too_fast", "too_many_sockets"}

log = logging.getLogger("tablee")


class Session(ABC):
    shapes: ClassVar[Mapping[str, Any]]  # of the messages that it takes
    _talking: Talking  # once it is let in

    def __init__(self, wire: Wire, tables: Tables, rooms: Rooms, talk: Talk, limits: Limits, id: str) -> None:
        self.connection = Connection(wire, tables.services)
        self.tables, self.rooms, self.id = tables, rooms, id
        self._wire, self._talk, self._limits = wire, talk, limits
        self._has_begun = self._has_hung_up = False
        self._loop = asyncio.get_running_loop()
        self._bucket = Bucket(MESSAGES)
        self._heard_at = self._loop.time()
        self._timer = self._loop.call_later(HELLO_SECONDS, self._beat)
        self._handling = asyncio.Lock()

    @property
    def ping_seconds(self) -> float:
        return PING_SECONDS

    @abstractmethod
    async def greet(self, hello: Json) -> Place:
        """Lets the socket in. Raises `Refused`."""

    @abstractmethod
    async def handle(self, message: Json) -> None: ...

    @abstractmethod
    async def wake(self) -> None:
        """It has been let in, or has spoken again after a long silence."""

    @abstractmethod
    def fall_asleep(self) -> None: ...

    @abstractmethod
    def end(self) -> None: ...

    async def serve(self, asker: str) -> None:
        connection = self.connection
        writer = asyncio.create_task(connection.write())
        writer.add_done_callback(lambda _: connection.closing.set())
        try:
            with self._limits.socket(asker):
                await self._run()
        except Refused as why:
            connection.dismiss(why)
        # A peer that never reads gets a moment to take its last message, and no more.
        with suppress(TimeoutError):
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
            if self._has_begun:
                self._talking.end()

    async def _read(self) -> None:
        connection = self.connection
        while not connection.closing.is_set():
            try:
                raw = await self._wire.receive()
            except Refused as why:
                connection.dismiss(why)
                return
            if raw is None:
                self._has_hung_up = True
                connection.closing.set()
                return
            connection.heard_ms, self._heard_at = self.tables.services.clock.now_ms(), self._loop.time()
            try:
                async with self._handling:
                    await self._hear(self._checked(raw))
            except Refused as why:
                (connection.dismiss if why.code in _LIMITS else connection.refuse)(why)
            except Exception:
                log.exception("A message could not be handled.")
                connection.refuse(Refused("internal", "The server met an error with that message."))
            await asyncio.sleep(0)  # a flood of queued messages must not keep other sockets waiting

    def _checked(self, raw: bytes) -> Json:
        self._bucket.take()
        message = parsed(self.tables.services.json, raw)
        if not isinstance(kind := message.get("type"), str) or kind not in self.shapes:
            raise Malformed("bad_message", f"type: {kind!r:.40} is none of {', '.join(self.shapes)}")
        sound: Json = checked(self.shapes[kind], message)
        return sound

    async def _hear(self, message: Json) -> None:
        if message["type"] == "hello":
            return await self._let_in(message)
        if not self._has_begun:
            raise Refused("hello_first", "The first message must be hello.")
        if message["type"] == "pong":
            self.connection.pong(message["id"])
            self.connection.is_hidden = message.get("hidden", False)
        elif message["type"] in KINDS:
            await self._talking.handle(message)
        else:
            await self.handle(message)
        if not self.connection.is_awake:
            self.connection.is_awake = True
            await self.wake()
        return None

    async def _let_in(self, hello: Json) -> None:
        if self._has_begun:
            raise Refused("hello_twice", "This socket has already said hello.")
        try:
            place = await self.greet(hello)
        except Refused as why:
            (self.connection.refuse if why.code == "bad_token" else self.connection.dismiss)(why)
            return
        self._talking = Talking(self._talk, self._limits, self.connection, place)
        self._has_begun = True
        self._timer.cancel()
        self._beat()
        await self.wake()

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
            self._talking.beat()
            self._timer = self._loop.call_later(self.ping_seconds, self._beat)
