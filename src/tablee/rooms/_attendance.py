"""The devices that are connected to a room."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from tablee.core.match import Refused
from tablee.rooms._room_state import RoomState
from tablee.tables.services import Clock

MAX_ONLOOKERS = 100
MAX_SOCKETS_PER_MEMBER = 8
PEER_SILENCE_MS = 5000

Screen = tuple[str, ...]  # the members that one device holds


class Socket(Protocol):
    @property
    def is_awake(self) -> bool: ...

    def send(self, message: bytes) -> None: ...

    def dismiss(self, why: Refused) -> None: ...


@dataclass(slots=True)
class Visitor:
    socket: Socket
    secrets: Sequence[str]  # the digests of its tokens
    link: str  # what it asked for the room by: a link, or the key
    told: bytes = b""

    def members(self, state: RoomState) -> list[str | None]:
        return [member.id if (member := state.with_secret(secret)) else None for secret in self.secrets]


class _Peer(NamedTuple):
    screens: Sequence[Screen]
    heard_ms: int


class Attendance:
    """Its length and items are this process's visitors. Who is present also counts those of its peers."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._visitors: list[Visitor] = []
        self._peers: dict[str, _Peer] = {}

    def __iter__(self) -> Iterator[Visitor]:
        return iter(self._visitors)

    def __len__(self) -> int:
        return len(self._visitors)

    def add(self, visitor: Visitor, state: RoomState) -> None:
        """Each member has their own share of sockets, so a crowd of onlookers cannot keep one out."""
        held = set(visitor.members(state)) - {None}
        if not held and sum(not any(each.members(state)) for each in self._visitors) >= MAX_ONLOOKERS:
            raise Refused("too_many_sockets", f"A room has {MAX_ONLOOKERS} onlookers at most.")
        alike = [each for each in self._visitors if held.intersection(each.members(state))]
        if len(alike) >= MAX_SOCKETS_PER_MEMBER:
            self.remove(alike[0].socket)
            alike[0].socket.dismiss(Refused("too_many_tabs", f"A member has {MAX_SOCKETS_PER_MEMBER} sockets at most."))
        self._visitors.append(visitor)

    def remove(self, socket: Socket) -> None:
        self._visitors = [each for each in self._visitors if each.socket is not socket]

    def here(self, state: RoomState) -> list[Screen]:
        screens = {tuple(sorted(filter(None, each.members(state)))) for each in self._visitors if each.socket.is_awake}
        return sorted(screens - {()})

    def screens(self, state: RoomState) -> dict[str, int]:
        """Numbers the devices, by member. A child who is there on a device of their own no longer shares one."""
        oldest_ms = self._clock.now_ms() - PEER_SILENCE_MS
        self._peers = {name: peer for name, peer in self._peers.items() if peer.heard_ms >= oldest_ms}
        everywhere = {*self.here(state), *(each for peer in self._peers.values() for each in peer.screens)}
        largest_first = sorted(everywhere, key=lambda screen: (-len(screen), screen))
        return {member: number for number, screen in enumerate(largest_first) for member in screen}

    def note_peer(self, name: str, screens: Sequence[Sequence[str]]) -> bool:
        """Returns whether that is news."""
        before = self._peers.get(name)
        self._peers[name] = _Peer([tuple(screen) for screen in screens], self._clock.now_ms())
        return before is None or before.screens != self._peers[name].screens
