"""A table's WebSocket: reading messages and putting them to the table."""

from pydantic import TypeAdapter
from starlette.websockets import WebSocket

from tablee.core.match import Refused
from tablee.rooms import Rooms
from tablee.server import shapes
from tablee.server._sockets._session import PING_SECONDS, Session, hello_first, hello_twice
from tablee.tables import Table, Tables
from tablee.tables.acting import act
from tablee.tables.acts import seating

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
        else:
            await act(self._tables, self._table, self.connection.device, vars(message), self.connection.heard_ms)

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
