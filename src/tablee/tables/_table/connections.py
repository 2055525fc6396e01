"""The devices connected to a table."""

from collections.abc import Sequence
from typing import Protocol

from tablee.core.match import Json
from tablee.tables.live.presence import PEER_SILENCE_MS, Presence, Socket
from tablee.tables.people import Actor
from tablee.tables.services import Clock

# A device and its seats, how many of its sockets are awake, and their largest allowance.
Here = tuple[int | None, Sequence[int], int, int]


class Connection(Socket, Protocol):
    """One socket, as a table sees it."""

    actor: Actor
    seats: tuple[int, ...]  # which the table keeps in step with `actor`
    is_hidden: bool
    takes_patches: bool
    shown: Json | None  # what its next patch starts from

    @property
    def allowance_ms(self) -> int: ...


class Connections(Presence[Connection, Here]):
    def __init__(self, clock: Clock) -> None:
        super().__init__(clock)
        self._looking_at_peers: dict[str, tuple[Sequence[int], int]] = {}  # seats, and when that was told

    def looking_here(self) -> list[int]:
        return sorted({seat for each in self if each.is_awake and not each.is_hidden for seat in each.seats})

    def note_looking(self, peer: str, seats: Sequence[int]) -> None:
        self._looking_at_peers[peer] = seats, self._clock.now_ms()

    def looking(self) -> set[int]:
        """The seats whose person has the table in sight, at any process."""
        oldest_ms = self._clock.now_ms() - PEER_SILENCE_MS
        return set(self.looking_here()).union(
            *(seats for seats, at in self._looking_at_peers.values() if at >= oldest_ms)
        )

    def here(self) -> list[Here]:
        """Who is present at this process."""
        found: dict[object, Here] = {}
        for each in self:
            if each.is_awake:
                key = each.actor.device, each.seats
                *_, sockets, allowance_ms = found.get(key, (0, 0))
                found[key] = (*key, sockets + 1, max(allowance_ms, each.allowance_ms))
        return list(found.values())

    def everywhere(self) -> list[Here]:
        return self.here() + self.at_peers()

    def allowances(self) -> dict[int, int]:
        """The largest allowance of each seat whose person is present."""
        found: dict[int, int] = {}
        for _, seats, _, allowance_ms in self.everywhere():
            for seat in seats:
                found[seat] = max(found.get(seat, 0), allowance_ms)
        return found

    def screens(self) -> dict[int, Sequence[int]]:
        """For each of those seats, the seats of the fullest screen that shows it."""
        return {seat: seats for seats in sorted((each[1] for each in self.everywhere()), key=len) for seat in seats}

    def publish(self, message: bytes) -> None:
        for connection in self:
            connection.send(message)
