"""Reading and writing rooms."""

from collections.abc import Sequence

import sqlalchemy as sa

from tablee.rooms.store import StoredRoom
from tablee.storage._schema import archives, entries, results, rooms, tables
from tablee.storage._threads import Threads
from tablee.tables.store import Conflict, Header, RoomResult


class SqlRooms:
    def __init__(self, threads: Threads) -> None:
        self._threads = threads

    async def save(self, room: StoredRoom) -> None:
        def change(connection: sa.Connection) -> None:
            if room.version == 0:
                connection.execute(rooms.insert(), room._asdict())
            else:
                update = rooms.update().filter_by(key=room.key, version=room.version - 1).values(room._asdict())
                if not connection.execute(update).rowcount:
                    raise Conflict("The room has changed.")

        await self._threads.write(change)

    async def find(self, name: str) -> StoredRoom | None:
        select = rooms.select().where((rooms.c["key"] == name) | (rooms.c.link == name) | (rooms.c.code == name))
        row = await self._threads.read(lambda connection: connection.execute(select).first())
        return None if row is None else StoredRoom(*row)

    async def results(self, key: str, skip: int) -> list[RoomResult]:
        select = results.select().filter_by(room_key=key).order_by("at_ms", "table_id").offset(skip)
        return await self._threads.read(lambda connection: [RoomResult(*row) for row in connection.execute(select)])

    async def headers(self, key: str) -> list[Header]:
        select = tables.select().filter_by(room_key=key)
        return await self._threads.read(lambda connection: [Header(*row) for row in connection.execute(select)])

    async def delete(self, key: str) -> None:
        def change(connection: sa.Connection) -> None:
            delete_tables(connection, tables.c.room_key == key)
            connection.execute(results.delete().filter_by(room_key=key))
            connection.execute(rooms.delete().filter_by(key=key))

        await self._threads.write(change)


def delete_tables(connection: sa.Connection, *which: sa.ColumnElement[bool]) -> int:
    # A write comes first, since SQLite does not let a reader wait for its turn to write.
    connection.execute(tables.update().where(*which).values(code=None))
    # Not RETURNING, which SQLite lacks before 3.35. On PostgreSQL, the lock keeps new entries out.
    doomed: Sequence[str] = connection.scalars(sa.select(tables.c.id).where(*which).with_for_update()).all()
    for part in (entries, archives):
        connection.execute(part.delete().where(part.c.table_id.in_(doomed)))
    return connection.execute(tables.delete().where(tables.c.id.in_(doomed))).rowcount
