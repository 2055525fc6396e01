"""The database: its schema, its migrations, the log of each table, and the processes that share it."""

from tablee.storage._backup import back_up
from tablee.storage._engine import StorageError, default_url
from tablee.storage._peers import News, Peers
from tablee.storage._store import Conflict, Entry, Header, Store, Summary
from tablee.storage._upkeep import idle_tables, prune, transfer

__all__ = [
    "Conflict",
    "Entry",
    "Header",
    "News",
    "Peers",
    "StorageError",
    "Store",
    "Summary",
    "back_up",
    "default_url",
    "idle_tables",
    "prune",
    "transfer",
]
