"""The site that needs no server: the pages, Pyodide and our Python, as plain files."""

from tablee.site._writer import CannotWrite, write_site

__all__ = ["CannotWrite", "write_site"]
