"""What a table tells its devices: the state that each may see, and who is there."""

from dataclasses import dataclass, field
from typing import Any

from tablee.core.match import Json, Match, TurnBased
from tablee.tables._table.connections import Connection, Connections
from tablee.tables._table.history import History
from tablee.tables._table.state import TableState
from tablee.tables.people import Actor
from tablee.tables.services import JsonCodec
from tablee.tables.shapes import Presence, TableInfo, You

_STATE = b'{"type":"state","version":%d,"view":%b,"legal":%b,"table":%b,"you":%b,"log":%b,"fresh":%b,"material":%b}'
_PATCH = b'{"type":"patch","version":%d,"changes":%b,"log":%b}'


def changes(old: Any, new: Any) -> Any:
    """`[new]`, or for objects with the same keys and lists of the same length, the changes by key or by index."""
    if type(new) is dict:
        if type(old) is dict and old.keys() == new.keys():
            return {key: changes(old[key], value) for key, value in new.items() if value != old[key]}
    elif type(new) is list and type(old) is list and len(old) == len(new):
        return {str(index): changes(old[index], value) for index, value in enumerate(new) if value != old[index]}
    return [new]


@dataclass(slots=True)
class StateMessages:
    """Each device's `State` or `Patch` at one version. It is worked out once for all of a device's sockets."""

    json: JsonCodec
    now_ms: int
    state: TableState
    match: Match[Any] | None
    history: History
    info: TableInfo
    material: Json | None
    told: int | None  # how many lines of the log the devices have; None for one that has just arrived
    _shown: dict[Actor, Json] = field(init=False, default_factory=dict)

    def send_to(self, connection: Connection) -> None:
        actor, before = connection.actor, connection.shown
        now = self._shown.get(actor) or self._shown.setdefault(actor, self._shown_to(actor))
        log = self.history.log(now["you"]["seats"], self.told or 0)
        if before is None or self.material is not None:
            parts, is_fresh = map(self.json.dumps, now.values()), self.json.dumps(self.told is None)
            connection.send(_STATE % (self.history.version, *parts, log, is_fresh, self.json.dumps(self.material)))
        else:
            patch = {key: changes(before[key], part) for key, part in now.items() if part != before[key]}
            connection.send(_PATCH % (self.history.version, self.json.dumps(patch), log))
        if connection.takes_patches:
            connection.shown = now

    def _shown_to(self, actor: Actor) -> Json:
        seats = self.state.seats_of(actor)
        view, legal = self.history.final_view, []
        if view is None and self.match is not None:
            view = self.match.view(seats, self.now_ms)
            if isinstance(self.match, TurnBased) and self.match.to_move in seats:
                legal = self.match.legal([seat for seat in seats if self.state.seats[seat].bot is None])
        you = You(seats=seats, host=self.state.is_host(actor))
        if self.state.is_slow and seats:
            you["defaults"] = all(self.state.seats[seat].defaults for seat in seats)
        return {"view": view, "legal": legal, "table": self.info, "you": you}


def presence_of(state: TableState, connections: Connections) -> Presence:
    here = connections.allowances()
    return {
        "type": "presence",
        "seats": [at in here or (seat.device is None and not seat.is_open) for at, seat in enumerate(state.seats)],
        "spectators": sum(sockets for _, seats, sockets, _ in connections.everywhere() if not seats),
    }
