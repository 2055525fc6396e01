"""The devices connected to a table. Every message that a table sends to more than one of them goes through here."""

from collections.abc import Callable, Iterator
from typing import Protocol

from tablee.core.match import Refused

MAX_SPECTATORS = 100
MAX_SOCKETS_PER_DEVICE = 8


class Viewer(Protocol):
    """One socket, as a table sees it."""

    device: int | None

    @property
    def is_awake(self) -> bool:
        """False while it has been silent for too long to count as present."""

    @property
    def allowance_ms(self) -> int: ...

    def send(self, message: bytes) -> None:
        """Queues a message and never waits."""

    def dismiss(self, why: Refused) -> None:
        """Sends the reason, then closes the socket."""


class Audience:
    def __init__(self) -> None:
        self._viewers: list[Viewer] = []

    def __iter__(self) -> Iterator[Viewer]:
        return iter(self._viewers)

    def __len__(self) -> int:
        return len(self._viewers)

    def add(self, viewer: Viewer) -> None:
        """Each device has its own share of sockets, so a crowd of spectators cannot keep a player out."""
        alike = [other for other in self._viewers if other.device == viewer.device]
        if viewer.device is None and len(alike) >= MAX_SPECTATORS:
            raise Refused("too_many_sockets", f"A table has {MAX_SPECTATORS} spectators at most.")
        if viewer.device is not None and len(alike) >= MAX_SOCKETS_PER_DEVICE:
            # The oldest gives way: it is most likely a connection that died with no close frame.
            self._viewers.remove(alike[0])
            alike[0].dismiss(Refused("too_many_tabs", f"A device has {MAX_SOCKETS_PER_DEVICE} sockets at most."))
        self._viewers.append(viewer)

    def remove(self, viewer: Viewer) -> None:
        if viewer in self._viewers:
            self._viewers.remove(viewer)

    def allowances(self) -> dict[int, int]:
        """The largest allowance of each device that is present."""
        found: dict[int, int] = {}
        for viewer in self._viewers:
            if viewer.device is not None and viewer.is_awake:
                found[viewer.device] = max(found.get(viewer.device, 0), viewer.allowance_ms)
        return found

    def publish(self, message_for: Callable[[int | None], bytes]) -> None:
        """Sends each device its own message, built once however many sockets it has."""
        built: dict[int | None, bytes] = {}
        for viewer in self._viewers:
            if viewer.device not in built:
                built[viewer.device] = message_for(viewer.device)
            viewer.send(built[viewer.device])
