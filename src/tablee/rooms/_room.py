"""One room in memory: its state, the one way to change it, and when its devices are told."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TypeVar

from tablee.core.match import Refused
from tablee.rooms._attendance import Attendance, Socket, Visitor
from tablee.rooms._info import describe
from tablee.rooms._ledger import Ledger
from tablee.rooms._room_state import RoomState
from tablee.rooms.shapes import RoomInfo, RoomMessage
from tablee.rooms.store import RoomStore, StoredRoom
from tablee.tables import Tables
from tablee.tables.failures import using_storage
from tablee.tables.shapes import TableSummary
from tablee.tables.store import Conflict
from tablee.tables.tokens import digest

MAX_ATTEMPTS = 20

T = TypeVar("T")


def no_room() -> Refused:
    return Refused("no_room", "There is no such room. Its link may have been changed: ask for it again.")


class Room:
    """With peers, each process that serves the room has one of these, and the database decides who changed it first."""

    def __init__(self, tables: Tables, store: RoomStore, stored: StoredRoom) -> None:
        self.key = stored.key
        self.tables = tables
        self.services = tables.services
        self.store = store
        self.state = RoomState.loads(self.services.json, stored.state)
        self.ledger = Ledger(self.services.games)
        self.summaries: dict[str, TableSummary] = {}
        self.attendance = Attendance(self.services.clock)
        self.seated: dict[Socket, str] = {}  # the sockets at its tables, and the digests of their tokens
        self.changed = asyncio.Event()
        self.is_closed = False
        self.used_ms = self.services.clock.now_ms()
        self._version = stored.version
        self._lock = asyncio.Lock()

    async def change(self, work: Callable[[RoomState], T]) -> T:
        """Does the work on a copy of the state and saves that, or does it again if the copy was outdated."""
        async with self._lock:
            for _ in range(MAX_ATTEMPTS):
                state, version = self.state.copy(), self._version + 1
                outcome = work(state)
                if state == self.state:
                    return outcome
                with using_storage(), suppress(Conflict):
                    await self.store.save(stored := stored_room(self.tables, self.key, version, state))
                    self.catch_up(stored)
                    self.services.store.peers.tell(self.key, {"changed": True})
                    return outcome
                await self._read_state()
        raise Refused("reload", "This room is changing too quickly. Try again.")

    def catch_up(self, stored: StoredRoom) -> None:
        if stored.version > self._version:
            self._adopt(RoomState.loads(self.services.json, stored.state), stored.version)

    async def refresh(self) -> None:
        """Reads how its tables stand. They tell it nothing, since they may be played in any process."""
        async with self._lock:
            await self._read_state()
            listed = [each.id for each in self.state.tables]
            over = {id: it for id, it in self.summaries.items() if it["status"] == "over" and id in listed}
            unfinished = [id for id in listed if id not in over]
            found = await self.tables.summaries(unfinished) if unfinished else []
            await self._read_results()  # second, so that a table that is over always has its result
            self.summaries = over | {each["id"]: each for each in found}

    def info(self) -> RoomInfo:
        screens = self.attendance.screens(self.state)
        return describe(self.services, self.key, self.state, screens, self.summaries, self.ledger)

    def enter(self, socket: Socket, link: str, tokens: Sequence[str]) -> None:
        self.attendance.add(Visitor(socket, [digest(token) for token in tokens], link), self.state)
        self.changed.set()

    def exit(self, socket: Socket) -> None:
        self.attendance.remove(socket)
        self.used_ms = self.services.clock.now_ms()
        self.changed.set()

    def publish(self) -> None:
        info = self.info()
        for visitor in self.attendance:
            message = self.services.json.dumps(RoomMessage(type="room", room=info, you=visitor.members(self.state)))
            if message != visitor.told:
                visitor.told = message
                visitor.socket.send(message)

    def close(self, why: Refused) -> None:
        self.is_closed = True
        for socket in [*self.seated, *(visitor.socket for visitor in self.attendance)]:
            socket.dismiss(why)
        self.changed.set()

    async def _read_state(self) -> None:
        with using_storage():
            stored = await self.store.find(self.key)
        if stored is None:
            self.close(no_room())
            raise no_room()
        self.catch_up(stored)

    async def _read_results(self) -> None:
        """The last one that is known is read again: if another has taken its place, one was stored out of order."""
        past, ledger = self.ledger.past, self.ledger
        with using_storage():
            results = await self.store.results(self.key, max(0, len(past) - 1))
            if past and results and results[0].table_id == past[-1]["table"]:
                results = results[1:]
            elif past:
                results, ledger = await self.store.results(self.key, 0), Ledger(self.services.games)
        if results:
            outcomes = (self.services.json.loads(each.body) for each in results)
            await self.tables.workload.in_slices(map(ledger.add, results, outcomes))
            self.ledger = ledger

    def _adopt(self, state: RoomState, version: int) -> None:
        """Shows out whoever was let in by a link or a token that no longer holds."""
        self.state, self._version = state, version
        for socket, secret in self.seated.items():
            if state.with_secret(secret) is None:
                socket.dismiss(Refused("bad_token", "This table no longer knows that token."))
        for visitor in self.attendance:
            if visitor.link != state.link and not any(visitor.members(state)):
                visitor.socket.dismiss(no_room())
        self.changed.set()


def stored_room(tables: Tables, key: str, version: int, state: RoomState) -> StoredRoom:
    services = tables.services
    return StoredRoom(key, state.link, state.code, version, services.clock.date_ms(), state.dumps(services.json))
