"""A table: seats, host, versions and timers. It knows games only through `tablee.core.match`."""

from tablee.tables._audience import Viewer
from tablee.tables._clock import now_ms
from tablee.tables._games import GAMES, checked_options
from tablee.tables._hall import Hall
from tablee.tables._table import Table

__all__ = ["GAMES", "Hall", "Table", "Viewer", "checked_options", "now_ms"]
