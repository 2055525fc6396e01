"""The devices connected to a table."""

from typing import Protocol

from tablee.core.match import Json
from tablee.tables.live.presence import Presence, Socket

Here = tuple[int | None, int, int]  # a device, how many of its sockets are awake, and their largest allowance


class Connection(Socket, Protocol):
    """One socket, as a table sees it."""

    device: int | None
    takes_patches: bool
    shown: Json | None  # what its next patch starts from

    @property
    def allowance_ms(self) -> int: ...


class Connections(Presence[Connection, Here]):
    def here(self) -> list[Here]:
        """Who is present at this process."""
        found: dict[int | None, Here] = {}
        for connection in self:
            if connection.is_awake:
                _, sockets, allowance_ms = found.get(connection.device, (None, 0, 0))
                found[connection.device] = (connection.device, sockets + 1, max(allowance_ms, connection.allowance_ms))
        return list(found.values())

    def everywhere(self) -> list[Here]:
        return self.here() + self.at_peers()

    def allowances(self) -> dict[int, int]:
        """The largest allowance of each device that is present."""
        found: dict[int, int] = {}
        for device, _, allowance_ms in self.everywhere():
            if device is not None:
                found[device] = max(found.get(device, 0), allowance_ms)
        return found

    def publish(self, message: bytes) -> None:
        for connection in self:
            connection.send(message)
