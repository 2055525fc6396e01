"""Work on a whole database: moving its games to another, and deleting old ones."""

import re
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import Any

import sqlalchemy as sa

from tablee.storage._engine import existing_file, open_engine, run_alone, snapshot, translated_errors
from tablee.storage._rooms import delete_tables
from tablee.storage._schema import archives, entries, packs, results, rooms, tables, uptime
from tablee.tables.store import StorageError

BATCH = 500


def transfer(source_url: str, target_url: str) -> int:
    """Copies every table, room and pack, all or none, and returns how many tables. The source is left as it was."""
    with (
        _existing(source_url) as source,
        _opened(target_url) as target,
        translated_errors("Cannot copy the games"),
        snapshot(source) as reader,
        target.begin() as writer,
    ):
        known_packs = set(writer.scalars(sa.select(packs.c.id)))
        later_ms = writer.execute(uptime.select()).scalar_one() - reader.execute(uptime.select()).scalar_one()
        try:
            for table in (packs, rooms, results, tables, entries, archives):
                for rows in reader.execution_options(yield_per=BATCH).execute(table.select()).partitions():
                    if new := [row for row in rows if table is not packs or row.id not in known_packs]:
                        writer.execute(table.insert(), [_copied(table, row, later_ms) for row in new])
        except sa.exc.IntegrityError:
            raise StorageError("The target already holds some of these games. Nothing was copied.") from None
        return reader.execute(sa.select(sa.func.count()).select_from(tables)).scalar_one()


def _copied(table: sa.Table, row: Sequence[Any], later_ms: int) -> dict[str, Any]:
    """Each database has its own uptime, and a turn timer keeps the time that it had left."""
    values = dict(zip(table.c.keys(), row, strict=True))
    if values.get("turn_ends_ms") is not None:
        values["turn_ends_ms"] += later_ms
    return values


def idle_tables(url: str, statuses: Sequence[str], before_ms: int) -> list[str]:
    """The tables in one of these states that have not changed since that time."""
    with _existing(url) as engine, translated_errors("Cannot read the database"), engine.connect() as connection:
        return list(connection.scalars(sa.select(tables.c.id).where(tables.c.status.in_(statuses), _idle(before_ms))))


def prune(url: str, ids: Sequence[str], before_ms: int) -> int:
    """Deletes those of these tables that are still idle, then the rooms and packs as old that are of no use.

    Returns how many tables. Each transaction is short, so that games can go on meanwhile.
    """
    count = 0
    with _existing(url) as engine, translated_errors("Cannot delete from the database"):
        for start in range(0, len(ids), BATCH // 10):
            batch = tables.c.id.in_(ids[start : start + BATCH // 10])
            with engine.begin() as connection:
                count += delete_tables(connection, batch, _idle(before_ms))
        is_used = [sa.exists().where(part.c.room_key == rooms.c["key"]) for part in (tables, results)]
        with engine.begin() as connection:
            connection.execute(rooms.delete().where(rooms.c.at_ms < before_ms, ~sa.or_(*is_used)))
        is_old = packs.c.at_ms < before_ms
        with snapshot(engine) as connection:
            unused = set(connection.scalars(sa.select(packs.c.id).where(is_old)))
            states = sa.union_all(sa.select(tables.c.state), sa.select(rooms.c.state))
            for state in connection.execution_options(yield_per=BATCH).scalars(states):
                unused.difference_update(re.findall(r'"([0-9a-f]+)"', state))
        for pack_id in unused:
            with engine.begin() as connection:
                connection.execute(packs.delete().where(packs.c.id == pack_id, is_old))
        _give_space_back(engine)
    return count


def _give_space_back(engine: sa.Engine) -> None:
    if engine.dialect.name == "postgresql":
        with engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
            connection.exec_driver_sql("VACUUM tables, entries, archives, packs, rooms")
        return
    if run_alone(engine, "PRAGMA freelist_count")[0]:  # a file that does not yet shrink by itself is rewritten, once
        run_alone(engine, "PRAGMA auto_vacuum=FULL")
        run_alone(engine, "VACUUM")
    run_alone(engine, "PRAGMA wal_checkpoint(TRUNCATE)")


def _idle(before_ms: int) -> sa.ColumnElement[bool]:
    return ~sa.exists().where(entries.c.table_id == tables.c.id, entries.c.at_ms >= before_ms)


@contextmanager
def _opened(url: str, *, create: bool = True) -> Iterator[sa.Engine]:
    engine = open_engine(url, create=create)
    try:
        yield engine
    finally:
        engine.dispose()


def _existing(url: str) -> AbstractContextManager[sa.Engine]:
    existing_file(url)
    return _opened(url, create=False)
