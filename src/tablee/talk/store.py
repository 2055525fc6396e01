"""What talk asks of the place where it is kept."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

KEPT = 50  # the latest lines of each table and of each room


class Where(NamedTuple):
    """What is stored under it goes when its table or its room does."""

    place: str  # the table's id, or else the room's key
    table_id: str | None
    room_key: str | None


class Line(NamedTuple):
    at_ms: int
    speaker: str
    body: str


class TalkStore(Protocol):
    """Any call may raise `StorageError`."""

    async def read(self, place: str, switches: Sequence[str]) -> tuple[list[Line], bool]:
        """Its lines, the oldest first, and whether talk is off at any of those places."""

    async def add(self, where: Where, line: Line) -> None:
        """Deletes all but the latest `KEPT`. Raises `Conflict` if that place has a line of that time."""

    async def turn_off(self, where: Where) -> None: ...

    async def turn_on(self, switches: Sequence[str]) -> None: ...

    async def erase(self, room_key: str, speakers: Sequence[str]) -> None:
        """Their lines, in the room and at all its tables."""

    async def clear(self, place: str) -> None:
        """The lines that were said there outside any room."""
