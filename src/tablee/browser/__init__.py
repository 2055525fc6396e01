"""Tables in a browser, on Pyodide, in the place of a server. It answers only our own pages, so it checks no shape."""

from tablee.browser._host import Host
from tablee.browser._request import Request, needs_server

__all__ = ["Host", "Request", "needs_server"]
