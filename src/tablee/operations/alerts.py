"""The operations of alerts, which only a server has."""

from tablee.alerts import Alerts
from tablee.alerts.shapes import BrowserSubscription, Endpoint, Nudged, Subscribed
from tablee.core.i18n import Language
from tablee.core.match import Refused
from tablee.operations._declaring import operation
from tablee.operations._home import Call
from tablee.operations.limits import Rate
from tablee.tables import Table

ALERTS = Rate(600, 2, "Too many requests about alerts. Wait a moment.")


@operation("POST tables/{id}/alerts", rate=ALERTS)
async def subscribe_at_table(
    call: Call, id: str, token: str, subscription: BrowserSubscription, language: Language = "en"
) -> Subscribed:
    table, _ = await _seated(call, id, token)
    await _alerts(call).subscribe(table, token, subscription, language)
    return {"on": True}


@operation("POST tables/{id}/alerts/off", rate=ALERTS)
async def unsubscribe_at_table(call: Call, id: str, token: str, endpoint: Endpoint) -> Subscribed:
    table, _ = await _seated(call, id, token)
    for scope in filter(None, [*reversed(table.state.earlier), table.id, table.state.rematch]):
        await _alerts(call).unsubscribe(scope, token, endpoint)
    return {"on": False}


@operation("POST rooms/{id}/alerts", rate=ALERTS)
async def subscribe_in_room(
    call: Call, id: str, token: str, subscription: BrowserSubscription, language: Language = "en"
) -> Subscribed:
    room = await call.rooms.room(id, [token])
    room.state.holder(token)
    await _alerts(call).subscribe(room, token, subscription, language)
    return {"on": True}


@operation("POST rooms/{id}/alerts/off", rate=ALERTS)
async def unsubscribe_in_room(call: Call, id: str, token: str, endpoint: Endpoint) -> Subscribed:
    room = await call.rooms.room(id, [token])
    room.state.holder(token)
    await _alerts(call).unsubscribe(room.key, token, endpoint)
    return {"on": False}


@operation("POST tables/{id}/nudge", rate=ALERTS)
async def nudge(call: Call, id: str, token: str) -> Nudged:
    table, seats = await _seated(call, id, token)
    table.state.require("playing")
    if table.to_move is None or table.to_move in seats or not table.state.seats[table.to_move].is_played_by_person:
        raise Refused("nobody_to_nudge", "The game is not waiting for another person.")
    return await _alerts(call).nudge(table, seats[0])


async def _seated(call: Call, id: str, token: str) -> tuple[Table, list[int]]:
    table = await call.tables.table(id)
    actor, _ = await call.rooms.actor_at(table, [token])
    table.state.require_known(actor)
    if not (seats := table.state.seats_of(actor)):
        raise Refused("spectator", "Only a player can do that.")
    return table, seats


def _alerts(call: Call) -> Alerts:
    if call.home.alerts is None:
        raise Refused("needs_server", "Alerts need a server.")
    return call.home.alerts
