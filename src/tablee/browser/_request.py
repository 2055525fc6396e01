"""A request from a page, with no HTTP around it."""

import json
from typing import Any
from urllib.parse import parse_qsl, unquote

from tablee.core.match import Refused


class Request:
    def __init__(self, method: str, address: str, body: bytes) -> None:
        path, _, query = address.partition("?")
        self.route = (method, *map(unquote, path.split("/")))
        self.pairs = parse_qsl(query, keep_blank_values=True)
        self.query = dict(self.pairs)
        self.body = body

    def json(self) -> Any:
        return json.loads(self.body)


def needs_server() -> Refused:
    return Refused("needs_server", "This needs a Tablée server.")
