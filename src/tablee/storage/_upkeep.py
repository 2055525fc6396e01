"""Work on a whole database: moving its games to another, and deleting old ones."""

import re
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager
from functools import partial
from typing import Any, NamedTuple

import sqlalchemy as sa

from tablee.storage._alerts import copy_alerts
from tablee.storage._engine import existing_file, open_engine, run_alone, snapshot, translated_errors
from tablee.storage._rooms import delete_rooms, delete_tables
from tablee.storage._schema import (
    archives,
    entries,
    lines,
    links,
    packs,
    pictures,
    quiet,
    results,
    rooms,
    tables,
    uptime,
)
from tablee.storage._sole_server import as_sole_server
from tablee.tables.store import StorageError

BATCH = 500
DELETED_AT_ONCE = 50

_OTHER_SESSIONS = """SELECT pid FROM pg_stat_activity WHERE pid <> pg_backend_pid()
AND datname = current_database() AND application_name = current_setting('application_name')"""

Condition = sa.ColumnElement[bool]


class Stale(NamedTuple):
    """The ids of what a prune deletes."""

    finished: list[str]
    lobbies: list[str]
    unfinished: list[str]
    rooms: list[str]
    packs: list[str]
    pictures: list[str]


def transfer(source_url: str, target_url: str) -> int:
    """Copies every table, room and pack, all or none, and returns how many tables. The source keeps them all."""
    with (
        _unserved(source_url) as source,
        _opened(target_url) as target,
        translated_errors("Cannot copy the games"),
        snapshot(source) as reader,
        target.begin() as writer,
    ):
        known = {table: set(writer.scalars(sa.select(table.c.id))) for table in (packs, pictures)}
        later_ms = writer.execute(uptime.select()).scalar_one() - reader.execute(uptime.select()).scalar_one()
        try:
            for table in (packs, pictures, rooms, links, results, tables, entries, archives, lines, quiet):
                for rows in reader.execution_options(yield_per=BATCH).execute(table.select()).partitions():
                    if new := [row for row in rows if table not in known or row.id not in known[table]]:
                        writer.execute(table.insert(), [_copied(table, row, later_ms) for row in new])
            copy_alerts(reader, writer)
        except sa.exc.IntegrityError:
            raise StorageError("The target already holds some of these games. Nothing was copied.") from None
        return reader.execute(sa.select(sa.func.count()).select_from(tables)).scalar_one()


def _copied(table: sa.Table, row: Sequence[Any], later_ms: int) -> dict[str, Any]:
    """Each database has its own uptime, and a turn timer keeps the time that it had left."""
    values = dict(zip(table.c.keys(), row, strict=True))
    if values.get("turn_ends_ms") is not None:
        values["turn_ends_ms"] += later_ms
    return values


def stale(url: str, before_ms: int, *, with_unfinished: bool, with_packs: bool, with_rooms: bool = False) -> Stale:
    """What has not changed since that time, and is of no use to anything that stays."""
    statuses = ["over", "lobby", *(["playing"] if with_unfinished else [])]
    is_going = tables.c.status.in_(statuses) & _idle(before_ms)
    with existing(url) as engine, translated_errors("Cannot read the database"), snapshot(engine) as connection:
        going = connection.execute(sa.select(tables.c.id, tables.c.status).where(is_going)).all()
        room_goes = _is_idle_room(before_ms, ~is_going) & (sa.true() if with_rooms else ~_has_results_or_work())
        old_packs = _unused_packs(connection, before_ms, ~is_going, ~room_goes) if with_packs else set()
        return Stale(
            finished=[id for id, status in going if status == "over"],
            lobbies=[id for id, status in going if status == "lobby"],
            unfinished=[id for id, status in going if status == "playing"],
            rooms=list(connection.scalars(sa.select(rooms.c["key"]).where(room_goes))),
            packs=list(old_packs),
            pictures=list(_unused_pictures(connection, before_ms, old_packs, ~room_goes)) if with_packs else [],
        )


def prune(url: str, listed: Stale, before_ms: int) -> Stale:
    """Deletes what is listed and nothing else, unless it has been used since. Returns what it deleted.

    Each transaction is short, so that games can go on meanwhile.
    """
    with existing(url) as engine, translated_errors("Cannot delete from the database"):
        for ids in _batches([*listed.finished, *listed.lobbies, *listed.unfinished]):
            with engine.begin() as connection:
                delete_tables(connection, tables.c.id.in_(ids), _idle(before_ms))
        for keys in _batches(listed.rooms):
            with engine.begin() as connection:
                delete_rooms(connection, rooms.c["key"].in_(keys), _is_idle_room(before_ms, sa.true()))
        with snapshot(engine) as connection:
            unused = _unused_packs(connection, before_ms, sa.true(), sa.true()) if listed.packs else set()
        for pack_id in unused.intersection(listed.packs):
            with engine.begin() as connection:
                connection.execute(packs.delete().where(packs.c.id == pack_id, packs.c.at_ms < before_ms))
        with snapshot(engine) as connection:
            unused = _unused_pictures(connection, before_ms, set(), sa.true()) if listed.pictures else set()
        for ids in _batches(list(unused.intersection(listed.pictures))):
            with engine.begin() as connection:
                connection.execute(pictures.delete().where(pictures.c.id.in_(ids), pictures.c.at_ms < before_ms))
        _give_space_back(engine)
        with engine.connect() as connection:
            left = set(
                connection.scalars(
                    sa.union_all(*map(sa.select, (tables.c.id, rooms.c["key"], packs.c.id, pictures.c.id)))
                )
            )
    return Stale(*([id for id in ids if id not in left] for ids in listed))


def _batches(ids: Sequence[str]) -> Iterator[Sequence[str]]:
    return (ids[start : start + DELETED_AT_ONCE] for start in range(0, len(ids), DELETED_AT_ONCE))


def _is_idle_room(before_ms: int, table_stays: Condition) -> Condition:
    return (rooms.c.at_ms < before_ms) & ~sa.exists().where(tables.c.room_key == rooms.c["key"], table_stays)


def _has_results_or_work() -> Condition:
    # Only a class's set has the first of these fields, and only a room's own pack the second.
    work = (rooms.c.state.contains(field, autoescape=True) for field in ('"given_ms":', '"chosen_ms":'))
    return sa.or_(sa.exists().where(results.c.room_key == rooms.c["key"]), *work)


def _unused_packs(connection: sa.Connection, before_ms: int, table_stays: Condition, room_stays: Condition) -> set[str]:
    unused = set(connection.scalars(sa.select(packs.c.id).where(packs.c.at_ms < before_ms)))
    states = sa.union_all(sa.select(tables.c.state).where(table_stays), sa.select(rooms.c.state).where(room_stays))
    for state in connection.execution_options(yield_per=BATCH).scalars(states):
        unused.difference_update(re.findall(r'"([0-9a-f]+)"', state))
    return unused


def _unused_pictures(
    connection: sa.Connection, before_ms: int, packs_going: set[str], room_stays: Condition
) -> set[str]:
    unused = set(connection.scalars(sa.select(pictures.c.id).where(pictures.c.at_ms < before_ms)))
    texts = sa.union_all(
        sa.select(packs.c.id, packs.c.body), sa.select(rooms.c["key"], rooms.c.state).where(room_stays)
    )
    for id, text in connection.execution_options(yield_per=BATCH).execute(texts):
        if id not in packs_going:
            unused.difference_update(re.findall("@([0-9a-f]{32})", text))
    return unused


def _give_space_back(engine: sa.Engine) -> None:
    if engine.dialect.name == "postgresql":
        with engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
            connection.exec_driver_sql("VACUUM tables, entries, archives, packs, pictures, rooms")
        return
    if run_alone(engine, "PRAGMA freelist_count")[0]:  # a file that does not yet shrink by itself is rewritten, once
        run_alone(engine, "PRAGMA auto_vacuum=FULL")
        run_alone(engine, "VACUUM")
    run_alone(engine, "PRAGMA wal_checkpoint(TRUNCATE)")


def _idle(before_ms: int) -> Condition:
    return ~sa.exists().where(entries.c.table_id == tables.c.id, entries.c.at_ms >= before_ms)


@contextmanager
def _opened(url: str, *, create: bool = True) -> Iterator[sa.Engine]:
    """An earlier version's server would go on writing its own formats into an upgraded database."""
    advice = "That server is an earlier version. Restart it, so that it upgrades the database."
    engine = open_engine(url, create=create, guard=partial(_alone, url, advice))
    try:
        yield engine
    finally:
        engine.dispose()


def existing(url: str) -> AbstractContextManager[sa.Engine]:
    existing_file(url)
    return _opened(url, create=False)


@contextmanager
def _unserved(url: str) -> Iterator[sa.Engine]:
    advice = "Stop the server first, or its next moves would be left behind."
    with existing(url) as engine, ExitStack() as held:
        with translated_errors("Cannot read the database"), engine.connect() as connection:
            held.enter_context(_alone(url, advice, connection))
        yield engine


@contextmanager
def _alone(url: str, advice: str, connection: sa.Connection) -> Iterator[None]:
    with as_sole_server(url, advice):
        if connection.dialect.name == "postgresql" and connection.exec_driver_sql(_OTHER_SESSIONS).first():
            raise StorageError(f"Tablée is already serving this database. {advice}")
        yield
