"""SQLite serves one process: a second would not hear of the first one's moves."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from filelock import FileLock, Timeout

from tablee.storage._engine import parse_url, sqlite_path, translated_errors
from tablee.tables.store import StorageError

_ADVICE = "Use that server, stop it, or give another --database."


@contextmanager
def as_sole_server(url: str, advice: str = _ADVICE) -> Iterator[Callable[[str], None]]:
    """Gives a way to note this server's address for the next one. The system frees the lock of a process that dies."""
    if (path := sqlite_path(parse_url(url))) is None:
        yield lambda _: None
        return
    real = path.resolve()
    lock, note = FileLock(f"{real}-lock", blocking=False), real.with_name(f"{real.name}-server")

    def sign(address: str) -> None:
        with suppress(OSError):  # a server must start on a full disk too
            note.write_text(address, encoding="utf-8")

    with translated_errors(f"Cannot open the database {path}"):
        try:
            lock.acquire()
        except Timeout:
            where = f" at {note.read_text(encoding='utf-8')}" if note.exists() else ""
            raise StorageError(f"Tablée is already serving {path}{where}. {advice}") from None
    try:
        yield sign
    finally:
        note.unlink(missing_ok=True)
        lock.release()
