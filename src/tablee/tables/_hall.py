"""All the tables: making them, opening them from the database, and letting idle ones go."""

import asyncio
import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress

from tablee.core.match import Coaching, Json, Refused, Resume
from tablee.storage import Conflict, Entry, Header, Store
from tablee.tables._clock import now_ms
from tablee.tables._failures import using_storage
from tablee.tables._games import checked_options, rules_of
from tablee.tables._hints import Hints
from tablee.tables._history import History, bodies_of, minded_steps, record_of, replayed, setup_of
from tablee.tables._packs import Packs
from tablee.tables._reviews import Reviews
from tablee.tables._room import Room, Seat, laid_seats
from tablee.tables._secrets import CODE_DIGITS, is_id, new_code, new_id
from tablee.tables._steward import Steward
from tablee.tables._table import Table
from tablee.tables._thinkers import Thinkers
from tablee.tables.shapes import ReviewState, TableSummary

IDLE_MS = 20_000

log = logging.getLogger("tablee")


class Hall:
    def __init__(self, store: Store, idle_ms: int = IDLE_MS) -> None:
        self._store = store
        self._idle_ms = idle_ms
        self._thinkers = Thinkers()
        self.hints = Hints(self._thinkers)
        self.packs = Packs(store)
        self._reviews = Reviews()
        self._tables: dict[str, tuple[Table, asyncio.Task[None]]] = {}
        self._opening: dict[str, asyncio.Task[Table]] = {}

    def __len__(self) -> int:
        """How many tables are in memory."""
        return len(self._tables)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        chores = [asyncio.create_task(self._sweep()), asyncio.create_task(self._reviews.run())]
        try:
            yield
        finally:
            tasks = [*chores, *self._opening.values(), *(steward for _, steward in self._tables.values())]
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            self._thinkers.close()
            await self._store.close()

    async def create(self, game: str, seats: Sequence[str], options: Json) -> str:
        rules = rules_of(game)
        room = Room(laid_seats(rules, seats), checked_options(rules, options))
        await self.packs.check(rules, room.options)
        return await self._insert(game, room)

    async def rematch(self, table: Table, device: int | None) -> None:
        """Lays the next table, for the same people with the same tokens. Needs the table's lock."""
        room = table.room.copy()
        if not room.seats_of(device):
            room.require_host(device)
        room.require("over")
        if room.rematch is None:
            seats = [Seat(seat.name, seat.device, seat.bot if seat.device is None else None) for seat in room.seats]
            again = Room(seats, room.options, "lobby", room.devices, room.host, room.founder, carry=room.carry)
            again.starts_itself = True
            room.rematch = await self._insert(table.rules.name, again)
            await table.commit(room)

    async def table(self, table_id: str) -> Table:
        if table_id in self._tables and not self._tables[table_id][0].is_closed:
            table = self._tables[table_id][0]
            table.used_ms = now_ms()
            return table
        if table_id not in self._opening:
            self._opening[table_id] = asyncio.create_task(self._open(table_id))
            self._opening[table_id].add_done_callback(lambda _: self._opening.pop(table_id))
        return await asyncio.shield(self._opening[table_id])

    async def record(self, table_id: str) -> Json:
        room = (await self.table(table_id)).room
        if room.status != "over":
            raise Refused("not_over", "A game's record holds its secrets, so it is given once the game is over.")
        return record_of(room, bodies_of((await self._read(table_id))[1]))

    async def review(self, table_id: str, *, start: bool) -> ReviewState:
        """How far a finished game's review is. `start` asks for it, unless it is made or under way."""
        table = await self.table(table_id)
        if not isinstance(table.rules, Coaching):
            raise Refused("no_review", "This game has no review.")
        if table.room.status != "over":
            raise Refused("not_over", "A game is reviewed once it is over.")
        if start and self._reviews.needs(table_id):
            entries = (await self._read(table_id))[1]
            bodies = bodies_of(entries)
            self._reviews.add(
                table_id, table.rules.review(record_of(table.room, bodies), minded_steps(bodies, entries))
            )
        return self._reviews.state(table_id)

    async def find(self, typed: str) -> str:
        """The table whose lobby has this short code, however it was spaced."""
        code = "".join(character for character in typed if character.isalnum())
        found = None
        if len(code) == CODE_DIGITS and code.isascii():
            with using_storage():
                found = await self._store.find_code(code)
        if found is None:
            raise Refused("no_code", "No lobby has that code. A code stops working when its game starts.")
        return found

    async def summaries(self, ids: Sequence[str]) -> list[TableSummary]:
        """Reads no game, so a long list stays cheap. Unknown and damaged tables are left out."""
        with using_storage():
            rows = await self._store.summaries([each for each in ids if is_id(each)])
        found: list[TableSummary] = []
        for header, at_ms, to_move in rows:
            with suppress(ValueError, TypeError, KeyError):
                room = Room.loads(header.room)
                found.append(
                    {
                        "id": header.id,
                        "game": header.game,
                        "status": room.status,
                        "seats": room.seat_infos(),
                        "result": room.result,
                        "to_move": to_move,
                        "played_ms": at_ms,
                    }
                )
        return found

    async def _insert(self, game: str, room: Room) -> str:
        with using_storage():
            while True:
                header = Header(new_id(), game, room.status, new_code(), room.dumps())
                with suppress(Conflict):  # another lobby has that code
                    await self._store.append(Entry(header.id, 0, now_ms(), None, "{}"), header)
                    return header.id

    async def _read(self, table_id: str) -> tuple[Header, list[Entry]]:
        with using_storage():
            stored = await self._store.read(table_id) if is_id(table_id) else None
        if stored is None:
            raise Refused("no_table", "There is no such table. Check the link.")
        return stored

    async def _open(self, table_id: str) -> Table:
        header, entries = await self._read(table_id)
        try:
            table = await asyncio.to_thread(self._rebuilt, header, entries)
        except Exception as error:
            log.error("Table %s… is damaged: %s", table_id[:6], type(error).__name__)
            raise Refused("damaged", "This table's record is damaged, so it cannot be opened.") from None
        if table.match is not None:
            await table.act(Resume())
        self._drop(table_id)
        self._tables[table_id] = (table, asyncio.create_task(Steward(table, self._thinkers).run()))
        return table

    def _rebuilt(self, header: Header, entries: Sequence[Entry]) -> Table:
        bodies, history = bodies_of(entries), History()
        for body in bodies:
            history.add(body)
        table = Table(self._store, header, rules_of(header.game), history)
        if (table.room.status == "over") != (history.final_view is not None):
            raise ValueError("the end of the game is missing")
        if table.room.status != "lobby":
            table.material = table.rules.material(setup_of(bodies))
        if table.room.status == "playing":
            table.match = replayed(table.rules, bodies)
        return table

    def _drop(self, table_id: str) -> None:
        if table_id in self._tables:
            self._tables.pop(table_id)[1].cancel()

    async def _sweep(self) -> None:
        while True:
            await asyncio.sleep(self._idle_ms / 4000)
            for table, _ in list(self._tables.values()):
                if not table.audience and not table.lock.locked() and now_ms() - table.used_ms > self._idle_ms:
                    self._drop(table.id)
