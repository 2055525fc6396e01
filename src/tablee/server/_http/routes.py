"""Each operation as a route. Its fields come from the path, then from a JSON body, or else from the query."""

import asyncio
import inspect
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import Annotated, Any

from fastapi import FastAPI, Path, Query, Request, Response
from pydantic import TypeAdapter
from starlette.requests import ClientDisconnect

from tablee.core.match import Json, Refused
from tablee.operations import File, Home, Operation, every_operation
from tablee.operations.limits import MAX_MESSAGE_BYTES, parsed, too_large
from tablee.operations.shapes import Problem
from tablee.server._http.gate import address_of
from tablee.server._http.problems import problem
from tablee.tables.work.workload import busy

BODY_SECONDS = 20
MAX_HELD_BYTES = 40_000_000  # the files of all requests under way

_REFUSED = {"model": Problem, "description": "Refused; nothing was changed."}
_OWN_PAGE = {"content-security-policy": "default-src 'none'; style-src 'unsafe-inline'; sandbox"}


class _Files:
    """Counts what the requests under way hold."""

    def __init__(self) -> None:
        self._held = 0

    @contextmanager
    def holding(self) -> Iterator[Callable[[int], None]]:
        parts: list[int] = []

        def hold(size: int) -> None:
            if self._held + size > MAX_HELD_BYTES:
                raise busy()
            self._held += size
            parts.append(size)

        try:
            yield hold
        finally:
            self._held -= sum(parts)


def add_routes(app: FastAPI, home: Home) -> None:
    files = _Files()
    for operation in every_operation().values():
        _add_route(app, home, files, operation)


def _add_route(app: FastAPI, home: Home, files: _Files, operation: Operation) -> None:
    method, path = operation.name.split()
    takes_json = method == "POST" and not operation.file_bytes
    in_path = [name for name in operation.fields if f"{{{name}}}" in path]
    in_address = in_path if takes_json else list(operation.fields)

    async def route(request: Request, **given: Any) -> Response:
        try:
            call, file = home.admit(operation, address_of(request)), b""
            with files.holding() as hold:
                if takes_json:
                    given = {**parsed(home.services.json, await _body(request, MAX_MESSAGE_BYTES, int)), **given}
                elif operation.file_bytes:
                    file = await _body(request, operation.file_bytes, hold)
                work = call.answer(given, file)
                answer = await (_while_awaited(request, work) if operation.is_droppable else work)
        except Refused as why:
            return problem(why)
        except ClientDisconnect:
            return Response(status_code=499)  # for the log alone
        return Response(answer.content, operation.status, _headers(operation, answer), answer.media_type)

    parameters = [inspect.Parameter("request", inspect.Parameter.KEYWORD_ONLY, annotation=Request)]
    for field in map(operation.fields.__getitem__, in_address):
        place = Path() if field.name in in_path else Query()
        parameters.append(field.replace(kind=field.KEYWORD_ONLY, annotation=Annotated[field.annotation, place]))
    route.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]

    body: Json = {"*/*": {}} if operation.file_bytes else {}
    if takes_json:
        shape = operation.shape_of(name for name in operation.fields if name not in in_path)
        body = {"application/json": {"schema": _written_out(TypeAdapter(shape).json_schema())}}
    answer = {"content": {"*/*": {}}} if operation.answer is File else {"model": operation.answer}
    app.add_api_route(
        f"/api/{path}",
        route,
        methods=[method],
        name=operation.run.__name__,
        status_code=operation.status,
        responses={operation.status: answer, "4XX": _REFUSED, 503: _REFUSED},
        openapi_extra={"requestBody": {"required": True, "content": body}} if body else None,
    )


def _written_out(schema: Any, named: Json | None = None) -> Any:
    """With no references, which would be looked up in the whole document."""
    if not isinstance(schema, dict):
        return [_written_out(each, named) for each in schema] if isinstance(schema, list) else schema
    named = named or schema.get("$defs", {})
    if "$ref" in schema:
        return _written_out(named[schema["$ref"].rpartition("/")[2]], named)
    return {key: _written_out(value, named) for key, value in schema.items() if key != "$defs"}


def _headers(operation: Operation, answer: File) -> dict[str, str]:
    if answer.media_type == "text/html":
        return _OWN_PAGE
    named = f'; filename="{answer.name}"' if answer.name else ""
    return {"content-disposition": f"attachment{named}"} if operation.answer is File else {}


async def _body(request: Request, limit: int, hold: Callable[[int], object]) -> bytes:
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_large(limit)
    body = bytearray()
    try:
        async with asyncio.timeout(BODY_SECONDS):
            async for part in request.stream():
                body += part
                if len(body) > limit:
                    raise too_large(limit)
                hold(len(part))
    except TimeoutError:
        raise Refused("too_slow", f"A request must arrive within {BODY_SECONDS} seconds.") from None
    return bytes(body)


async def _while_awaited(request: Request, work: Awaitable[File]) -> File:
    async def until_gone() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass

    answer, gone = asyncio.ensure_future(work), asyncio.create_task(until_gone())
    try:
        await asyncio.wait((answer, gone), return_when=asyncio.FIRST_COMPLETED)
        if not answer.done():
            raise ClientDisconnect
        return answer.result()
    finally:
        answer.cancel()
        gone.cancel()
