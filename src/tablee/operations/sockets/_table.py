"""A table's socket: reading messages and putting them to the table."""

from tablee.core.checks import by_type
from tablee.core.match import Json, Refused
from tablee.operations.shapes import ClientMessage
from tablee.operations.sockets._session import PING_SECONDS, Session
from tablee.rooms import Room
from tablee.tables import Table
from tablee.tables.acting import act
from tablee.tables.acts import seating
from tablee.tables.tokens import digest
from tablee.talk import AtTable, Place

RACE_PING_SECONDS = 0.5


class TableSession(Session):
    shapes = by_type(ClientMessage)
    _table: Table  # once it is let in
    _room: Room | None = None  # if it came as one of its members

    @property
    def ping_seconds(self) -> float:
        return PING_SECONDS if self._table.race is None else RACE_PING_SECONDS

    async def greet(self, hello: Json) -> Place:
        table = await self.tables.table(self.id)
        tokens = [token] if (token := hello.get("token")) is not None else hello.get("tokens", [])
        actor, room = await self.rooms.actor_at(table, tokens)
        if token is not None:
            table.state.require_known(actor)
        self.connection.takes_patches = hello.get("patches", False)
        async with self.tables.workload.turn():  # a first state holds the whole log
            if table.is_closed or (room and room.is_closed):
                raise Refused("reload", "This table is being opened again.")
            secrets = [*map(digest, tokens)]
            self.connection.actor = room.actor_at(table, secrets) if room else actor
            table.enter(self.connection)
        if room:
            room.seated[self.connection] = table, secrets
        self._table, self._room = table, room
        return AtTable(table, self.connection, room)

    async def handle(self, message: Json) -> None:
        if self._room and self._room.peers.exist and message["type"] != "progress":
            await self._room.read_again()  # a peer may have withdrawn a token a moment ago
        await act(self.tables, self._table, self.connection, message, self.connection.heard_ms)

    async def wake(self) -> None:
        self._table.note_presence()
        await self._table.change(lambda: seating.take_back(self._table, self.connection.actor))

    def fall_asleep(self) -> None:
        self._table.note_presence()

    def end(self) -> None:
        if self._room:
            del self._room.seated[self.connection]
        if hasattr(self, "_table"):
            self._table.exit(self.connection)
