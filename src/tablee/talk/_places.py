"""Who may speak, read and turn talk off, at a table and in a room. Each answer is as things stand now."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from tablee.core.match import Json, Refused
from tablee.rooms import Room
from tablee.tables import Connection, Table
from tablee.talk.shapes import Speaker
from tablee.talk.store import Where


class Place(ABC):
    """A table or a room, for one device. Whoever has a voice there reads what is said, and nobody else does."""

    room: Room | None  # if the device came to it, or to its table as a member

    @property
    @abstractmethod
    def where(self) -> Where: ...

    @property
    @abstractmethod
    def is_host(self) -> bool: ...

    @abstractmethod
    def voices(self) -> list[str]:
        """The ids of its people."""

    @abstractmethod
    def speaker(self, message: Json) -> Speaker:
        """The one who sends this. Raises `Refused`."""

    @property
    def switches(self) -> list[str]:
        """Talk is off here if it is off at any of these."""
        return [self.where.room_key or self.where.place]


def as_speaker(room: Room, member_id: str) -> Speaker | None:
    """None for one who has left."""
    if (person := room.people.get(member_id)) is None:
        return None
    own = room.state.now_called(member_id)
    earlier = [old for old, new in room.state.merged.items() if new == own]
    return Speaker(ids=[own, *earlier], name=person.name, twin=person.twin, face=person.face)


def _onlooker() -> Refused:
    return Refused("spectator", "An onlooker cannot talk.")


@dataclass
class InRoom(Place):
    room: Room
    secrets: Sequence[str]

    @property
    def where(self) -> Where:
        return Where(self.room.key, None, self.room.key)

    @property
    def is_host(self) -> bool:
        return any(each in self.room.state.hosts for each in self.voices())

    def voices(self) -> list[str]:
        return self.room.state.with_secrets(self.secrets)

    def speaker(self, message: Json) -> Speaker:
        held, named = self.voices(), message.get("member")
        if named is None and len(held) > 1:
            raise Refused("member_needed", "This device holds several members: name one.")
        if held and named is not None and named not in held:
            raise Refused("not_member", "This device does not hold that member.")
        if not held or (found := as_speaker(self.room, named or held[0])) is None:
            raise _onlooker()
        return found


@dataclass
class AtTable(Place):
    table: Table
    connection: Connection
    room: Room | None

    @property
    def where(self) -> Where:
        return Where(self.table.id, self.table.id, self.table.state.room)

    @property
    def switches(self) -> list[str]:
        """A rematch is as quiet as the games before it."""
        state = self.table.state
        return [state.room] if state.room else [self.table.id, *state.earlier]

    @property
    def is_host(self) -> bool:
        actor = self.connection.actor
        if self.table.state.room is None:
            return self.table.state.is_host(actor)
        return self.room is not None and not actor.members.isdisjoint(self.room.state.hosts)

    def voices(self) -> list[str]:
        return [*filter(None, map(self._voice, self.connection.seats))]

    def speaker(self, message: Json) -> Speaker:
        if not self.voices():
            raise _onlooker()
        seat = self.table.state.own_seat(self.connection.actor, message.get("seat"))
        voice, info = self._voice(seat) or "", self.table.info()["seats"][seat]
        if self.room is not None and (found := as_speaker(self.room, voice)):
            return found
        if self.room is not None or info["name"] is None or info["face"] is None:
            raise _onlooker()
        return Speaker(ids=[voice], name=info["name"], twin=info["twin"], face=info["face"])

    def _voice(self, number: int) -> str | None:
        """Outside a room it goes by the device, since a seat's number and name change in the lobby."""
        state = self.table.state
        seat = state.seats[number]
        if state.room is None:
            return f"{seat.device}.{sum(each.device == seat.device for each in state.seats[:number])}"
        member = self.room and self.room.state.find(seat.member)
        return member.id if member else None
