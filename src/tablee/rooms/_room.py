"""One room in memory: its state, the one way to change it, and when its devices are told."""

import asyncio
from collections.abc import Callable, Sequence
from typing import TypeVar

from tablee.core.match import Refused
from tablee.rooms import _decisions
from tablee.rooms._attendance import Attendance, Visitor
from tablee.rooms._info import describe
from tablee.rooms._ledger import Ledger
from tablee.rooms._room_state import RoomState
from tablee.rooms.shapes import RoomInfo, RoomMessage
from tablee.rooms.store import RoomStore, StoredRoom
from tablee.tables import Connection, Table, Tables
from tablee.tables.failures import using_storage
from tablee.tables.live.kept import Kept, Overtaken
from tablee.tables.live.presence import Socket
from tablee.tables.people import Actor
from tablee.tables.shapes import TableSummary
from tablee.tables.store import Conflict, Entry, Header
from tablee.tables.tokens import digest

T = TypeVar("T")


def no_room(**details: object) -> Refused:
    return Refused("no_room", "There is no such room. Its link may have been changed: ask for it again.", **details)


class Room(Kept):
    def __init__(self, tables: Tables, store: RoomStore, stored: StoredRoom) -> None:
        super().__init__(stored.key, tables.services)
        self.key = stored.key
        self.tables = tables
        self.store = store
        self.state = RoomState.loads(self.services.json, stored.state)
        self.people = self.state.people()
        self.ledger = Ledger(self.services.games, self.state)
        self.summaries: dict[str, TableSummary] = {}
        self.attendance = Attendance(self.services.clock)
        self.seated: dict[Connection, tuple[Table, Sequence[str]]] = {}  # members' sockets at its tables, with secrets
        self._version = stored.version
        self._reading = asyncio.Lock()  # not `lock`: a change must not wait for years of results to be added up

    def sockets(self) -> list[Socket]:
        return [*self.seated, *self.attendance]

    async def change(self, work: Callable[[RoomState], T], new_tables: Sequence[tuple[Entry, Header]] = ()) -> T:
        """Does the work on a copy of the state. If that changed it, saves it together with those tables."""

        async def save() -> T:
            outcome = work(state := self.state.copy())
            if state != self.state:
                _decisions.note(self.state, state, self.services.clock.date_ms())
                stored = stored_room(self.tables, self.key, self._version + 1, state)
                with using_storage():
                    try:
                        await self.store.save(stored, new_tables)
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

    async def read_again(self) -> None:
        async with self.lock:
            await self.catch_up()

    def adopt(self, stored: StoredRoom) -> bool:
        """If it is newer. Shows out whoever was let in by a link or a token that no longer holds."""
        if stored.version <= self._version:
            return False
        self.state, self._version = RoomState.loads(self.services.json, stored.state), stored.version
        self._recognise_the_seated()
        if (people := self.state.people()) != self.people:
            self.people = people
            self.tables.show(self.key, people)
        for socket, visitor in self.attendance.visitors.items():
            if visitor.link != self.state.link and not any(visitor.members(self.state)):
                socket.dismiss(no_room())
        self.changed.set()
        return True

    async def refresh(self) -> None:
        """Reads how its tables stand. They tell it nothing, since they may be played in any process."""
        async with self._reading:
            await self.read_again()
            listed = [each.id for each in self.state.tables]
            over = {id: it for id, it in self.summaries.items() if it["status"] == "over" and id in listed}
            unfinished = [id for id in listed if id not in over]
            found = await self.tables.summaries(unfinished) if unfinished else []
            for each in filter(_waits_for_one_who_left, found):
                await self.table_if_stored(each["id"])  # to open a table is enough for it to show them out
            slow = {each.id for each in self.state.tables if each.is_slow}
            for each in found:
                if each["id"] in slow and _waits_for_no_person(each):
                    await self.table_if_stored(each["id"])  # a browser has no stored timers to do it
            await self._read_results()  # second, so that a table that is over always has its result
            self.summaries = over | {each["id"]: each for each in found}

    async def table_if_stored(self, table_id: str) -> Table | None:
        try:
            return await self.tables.table(table_id)
        except Refused as why:
            if why.code not in ("damaged", "no_table", "too_many_entries"):
                raise
        return None

    async def described(self) -> RoomInfo:
        await self.refresh()
        return self.info()

    def info(self) -> RoomInfo:
        screens = self.attendance.screens(self.state)
        return describe(self.services, self.key, self.state, screens, self.summaries, self.ledger)

    def present(self) -> set[str]:
        """In the room, at one of its tables, or behind a television."""
        at_tables = (secret for it, (_, secrets) in self.seated.items() if it.is_awake for secret in secrets)
        in_room = (secret for visitor in self.attendance.awake() for secret in visitor.secrets)
        return {*self.attendance.screens(self.state), *self.state.with_secrets([*at_tables, *in_room])}

    def actor_at(self, table: Table, secrets: Sequence[str]) -> Actor:
        """Its hosts are in charge, or their stand-in. With none of them there, the players are."""
        state, held = self.state, self.state.with_secrets(secrets)
        actor = Actor(None, frozenset([*held, *(old for old, new in state.merged.items() if new in held)]))
        is_left_to_players = state.dealer(self.now_ms()) is None and bool(table.state.seats_of(actor))
        return actor._replace(steers=is_left_to_players or any(each in held for each in [*state.hosts, state.stand_in]))

    def enter(self, socket: Socket, link: str, tokens: Sequence[str], *, is_television: bool) -> None:
        visitor = Visitor([digest(token) for token in tokens], link, is_television)
        self.attendance.add(socket, visitor.members(self.state))
        self.attendance.visitors[socket] = visitor
        self.changed.set()

    def exit(self, socket: Socket) -> None:
        self.attendance.remove(socket)
        self.used_ms = self.now_ms()
        self.changed.set()

    def publish(self) -> None:
        self._recognise_the_seated()
        if self.attendance:
            info = self.info()
            for socket, visitor in self.attendance.visitors.items():
                self._tell(socket, visitor, RoomMessage(type="room", room=info, you=visitor.members(self.state)))

    def warn(self, why: Refused) -> None:
        for socket, visitor in self.attendance.visitors.items():
            self._tell(socket, visitor, {"type": "error", **why.problem})

    def _tell(self, socket: Socket, visitor: Visitor, message: object) -> None:
        if (text := self.services.json.dumps(message)) != visitor.told:
            visitor.told = text
            socket.send(text)

    def _recognise_the_seated(self) -> None:
        for connection, (table, secrets) in self.seated.items():
            actor = self.actor_at(table, secrets)
            if connection.actor.members and not actor.members:
                connection.dismiss(Refused("bad_token", "This table no longer knows that token."))
            table.recognise(connection, actor)

    async def _read_results(self) -> None:
        """The last one that is known is read again: if another has taken its place, one was stored out of order."""
        ledger = self.ledger if self.ledger.follows(self.state) else Ledger(self.services.games, self.state)
        with using_storage():
            results = await self.store.results(self.key, max(0, len(ledger.past) - 1))
            if ledger.past and results and results[0].table_id == ledger.past[-1]["table"]:
                results = results[1:]
            elif ledger.past:
                results, ledger = await self.store.results(self.key, 0), Ledger(self.services.games, self.state)
        if results:
            outcomes = (self.services.json.loads(each.body) for each in results)
            await self.tables.workload.in_slices(map(ledger.add, results, outcomes))
        self.ledger = ledger


def _waits_for_one_who_left(table: TableSummary) -> bool:
    has_left = (seat["kind"] == "person" and seat["name"] is None and not seat["resigned"] for seat in table["seats"])
    return table["status"] != "over" and any(has_left)


def _waits_for_no_person(table: TableSummary) -> bool:
    at = table["to_move"]
    return table["status"] == "lobby" or (at is not None and table["seats"][at]["bot"] is not None)


def stored_room(tables: Tables, key: str, version: int, state: RoomState) -> StoredRoom:
    services = tables.services
    return StoredRoom(key, state.link, state.code, version, services.clock.date_ms(), state.dumps(services.json))
