"""A room's socket, which shows that a device is there, and tells it of every change."""

from tablee.core.checks import by_type
from tablee.core.match import Json
from tablee.operations.shapes import RoomClientMessage
from tablee.operations.sockets._session import Session
from tablee.rooms import Room
from tablee.tables.tokens import digest
from tablee.talk import InRoom, Place


class RoomSession(Session):
    shapes = by_type(RoomClientMessage)
    _room: Room | None = None

    async def greet(self, hello: Json) -> Place:
        tokens = hello.get("tokens", [])
        room = await self.rooms.room(self.id, tokens)
        room.enter(self.connection, self.id, tokens, is_television=hello.get("television", False))
        self._room = room
        return InRoom(room, [*map(digest, tokens)])

    async def handle(self, message: Json) -> None:
        """A member acts by operations."""

    async def wake(self) -> None:
        """The room notices at its next beat."""

    def fall_asleep(self) -> None:
        """Likewise."""

    def end(self) -> None:
        if self._room is not None:
            self._room.exit(self.connection)
