"""What can go wrong with a stored table, as refusals that players can read."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from tablee.core.match import Refused
from tablee.tables.store import Locked, StorageError

log = logging.getLogger("tablee")


def storage_failed(error: StorageError) -> Refused:
    log.error("%s", error)
    cause = "another program has locked it" if isinstance(error, Locked) else "it may be down, or its disk full"
    return Refused(
        "storage_failed",
        f"The server cannot use its database: {cause}. A change may not be saved: check, then try again.",
    )


def no_table() -> Refused:
    return Refused("no_table", "There is no such table. Check the link.")


def damaged(table_id: str, error: Exception) -> Refused:
    log.error("A table is damaged.", extra={"table": table_id[:6], "cause": type(error).__name__})
    return Refused("damaged", "This table's record is damaged, so it cannot be opened.")


@contextmanager
def using_storage() -> Iterator[None]:
    try:
        yield
    except StorageError as error:
        raise storage_failed(error) from None
