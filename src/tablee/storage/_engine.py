"""Opening a database and bringing its schema up to date."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext
from pathlib import Path
from typing import Any

import platformdirs
import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy.engine.interfaces import DBAPIConnection

from tablee.tables.store import Locked, StorageError

BUSY_SECONDS = 3
LOCK_NOT_AVAILABLE = "55P03"
# A database that has vanished is noticed within seconds, not after the system's quarter of an hour.
POSTGRES_OPTIONS = {
    "connect_timeout": 3,
    "keepalives_idle": 2,
    "keepalives_interval": 1,
    "keepalives_count": 3,
    "tcp_user_timeout": 5000,
    "application_name": "tablee",
    "client_encoding": "utf8",
    "target_session_attrs": "read-write",  # of several hosts, never a standby
}

Guard = Callable[[sa.Connection], AbstractContextManager[object]]


def default_url() -> str:
    path = platformdirs.user_data_path("tablee", appauthor=False) / "games.db"
    return sa.URL.create("sqlite", database=str(path)).render_as_string()


def parse_url(url: str) -> sa.URL:
    try:
        parsed = sa.make_url(url)
    except (sa.exc.ArgumentError, ValueError):
        raise StorageError("The database must be given as a URL, such as sqlite:///games.db.") from None
    if parsed.get_backend_name() in ("postgresql", "postgres"):
        return parsed.set(drivername="postgresql+psycopg")
    if parsed.get_backend_name() != "sqlite":
        raise StorageError("The database must be SQLite (sqlite:///games.db) or PostgreSQL (postgresql://host/name).")
    return parsed.set(database=os.path.expanduser(parsed.database or ""))


def sqlite_path(url: sa.URL) -> Path | None:
    """The file behind an SQLite URL; None for PostgreSQL."""
    if url.get_backend_name() != "sqlite":
        return None
    if not url.database or url.database == ":memory:":
        raise StorageError("An SQLite database needs a file, such as sqlite:///games.db.")
    return Path(url.database)


def existing_file(url: str) -> Path | None:
    """As `sqlite_path`, for work that must not create a database."""
    path = sqlite_path(parse_url(url))
    if path is not None and not path.is_file():
        raise StorageError(f"There is no database at {path}.")
    return path


@contextmanager
def translated_errors(prefix: str) -> Iterator[None]:
    try:
        yield
    except (sa.exc.SQLAlchemyError, sqlite3.Error, OSError, ImportError) as error:
        cause = error.orig if isinstance(error, sa.exc.DBAPIError) else error
        is_locked = getattr(cause, "sqlite_errorname", "").startswith("SQLITE_BUSY") or (
            getattr(cause, "sqlstate", None) == LOCK_NOT_AVAILABLE
        )
        raise (Locked if is_locked else StorageError)(f"{prefix}: {cause}") from None


def open_engine(text: str, *, create: bool = True, guard: Guard = nullcontext) -> sa.Engine:
    """`guard` is held while an earlier schema is upgraded, and may forbid that."""
    url = parse_url(text)
    path = sqlite_path(url)
    with translated_errors(f"Cannot open the database {path or url.set(drivername='postgresql', query={})}"):
        if path is None:
            options = {key: value for key, value in POSTGRES_OPTIONS.items() if key not in url.query}
            # Whatever the server's default: after waiting for a lock, a transaction must see what its holder wrote.
            engine = _engine(url, pool_pre_ping=True, connect_args=options, isolation_level="READ COMMITTED")
            sa.event.listen(engine, "connect", _prepare_postgres)
        else:
            engine = _engine(url, connect_args={"timeout": BUSY_SECONDS})
            path.parent.mkdir(parents=True, exist_ok=True)
            if not path.exists():
                path.touch(mode=0o600)  # it holds the seeds of running games
                run_alone(engine, "PRAGMA auto_vacuum=FULL")  # the file shrinks as rows go
                engine.dispose()
            sa.event.listen(engine, "connect", _prepare_sqlite)
            sa.event.listen(engine, "begin", _begin_sqlite)
        _migrate(engine, create, guard)
        if path is not None:
            run_alone(engine, "PRAGMA journal_mode=WAL")  # it changes the file, which is now known to be ours
    return engine


def run_alone(engine: sa.Engine, statement: str) -> Any:
    """Runs an SQLite statement that no transaction may hold, and returns its first row."""
    with closing(engine.raw_connection()) as connection, closing(connection.cursor()) as cursor:
        cursor.execute(statement)
        return cursor.fetchone()


def _engine(url: sa.URL, **options: Any) -> sa.Engine:
    try:
        return sa.create_engine(url, hide_parameters=True, **options)
    except (ValueError, TypeError) as error:
        raise StorageError(f"The database's URL has a bad option among {', '.join(url.query)}: {error}") from None


def snapshot(engine: sa.Engine) -> sa.Connection:
    """A connection whose reads all see one moment, as SQLite's always do."""
    if engine.dialect.name == "postgresql":
        return engine.connect().execution_options(isolation_level="REPEATABLE READ")
    return engine.connect()


def _prepare_postgres(connection: DBAPIConnection, _: object) -> None:
    cursor = connection.cursor()
    cursor.execute(f"SET lock_timeout = '{BUSY_SECONDS}s'")
    # Every other value already waits for the disk, and some for a standby too.
    cursor.execute(
        "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'"
    )
    connection.commit()


def _prepare_sqlite(connection: sqlite3.Connection, _: object) -> None:
    # The driver's own transactions leave out reads and DDL, so `_begin_sqlite` starts them instead.
    connection.isolation_level = None
    connection.text_factory = lambda text: text.decode(errors="surrogateescape")  # so that a bad row fails alone
    connection.execute("PRAGMA synchronous=FULL")
    connection.execute("PRAGMA fullfsync=ON")  # on macOS, a plain fsync leaves the data in the drive's cache
    connection.execute("PRAGMA foreign_keys=ON")


def _begin_sqlite(connection: sa.Connection) -> None:
    connection.exec_driver_sql("BEGIN")


def _migrate(engine: sa.Engine, create: bool, guard: Guard) -> None:
    config = Config()
    config.set_main_option("script_location", "tablee.storage:migrations")
    known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]  # the latest first
    with engine.begin() as connection:
        if engine.dialect.name == "postgresql":
            encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
            if encoding not in ("UTF8", "SQL_ASCII"):  # the second stores whatever it is given
                raise StorageError(f"This database is in {encoding}, which cannot hold every name. Create one in UTF8.")
            # Processes that start together take turns, and all but the first find nothing left to do.
            connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
            connection.exec_driver_sql("SELECT pg_advisory_xact_lock(0, hashtext('tablee'))")
        current = MigrationContext.configure(connection).get_current_revision()
        names = set(sa.inspect(connection).get_table_names())
        # A PostgreSQL database may be shared with other programs.
        may_be_made = create and current is None and (not names or engine.dialect.name == "postgresql")
        if not may_be_made and (current is None or not names >= {"tables", "entries"}):
            raise StorageError("This is not a Tablée database, so it was left untouched.")
        if current is not None and current not in known:
            raise StorageError("This database was written by a newer version of Tablée. Upgrade Tablée to open it.")
        config.attributes["connection"] = connection
        with nullcontext() if current in (None, known[0]) else guard(connection):
            command.upgrade(config, "head")
