"""A room's WebSocket, which shows that a device is there, and tells it of every change."""

from pydantic import TypeAdapter
from starlette.websockets import WebSocket

from tablee.core.match import Refused
from tablee.rooms import Room, Rooms
from tablee.server import shapes
from tablee.server._sockets._session import Session, hello_first, hello_twice
from tablee.tables import Clock

_MESSAGES: TypeAdapter[shapes.RoomClientMessage] = TypeAdapter(shapes.RoomClientMessage)


class RoomSession(Session[shapes.RoomClientMessage]):
    def __init__(self, socket: WebSocket, clock: Clock, rooms: Rooms, room_id: str) -> None:
        super().__init__(socket, clock, _MESSAGES)
        self._rooms = rooms
        self._room_id = room_id
        self._room: Room | None = None

    async def handle(self, message: shapes.RoomClientMessage) -> None:
        if isinstance(message, shapes.RoomHello):
            await self._greet(message)
        elif self._room is None:
            raise hello_first()

    async def wake(self) -> None:
        """The room notices at its next beat."""

    def fall_asleep(self) -> None:
        """Likewise."""

    def end(self) -> None:
        if self._room is not None:
            self._room.exit(self.connection)

    async def _greet(self, hello: shapes.RoomHello) -> None:
        if self._room is not None:
            raise hello_twice()
        try:
            room = await self._rooms.room(self._room_id, hello.tokens)
        except Refused as why:
            self.connection.dismiss(why)
            return
        room.enter(self.connection, self._room_id, hello.tokens)
        self._room = room
        self.begin()
