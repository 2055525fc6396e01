"""All that a home answers: requests, each declared once as an operation, and sockets. It knows no web library."""

from tablee.operations._declaring import Encoded, File, Operation, declared_in, operation
from tablee.operations._home import Call, Home, every_operation, playing_operations, workshop_operations

__all__ = [
    "Call",
    "Encoded",
    "File",
    "Home",
    "Operation",
    "declared_in",
    "every_operation",
    "operation",
    "playing_operations",
    "workshop_operations",
]
