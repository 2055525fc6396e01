"""A failure of the database, as a refusal that players can read."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from tablee.core.match import Refused
from tablee.storage import StorageError

log = logging.getLogger("tablee")


def storage_failed(error: StorageError) -> Refused:
    log.error("%s", error)
    return Refused(
        "storage_failed",
        "The server cannot use its database: its disk may be full. Nothing was changed. Try again in a moment.",
    )


@contextmanager
def using_storage() -> Iterator[None]:
    try:
        yield
    except StorageError as error:
        raise storage_failed(error) from None
