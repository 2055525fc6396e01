"""The home in a browser: a Web Worker on Pyodide, which keeps its tables and rooms in IndexedDB."""

from tablee.browser._host import Host

__all__ = ["Host"]
