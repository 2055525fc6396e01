"""The sockets of tables and rooms, as WebSockets."""

from contextlib import suppress

from fastapi import FastAPI, Response, WebSocket, WebSocketDisconnect

from tablee.core.match import Refused
from tablee.operations import Home
from tablee.operations.sockets import SESSIONS
from tablee.server._http.gate import address_of
from tablee.server._http.problems import problem

_CLOSE_CODES = {"": 1000, "too_large": 1009} | dict.fromkeys(["reload", "storage_failed", "internal", "too_slow"], 1013)
_NOT_UPGRADED = "This is a WebSocket. A proxy must pass the Upgrade and Connection headers on."


class _Wire:
    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket

    async def receive(self) -> bytes | None:
        event = await self._socket.receive()
        if event["type"] == "websocket.disconnect":
            return None
        return event.get("bytes") or (event.get("text") or "").encode()

    async def send(self, message: bytes) -> None:
        await self._socket.send_text(message.decode())

    async def close(self, code: str) -> None:
        await self._socket.close(_CLOSE_CODES.get(code, 1008), code)


def add_sockets(app: FastAPI, home: Home) -> None:
    def add(kind: str) -> None:
        @app.websocket(f"/api/{kind}/{{id}}/ws")
        async def serve(socket: WebSocket, id: str) -> None:
            await socket.accept()
            with suppress(WebSocketDisconnect, RuntimeError):  # from a send that crossed the device's leaving
                await home.connect(kind, id, address_of(socket), _Wire(socket))

        @app.get(f"/api/{kind}/{{id}}/ws", include_in_schema=False)
        async def refuse() -> Response:
            return problem(Refused("upgrade_blocked", _NOT_UPGRADED))

    for kind in SESSIONS:
        add(kind)
