"""A consistent copy of a database that may be in use."""

import sqlite3
from contextlib import closing
from pathlib import Path

from tablee.core.files import replacing
from tablee.storage._engine import BUSY_SECONDS, existing_file, translated_errors
from tablee.tables.store import StorageError


def back_up(url: str, target: Path) -> int:
    """Writes the copy whole or not at all, and returns how many tables it holds."""
    source = existing_file(url)
    if source is None:
        raise StorageError("Only an SQLite database can be copied this way. For PostgreSQL, use pg_dump.")
    for taken in (target, Path(f"{target}-wal")):  # SQLite would play a log that is left there onto the copy
        if taken.exists():
            raise StorageError(f"{taken} already exists. Choose another name.")
    with (
        translated_errors(f"Cannot copy {source} to {target}"),
        replacing(target, 0o600) as draft,
        closing(sqlite3.connect(source, timeout=BUSY_SECONDS)) as live,
        closing(sqlite3.connect(draft)) as copy,
    ):
        live.backup(copy)  # one step reads one snapshot, and in WAL mode it blocks no writer
        copy.execute("PRAGMA journal_mode=DELETE")
        count: int = copy.execute("SELECT count(*) FROM tables").fetchone()[0]
    return count
