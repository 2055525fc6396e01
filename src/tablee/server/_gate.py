"""What every request passes through: the root path, the origin check, the body's limits and security headers."""

import asyncio
from collections.abc import Callable
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tablee.core.match import Refused
from tablee.server._settings import Settings
from tablee.server.limits import MAX_MESSAGE_BYTES, Limits, address_of, parse_json, too_large
from tablee.tables.work.workload import busy

BODY_SECONDS = 20
MAX_HELD_BYTES = 40_000_000  # the files of all requests under way

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; "
    "connect-src 'self'; manifest-src 'self'; base-uri 'self'; form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),  # a table's address is its invitation
]
_STATUSES = {
    400: "bad_message too_deep",
    403: "bad_origin bad_token bad_link not_host not_member no_hints",
    404: "no_table no_room no_member no_code no_pack not_found",
    408: "too_slow",
    409: "started game_over not_started not_over table_full seat_present damaged too_many_entries stale not_your_turn "
    "link_exists screen_full in_room room_full too_many_games dealer_present own_link",
    413: "too_large",
    426: "upgrade_blocked",
    429: "too_fast too_many_tables too_many_guesses too_many_devices",
    503: "storage_failed reload busy lab_busy coach_busy coach_failed",
}
_STATUS_OF = {code: status for status, codes in _STATUSES.items() for code in codes.split()}


def problem(why: Refused, status: int | None = None) -> Response:
    return JSONResponse({"code": why.code, "message": why.message}, status or _STATUS_OF.get(why.code, 422))


class Gate:
    def __init__(self, app: ASGIApp, settings: Settings, limits: Limits) -> None:
        self._app = app
        self._root = settings.root_path
        self._public_host = urlsplit(settings.public_url or "").netloc.lower()
        self._limits = limits
        self._held = 0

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
                message["headers"] = [*own, *(each for each in _HEADERS if each[0] not in dict(own)), *private]
            await send(message)

        parts: list[int] = []

        def hold(size: int) -> None:
            if self._held + size > MAX_HELD_BYTES:
                raise busy()
            self._held += size
            parts.append(size)

        try:
            receive = await self._checked(HTTPConnection(scope), receive, hold)
        except Refused as why:
            await problem(why)(scope, receive, send_with_headers)
        else:
            await self._app(scope, receive, send_with_headers)
        finally:
            self._held -= sum(parts)

    async def _checked(self, request: HTTPConnection, receive: Receive, hold: Callable[[int], None]) -> Receive:
        if request.scope["path"].startswith("/api/") and request.scope["path"] != "/api/health":
            self._limits.requests.take(address_of(request))
        if request.scope["method"] != "POST":
            return receive
        if not self._is_own_origin(request.headers):
            raise Refused(
                "bad_origin",
                "This request comes from another site. Behind a proxy, pass the Host header on or set --public-url.",
            )
        if upload := self._limits.uploads.get(request.scope["path"]):
            upload.quota.take(address_of(request))
            body = await _read_body(request.headers, receive, upload.max_bytes, hold)
        else:
            body = await _read_body(request.headers, receive, MAX_MESSAGE_BYTES)
            parse_json(body)
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        return receive_again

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


async def _read_body(
    headers: Headers, receive: Receive, limit: int, hold: Callable[[int], None] | None = None
) -> bytes:
    if int(headers.get("content-length", 0)) > limit:
        raise too_large(limit)
    body, more = bytearray(), True
    try:
        async with asyncio.timeout(BODY_SECONDS):
            while more and len(body) <= limit:
                message = await receive()
                if message["type"] == "http.disconnect":
                    raise Refused("bad_message", "The request was cut off.")
                body += (part := message.get("body", b""))
                if hold:
                    hold(len(part))
                more = message.get("more_body", False)
    except TimeoutError:
        raise Refused("too_slow", f"A request must arrive within {BODY_SECONDS} seconds.") from None
    if len(body) > limit:
        raise too_large(limit)
    return bytes(body)
