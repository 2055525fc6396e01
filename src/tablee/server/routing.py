"""What the routes have in common."""

import gzip
from typing import Annotated, Any

import orjson
from fastapi import Path, Request, Response

from tablee.server import shapes

# Describes a route that reads its own body.
JSON_FILE = {"requestBody": {"required": True, "content": {"application/json": {"schema": {"type": "object"}}}}}

TableId = Annotated[str, Path(alias="id")]

REFUSALS: dict[int | str, dict[str, Any]] = {
    status: {"model": shapes.Problem, "description": "Refused; nothing was changed."} for status in ("4XX", 503)
}


def json_response(value: object, status: int = 200) -> Response:
    """For a large answer, which FastAPI would check again field by field. Bytes are JSON already."""
    return Response(value if isinstance(value, bytes) else orjson.dumps(value), status, media_type="application/json")


def zipped_response(request: Request, zipped_json: bytes) -> Response:
    if "gzip" not in request.headers.get("accept-encoding", ""):
        return json_response(gzip.decompress(zipped_json))
    return Response(zipped_json, 200, {"content-encoding": "gzip", "vary": "accept-encoding"}, "application/json")
