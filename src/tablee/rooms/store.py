"""What rooms ask of the place where they are kept."""

from typing import NamedTuple, Protocol

from tablee.tables.store import Header, RoomResult


class StoredRoom(NamedTuple):
    key: str
    link: str
    code: str | None
    version: int
    at_ms: int
    state: str


class RoomStore(Protocol):
    """Any call may raise `StorageError`."""

    async def save(self, room: StoredRoom) -> None:
        """Version 0 creates it. Raises `Conflict` unless it follows the stored version, or if its code is taken."""

    async def find(self, name: str) -> StoredRoom | None:
        """By its key, its link or its code."""

    async def results(self, key: str, skip: int) -> list[RoomResult]:
        """The oldest first."""

    async def headers(self, key: str) -> list[Header]:
        """Of all its tables that are still stored."""

    async def delete(self, key: str) -> None:
        """With its tables and its results."""
