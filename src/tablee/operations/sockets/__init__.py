"""The sockets of tables and rooms, over whatever carries their messages."""

from tablee.operations.sockets._connection import Wire
from tablee.operations.sockets._room import RoomSession
from tablee.operations.sockets._session import Session
from tablee.operations.sockets._table import TableSession

SESSIONS: dict[str, type[Session]] = {"tables": TableSession, "rooms": RoomSession}

__all__ = ["SESSIONS", "Wire"]
