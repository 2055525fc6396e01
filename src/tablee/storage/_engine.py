"""Opening a database and bringing its schema up to date."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs
import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

BUSY_SECONDS = 3


class StorageError(Exception):
    """The database cannot do what was asked. The message names the cause and holds no stored data."""


def default_url() -> str:
    path = platformdirs.user_data_path("tablee", appauthor=False) / "games.db"
    return sa.URL.create("sqlite", database=str(path)).render_as_string()


def parse_url(url: str) -> sa.URL:
    try:
        return sa.make_url(url)
    except (sa.exc.ArgumentError, ValueError):
        raise StorageError("The database must be given as a URL, such as sqlite:///games.db.") from None


def sqlite_path(url: sa.URL) -> Path | None:
    """The file behind an SQLite URL; None for another kind of database."""
    if url.get_backend_name() != "sqlite":
        return None
    if not url.database or url.database == ":memory:":
        raise StorageError("An SQLite database needs a file, such as sqlite:///games.db.")
    return Path(url.database)


@contextmanager
def translated_errors(prefix: str) -> Iterator[None]:
    try:
        yield
    except (sa.exc.SQLAlchemyError, sqlite3.Error, OSError, ImportError) as error:
        cause = error.orig if isinstance(error, sa.exc.DBAPIError) else error
        raise StorageError(f"{prefix}: {cause}") from None


def open_engine(text: str) -> sa.Engine:
    url = parse_url(text)
    path = sqlite_path(url)
    with translated_errors(f"Cannot open the database {path or url}"):
        if path is None:
            engine = sa.create_engine(url, hide_parameters=True, pool_pre_ping=True)
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            if not path.exists():
                path.touch(mode=0o600)  # it holds the seeds of running games
            engine = sa.create_engine(url, hide_parameters=True, connect_args={"timeout": BUSY_SECONDS})
            sa.event.listen(engine, "connect", _prepare_sqlite)
            sa.event.listen(engine, "begin", _begin_sqlite)
        _migrate(engine)
    return engine


def _prepare_sqlite(connection: sqlite3.Connection, _: object) -> None:
    # The driver's own transactions leave out reads and DDL, so `_begin_sqlite` starts them instead.
    connection.isolation_level = None
    connection.execute("PRAGMA journal_mode=WAL")
    connection.execute("PRAGMA synchronous=FULL")
    connection.execute("PRAGMA foreign_keys=ON")


def _begin_sqlite(connection: sa.Connection) -> None:
    connection.exec_driver_sql("BEGIN")


def _migrate(engine: sa.Engine) -> None:
    config = Config()
    config.set_main_option("script_location", "tablee.storage:migrations")
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    with engine.begin() as connection:
        current = MigrationContext.configure(connection).get_current_revision()
        if current is not None and current not in known:
            raise StorageError("This database was written by a newer version of Tablée. Upgrade Tablée to open it.")
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
