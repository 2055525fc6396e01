"""The sockets that are connected to a table or a room, here and at peers."""

from collections.abc import Collection, Hashable, Iterator, Sequence
from typing import Generic, Protocol, TypeVar

from tablee.core.match import Refused
from tablee.tables.services import Clock

MAX_ONLOOKERS = 100
MAX_SOCKETS_EACH = 8
PEER_SILENCE_MS = 5000


class Socket(Protocol):
    @property
    def is_awake(self) -> bool:
        """False while it has been silent for too long to count as present."""

    def send(self, message: bytes) -> None:
        """Queues a message and never waits."""

    def dismiss(self, why: Refused) -> None:
        """Sends the reason, then closes the socket."""


S = TypeVar("S", bound=Socket)
Told = TypeVar("Told")


class Presence(Generic[S, Told]):
    """Its length and items are this process's sockets. `Told` is what peers tell of each device that is there."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._sockets: dict[S, frozenset[Hashable]] = {}
        self._peers: dict[str, tuple[Sequence[Told], int]] = {}

    def __iter__(self) -> Iterator[S]:
        return iter(self._sockets)

    def __len__(self) -> int:
        return len(self._sockets)

    def add(self, socket: S, holders: Collection[Hashable]) -> None:
        """Each holder has their own share of sockets, so a crowd of onlookers cannot keep a player out."""
        held = frozenset(holders) - {None}
        alike = [other for other, its in self._sockets.items() if its & held or its == held]
        if not held and len(alike) >= MAX_ONLOOKERS:
            raise Refused("too_many_sockets", f"There can be {MAX_ONLOOKERS} onlookers at most.")
        if held and len(alike) >= MAX_SOCKETS_EACH:
            self.remove(alike[0])  # it is most likely a connection that died with no close frame
            alike[0].dismiss(Refused("too_many_tabs", f"A player has {MAX_SOCKETS_EACH} sockets at most."))
        self._sockets[socket] = held

    def remove(self, socket: S) -> None:
        self._sockets.pop(socket, None)

    def at_peers(self) -> list[Told]:
        return [each for told, _ in self._peers.values() for each in told]

    def note_peer(self, name: str, told: Sequence[Told]) -> Sequence[Told]:
        """Returns what that peer told before."""
        before, _ = self._peers.get(name, ((), 0))
        self._peers[name] = told, self._clock.now_ms()
        return before

    def forget_silent_peers(self) -> bool:
        """Returns whether any was forgotten."""
        count, oldest_ms = len(self._peers), self._clock.now_ms() - PEER_SILENCE_MS
        self._peers = {name: peer for name, peer in self._peers.items() if peer[1] >= oldest_ms}
        return len(self._peers) < count

    def wait_for_peers(self) -> None:
        """Their silence so far was this process's own deafness."""
        for name, (told, _) in self._peers.items():
            self.note_peer(name, told)
