"""A table: seats, host, versions and timers. It knows games only through `tablee.core.match`."""

from tablee.tables._clock import now_ms
from tablee.tables._connections import Connection
from tablee.tables._games import GAMES, checked_options
from tablee.tables._table import Table
from tablee.tables._tables import Tables

__all__ = ["GAMES", "Connection", "Table", "Tables", "checked_options", "now_ms"]
