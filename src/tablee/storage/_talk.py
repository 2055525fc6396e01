"""Reading and writing talk."""

from collections.abc import Sequence
from contextlib import suppress

import sqlalchemy as sa

from tablee.storage._quota import Quota
from tablee.storage._schema import lines, quiet
from tablee.storage._threads import Threads
from tablee.tables.store import Conflict
from tablee.talk.store import KEPT, Line, Where


class SqlTalk:
    def __init__(self, threads: Threads, quota: Quota) -> None:
        self._threads, self._quota = threads, quota

    async def read(self, place: str, switches: Sequence[str]) -> tuple[list[Line], bool]:
        said = sa.select(lines.c.at_ms, lines.c.speaker, lines.c.body).filter_by(place=place).order_by("at_ms")
        is_off = sa.select(sa.exists().where(quiet.c.place.in_(switches)))

        def query(connection: sa.Connection) -> tuple[list[Line], bool]:
            return [Line(*row) for row in connection.execute(said)][-KEPT:], bool(connection.scalar(is_off))

        return await self._threads.read(query)

    async def add(self, where: Where, line: Line) -> None:
        self._quota.admit_change()
        latest = sa.select(lines.c.at_ms).filter_by(place=where.place).order_by(lines.c.at_ms.desc()).limit(KEPT)
        await self._write(
            lines.insert().values(where._asdict() | line._asdict()),
            lines.delete().where(lines.c.place == where.place, lines.c.at_ms.not_in(latest.correlate(None))),
        )

    async def turn_off(self, where: Where) -> None:
        with suppress(Conflict):  # it is off already
            await self._write(quiet.insert().values(where._asdict()))

    async def turn_on(self, switches: Sequence[str]) -> None:
        await self._write(quiet.delete().where(quiet.c.place.in_(switches)))

    async def erase(self, room_key: str, speakers: Sequence[str]) -> None:
        await self._write(lines.delete().where(lines.c.room_key == room_key, lines.c.speaker.in_(speakers)))

    async def clear(self, place: str) -> None:
        await self._write(lines.delete().filter_by(place=place, room_key=None))

    async def _write(self, *statements: sa.Executable) -> None:
        def change(connection: sa.Connection) -> None:
            for statement in statements:
                connection.execute(statement)

        await self._threads.write(change)
