"""The database: its schema, its migrations, the log of each table, and the processes that share it."""

from tablee.storage._backup import back_up
from tablee.storage._engine import default_url
from tablee.storage._lockouts import link_for_host, list_rooms
from tablee.storage._sole_server import as_sole_server
from tablee.storage._store import SqlStore
from tablee.storage._upkeep import Stale, prune, stale, transfer

__all__ = [
    "SqlStore",
    "Stale",
    "as_sole_server",
    "back_up",
    "default_url",
    "link_for_host",
    "list_rooms",
    "prune",
    "stale",
    "transfer",
]
