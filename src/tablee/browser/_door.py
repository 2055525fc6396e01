"""What a guest may reach: one room and its tables. Any other id is blanked, and so answered as an unknown one."""

from contextlib import suppress

from tablee.core.match import Json, Refused
from tablee.operations import Home, Operation
from tablee.rooms import Room, RoomState
from tablee.rooms.store import RoomStore
from tablee.tables.failures import using_storage
from tablee.tables.tokens import digest, is_id

_MAKE_OR_DELETE_A_ROOM = {"POST tables/{id}/room", "POST rooms/{id}/delete"}
_ONLY_ASK = {"POST rooms/{id}/knock", "POST rooms/{id}/turn-away"}


def not_owner() -> Refused:
    return Refused("not_owner", "Only the device that keeps this room can do that.")


def is_for_guests(operation: Operation) -> bool:
    name = operation.name
    return operation.is_public or name == "POST summaries" or ("{id}" in name and name not in _MAKE_OR_DELETE_A_ROOM)


class Door:
    """It opens no table and no other room, so it takes no lock from another tab."""

    def __init__(self, home: Home, store: RoomStore, key: str) -> None:
        self._home, self._store, self._key = home, store, key
        self._room: Room | None = None

    async def seated(self, tokens: list[str]) -> str | None:
        """A member with one of these tokens whom the room has dealt to a table, or made a host. Anyone may join."""
        if state := await self._state():
            for member in map(state.member, state.with_secrets(map(digest, tokens))):
                if member.table or member.id in state.hosts:
                    return member.id
        return None

    async def narrowed(self, operation: Operation, fields: Json) -> Json:
        """The fields have been checked. An `{id}` is a table's, unless the route says that it is a room's."""
        name, own = operation.name, dict(fields)
        if name == "POST summaries":
            own["ids"] = await self._tables_among(fields["ids"])
        if "{table}" in name:
            own["table"] = await self.id_of("tables", fields["table"])
        if " rooms/{id}" in name:
            own["id"] = await self.id_of("rooms", fields["id"])
            if own["id"] and (state := await self._state()):
                _keep_the_owner(state, name, fields)
        elif "{id}" in name and not operation.is_public:
            own["id"] = await self.id_of("tables", fields["id"])
        return own

    async def id_of(self, kind: str, id: str) -> str:
        if kind != "rooms":
            return id if await self._tables_among([id]) else ""
        if not is_id(id) or await self._state() is None:
            return ""
        with using_storage():
            stored = await self._store.find(id)
        return id if stored and stored.key == self._key else ""

    async def _tables_among(self, ids: list[str]) -> list[str]:
        if await self._state() is None:
            return []
        with using_storage():
            found = await self._home.services.store.summaries([*filter(is_id, dict.fromkeys(ids))])
        return [each.header.id for each in found if each.header.room_key == self._key]

    async def _state(self) -> RoomState | None:
        """None while it has no host, since the first to join would become one."""
        if self._room is None or self._room.is_closed:
            self._room = None
            with suppress(Refused):
                self._room = await self._home.rooms.if_stored(self._key)
        return self._room.state if self._room and self._room.state.hosts else None


def _keep_the_owner(state: RoomState, name: str, fields: Json) -> None:
    """No guest inherits the room, or unseats its first host. So none can empty it, which would delete it."""
    if name == "POST rooms/{id}/host":
        state.require_host(fields["token"])
    named = (state.now_called(fields[key]) for key in ("member", "other") if isinstance(fields.get(key), str))
    if name not in _ONLY_ASK and state.hosts[0] in named:
        raise not_owner()
