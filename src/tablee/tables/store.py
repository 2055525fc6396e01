"""What tables ask of the place where they are kept, and of the other processes that share it."""

from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from typing import Any, NamedTuple, NotRequired, Protocol, TypedDict

News = Mapping[str, Any]


class StorageError(Exception):
    """The database cannot do what was asked. The message names the cause and holds no stored data."""


class Conflict(StorageError):
    """That version of the table, or that short code, is already stored."""


class Locked(StorageError):
    """Another program holds the database."""


class Header(NamedTuple):
    """A table as it stands, apart from its game."""

    id: str
    game: str
    status: str
    code: str | None
    state: str
    room_key: str | None = None
    turn_ends_ms: int | None = None  # of a long turn timer, in uptime


class Entry(NamedTuple):
    table_id: str
    version: int
    at_ms: int
    to_move: int | None
    body: str


class RoomResult(NamedTuple):
    """How a room's table ended. It outlives the table."""

    table_id: str
    room_key: str
    game: str
    at_ms: int
    body: str  # an `Outcome`


class Picture(NamedTuple):
    id: str
    owner: str
    at_ms: int  # its latest upload
    content: bytes


class Outcome(TypedDict):
    scores: list[int]
    winners: list[int]
    members: list[str | None]  # by seat
    bots: list[str | None]  # by seat; a stand-in is none
    resigned: list[int]
    minded: NotRequired[list[int]]  # the seats that a stand-in played for most of the game
    carry: dict[str, Any]


class Summary(NamedTuple):
    header: Header
    at_ms: int
    to_move: int | None


class Listener(Protocol):
    def hear(self, table_id: str, news: News) -> None:
        """An entry was stored, as `{"version": …}`, or a peer told something."""

    def rejoin(self) -> None:
        """The link to the peers is new: news may have been missed, and every claim has lapsed."""

    def set_clock(self, now_ms: float, error_ms: float) -> None:
        """The time that all peers share."""


class Peers:
    """None at all, as with SQLite: there is nobody to tell, and every table is this process's to keep."""

    exist = False

    @asynccontextmanager
    async def joined(self, listener: Listener) -> AsyncIterator[None]:
        yield

    def tell(self, table_id: str, news: News) -> None:
        """Never waits, and may be lost. The news is under 8,000 bytes as JSON."""

    async def claim(self, table_id: str) -> bool:
        """One process at most holds a table's claim, until it releases it or dies."""
        return True

    def holds(self, table_id: str) -> bool:
        return True

    def release(self, table_id: str) -> None:
        pass


class Store(Protocol):
    """Any call may raise `StorageError`. A write may raise `Refused`, at a quota."""

    @property
    def peers(self) -> Peers: ...

    async def append(self, entry: Entry, header: Header | None = None, result: RoomResult | None = None) -> None:
        """Returns once all that it is given is durable, in one transaction. Version 0 creates the table."""

    async def read(self, table_id: str, after: int = -1) -> tuple[Header, list[Entry]] | None:
        """The table as it stands, and its entries after that version."""

    async def find_code(self, code: str) -> str | None: ...

    async def summaries(self, ids: Sequence[str]) -> list[Summary]:
        """Those of these tables that exist, the latest played first."""

    async def read_timers(self) -> tuple[int, list[tuple[str, int]]]:
        """The stored uptime, then some tables and when their long turn timers end, the earliest first."""

    async def advance_uptime(self, uptime_ms: int) -> None:
        """It never goes back."""

    async def add_pack(self, pack_id: str, body: str, at_ms: int) -> None:
        """An id is a digest of its body, so one that is already stored needs only its new date."""

    async def read_pack(self, pack_id: str) -> str | None: ...

    async def add_picture(self, picture: Picture) -> None:
        """As with a pack, one that is already stored needs only its new date."""

    async def read_picture(self, id: str) -> bytes | None: ...

    async def pictures_of(self, owner: str) -> list[str]:
        """Their ids, the latest first."""

    async def delete_picture(self, id: str) -> None: ...

    async def close(self) -> None: ...
