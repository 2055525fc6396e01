"""The devices connected to a table."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol

from tablee.core.match import Json, Refused
from tablee.tables.services import Clock

MAX_SPECTATORS = 100
MAX_SOCKETS_PER_DEVICE = 8
PEER_SILENCE_MS = 5000

Here = tuple[int | None, int, int]  # a device, how many of its sockets are awake, and their largest allowance


class _Peer(NamedTuple):
    here: Sequence[Here]
    heard_ms: int


class Connection(Protocol):
    """One socket, as a table sees it."""

    device: int | None
    takes_patches: bool
    shown: Json | None  # what its next patch starts from

    @property
    def is_awake(self) -> bool:
        """False while it has been silent for too long to count as present."""

    @property
    def allowance_ms(self) -> int: ...

    def send(self, message: bytes) -> None:
        """Queues a message and never waits."""

    def dismiss(self, why: Refused) -> None:
        """Sends the reason, then closes the socket."""


class Connections:
    """Its length and items are this process's sockets. Who is present also counts those of its peers."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._sockets: list[Connection] = []
        self._peers: dict[str, _Peer] = {}

    def __iter__(self) -> Iterator[Connection]:
        return iter(self._sockets)

    def __len__(self) -> int:
        return len(self._sockets)

    def add(self, connection: Connection) -> None:
        """Each device has its own share of sockets, so a crowd of spectators cannot keep a player out."""
        alike = [other for other in self._sockets if other.device == connection.device]
        if connection.device is None and len(alike) >= MAX_SPECTATORS:
            raise Refused("too_many_sockets", f"A table has {MAX_SPECTATORS} spectators at most.")
        if connection.device is not None and len(alike) >= MAX_SOCKETS_PER_DEVICE:
            # The oldest gives way: it is most likely a connection that died with no close frame.
            self._sockets.remove(alike[0])
            alike[0].dismiss(Refused("too_many_tabs", f"A device has {MAX_SOCKETS_PER_DEVICE} sockets at most."))
        self._sockets.append(connection)

    def remove(self, connection: Connection) -> None:
        if connection in self._sockets:
            self._sockets.remove(connection)

    def here(self) -> list[Here]:
        """Who is present at this process."""
        found: dict[int | None, Here] = {}
        for connection in self._sockets:
            if connection.is_awake:
                _, sockets, allowance_ms = found.get(connection.device, (None, 0, 0))
                found[connection.device] = (connection.device, sockets + 1, max(allowance_ms, connection.allowance_ms))
        return list(found.values())

    def everywhere(self) -> list[Here]:
        return self.here() + [each for peer in self._peers.values() for each in peer.here]

    def allowances(self) -> dict[int, int]:
        """The largest allowance of each device that is present."""
        found: dict[int, int] = {}
        for device, _, allowance_ms in self.everywhere():
            if device is not None:
                found[device] = max(found.get(device, 0), allowance_ms)
        return found

    def note_peer(self, name: str, here: Sequence[Here]) -> bool:
        """Returns whether anyone came or went there."""
        before = self._peers[name].here if name in self._peers else ()
        self._peers[name] = _Peer(here, self._clock.now_ms())
        return [each[:2] for each in before] != [each[:2] for each in here]

    def forget_silent_peers(self) -> bool:
        """Returns whether any was forgotten."""
        count, oldest_ms = len(self._peers), self._clock.now_ms() - PEER_SILENCE_MS
        self._peers = {name: peer for name, peer in self._peers.items() if peer.heard_ms >= oldest_ms}
        return len(self._peers) < count

    def wait_for_peers(self) -> None:
        """Their silence so far was this process's own deafness."""
        self._peers = {name: _Peer(peer.here, self._clock.now_ms()) for name, peer in self._peers.items()}

    def publish(self, message: bytes) -> None:
        for connection in self._sockets:
            connection.send(message)
