"""The site that needs no server: the pages, Pyodide and our Python, as plain files."""

from tablee.site._folder import CannotWrite
from tablee.site._services import IceServer, Services, read_address, read_ice_server, read_relay
from tablee.site._writer import write_site

__all__ = ["CannotWrite", "IceServer", "Services", "read_address", "read_ice_server", "read_relay", "write_site"]
