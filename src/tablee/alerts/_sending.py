"""Handing a stored alert to its push service, and acting on the answer, as RFC 8030 has it."""

import logging

from tablee.alerts._holders import has_ended, room_of, seats_of
from tablee.alerts._news import minded
from tablee.alerts.courier import SEND_MS, Courier, Parcel
from tablee.alerts.shapes import Kind, Shown
from tablee.alerts.store import Alert, AlertStore, Subscription
from tablee.core.match import Refused
from tablee.rooms import Rooms

LEASE_MS = SEND_MS + 4000  # after which another try is due, if this process has died
FIRST_WAIT_MS, LONGEST_WAIT_MS = 2000, 3_600_000
LONGEST_QUIET_MS = 86_400_000

log = logging.getLogger("tablee")


async def send(rooms: Rooms, store: AlertStore, courier: Courier, key: str, alert: Alert, to: Subscription) -> None:
    clock, service = rooms.services.clock, courier.service(to.endpoint)
    if not await store.put_off(alert, clock.now_ms() + LEASE_MS):
        return
    left_ms = alert.ends_ms - clock.now_ms()
    shown: Shown = rooms.services.json.loads(alert.body)
    if service is None or left_ms <= 0 or not await _still_holds(rooms, alert, shown["kind"], to):
        await store.drop(alert)
        return
    parcel = Parcel(alert.body.encode(), shown["tag"], left_ms // 1000, is_urgent=shown["kind"] != "end")
    status, wait_ms = await courier.send(key, to, parcel)
    if status is None or status in (408, 429) or status >= 500:
        due_ms = clock.now_ms() + min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 2**alert.tries)
        if wait_ms is not None:
            await store.hush(to.browser, clock.now_ms() + min(wait_ms, LONGEST_QUIET_MS))
        await store.put_off(alert._replace(tries=alert.tries + 1), due_ms)
        if not alert.tries:
            log.warning("An alert will be sent again.", extra={"service": service, "status": status})
        return
    await store.drop(alert)
    if status in (404, 410):
        await store.forget(to.browser)
    elif status >= 300:
        log.warning("A push service refused an alert.", extra={"service": service, "status": status})


async def _still_holds(rooms: Rooms, alert: Alert, kind: Kind, to: Subscription) -> bool:
    """While the alert waited, its token may have been withdrawn, or its seat taken back from a bot."""
    try:
        table = await rooms.tables.table(alert.table_id)
    except Refused as why:
        if why.code not in ("no_table", "damaged"):
            raise
        return False
    room = await room_of(rooms, table)
    if has_ended(to, table, room):
        return False
    return kind != "minded" or not set(minded(table.info())).isdisjoint(seats_of(to, table, room))
