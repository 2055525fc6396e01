"""A table's WebSocket: reading messages and putting them to the table."""

import asyncio
import logging
from contextlib import suppress
from functools import partial
from typing import assert_never

from pydantic import TypeAdapter, ValidationError
from starlette.websockets import WebSocket, WebSocketDisconnect

from tablee.core.match import Refused
from tablee.server import shapes
from tablee.server._connection import Connection
from tablee.server.limits import MESSAGE_BURST, MESSAGES_PER_SECOND, Bucket, Limits, address_of, malformed, parse_json
from tablee.tables import Table, Tables, playing, seating

HELLO_SECONDS = 10
PING_SECONDS, RACE_PING_SECONDS = 3.0, 0.5
ASLEEP_SECONDS, DEAD_SECONDS = 10, 60
GOODBYE_SECONDS = 2

_MESSAGE: TypeAdapter[shapes.ClientMessage] = TypeAdapter(shapes.ClientMessage)
_LIMITS = {"too_large", "too_deep", "too_fast", "too_many_sockets"}

log = logging.getLogger("tablee")


async def serve_socket(socket: WebSocket, tables: Tables, limits: Limits, table_id: str) -> None:
    await socket.accept()
    connection = Connection(socket, tables.services.clock)
    session = _Session(socket, connection, tables, table_id)
    writer = asyncio.create_task(connection.write())
    writer.add_done_callback(lambda _: connection.closing.set())
    try:
        with limits.socket(address_of(socket)):
            await session.run()
    except Refused as why:
        connection.dismiss(why)
    # A peer that never reads gets a moment to take its last message, and no more.
    with suppress(TimeoutError, WebSocketDisconnect, RuntimeError):
        await asyncio.wait_for(writer, 0 if session.has_hung_up else GOODBYE_SECONDS)


class _Session:
    def __init__(self, socket: WebSocket, connection: Connection, tables: Tables, table_id: str) -> None:
        self.has_hung_up = False
        self._socket = socket
        self._connection = connection
        self._tables = tables
        self._table_id = table_id
        self._table: Table | None = None
        self._loop = asyncio.get_running_loop()
        self._bucket = Bucket(MESSAGE_BURST, MESSAGES_PER_SECOND, self._loop.time)
        self._heard_at = self._loop.time()
        self._timer = self._loop.call_later(HELLO_SECONDS, self._beat)
        self._handling = asyncio.Lock()

    async def run(self) -> None:
        reader = asyncio.create_task(self._read())
        try:
            await self._connection.closing.wait()
        finally:
            # Cancelling a message half-way could leave it saved but not adopted by its table.
            async with self._handling:
                reader.cancel()
            self._timer.cancel()
            if self._table is not None:
                self._table.exit(self._connection)

    async def _read(self) -> None:
        connection = self._connection
        while not connection.closing.is_set():
            event = await self._socket.receive()
            if event["type"] == "websocket.disconnect":
                self.has_hung_up = True
                connection.closing.set()
                return
            connection.heard_ms, self._heard_at = self._tables.services.clock.now_ms(), self._loop.time()
            try:
                async with self._handling:
                    await self._handle(event.get("bytes") or (event.get("text") or "").encode())
            except Refused as why:
                (connection.dismiss if why.code in _LIMITS else connection.refuse)(why)
            except Exception:
                log.exception("A message could not be handled.")
                connection.refuse(Refused("internal", "The server met an error with that message."))
            await asyncio.sleep(0)  # a flood of queued messages must not keep other sockets waiting

    async def _handle(self, raw: bytes) -> None:
        if not self._bucket.take():
            raise Refused("too_fast", f"A socket may send {MESSAGES_PER_SECOND} messages a second.")
        try:
            message = _MESSAGE.validate_python(parse_json(raw))
        except ValidationError as error:
            raise malformed(error.errors(include_input=False, include_url=False)) from None
        if isinstance(message, shapes.Hello):
            await self._greet(message)
        elif self._table is None:
            raise Refused("hello_first", "The first message must be hello.")
        elif isinstance(message, shapes.Pong):
            self._connection.pong(message.id)
        elif isinstance(message, shapes.ShowProgress):
            playing.show_progress(self._table, self._connection.device, message.seat, message.round, message.pieces)
        else:
            await self._table.change(partial(self._act, self._table, message))
        if self._table is not None and not self._connection.is_awake:
            self._connection.is_awake = True
            await self._welcome_back(self._table)

    async def _greet(self, hello: shapes.Hello) -> None:
        if self._table is not None:
            raise Refused("hello_twice", "This socket has already said hello.")
        try:
            table = await self._tables.table(self._table_id)
        except Refused as why:
            self._connection.dismiss(why)
            return
        self._connection.device = seating.device_of(table, hello.token)
        self._connection.takes_patches = hello.patches
        async with self._tables.workload.turn():  # a first state holds the whole log
            if table.is_closed:
                self._connection.dismiss(Refused("reload", "This table is being opened again."))
                return
            table.enter(self._connection)
        self._table = table
        self._timer.cancel()
        self._beat()
        await self._welcome_back(table)

    async def _welcome_back(self, table: Table) -> None:
        table.note_presence()
        await table.change(lambda: seating.take_back(table, self._connection.device))

    def _beat(self) -> None:
        connection, table = self._connection, self._table
        silence = self._loop.time() - self._heard_at
        if table is None:
            connection.dismiss(Refused("hello_first", f"Say hello within {HELLO_SECONDS} seconds."))
        elif silence > DEAD_SECONDS:
            connection.dismiss(Refused("too_slow", "This connection stopped answering pings."))
        else:
            if silence > ASLEEP_SECONDS and connection.is_awake:
                connection.is_awake = False
                table.note_presence()
            connection.ping()
            pause = PING_SECONDS if table.race is None else RACE_PING_SECONDS
            self._timer = self._loop.call_later(pause, self._beat)

    async def _act(self, table: Table, message: shapes.TableMessage) -> None:
        device = self._connection.device
        match message:
            case shapes.MakeMove():
                await playing.move(table, device, message.seat, message.version, message.move)
            case shapes.MakeCall(seat=seat, round=number, stack=stack, elapsed_ms=elapsed_ms):
                await playing.call(table, device, seat, number, stack, elapsed_ms, self._connection.heard_ms)
            case shapes.SetPause():
                await playing.pause(table, device, message.type == "pause")
            case shapes.StartGame():
                await playing.start(table, device)
            case shapes.ResignSeat():
                await playing.resign(table, device, message.seat)
            case shapes.Configure():
                await seating.configure(table, device, message.version, message.seats, message.options)
            case shapes.Leave():
                await seating.leave(table, device, message.seat)
            case shapes.StandIn():
                await seating.stand_in(table, device, message.seat)
            case shapes.TakeBack():
                await seating.take_back(table, device)
            case shapes.Rematch():
                await self._tables.rematch(table, device)
            case _:
                assert_never(message)
