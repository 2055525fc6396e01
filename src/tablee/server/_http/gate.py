"""What every request passes through: the root path, the origin check and security headers."""

import ipaddress
import re
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tablee.core.match import Refused
from tablee.server._http.problems import problem
from tablee.server._settings import Settings

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; "
    "connect-src 'self'; manifest-src 'self'; worker-src 'self'; "
    "base-uri 'self'; form-action 'self'; frame-ancestors 'none'"
)
_NO_SNIFFING = (b"x-content-type-options", b"nosniff")
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    _NO_SNIFFING,
    (b"referrer-policy", b"same-origin"),  # a table's address is its invitation
]
_IS_A_PART = re.compile(r"/assets/[\w.-]+\.(css|js|woff2)")  # of a page, whose policy applies to it
_FOREIGN = "This request comes from another site. Behind a proxy, pass the Host header on or set --public-url."


class Gate:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._root = settings.root_path
        self._public_host = urlsplit(settings.public_url or "").netloc.lower()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        # A proxy may pass the prefix on or strip it; both work.
        if self._root and (scope["path"] + "/").startswith(self._root + "/"):
            scope["path"] = scope["path"][len(self._root) :] or "/"
        if scope["type"] == "websocket":
            if self._is_own_origin(Headers(scope=scope)):
                return await self._app(scope, receive, send)
            return await send({"type": "websocket.close", "code": 1008})

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                private = [(b"cache-control", b"no-store")] if scope["path"].startswith("/api/") else []
                own = list(message.get("headers", ()))
                safety = [_NO_SNIFFING] if _IS_A_PART.fullmatch(scope["path"]) else _HEADERS
                message["headers"] = [*own, *(each for each in safety if each[0] not in dict(own)), *private]
            await send(message)

        is_foreign = scope["method"] == "POST" and not self._is_own_origin(Headers(scope=scope))
        app = problem(Refused("bad_origin", _FOREIGN)) if is_foreign else self._app
        return await app(scope, receive, send_with_headers)

    def _is_own_origin(self, headers: Headers) -> bool:
        """Programs send no Origin, and pass. Browsers always do."""
        origin = headers.get("origin")
        if origin is None:
            return True
        scheme, _, claimed = origin.lower().partition("://")
        own = {self._public_host, headers.get("host", "").lower(), headers.get("x-forwarded-host", "").lower()} - {""}
        # nginx's usual `Host $host` leaves the port out.
        portless = claimed.rpartition(":")[0] if claimed.rpartition(":")[2].isdigit() else claimed
        return scheme in ("http", "https") and (claimed in own or portless in own - {self._public_host})


def address_of(connection: HTTPConnection) -> str:
    """An IPv6 client counts as its /64, within which it can pick any address."""
    host = connection.client.host if connection.client else ""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
