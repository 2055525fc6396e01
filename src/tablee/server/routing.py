"""What the routes have in common."""

import asyncio
import gzip
from collections.abc import Callable, Coroutine
from typing import Annotated, Any

import orjson
from fastapi import Path, Request, Response
from fastapi.routing import APIRoute

from tablee.server import shapes

# Describes a route that reads its own body.
JSON_FILE = {"requestBody": {"required": True, "content": {"application/json": {"schema": {"type": "object"}}}}}

TableId = Annotated[str, Path(alias="id")]

REFUSALS: dict[int | str, dict[str, Any]] = {
    status: {"model": shapes.Problem, "description": "Refused; nothing was changed."} for status in ("4XX", 503)
}


class Droppable(APIRoute):
    """A route that is cancelled, with its work, when the client leaves. It must not change a table or a room."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_while_awaited(request: Request) -> Response:
            if request.method == "POST":
                await request.body()  # which it keeps, so that only `_gone` listens from here on
            answer, gone = asyncio.create_task(handle(request)), asyncio.create_task(_gone(request))
            try:
                await asyncio.wait((answer, gone), return_when=asyncio.FIRST_COMPLETED)
                return answer.result() if answer.done() else Response(status_code=499)  # for the log alone
            finally:
                answer.cancel()
                gone.cancel()

        return handle_while_awaited


async def _gone(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass


def json_response(value: object, status: int = 200) -> Response:
    """For a large answer, which FastAPI would check again field by field. Bytes are JSON already."""
    return Response(value if isinstance(value, bytes) else orjson.dumps(value), status, media_type="application/json")


def zipped_response(request: Request, zipped_json: bytes) -> Response:
    if "gzip" not in request.headers.get("accept-encoding", ""):
        return json_response(gzip.decompress(zipped_json))
    return Response(zipped_json, 200, {"content-encoding": "gzip", "vary": "accept-encoding"}, "application/json")
