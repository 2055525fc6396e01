"""A table: seats, host, versions and timers. It knows games only through `tablee.core.match`."""

from tablee.tables._keeping.tables import Tables
from tablee.tables._table.connections import Connection
from tablee.tables._table.options import checked_options
from tablee.tables._table.table import Table
from tablee.tables.services import Clock, Services

__all__ = ["Clock", "Connection", "Services", "Table", "Tables", "checked_options"]
