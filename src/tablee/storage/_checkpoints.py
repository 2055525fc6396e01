"""Keeping SQLite's main file whole by itself, for whoever copies it without the log beside it."""

import sqlite3
import threading
from contextlib import suppress

import sqlalchemy as sa

from tablee.storage._engine import run_alone

QUIET_SECONDS = 0.5


class Checkpoints:
    """Folds the log into the main file whenever writes pause. A passive checkpoint takes no lock that a write needs."""

    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        self._has_written = False
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._run, name="store-checkpoint", daemon=True)
        self._thread.start()

    def note_write(self) -> None:
        self._has_written = True

    def close(self) -> None:
        self._closing.set()
        self._thread.join()

    def _run(self) -> None:
        while not self._closing.wait(QUIET_SECONDS):
            was_quiet, self._has_written = not self._has_written, False
            if was_quiet:
                with suppress(sqlite3.Error, sa.exc.SQLAlchemyError):  # the log keeps it all, until the next try
                    run_alone(self._engine, "PRAGMA wal_checkpoint(PASSIVE)")
