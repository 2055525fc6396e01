"""Reading and writing subscriptions and alerts. `tablee.alerts.store` says what each call does."""

from collections.abc import Callable, Sequence
from contextlib import suppress

import sqlalchemy as sa

from tablee.alerts.store import WHEN_ATTENDED, Alert, Past, Subscription, Watch
from tablee.storage._quota import Quota
from tablee.storage._schema import alerts, entries, push_key, subscriptions, tables, watches
from tablee.storage._threads import Threads
from tablee.tables.store import Conflict

_HAS_MOVED = sa.exists().where(entries.c.table_id == watches.c.table_id, entries.c.version > watches.c.version)
_WATCHES = sa.select(watches, _HAS_MOVED).where(_HAS_MOVED | (watches.c.due_ms <= sa.bindparam("now")))
_UNWATCHED = sa.select(tables.c.id).where(
    tables.c.room_key.in_(sa.select(subscriptions.c.scope)),
    tables.c.status != "over",
    ~sa.exists().where(watches.c.table_id == tables.c.id),
)
_ALERTS = (
    sa.select(alerts, subscriptions)
    .outerjoin_from(
        alerts,
        subscriptions,
        (subscriptions.c.browser == alerts.c.browser) & (subscriptions.c.secret == alerts.c.secret),
    )
    .where(alerts.c.due_ms <= sa.bindparam("now"), sa.func.coalesce(subscriptions.c.quiet_ms, 0) <= sa.bindparam("now"))
    .order_by(alerts.c.due_ms)
)
_ANYONE = sa.select(sa.exists(subscriptions.select()) | sa.exists(watches.select()) | sa.exists(alerts.select()))


class SqlAlerts:
    def __init__(self, threads: Threads, quota: Quota) -> None:
        self._quota = quota
        self._threads = threads

    async def key(self, new: str) -> str:
        select = sa.select(push_key.c.pem)
        while (pem := await self._threads.read(lambda connection: connection.scalar(select))) is None:
            with suppress(Conflict):
                await self._change(push_key.insert().values(id=1, pem=new))
        return str(pem)

    async def subscribe(self, subscription: Subscription, most: int, *, is_room: bool) -> None:
        scope, values = subscription.scope, subscription._asdict()
        of_token = (subscriptions.c.scope == scope) & (subscriptions.c.secret == subscription.secret)
        renewal = {name: values[name] for name in ("p256dh", "auth", "language")}

        def change(connection: sa.Connection) -> None:
            if connection.execute(subscriptions.update().where(_is(subscription)).values(renewal)).rowcount:
                return
            newest = sa.select(subscriptions.c.browser).where(of_token).order_by(subscriptions.c.at_ms.desc())
            kept = connection.scalars(newest.limit(most - 1)).all()
            connection.execute(subscriptions.delete().where(of_token, subscriptions.c.browser.not_in(kept)))
            connection.execute(subscriptions.insert(), values)
            if is_room:
                _look_again(connection, watches.c.table_id.in_(sa.select(tables.c.id).filter_by(room_key=scope)))
            else:
                _watch(connection, scope)

        if not await self._threads.read(
            lambda connection: connection.scalar(subscriptions.select().where(_is(subscription)))
        ):
            await self._quota.admit_new()
        await self._insist(change)

    async def subscriptions(self, scopes: Sequence[str]) -> list[Subscription]:
        select = subscriptions.select().where(subscriptions.c.scope.in_(scopes))
        return await self._threads.read(lambda connection: [Subscription(*row) for row in connection.execute(select)])

    async def unsubscribe(self, ended: Sequence[Subscription]) -> None:
        await self._change(*(subscriptions.delete().where(_is(each)) for each in ended))

    async def forget(self, browser: str) -> None:
        await self._change(subscriptions.delete().filter_by(browser=browser))

    async def hush(self, browser: str, until_ms: int) -> None:
        await self._change(subscriptions.update().filter_by(browser=browser).values(quiet_ms=until_ms))

    async def follow(self, table_id: str, rematch: str) -> None:
        there, own = subscriptions.alias(), subscriptions.c
        is_there = sa.exists().where(
            there.c.scope == rematch, there.c.secret == own.secret, there.c.browser == own.browser
        )

        def change(connection: sa.Connection) -> None:
            connection.execute(subscriptions.update().where(own.scope == table_id, ~is_there).values(scope=rematch))
            connection.execute(subscriptions.delete().filter_by(scope=table_id))
            _watch(connection, rematch)

        await self._insist(change)

    async def due(self, now_ms: int) -> tuple[list[Watch], list[tuple[Alert, Subscription | None]]] | None:
        def query(connection: sa.Connection) -> tuple[list[Watch], list[tuple[Alert, Subscription | None]]] | None:
            if not connection.scalar(_ANYONE):
                return None
            found = [Watch(id, serial=-1) for id in connection.scalars(_UNWATCHED)]
            for *row, has_moved in connection.execute(_WATCHES, {"now": now_ms}):
                watch = Watch(*row)
                found.append(watch._replace(due_ms=None) if has_moved and watch.due_ms == WHEN_ATTENDED else watch)
            cut, rows = len(Alert._fields), connection.execute(_ALERTS, {"now": now_ms})
            return found, [(Alert(*row[:cut]), Subscription(*row[cut:]) if row[cut] else None) for row in rows]

        return await self._threads.read(query)

    async def watch(self, table_id: str) -> Watch | None:
        select = watches.select().filter_by(table_id=table_id)
        row = await self._threads.read(lambda connection: connection.execute(select).first())
        return None if row is None else Watch(*row)

    async def past(self, table_id: str, version: int, to_move: int | None) -> Past:
        def latest(column: sa.Column[int], *which: sa.ColumnElement[bool]) -> sa.ColumnElement[int]:
            select = sa.select(column).where(entries.c.table_id == table_id, *which).order_by(entries.c.version.desc())
            return sa.func.coalesce(select.limit(1).scalar_subquery(), 0)

        at, number = entries.c.at_ms, entries.c.version
        waited = latest(number, number <= version, entries.c.to_move.is_distinct_from(to_move))
        select = sa.select(latest(at, number == 0), latest(at), waited)
        return await self._threads.read(lambda connection: Past(*connection.execute(select).one()))

    async def note(self, watch: Watch, turn: str, new: Sequence[Alert], /) -> bool:
        def change(connection: sa.Connection) -> bool:
            before = watches.update().filter_by(table_id=watch.table_id, serial=watch.serial - 1)
            if watch.serial == 0:
                connection.execute(watches.insert(), watch._asdict())
            elif not connection.execute(before.values(watch._asdict())).rowcount:
                return False
            is_outdated = alerts.c.turn.not_in(["", turn]) | alerts.c.browser.in_([each.browser for each in new])
            connection.execute(alerts.delete().where(alerts.c.table_id == watch.table_id, is_outdated))
            if new:
                connection.execute(alerts.insert(), [each._asdict() for each in new])
            return True

        with suppress(Conflict):
            return await self._threads.write(change)
        return False

    async def close(self, watch: Watch) -> None:
        def change(connection: sa.Connection) -> None:
            if connection.execute(watches.delete().filter_by(table_id=watch.table_id, serial=watch.serial)).rowcount:
                connection.execute(subscriptions.delete().filter_by(scope=watch.table_id))

        await self._threads.write(change)

    async def put_off(self, alert: Alert, due_ms: int) -> bool:
        update = (
            alerts.update().filter_by(**_same(alert), tries=alert.tries).values(due_ms=due_ms, tries=alert.tries + 1)
        )
        return await self._threads.write(lambda connection: connection.execute(update).rowcount > 0)

    async def drop(self, alert: Alert) -> None:
        await self._change(alerts.delete().filter_by(**_same(alert)))

    async def _change(self, *statements: sa.Executable) -> None:
        await self._threads.write(lambda connection: [connection.execute(each).rowcount for each in statements])

    async def _insist(self, change: Callable[[sa.Connection], None]) -> None:
        """A row that another process inserted at the same moment is found the second time."""
        try:
            await self._threads.write(change)
        except Conflict:
            await self._threads.write(change)


def delete_alerts(connection: sa.Connection, scopes: Sequence[str]) -> None:
    """Of these tables or rooms."""
    for column in (subscriptions.c.scope, watches.c.table_id, alerts.c.table_id):
        connection.execute(column.table.delete().where(column.in_(scopes)))


def copy_alerts(reader: sa.Connection, writer: sa.Connection) -> None:
    """A subscription holds for one key. A target that has subscribers keeps its own, and so takes none."""
    key = reader.scalar(sa.select(push_key.c.pem))
    if key is None or (writer.scalar(subscriptions.select()) and writer.scalar(sa.select(push_key.c.pem)) != key):
        return
    writer.execute(push_key.delete())
    for table in (push_key, subscriptions, watches, alerts):
        if rows := [row._asdict() for row in reader.execute(table.select())]:
            writer.execute(table.insert(), rows)


def _is(it: Subscription) -> sa.ColumnElement[bool]:
    own = subscriptions.c
    return sa.and_(own.scope == it.scope, own.secret == it.secret, own.browser == it.browser)


def _same(alert: Alert) -> dict[str, object]:
    return {"table_id": alert.table_id, "browser": alert.browser, "serial": alert.serial}


def _look_again(connection: sa.Connection, which: sa.ColumnElement[bool]) -> int:
    return connection.execute(watches.update().where(which).values(serial=watches.c.serial + 1, due_ms=0)).rowcount


def _watch(connection: sa.Connection, table_id: str) -> None:
    if not _look_again(connection, watches.c.table_id == table_id):
        connection.execute(watches.insert(), Watch(table_id)._asdict())
