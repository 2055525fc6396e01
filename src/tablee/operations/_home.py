"""The core of a home, as its ways in see it."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from copy import copy
from dataclasses import dataclass
from functools import cache, partial
from typing import Any, TypeVar

from tablee.alerts import Alerts
from tablee.core.checks import Malformed, checked
from tablee.core.match import Json
from tablee.core.work import Job, Work, begin
from tablee.games import GAMES
from tablee.operations._declaring import Encoded, File, Operation, declared_in
from tablee.operations.limits import REQUESTS, Limits, Rate, too_large
from tablee.operations.shapes import Whereabouts
from tablee.operations.sockets import SESSIONS, Wire
from tablee.rooms import Rooms
from tablee.rooms.store import RoomStore
from tablee.tables import Services, Tables
from tablee.tables.work.workload import Need
from tablee.talk import Talk
from tablee.talk.store import TalkStore

T = TypeVar("T")


def playing_operations() -> dict[str, Operation]:
    """Those that every home has from its start."""
    of_games = (module for game in GAMES for module in game.operations)
    return declared_in(["tablee.operations.tables", "tablee.operations.rooms", *of_games])


def workshop_operations() -> dict[str, Operation]:
    return declared_in(module for game in GAMES for module in game.workshop_operations)


def every_operation() -> dict[str, Operation]:
    """A server's."""
    own = declared_in(["tablee.operations.imports", "tablee.operations.alerts"])
    return playing_operations() | own | workshop_operations()


class Home:
    """An asker is whoever the limits count together, such as an address."""

    def __init__(
        self,
        services: Services,
        room_store: RoomStore,
        talk_store: TalkStore,
        limits: Limits,
        whereabouts: Callable[[], Whereabouts],
    ) -> None:
        self.services = services
        self.tables = Tables(services)
        self.rooms = Rooms(self.tables, room_store)
        self.talk = Talk(self.tables, talk_store)
        self.alerts: Alerts | None = None  # a server adds them
        self.limits = limits
        self.whereabouts = whereabouts
        self._parts = cache(lambda make: make(self.tables))

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        async with self.tables.running(), self.rooms.running():
            yield

    def within(self, limits: Limits) -> "Home":
        """The same tables and rooms, for askers who have other limits."""
        home = copy(self)
        home.limits = limits
        return home

    def part(self, make: Callable[[Tables], T]) -> T:
        """What a game keeps between requests. It is made once."""
        part: T = self._parts(make)
        return part

    def admit(self, operation: Operation, asker: str) -> "Call":
        """Comes before the request is read. Raises `Refused` past a rate."""
        call = Call(self, operation, asker)
        call.spend(REQUESTS)
        if operation.rate is not None:
            call.spend(operation.rate)
        return call

    async def connect(self, kind: str, id: str, asker: str, wire: Wire) -> None:
        """Serves the socket of one of the `tables` or `rooms`, until it closes. Raises `Refused` for another kind."""
        if kind not in SESSIONS:
            raise Malformed("bad_message", f"kind: it must be one of {', '.join(SESSIONS)}")
        await SESSIONS[kind](wire, self.tables, self.rooms, self.talk, self.limits, id).serve(asker)


@dataclass(frozen=True, slots=True)
class Call:
    home: Home
    operation: Operation
    asker: str

    @property
    def tables(self) -> Tables:
        return self.home.tables

    @property
    def rooms(self) -> Rooms:
        return self.home.rooms

    async def answer(self, request: Json, file: bytes) -> File:
        """Raises `Refused`."""
        operation = self.operation
        if len(file) > operation.file_bytes:
            raise too_large(operation.file_bytes)
        fields = checked(operation.request, request)
        answer = await operation.run(self, **fields, **({"file": file} if operation.file_bytes else {}))
        if isinstance(answer, File):
            return answer
        return File(answer if isinstance(answer, bytes) else self.home.services.json.dumps(answer), "application/json")

    def spend(self, rate: Rate) -> None:
        self.home.limits.spend(rate, self.asker)

    async def work(self, job: Job[T], need: Need = Need.PAGE) -> Encoded[T]:
        """In a worker, which also encodes the answer."""
        encoding: Job[bytes] = partial(_encoded, self.home.services.json.dumps, job)
        return Encoded(await self.tables.workload.for_page(encoding, need))

    async def constant(self, make: Callable[..., T], *arguments: object) -> Encoded[T]:
        """An answer that is made once for each of a few sets of arguments."""
        dumps = self.home.services.json.dumps
        return await self.tables.workload.in_thread(partial(_constant, dumps, make, *arguments))


def _encoded(dumps: Callable[[Any], bytes], job: Job[Any]) -> Work[bytes]:
    return dumps((yield from begin(job)))


@cache
def _constant(dumps: Callable[[Any], bytes], make: Callable[..., T], *arguments: object) -> Encoded[T]:
    return Encoded(dumps(make(*arguments)))
