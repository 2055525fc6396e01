"""A table's WebSocket: reading messages and putting them to the table."""

from functools import partial
from typing import assert_never

from pydantic import TypeAdapter
from starlette.websockets import WebSocket

from tablee.core.match import Refused
from tablee.rooms import Rooms
from tablee.server import shapes
from tablee.server._session import PING_SECONDS, Session, hello_first, hello_twice
from tablee.tables import Table, Tables, playing, seating

RACE_PING_SECONDS = 0.5

_MESSAGES: TypeAdapter[shapes.ClientMessage] = TypeAdapter(shapes.ClientMessage)


class TableSession(Session[shapes.ClientMessage]):
    def __init__(self, socket: WebSocket, tables: Tables, rooms: Rooms, table_id: str) -> None:
        super().__init__(socket, tables.services.clock, _MESSAGES)
        self._tables = tables
        self._rooms = rooms
        self._table_id = table_id
        self._table: Table | None = None

    @property
    def ping_seconds(self) -> float:
        return PING_SECONDS if self._table is None or self._table.race is None else RACE_PING_SECONDS

    async def handle(self, message: shapes.ClientMessage) -> None:
        if isinstance(message, shapes.Hello):
            await self._greet(message)
        elif self._table is None:
            raise hello_first()
        elif isinstance(message, shapes.Pong):
            self.connection.pong(message.id)
        elif isinstance(message, shapes.ShowProgress):
            playing.show_progress(self._table, self.connection.device, message.seat, message.round, message.pieces)
        else:
            await self._table.change(partial(self._act, self._table, message))

    async def wake(self) -> None:
        if (table := self._table) is not None:
            table.note_presence()
            await table.change(lambda: seating.take_back(table, self.connection.device))

    def fall_asleep(self) -> None:
        if self._table is not None:
            self._table.note_presence()

    def end(self) -> None:
        self._rooms.unseat(self.connection)
        if self._table is not None:
            self._table.exit(self.connection)

    async def _greet(self, hello: shapes.Hello) -> None:
        if self._table is not None:
            raise hello_twice()
        try:
            table = await self._tables.table(self._table_id)
            self.connection.device = await self._rooms.device_at(table, hello.token, self.connection)
        except Refused as why:
            (self.connection.refuse if why.code == "bad_token" else self.connection.dismiss)(why)
            return
        self.connection.takes_patches = hello.patches
        async with self._tables.workload.turn():  # a first state holds the whole log
            if table.is_closed:
                self.connection.dismiss(Refused("reload", "This table is being opened again."))
                return
            table.enter(self.connection)
        self._table = table
        self.begin()
        await self.wake()

    async def _act(self, table: Table, message: shapes.TableMessage) -> None:
        device = self.connection.device
        match message:
            case shapes.MakeMove():
                await playing.move(table, device, message.seat, message.version, message.move)
            case shapes.MakeCall(seat=seat, round=number, stack=stack, elapsed_ms=elapsed_ms):
                await playing.call(table, device, seat, number, stack, elapsed_ms, self.connection.heard_ms)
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
            case shapes.Rename():
                await seating.rename(table, device, message.seat, message.name)
            case shapes.StandIn():
                await seating.stand_in(table, device, message.seat)
            case shapes.TakeBack():
                await seating.take_back(table, device)
            case shapes.Rematch():
                await self._tables.rematch(table, device)
            case _:
                assert_never(message)
