"""Reading and writing rooms."""

from collections.abc import Sequence

import sqlalchemy as sa

from tablee.rooms.store import Sequel, StoredRoom
from tablee.storage._alerts import delete_alerts
from tablee.storage._quota import Quota
from tablee.storage._schema import archives, entries, links, results, rooms, tables
from tablee.storage._threads import Threads
from tablee.tables.store import Conflict, Entry, Header, RoomResult


class SqlRooms:
    def __init__(self, threads: Threads, quota: Quota) -> None:
        self._threads = threads
        self._quota = quota

    async def save(self, room: StoredRoom, new_tables: Sequence[tuple[Entry, Header]] = ()) -> None:
        await self.receive(room, [Sequel(header, [entry]) for entry, header in new_tables], [])

    async def receive(self, room: StoredRoom, sequels: Sequence[Sequel], ended: Sequence[RoomResult]) -> None:
        def change(connection: sa.Connection) -> None:
            save_room(connection, room)
            for header, new in sequels:
                is_known = new[0].version > 0
                row = tables.update().filter_by(id=header.id) if is_known else tables.insert()
                connection.execute(row, header._asdict())
                connection.execute(entries.insert(), [each._asdict() for each in new])
            if ended:
                connection.execute(results.insert(), [each._asdict() for each in ended])

        if room.version == 0 or sequels:
            await self._quota.admit_new()
        else:
            self._quota.admit_change()
        await self._threads.write(change)

    async def find(self, name: str) -> StoredRoom | None:
        def query(connection: sa.Connection) -> StoredRoom | None:
            select = rooms.select().where((rooms.c["key"] == name) | (rooms.c.link == name) | (rooms.c.code == name))
            earlier = rooms.select().join(links).where(links.c.link == name)
            row = connection.execute(select).first() or connection.execute(earlier).first()
            return None if row is None else StoredRoom(*row)

        return await self._threads.read(query)

    async def results(self, key: str, skip: int) -> list[RoomResult]:
        select = results.select().filter_by(room_key=key).order_by("at_ms", "table_id").offset(skip)
        return await self._threads.read(lambda connection: [RoomResult(*row) for row in connection.execute(select)])

    async def headers(self, key: str) -> list[Header]:
        select = tables.select().filter_by(room_key=key)
        return await self._threads.read(lambda connection: [Header(*row) for row in connection.execute(select)])

    async def delete(self, key: str) -> Sequence[str]:
        def change(connection: sa.Connection) -> Sequence[str]:
            # First, so that a deal that is being stored is waited for, and a later one finds the room changed.
            connection.execute(rooms.update().filter_by(key=key).values(version=-1))
            deleted = delete_tables(connection, tables.c.room_key == key)
            delete_rooms(connection, rooms.c["key"] == key)
            return deleted

        return await self._threads.write(change)


def save_room(connection: sa.Connection, room: StoredRoom) -> None:
    if room.version == 0:
        connection.execute(rooms.insert(), room._asdict())
        return
    before = sa.and_(rooms.c["key"] == room.key, rooms.c.version == room.version - 1)
    replaced = sa.select(rooms.c.link, rooms.c["key"]).where(before, rooms.c.link != room.link)
    connection.execute(links.insert().from_select(["link", "room_key"], replaced))
    if not connection.execute(rooms.update().where(before).values(room._asdict())).rowcount:
        raise Conflict("The room has changed.")


def delete_rooms(connection: sa.Connection, *which: sa.ColumnElement[bool]) -> None:
    for part in (links, results):
        connection.execute(part.delete().where(part.c.room_key.in_(sa.select(rooms.c["key"]).where(*which))))
    delete_alerts(connection, connection.scalars(sa.select(rooms.c["key"]).where(*which)).all())
    connection.execute(rooms.delete().where(*which))


def delete_tables(connection: sa.Connection, *which: sa.ColumnElement[bool]) -> Sequence[str]:
    # A write comes first, since SQLite does not let a reader wait for its turn to write.
    connection.execute(tables.update().where(*which).values(code=None))
    # Not RETURNING, which SQLite lacks before 3.35. On PostgreSQL, the lock keeps new entries out.
    doomed: Sequence[str] = connection.scalars(sa.select(tables.c.id).where(*which).with_for_update()).all()
    for part in (entries, archives):
        connection.execute(part.delete().where(part.c.table_id.in_(doomed)))
    delete_alerts(connection, doomed)
    connection.execute(tables.delete().where(tables.c.id.in_(doomed)))
    return doomed
