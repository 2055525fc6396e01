"""What a table tells its devices: the state that each may see, and who is there."""

from dataclasses import dataclass, field
from typing import Any

import orjson

from tablee.core.match import Json, Match
from tablee.tables._clock import now_ms
from tablee.tables._connections import Connections
from tablee.tables._history import History
from tablee.tables._table_state import TableState
from tablee.tables.shapes import Presence


@dataclass(slots=True)
class StateMessages:
    """Each device's `State` at one version. What they have in common is turned into JSON once."""

    state: TableState
    match: Match | None
    history: History
    info: orjson.Fragment
    material: Json | None
    told: int | None  # how many lines of the log the devices have; None for one that has just arrived
    _now_ms: int = field(init=False, default_factory=now_ms)
    _views: list[tuple[Json | None, orjson.Fragment]] = field(init=False, default_factory=list)

    def for_device(self, device: int | None) -> bytes:
        seats = self.state.seats_of(device)
        view, legal = self.history.final_view, []
        if view is None and self.match is not None:
            view = self.match.view(seats, self._now_ms)
            legal = self.match.legal([seat for seat in seats if self.state.seats[seat].bot is None])
        message: dict[str, Any] = {
            "type": "state",
            "version": self.history.version,
            "view": self._encoded(view),
            "legal": legal,
            "table": self.info,
            "you": {"seats": seats, "host": device is not None and device == self.state.host},
            "log": self.history.log(seats, self.told or 0),
            "fresh": self.told is None,
            "material": self.material,
        }
        return orjson.dumps(message)

    def _encoded(self, view: Json | None) -> orjson.Fragment:
        for known, text in self._views:
            if known is view:
                return text
        self._views.append((view, orjson.Fragment(orjson.dumps(view))))
        return self._views[-1][1]


def presence_of(state: TableState, connections: Connections) -> Presence:
    here = connections.allowances()
    seated = {seat.device for seat in state.seats} - {None}
    return {
        "type": "presence",
        "seats": [seat.device in here or (seat.device is None and not seat.is_open) for seat in state.seats],
        "spectators": sum(sockets for device, sockets, _ in connections.everywhere() if device not in seated),
    }
