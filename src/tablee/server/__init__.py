"""The home on a computer: HTTP and WebSocket, worker processes, and the pages' files."""

from tablee.server._run import CannotServe, serve
from tablee.server._services.courier import origin_of
from tablee.server._services.services import services_on
from tablee.server._settings import Settings

__all__ = ["CannotServe", "Settings", "origin_of", "serve", "services_on"]
