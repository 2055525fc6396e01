"""The site that needs no server: the pages, Pyodide and our Python, as plain files."""

from tablee.site._folder import CannotWrite
from tablee.site._writer import write_site

__all__ = ["CannotWrite", "write_site"]
