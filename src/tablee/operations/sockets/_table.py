"""A table's socket: reading messages and putting them to the table."""

from tablee.core.match import Json, Refused
from tablee.operations.shapes import ClientMessage
from tablee.operations.sockets._session import PING_SECONDS, Session, by_type
from tablee.tables import Table
from tablee.tables.acting import act
from tablee.tables.acts import seating

RACE_PING_SECONDS = 0.5


class TableSession(Session):
    shapes = by_type(ClientMessage)
    _table: Table  # once it is let in

    @property
    def ping_seconds(self) -> float:
        return PING_SECONDS if self._table.race is None else RACE_PING_SECONDS

    async def greet(self, hello: Json) -> None:
        table = await self.tables.table(self.id)
        self.connection.device = await self.rooms.device_at(table, hello.get("token"), self.connection)
        self.connection.takes_patches = hello.get("patches", False)
        async with self.tables.workload.turn():  # a first state holds the whole log
            if table.is_closed:
                raise Refused("reload", "This table is being opened again.")
            table.enter(self.connection)
        self._table = table

    async def handle(self, message: Json) -> None:
        await act(self.tables, self._table, self.connection.device, message, self.connection.heard_ms)

    async def wake(self) -> None:
        self._table.note_presence()
        await self._table.change(lambda: seating.take_back(self._table, self.connection.device))

    def fall_asleep(self) -> None:
        self._table.note_presence()

    def end(self) -> None:
        self.rooms.unseat(self.connection)
        if hasattr(self, "_table"):
            self._table.exit(self.connection)
