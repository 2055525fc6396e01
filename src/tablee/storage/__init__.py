"""The database: its schema, its migrations and the log of each table."""

from tablee.storage._backup import back_up
from tablee.storage._engine import StorageError, default_url
from tablee.storage._store import Conflict, Entry, Header, Store, Summary

__all__ = ["Conflict", "Entry", "Header", "StorageError", "Store", "Summary", "back_up", "default_url"]
