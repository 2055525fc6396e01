"""A finished table's entries as one compressed row. Its last entry stays out, to give its version and its date."""

import zlib
from collections.abc import Sequence

import orjson
import sqlalchemy as sa

from tablee.storage._schema import archives, entries
from tablee.tables.store import Entry


def packed(earlier: Sequence[Entry]) -> bytes:
    return zlib.compress(orjson.dumps([entry[1:] for entry in earlier]))


def archive(connection: sa.Connection, table_id: str, content: bytes, count: int) -> None:
    """Puts `content` in the place of the first `count` entries. Raises `IntegrityError` if there is an archive."""
    connection.execute(archives.insert(), {"table_id": table_id, "entries": content})
    connection.execute(entries.delete().where(entries.c.table_id == table_id, entries.c.version < count))


def archived(connection: sa.Connection, table_id: str) -> list[Entry]:
    """Empty if the archive is damaged, and whoever reads the table then finds that entries are missing."""
    content = connection.scalar(sa.select(archives.c.entries).filter_by(table_id=table_id))
    try:
        return [Entry(table_id, *row) for row in orjson.loads(zlib.decompress(content))]
    except (zlib.error, ValueError, TypeError):
        return []
