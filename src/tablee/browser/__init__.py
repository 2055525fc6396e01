"""The home in a browser: a Web Worker on Pyodide, which keeps its tables and rooms in IndexedDB."""

from tablee.browser._helpers import batches, use_helpers
from tablee.browser._host import Host
from tablee.browser._thinker import think

__all__ = ["Host", "batches", "think", "use_helpers"]
