"""Reading and appending to tables' logs, off the event loop."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import sqlalchemy as sa

from tablee.storage._alerts import SqlAlerts
from tablee.storage._archive import archive, archived, packed
from tablee.storage._engine import open_engine
from tablee.storage._peers import SqlPeers
from tablee.storage._quota import Quota
from tablee.storage._rooms import SqlRooms
from tablee.storage._schema import address, entries, packs, pictures, results, rooms, tables, uptime
from tablee.storage._talk import SqlTalk
from tablee.storage._threads import Threads
from tablee.tables.store import Conflict, Entry, Header, Locked, Picture, RoomResult, StorageError, Summary

GATHER_SECONDS = 0.006
TIMERS_READ = 100
_STORED = "That entry is already stored."

log = logging.getLogger("tablee")


class _Write(NamedTuple):
    entry: Entry
    header: Header | None
    result: RoomResult | None
    done: asyncio.Future[None]

    @property
    def key(self) -> tuple[str, int]:
        return self.entry.table_id, self.entry.version


def _peers_of(engine: sa.Engine) -> SqlPeers:
    if engine.dialect.name != "postgresql":
        return SqlPeers()
    from tablee.storage._postgres import PostgresPeers  # SQLite's users need not load its driver

    return PostgresPeers(engine)


class SqlStore:
    """Writes that wait together share one commit."""

    def __init__(self, url: str, quota_mb: int = 0) -> None:
        engine = open_engine(url)
        self.peers = _peers_of(engine)
        self._threads = Threads(engine, self.peers)
        self.quota = Quota(self._threads, engine.url, quota_mb)
        self.rooms = SqlRooms(self._threads, self.quota)
        self.talk = SqlTalk(self._threads, self.quota)
        self.alerts = SqlAlerts(self._threads, self.quota)
        self._waiting: list[_Write] = []
        self._flushing: asyncio.Task[None] | None = None
        self._archiving: set[asyncio.Task[None]] = set()
        self._archiver = asyncio.Lock()

    def note_address(self, url: str) -> str | None:
        """As a server starts. Returns the last one's, if anyone has played here."""

        def swap(connection: sa.Connection) -> str | None:
            connection.execute(address.update().values(url=address.c.url))  # SQLite lets only a writer wait its turn
            earlier: str | None = connection.scalar(address.select())
            if earlier != url:
                connection.execute(address.delete())
                connection.execute(address.insert(), {"url": url})
            return (
                earlier
                if connection.scalar(sa.select(sa.exists(tables.select()) | sa.exists(rooms.select())))
                else None
            )

        with suppress(StorageError):  # a server must start on a full disk too
            return self._threads.transaction(swap)
        return None

    async def append(self, entry: Entry, header: Header | None = None, result: RoomResult | None = None) -> None:
        if entry.version == 0:
            await self.quota.admit_new()
        else:
            self.quota.admit_change()
        done = asyncio.get_running_loop().create_future()
        self._waiting.append(_Write(entry, header, result, done))
        if self._flushing is None:
            self._flushing = asyncio.create_task(self._flush())
        await done
        if header is not None and header.status == "over":
            self._archiving.add(task := asyncio.create_task(self._archive(header.id)))
            task.add_done_callback(self._archiving.discard)

    async def read(self, table_id: str, after: int = -1) -> tuple[Header, list[Entry]] | None:
        def query(connection: sa.Connection) -> tuple[Header, list[Entry]] | None:
            header = connection.execute(tables.select().where(tables.c.id == table_id)).first()
            if header is None:
                return None
            later = entries.select().where(entries.c.table_id == table_id, entries.c.version > after)
            found = [Entry(*row) for row in connection.execute(later.order_by("version"))]
            if found and found[0].version != after + 1:
                found[:0] = archived(connection, table_id)[after + 1 :]
            return Header(*header), found

        return await self._threads.read(query)

    async def find_code(self, code: str) -> str | None:
        select = sa.select(tables.c.id).filter_by(code=code)
        found: str | None = await self._threads.read(lambda connection: connection.scalar(select))
        return found

    async def summaries(self, ids: Sequence[str]) -> list[Summary]:
        own = entries.alias()
        last = sa.select(sa.func.max(own.c.version)).where(own.c.table_id == tables.c.id).scalar_subquery()
        select = (
            sa.select(tables, entries.c.at_ms, entries.c.to_move)
            .join_from(tables, entries)
            .where(tables.c.id.in_(ids), entries.c.version == last)
            .order_by(entries.c.at_ms.desc())
        )
        rows = await self._threads.read(lambda connection: connection.execute(select).all())
        return [Summary(Header(*row[:-2]), row.at_ms, row.to_move) for row in rows]

    async def read_timers(self) -> tuple[int, list[tuple[str, int]]]:
        ends = tables.c.turn_ends_ms
        select = sa.select(tables.c.id, ends).where(ends.is_not(None)).order_by(ends).limit(TIMERS_READ)

        def query(connection: sa.Connection) -> tuple[int, list[tuple[str, int]]]:
            return connection.execute(uptime.select()).scalar_one(), [(id, ms) for id, ms in connection.execute(select)]

        return await self._threads.read(query)

    async def advance_uptime(self, uptime_ms: int) -> None:
        update = uptime.update().where(uptime.c.ms < uptime_ms).values(ms=uptime_ms)
        await self._threads.write(lambda connection: connection.execute(update).close())

    async def add_pack(self, pack_id: str, body: str, at_ms: int) -> None:
        def insert(connection: sa.Connection) -> None:
            if not connection.execute(packs.update().filter_by(id=pack_id).values(at_ms=at_ms)).rowcount:
                connection.execute(packs.insert(), {"id": pack_id, "body": body, "at_ms": at_ms})

        if await self.read_pack(pack_id) is None:
            await self.quota.admit_new()
        with suppress(Conflict):
            await self._threads.write(insert)

    async def read_pack(self, pack_id: str) -> str | None:
        select = sa.select(packs.c.body).filter_by(id=pack_id)
        found: str | None = await self._threads.read(lambda connection: connection.scalar(select))
        return found

    async def add_picture(self, picture: Picture) -> None:
        def insert(connection: sa.Connection) -> None:
            if not connection.execute(pictures.update().filter_by(id=picture.id).values(at_ms=picture.at_ms)).rowcount:
                connection.execute(pictures.insert(), picture._asdict())

        await self.quota.admit_new()
        with suppress(Conflict):
            await self._threads.write(insert)

    async def read_picture(self, id: str) -> bytes | None:
        select = sa.select(pictures.c.content).filter_by(id=id)
        found: bytes | None = await self._threads.read(lambda connection: connection.scalar(select))
        return found

    async def pictures_of(self, owner: str) -> list[str]:
        select = sa.select(pictures.c.id).filter_by(owner=owner).order_by(pictures.c.at_ms.desc())
        return await self._threads.read(lambda connection: list(connection.scalars(select)))

    async def delete_picture(self, id: str) -> None:
        await self._threads.write(lambda connection: connection.execute(pictures.delete().filter_by(id=id)).close())

    async def close(self) -> None:
        if self._flushing is not None:
            await self._flushing
        await asyncio.gather(*self._archiving)
        await self.quota.close()
        self._threads.close()

    async def _archive(self, table_id: str) -> None:
        """Only saves space, so it may fail."""

        def pack(connection: sa.Connection) -> tuple[bytes, int] | None:
            rows = connection.execute(entries.select().filter_by(table_id=table_id).order_by("version"))
            earlier = [Entry(*row) for row in rows][:-1]
            is_whole = earlier and earlier[-1].version == len(earlier) - 1
            return (packed(earlier), len(earlier)) if is_whole else None

        try:
            async with self._archiver:
                if made := await self._threads.read(pack):
                    with suppress(Conflict):
                        await self._threads.write(lambda connection: archive(connection, table_id, *made))
        except StorageError as error:
            log.warning("A finished game stays uncompressed. %s", error)

    async def _flush(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            errors = await self._threads.as_writer(partial(self._write, batch))
            for write, error in zip(batch, errors, strict=True):
                if write.done.cancelled():
                    continue
                if error is None:
                    write.done.set_result(None)
                else:
                    write.done.set_exception(error)
            if self._waiting or len(batch) > 1:
                await asyncio.sleep(GATHER_SECONDS)  # a busy server does better with fewer, larger commits
        self._flushing = None

    def _write(self, batch: list[_Write]) -> list[Exception | None]:
        try:
            taken = self._threads.transaction(partial(self._commit, batch))
        except Conflict as conflict:
            if len(batch) == 1:
                return [conflict]
            return [self._write([write])[0] for write in batch]  # only the one at fault should fail
        except Exception as error:
            kind = Locked if isinstance(error, Locked) else StorageError
            return [kind(str(error)) for _ in batch]
        return [Conflict(_STORED) if write.key in taken else None for write in batch]

    def _commit(self, batch: list[_Write], connection: sa.Connection) -> set[tuple[str, int]]:
        """Returns the keys that a peer took first, which it leaves out. In a race that is usual, so the rest go on."""
        taken = self.peers.announce(connection, [write.key for write in batch])
        batch = [write for write in batch if write.key not in taken]
        for entry, header, result, _ in batch:
            if header is not None:
                change = tables.update().filter_by(id=header.id) if entry.version else tables.insert()
                connection.execute(change, header._asdict())
            if result is not None:
                connection.execute(results.insert(), result._asdict())
        if batch:
            connection.execute(entries.insert(), [write.entry._asdict() for write in batch])
        return taken
