"""Work on a whole database: moving its games to another, and deleting old ones."""

import re
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager

import sqlalchemy as sa

from tablee.storage._engine import existing_file, open_engine, run_alone, snapshot, translated_errors
from tablee.storage._schema import archives, entries, packs, tables
from tablee.tables.store import StorageError

BATCH = 500


def transfer(source_url: str, target_url: str) -> int:
    """Copies every table and pack, all or none, and returns how many tables. The source is left as it was."""
    with (
        _existing(source_url) as source,
        _opened(target_url) as target,
        translated_errors("Cannot copy the games"),
        snapshot(source) as reader,
        target.begin() as writer,
    ):
        known_packs = set(writer.scalars(sa.select(packs.c.id)))
        try:
            for table in (packs, tables, entries, archives):
                for rows in reader.execution_options(yield_per=BATCH).execute(table.select()).partitions():
                    if new := [row for row in rows if table is not packs or row.id not in known_packs]:
                        writer.execute(table.insert(), [dict(zip(table.c.keys(), row, strict=True)) for row in new])
        except sa.exc.IntegrityError:
            raise StorageError("The target already holds some of these games. Nothing was copied.") from None
        return reader.execute(sa.select(sa.func.count()).select_from(tables)).scalar_one()


def idle_tables(url: str, statuses: Sequence[str], before_ms: int) -> list[str]:
    """The tables in one of these states that have not changed since that time."""
    with _existing(url) as engine, translated_errors("Cannot read the database"), engine.connect() as connection:
        return list(connection.scalars(sa.select(tables.c.id).where(tables.c.status.in_(statuses), _idle(before_ms))))


def prune(url: str, ids: Sequence[str], before_ms: int) -> int:
    """Deletes those of these tables that are still idle, then the packs as old that no table names.

    Returns how many tables. Each transaction is short, so that games can go on meanwhile.
    """
    count = 0
    with _existing(url) as engine, translated_errors("Cannot delete from the database"):
        for start in range(0, len(ids), BATCH // 10):
            batch = tables.c.id.in_(ids[start : start + BATCH // 10])
            with engine.begin() as connection:
                # A write comes first, since SQLite does not let a reader wait for its turn to write.
                connection.execute(tables.update().where(batch, _idle(before_ms)).values(code=None))
                # Not RETURNING, which SQLite lacks before 3.35.
                doomed = list(connection.scalars(sa.select(tables.c.id).where(batch, _idle(before_ms))))
                for part in (entries, archives):
                    connection.execute(part.delete().where(part.c.table_id.in_(doomed)))
                count += connection.execute(tables.delete().where(tables.c.id.in_(doomed))).rowcount
        is_old = packs.c.at_ms < before_ms
        with snapshot(engine) as connection:
            unused = set(connection.scalars(sa.select(packs.c.id).where(is_old)))
            for state in connection.execution_options(yield_per=BATCH).scalars(sa.select(tables.c.state)):
                unused.difference_update(re.findall(r'"([0-9a-f]+)"', state))
        for pack_id in unused:
            with engine.begin() as connection:
                connection.execute(packs.delete().where(packs.c.id == pack_id, is_old))
        _give_space_back(engine)
    return count


def _give_space_back(engine: sa.Engine) -> None:
    if engine.dialect.name == "postgresql":
        with engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
            connection.exec_driver_sql("VACUUM tables, entries, archives, packs")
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
