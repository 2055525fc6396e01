"""All the rooms: making them, finding them, and telling their tables who a device is."""

from collections.abc import Sequence
from functools import partial

from tablee.core.match import Refused
from tablee.rooms._chores import keep_current
from tablee.rooms._room import Room, no_room, stored_room
from tablee.rooms._room_state import RoomState
from tablee.rooms.members import CODE_DIGITS
from tablee.rooms.store import RoomStore, StoredRoom
from tablee.tables import Table, Tables, in_room
from tablee.tables.failures import using_storage
from tablee.tables.live.cache import Cache, Chores
from tablee.tables.people import Actor, People
from tablee.tables.store import News
from tablee.tables.tokens import digest, is_id, new_id, typed_code

IDLE_MS = 60_000


class Rooms:
    def __init__(self, tables: Tables, store: RoomStore) -> None:
        self.tables = tables
        self.services = tables.services
        self.store = store
        self._cache = Cache(self.services.clock, IDLE_MS, _prepare)
        self.running = self._cache.running
        tables.serve_rooms(self._hear, self._people_of)

    def new_state(self, name: str) -> RoomState:
        return RoomState(self.services.clean_name(name), new_id(self.services.secrets))

    async def insert(self, state: RoomState) -> str:
        key = new_id(self.services.secrets)
        with using_storage():
            await self.store.save(stored_room(self.tables, key, 0, state))
        return key

    async def room(self, name: str, tokens: Sequence[str] = ()) -> Room:
        """By its link; or for a member, by its key or an earlier link. A refusal gives the key, for them to try."""
        room = await self.by_key(name)
        if name != room.state.link and not room.state.with_secrets(map(digest, tokens)):
            raise no_room(key=room.key)
        return room

    async def by_key(self, name: str) -> Room:
        if (room := await self.if_stored(name)) is None:
            raise no_room()
        return room

    async def if_stored(self, name: str) -> Room | None:
        stored = await self._find(name) if is_id(name) else None
        if stored is None:
            return None

        async def read() -> Room:
            try:
                return Room(self.tables, self.store, stored)
            except (ValueError, TypeError, KeyError):
                raise Refused("damaged", "This room's record is damaged, so it cannot be opened.") from None

        room = self._cache.find(stored.key) or await self._cache.open(stored.key, read)
        room.adopt(stored)
        return room

    async def find(self, typed: str) -> str | None:
        """The link of the room that has this short code now."""
        code = typed_code(typed, CODE_DIGITS)
        if code is None or (stored := await self._find(code)) is None:
            return None
        state = RoomState.loads(self.services.json, stored.state)
        return state.dealer(self.services.clock.now_ms()) and state.link

    async def delete(self, room: Room) -> None:
        """With its tables, but for those that were played before they became its own."""
        with using_storage():
            headers = await self.store.headers(room.key)
        adopted = await self.tables.workload.in_slices(in_room.is_adopted(self.services.json, it) for it in headers)
        for header, is_adopted in zip(headers, adopted, strict=True):
            if is_adopted and (table := await room.table_if_stored(header.id)):
                await table.change(partial(in_room.release, table))
        with using_storage():
            deleted = await self.store.delete(room.key)
        room.close(no_room())
        self.tables.forget(deleted)
        room.peers.tell(room.key, {"changed": True})

    async def actor_at(self, table: Table, tokens: Sequence[str]) -> tuple[Actor, Room | None]:
        """Whom these tokens stand for at a table, and the room if they are its members'."""
        secrets = [*map(digest, tokens)]
        device = table.state.known_device(secrets)
        room = await self.if_stored(table.state.room) if table.state.room and secrets and device is None else None
        return Actor(device) if room is None else room.actor_at(table, secrets), room

    async def _people_of(self, key: str) -> People:
        in_memory = None if self.services.store.peers.exist else self._cache.find(key)
        try:
            room = in_memory or await self.if_stored(key)
        except Refused as why:
            if why.code != "damaged":
                raise
            room = None  # its games can still be listed and watched
        return {} if room is None else room.people

    async def _find(self, name: str) -> StoredRoom | None:
        with using_storage():
            return await self.store.find(name)

    def _hear(self, key: str, news: News) -> None:
        if (room := self._cache.copies.get(key)) is not None:
            screens = news.get("screens")
            if screens is None or room.attendance.note_peer(news["from"], screens) != screens:
                room.changed.set()


async def _prepare(room: Room) -> Chores:
    return partial(keep_current, room)
