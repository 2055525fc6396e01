"""What rooms ask of the place where they are kept."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from tablee.tables.store import Entry, Header, RoomResult


class StoredRoom(NamedTuple):
    key: str
    link: str
    code: str | None
    version: int
    at_ms: int
    state: str


class Sequel(NamedTuple):
    """A table as it now stands, and its entries that are not stored yet."""

    header: Header
    entries: Sequence[Entry]


class RoomStore(Protocol):
    """Any call may raise `StorageError`."""

    async def save(self, room: StoredRoom, new_tables: Sequence[tuple[Entry, Header]] = ()) -> None:
        """In one transaction. Version 0 creates it.

        Raises `Conflict` unless it follows the stored version, or if its code is taken.
        """

    async def receive(self, room: StoredRoom, sequels: Sequence[Sequel], ended: Sequence[RoomResult]) -> None:
        """Like `save`, with games played elsewhere. An entry or a result that is stored already is a `Conflict` too."""

    async def find(self, name: str) -> StoredRoom | None:
        """By its key, its code, or any link that it has had."""

    async def results(self, key: str, skip: int) -> list[RoomResult]:
        """The oldest first."""

    async def headers(self, key: str) -> list[Header]:
        """Of all its tables that are still stored."""

    async def delete(self, key: str) -> Sequence[str]:
        """With its results and its tables, whose ids it returns."""
