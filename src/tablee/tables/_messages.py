"""What a table tells its devices: the state that each may see, and who is there."""

from dataclasses import dataclass, field
from typing import Any

from tablee.core.match import Json, Match, TurnBased
from tablee.tables._connections import Connections
from tablee.tables._history import History
from tablee.tables._table_state import TableState
from tablee.tables.services import JsonCodec
from tablee.tables.shapes import Presence

_STATE = b'{"type":"state","version":%d,"view":%b,"legal":%b,"table":%b,"you":%b,"log":%b,"fresh":%b,"material":%b}'


@dataclass(slots=True)
class StateMessages:
    """Each device's `State` at one version. What they have in common is turned into JSON once."""

    json: JsonCodec
    now_ms: int
    state: TableState
    match: Match[Any] | None
    history: History
    info: bytes
    material: bytes
    told: int | None  # how many lines of the log the devices have; None for one that has just arrived
    _views: list[tuple[Json | None, bytes]] = field(init=False, default_factory=list)

    def for_device(self, device: int | None) -> bytes:
        seats = self.state.seats_of(device)
        view, legal = self.history.final_view, []
        if view is None and self.match is not None:
            view = self.match.view(seats, self.now_ms)
            if isinstance(self.match, TurnBased):
                legal = self.match.legal([seat for seat in seats if self.state.seats[seat].bot is None])
        return _STATE % (
            self.history.version,
            self._encoded(view),
            self.json.dumps(legal),
            self.info,
            self.json.dumps({"seats": seats, "host": device is not None and device == self.state.host}),
            self.history.log(seats, self.told or 0),
            self.json.dumps(self.told is None),
            self.material,
        )

    def _encoded(self, view: Json | None) -> bytes:
        for known, text in self._views:
            if known is view:
                return text
        self._views.append((view, self.json.dumps(view)))
        return self._views[-1][1]


def presence_of(state: TableState, connections: Connections) -> Presence:
    here = connections.allowances()
    seated = {seat.device for seat in state.seats} - {None}
    return {
        "type": "presence",
        "seats": [seat.device in here or (seat.device is None and not seat.is_open) for seat in state.seats],
        "spectators": sum(sockets for device, sockets, _ in connections.everywhere() if device not in seated),
    }
