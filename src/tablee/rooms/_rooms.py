"""All the rooms: making them, opening them from the database, and letting idle ones go."""

from collections.abc import Mapping, Sequence
from functools import partial

from tablee.core.match import Refused
from tablee.rooms._chores import GATHER_MS, keep_current, keep_renaming
from tablee.rooms._room import Room, no_room, stored_room
from tablee.rooms._room_state import RoomState
from tablee.rooms.dealing import personal_options
from tablee.rooms.members import CODE_DIGITS, new_member
from tablee.rooms.shapes import Entrance, Membership
from tablee.rooms.store import RoomStore, StoredRoom
from tablee.tables import Table, Tables, in_room
from tablee.tables.acts import seating
from tablee.tables.failures import using_storage
from tablee.tables.live.cache import Cache, Chores
from tablee.tables.live.presence import Socket
from tablee.tables.store import News
from tablee.tables.tokens import digest, is_id, new_id, token_from, typed_code
from tablee.tables.work.tasks import alongside

IDLE_MS = 60_000
RENAMING_MS = 5000


class Rooms:
    def __init__(self, tables: Tables, store: RoomStore) -> None:
        self._tables = tables
        self.services = tables.services
        self._store = store
        self._cache = Cache(self.services.clock, IDLE_MS, _prepare)
        self.running = self._cache.running
        tables.listen(self._hear)

    async def create(self, name: str) -> str:
        state = self._new_state(name)
        await self._insert(state)
        return state.link

    async def room(self, name: str, tokens: Sequence[str] = ()) -> Room:
        """By its link; or by its key, for a member."""
        room = await self._open(name)
        if name != room.state.link and not any(room.state.with_secret(digest(token)) for token in tokens):
            raise no_room()
        return room

    async def open_or_insert(self, key: str, state: RoomState) -> Room:
        if await self._find(key) is None:
            await self._insert(state, key)
        return await self._open(key)

    async def find(self, typed: str) -> str | None:
        """The link of the room that has this short code now."""
        code = typed_code(typed, CODE_DIGITS)
        if code is None or (stored := await self._find(code)) is None:
            return None
        state = RoomState.loads(self.services.json, stored.state)
        return state.dealer(self.services.clock.now_ms()) and state.link

    async def delete(self, room: Room, token: str) -> None:
        room.state.require_host(token)
        with using_storage():
            ids = [header.id for header in await self._store.headers(room.key)]
            await self._store.delete(room.key)
        room.close(no_room())
        self._tables.forget(ids)
        self.services.store.peers.tell(room.key, {"changed": True})

    async def finish_renaming(self, room: Room) -> None:
        """Waits a little for new and erased names to reach the tables. Work that takes longer goes on."""
        ends_ms = room.now_ms() + RENAMING_MS
        while room.state.renamed and room.now_ms() < ends_ms:
            await self.services.clock.sleep(GATHER_MS)

    async def device_at(self, table: Table, token: str | None, socket: Socket | None = None) -> int | None:
        """The device that a token stands for at a table. The socket is dismissed if the room withdraws the token."""
        if token is None or table.state.room is None or digest(token) in table.state.devices:
            return seating.device_of(table, token)
        room = await self._open(table.state.room)
        member = room.state.with_secret(digest(token))
        if member is None or (device := in_room.device_of(table, member.id)) is None:
            raise Refused("bad_token", "This table does not know that token.")
        if socket is not None:
            room.seated[socket] = digest(token)
        return device

    def unseat(self, socket: Socket) -> None:
        for room in self._cache.copies.values():
            room.seated.pop(socket, None)

    async def from_table(self, table: Table, token: str | None, name: str) -> Entrance:
        """Makes a room of a finished table's people, unless one has, and gives this device its members' tokens."""
        device = seating.device_of(table, token)
        key = await table.change(
            partial(in_room.hand_to_room, table, device, partial(self._found, table, device, name))
        )
        room = await self._open(key)
        held = [table.state.seats[number].member for number in table.state.seats_of(device)]

        def come_over(state: RoomState) -> list[Membership]:
            memberships = []
            for member in filter(None, map(state.find, held)):
                # Derived, so that the device gets the same again, and nothing once the host has reissued it.
                own = token_from(f"{token} {member.id}")
                member.secret = member.secret or digest(own)
                if member.secret == digest(own):
                    memberships.append(Membership(member=member.id, token=own))
            return memberships

        memberships = await room.change(come_over)
        if not memberships and (held or room.state.origin != table.id or not room.state.invites_origin):
            raise no_room()  # the link may have been changed to keep this device out
        return {"id": room.state.link, "key": key, "members": memberships}

    async def _found(self, table: Table, device: int | None, name: str) -> tuple[str, Mapping[int, str]]:
        state, members = self._new_state(name), {}
        game, options, personal = table.rules.name, table.state.options, personal_options(table.rules)
        state.origin, state.invites_origin = table.id, True
        state.options[game] = {name: value for name, value in options.items() if name not in personal}
        for number, seat in sorted(enumerate(table.state.seats), key=lambda each: each[1].device != device):
            if seat.name is not None:
                state.add(member := new_member(self.services, seat.name, None))
                members[number] = member.id
                member.personal[game] = {it: options[it][number] for it in personal if options.get(it, [])[number:]}
        return await self._insert(state), members

    def _new_state(self, name: str) -> RoomState:
        return RoomState(self.services.clean_name(name), new_id(self.services.secrets))

    async def _insert(self, state: RoomState, key: str = "") -> str:
        key = key or new_id(self.services.secrets)
        with using_storage():
            await self._store.save(stored_room(self._tables, key, 0, state))
        return key

    async def _find(self, name: str) -> StoredRoom | None:
        with using_storage():
            return await self._store.find(name)

    async def _open(self, name: str) -> Room:
        stored = await self._find(name) if is_id(name) else None
        if stored is None:
            raise no_room()

        async def read() -> Room:
            try:
                return Room(self._tables, self._store, stored)
            except (ValueError, TypeError, KeyError):
                raise Refused("damaged", "This room's record is damaged, so it cannot be opened.") from None

        room = self._cache.find(stored.key) or await self._cache.open(stored.key, read)
        room.adopt(stored)
        return room

    def _hear(self, key: str, news: News) -> None:
        room = self._cache.copies.get(key)
        if room and (
            "screens" not in news or room.attendance.note_peer(news["from"], news["screens"]) != news["screens"]
        ):
            room.changed.set()


async def _prepare(room: Room) -> Chores:
    async def chores() -> None:
        async with alongside(keep_renaming(room)):
            await keep_current(room)

    return chores
