"""One room in memory: its state, the one way to change it, and when its devices are told."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from tablee.core.match import Refused
from tablee.rooms._attendance import Attendance, Visitor
from tablee.rooms._info import describe
from tablee.rooms._ledger import Ledger
from tablee.rooms._room_state import RoomState
from tablee.rooms.shapes import RoomInfo, RoomMessage
from tablee.rooms.store import RoomStore, StoredRoom
from tablee.tables import Tables
from tablee.tables.failures import using_storage
from tablee.tables.live.kept import Kept, Overtaken
from tablee.tables.live.presence import Socket
from tablee.tables.shapes import TableSummary
from tablee.tables.store import Conflict
from tablee.tables.tokens import digest

T = TypeVar("T")


def no_room() -> Refused:
    return Refused("no_room", "There is no such room. Its link may have been changed: ask for it again.")


class Room(Kept):
    def __init__(self, tables: Tables, store: RoomStore, stored: StoredRoom) -> None:
        super().__init__(stored.key, tables.services)
        self.key = stored.key
        self.tables = tables
        self.store = store
        self.state = RoomState.loads(self.services.json, stored.state)
        self.ledger = Ledger(self.services.games)
        self.summaries: dict[str, TableSummary] = {}
        self.attendance = Attendance(self.services.clock)
        self.seated: dict[Socket, str] = {}  # the sockets at its tables, and the digests of their tokens
        self._version = stored.version

    @property
    def is_in_use(self) -> bool:
        return super().is_in_use or bool(self.state.renamed)

    def sockets(self) -> list[Socket]:
        return [*self.seated, *self.attendance]

    async def change(self, work: Callable[[RoomState], T]) -> T:
        """Does the work on a copy of the state, and saves that."""

        async def save() -> T:
            outcome = work(state := self.state.copy())
            if state != self.state:
                with using_storage():
                    try:
                        await self.store.save(stored := stored_room(self.tables, self.key, self._version + 1, state))
                    except Conflict:
                        raise Overtaken from None
                self.adopt(stored)
                self.peers.tell(self.key, {"changed": True})
            return outcome

        return await self.attempt(save)

    async def catch_up(self) -> bool:
        with using_storage():
            stored = await self.store.find(self.key)
        if stored is None:
            self.close(no_room())
            raise no_room()
        return self.adopt(stored)

    def adopt(self, stored: StoredRoom) -> bool:
        """If it is newer. Shows out whoever was let in by a link or a token that no longer holds."""
        if stored.version <= self._version:
            return False
        self.state, self._version = RoomState.loads(self.services.json, stored.state), stored.version
        for socket, secret in self.seated.items():
            if self.state.with_secret(secret) is None:
                socket.dismiss(Refused("bad_token", "This table no longer knows that token."))
        for socket, visitor in self.attendance.visitors.items():
            if visitor.link != self.state.link and not any(visitor.members(self.state)):
                socket.dismiss(no_room())
        self.changed.set()
        return True

    async def refresh(self) -> None:
        """Reads how its tables stand. They tell it nothing, since they may be played in any process."""
        async with self.lock:
            await self.catch_up()
            listed = [each.id for each in self.state.tables]
            over = {id: it for id, it in self.summaries.items() if it["status"] == "over" and id in listed}
            unfinished = [id for id in listed if id not in over]
            found = await self.tables.summaries(unfinished) if unfinished else []
            await self._read_results()  # second, so that a table that is over always has its result
            self.summaries = over | {each["id"]: each for each in found}

    async def described(self) -> RoomInfo:
        await self.refresh()
        return self.info()

    def info(self) -> RoomInfo:
        screens = self.attendance.screens(self.state)
        return describe(self.services, self.key, self.state, screens, self.summaries, self.ledger)

    def enter(self, socket: Socket, link: str, tokens: Sequence[str]) -> None:
        visitor = Visitor([digest(token) for token in tokens], link)
        self.attendance.add(socket, visitor.members(self.state))
        self.attendance.visitors[socket] = visitor
        self.changed.set()

    def exit(self, socket: Socket) -> None:
        self.attendance.remove(socket)
        self.used_ms = self.now_ms()
        self.changed.set()

    def publish(self) -> None:
        info = self.info()
        for socket, visitor in self.attendance.visitors.items():
            message = self.services.json.dumps(RoomMessage(type="room", room=info, you=visitor.members(self.state)))
            if message != visitor.told:
                visitor.told = message
                socket.send(message)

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


def stored_room(tables: Tables, key: str, version: int, state: RoomState) -> StoredRoom:
    services = tables.services
    return StoredRoom(key, state.link, state.code, version, services.clock.date_ms(), state.dumps(services.json))
