"""Telling a table how far each seat is in a race. None of it is saved, and none of it changes the version."""

from collections.abc import Sequence

from tablee.tables._table.connections import Connections
from tablee.tables.services import JsonCodec
from tablee.tables.shapes import Progress

INTERVAL_MS = 200


class ProgressBoard:
    """Tells of each seat once in `INTERVAL_MS` at most. What comes sooner is kept, so the last word is never lost."""

    def __init__(self, connections: Connections, json: JsonCodec) -> None:
        self._json = json
        self._connections = connections
        self._round = 0
        self._told: dict[int, int] = {}  # pieces, by seat
        self._untold: dict[int, int] = {}
        self._quiet_until_ms: dict[int, int] = {}
        self._revealed: dict[int, int] = {}  # the last round, by seat

    def note(self, round: int, seat: int, pieces: int) -> None:
        if round != self._round:
            self._round, self._told, self._untold, self._quiet_until_ms = round, {}, {}, {}
        if pieces == self._told.get(seat, 0):
            self._untold.pop(seat, None)
        else:
            self._untold[seat] = pieces

    def tell(self, round: int, now: int) -> int | None:
        """Sends what is due in the round being built, and returns when more will be."""
        if round != self._round:
            return None
        for seat in [seat for seat in self._untold if self._quiet_until_ms.get(seat, 0) <= now]:
            self._told[seat], self._quiet_until_ms[seat] = self._untold.pop(seat), now + INTERVAL_MS
            self._connections.publish(self._message(seat))
        return min((self._quiet_until_ms[seat] for seat in self._untold), default=None)

    def reveal(self, round: int, seat: int, drops: Sequence[str]) -> None:
        """Tells a seat's unfinished stack, once for each round."""
        if self._revealed.get(seat) != round:
            self._revealed[seat] = round
            told = Progress(type="progress", round=round, seat=seat, pieces=len(drops), stack=" ".join(drops))
            self._connections.publish(self._json.dumps(told))

    def so_far(self, round: int | None) -> list[bytes]:
        """For a device that arrives in mid-round."""
        return [self._message(seat) for seat in self._told] if round == self._round else []

    def _message(self, seat: int) -> bytes:
        return self._json.dumps(Progress(type="progress", round=self._round, seat=seat, pieces=self._told[seat]))
