"""The devices that are connected to a room."""

from collections.abc import Sequence
from dataclasses import dataclass

from tablee.rooms._room_state import RoomState
from tablee.tables.live.presence import Presence, Socket
from tablee.tables.services import Clock

Screen = Sequence[str]  # the members that one device holds


@dataclass(slots=True)
class Visitor:
    secrets: Sequence[str]  # the digests of its tokens
    link: str  # what it asked for the room by: a link, or the key
    is_television: bool  # it keeps a host in charge, but nobody can play on it
    told: bytes = b""

    def members(self, state: RoomState) -> list[str | None]:
        return [member.id if (member := state.with_secret(secret)) else None for secret in self.secrets]


class Attendance(Presence[Socket, Screen]):
    def __init__(self, clock: Clock) -> None:
        super().__init__(clock)
        self.visitors: dict[Socket, Visitor] = {}

    def remove(self, socket: Socket) -> None:
        super().remove(socket)
        self.visitors.pop(socket, None)

    def awake(self) -> list[Visitor]:
        return [visitor for socket, visitor in self.visitors.items() if socket.is_awake]

    def here(self, state: RoomState) -> list[tuple[str, ...]]:
        playing = (each for each in self.awake() if not each.is_television)
        return sorted({tuple(sorted(filter(None, each.members(state)))) for each in playing} - {()})

    def screens(self, state: RoomState) -> dict[str, int]:
        """Numbers the devices, by member. A child who is there on a device of their own no longer shares one."""
        self.forget_silent_peers()
        everywhere = {*self.here(state), *map(tuple, self.at_peers())}
        largest_first = sorted(everywhere, key=lambda screen: (-len(screen), screen))
        return {member: number for number, screen in enumerate(largest_first) for member in screen}
