"""All the tables: making them, opening them from the database, and letting idle ones go."""

from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import partial

from tablee.core.match import Coaching, Json, Refused, Rules
from tablee.core.work import Job
from tablee.tables._keeping._hints import Hints
from tablee.tables._keeping._reviews import Reviews
from tablee.tables._keeping._scheduler import Scheduler
from tablee.tables._keeping._sharing import Sharing
from tablee.tables._table.history import on_record, reviewed
from tablee.tables._table.options import check_bots, checked_options
from tablee.tables._table.packs import Packs
from tablee.tables._table.pictures import Pictures
from tablee.tables._table.state import TableState, seats_from
from tablee.tables._table.table import Table
from tablee.tables._table.uptime import BEAT_MS, Uptime
from tablee.tables.acts import seating
from tablee.tables.failures import damaged, no_table, using_storage
from tablee.tables.live.cache import Cache, Chores
from tablee.tables.people import Actor, People
from tablee.tables.services import Services
from tablee.tables.shapes import ReviewState, TableSummary
from tablee.tables.store import Conflict, Entry, Header, News, StorageError
from tablee.tables.tokens import is_id, new_code, new_id, typed_code
from tablee.tables.work.tasks import Shared, alongside
from tablee.tables.work.workload import Workload

IDLE_MS = 20_000
EARLIER_TABLES = 20


async def _nobody(room: str) -> People:
    return {}


class Tables:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.workload = Workload(services)
        self.hints = Hints(self.workload)
        self.packs = Packs(services, self.workload)
        self.pictures = Pictures(services, self.workload)
        self._store = services.store
        self._clock = services.clock
        self._json = services.json
        self.reviews = Reviews(self.workload, self._clock)
        self._uptime = Uptime(self._store, self._clock)
        self._cache = Cache(self._clock, IDLE_MS, self._prepare)
        self._sharing = Sharing(self._store.peers, self._clock, self._cache.copies)
        self._recordings = Shared()
        self._people_of: Callable[[str], Awaitable[People]] = _nobody

    def __len__(self) -> int:
        """How many tables are in memory."""
        return len(self._cache.copies)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        async with self._store.peers.joined(self._sharing):
            try:
                async with self._cache.running(), alongside(self._open_timed_out(), self._sharing.run()):
                    yield
            finally:
                self.workload.close()
                await self._store.close()

    async def create(self, game: str, seats: Sequence[str], options: Json) -> str:
        return await self.insert(game, await self.lay(game, seats, options))

    async def lay(self, game: str, seats: Sequence[str], options: Json) -> TableState:
        """A checked lobby, which is not stored yet."""
        rules = self.rules_of(game)
        state = TableState(seats_from(rules, seats), checked_options(rules, options))
        check_bots(rules, state)
        await self.packs.check(rules, state.options)
        return state

    async def insert(self, game: str, state: TableState) -> str:
        with using_storage():
            while True:
                entry, header = self.first_rows(game, state)
                with suppress(Conflict):  # another lobby has that code
                    await self._store.append(entry, header)
                    return header.id

    def first_rows(self, game: str, state: TableState) -> tuple[Entry, Header]:
        header = state.header(self._json, new_id(self.services.secrets), game, new_code(self.services.secrets))
        return Entry(header.id, 0, self._clock.date_ms(), None, "{}"), header

    def forget(self, ids: Sequence[str], why: Refused | None = None) -> None:
        """For tables that have been deleted, or that are kept elsewhere for the reason given."""
        for table in filter(None, map(self._cache.copies.get, ids)):
            table.close(why or no_table())

    def is_attended(self, table_id: str) -> bool:
        """Whether this process knows of anyone at a table. It opens none."""
        table = self._cache.copies.get(table_id)
        return table is not None and bool(table.connections.everywhere())

    def serve_rooms(self, hear: Callable[[str, News], None], people_of: Callable[[str], Awaitable[People]]) -> None:
        """`hear` gets what peers tell about anything but a table that is in memory."""
        self._sharing.hear_other, self._people_of = hear, people_of

    def listen(self, topic: str, hear: Callable[[News], None], rejoin: Callable[[], None]) -> None:
        """`hear` gets what peers tell under that name. `rejoin` is called when some of it may have been missed."""
        self._sharing.topics[topic] = hear, rejoin

    def show(self, room: str, people: People) -> None:
        for table in self._cache.copies.values():
            if table.state.room == room:
                table.show(people)

    async def rematch(self, table: Table, actor: Actor) -> None:
        """Makes the next table, for the same people with the same tokens. Runs inside `Table.change`."""
        state = table.state.copy()
        if not state.seats_of(actor):
            state.require_host(actor)
        state.require("over")
        if state.rematch is None:
            state.require_no_room()
            seats = [
                replace(seat, bot=seat.bot if seat.device is None else None, resigned=False, retry=None, moved=0)
                for seat in state.seats
            ]
            again = TableState(
                seats, state.options, "lobby", state.devices, state.host, state.founder, carry=state.carry
            )
            again.starts_itself, again.earlier = True, [table.id, *state.earlier][:EARLIER_TABLES]
            state.rematch = await self.insert(table.rules.name, again)
            await table.commit(state)

    async def claim(self, table_id: str, key: str, token: str | None, retry: str | None) -> tuple[int, str]:
        """A link that was sent before a rematch moves the seat there too."""
        table = await self.table(table_id)
        seat, token = await table.change(partial(seating.claim, table, key, token, retry))
        with suppress(Refused):
            while table.state.rematch is not None:
                table = await self.table(table.state.rematch)
                await table.change(partial(seating.claim, table, key, token, retry, admits=True))
        return seat, token

    async def table(self, table_id: str) -> Table:
        if table := self._cache.find(table_id):
            await table.refresh()  # a peer may have given out a token a moment ago
            table.show(await self._people_at(table.state))
            if not table.is_closed:
                return table
        return await self._cache.open(table_id, partial(self._open, table_id))

    async def from_record(self, table_id: str, work: Callable[[Json], object]) -> bytes:
        """What a worker makes of a finished game's record, as JSON. Those who ask at the same time share one job."""
        table = await self.table(table_id)
        state = table.state.with_names(table.people)
        state.require_no_secrets()

        async def make() -> bytes:
            _, entries = await self._read(table_id)
            job = partial(on_record, work, self._json.loads, self._json.dumps, state, entries)
            return await self.workload.for_page(job)

        return await self._recordings.result((table_id, work, *(seat.name for seat in state.seats)), make)

    async def review(self, table_id: str, *, start: bool, asker: str = "") -> ReviewState:
        """How far a finished game's review is. `start` asks for it, unless it is made or under way."""
        table = await self.table(table_id)
        rules, state = table.rules, table.state
        if not isinstance(rules, Coaching):
            raise Refused("no_review", "This game has no review.")
        state.require_no_secrets()

        async def prepare() -> Job[Json]:
            return partial(reviewed, rules, self._json.loads, state, (await self._read(table_id))[1])

        if start:
            self.reviews.start(table_id, asker, prepare)
        return self.reviews.state(table_id)

    async def find(self, typed: str) -> str:
        """The table whose lobby has this short code."""
        found = None
        if code := typed_code(typed):
            with using_storage():
                found = await self._store.find_code(code)
        if found is None:
            raise Refused(
                "no_code", "That code leads nowhere. It lasts until a game starts, or while a room's host is there."
            )
        return found

    async def summaries(self, ids: Sequence[str]) -> list[TableSummary]:
        """Reads no game, so a long list stays cheap. Unknown and damaged tables are left out."""
        with using_storage():
            rows = await self._store.summaries([each for each in ids if is_id(each)])
        found: list[TableSummary] = []
        people = {key: await self._people_of(key) for key in {row.header.room_key for row in rows} if key}
        for header, at_ms, to_move in rows:
            with suppress(Exception):  # a row may hold anything
                state = TableState.loads(self._json, header)
                found.append(
                    {
                        "id": header.id,
                        "game": self.rules_of(header.game).name,
                        "status": state.status,
                        "seats": state.seat_infos(people.get(state.room or "", {})),
                        "result": state.result,
                        "to_move": to_move,
                        "played_ms": min(at_ms, self._clock.date_ms()),  # the clock may have been ahead
                        "moved": [seat.moved for seat in state.seats],
                        "rematch": state.rematch,
                    }
                )
        return found

    def rules_of(self, game: str) -> Rules:
        if game not in self.services.games:
            raise Refused("unknown_game", f"The game must be one of: {', '.join(self.services.games)}.")
        return self.services.games[game]

    async def _read(self, table_id: str) -> tuple[Header, list[Entry]]:
        with using_storage():
            stored = await self._store.read(table_id) if is_id(table_id) else None
        if stored is None:
            raise no_table()
        return stored

    async def _open(self, table_id: str) -> Table:
        header, entries = await self._read(table_id)
        if not self._uptime.is_known:
            with using_storage():
                await self._uptime.beat()
        try:
            table = Table(self.services, self.workload, self._uptime, header, self.rules_of(header.game))
            await table.rebuild(entries)
        except Exception as error:
            raise damaged(table_id, error) from None
        return table

    async def _people_at(self, state: TableState) -> People:
        return {} if state.room is None else await self._people_of(state.room)

    async def _prepare(self, table: Table) -> Chores:
        scheduler = Scheduler(table)
        table.show(await self._people_at(table.state))
        if table.state.status != "over":
            await scheduler.take_over()
            if not table.peers.holds(table.id):
                await self._sharing.ask_who_is_there(table)
        await table.refresh()
        return scheduler.run

    async def _open_timed_out(self) -> None:
        """A long turn timer runs out with nobody at the table. Its scheduler does the rest."""
        broken = set()
        while True:
            with suppress(StorageError):
                for table_id in await self._uptime.beat():
                    try:
                        if table_id not in broken:
                            (await self.table(table_id)).changed.set()
                    except Refused as why:
                        if why.code == "damaged":
                            broken.add(table_id)
            await self._clock.sleep(BEAT_MS)
