"""The routes behind the Huns pages that need no seat: the list of cards and the replay."""

from functools import cache
from typing import Annotated

import orjson
from fastapi import APIRouter, Query, Request, Response
from starlette.concurrency import run_in_threadpool

from tablee.huns import tutorial
from tablee.huns.shapes import Material, Recording, Tutorial
from tablee.server._gate import RECORD_PATH
from tablee.server._limits import Limits, address_of
from tablee.server._record_file import parse_record
from tablee.server._recording import HUNS, recording_of
from tablee.server._routes import REFUSALS, TableId
from tablee.tables import Hall

_FILE = {"requestBody": {"required": True, "content": {"application/json": {"schema": {"type": "object"}}}}}


def _answer(value: object) -> Response:
    return Response(orjson.dumps(value), media_type="application/json")


@cache
def _tutorial() -> bytes:
    return orjson.dumps(tutorial.play())


def huns_pages(hall: Hall, limits: Limits) -> APIRouter:
    router = APIRouter(responses=REFUSALS)

    @router.get("/api/huns/tutorial", response_model=Tutorial)
    async def show_huns_tutorial() -> Response:
        return Response(_tutorial(), media_type="application/json")

    @router.get("/api/huns/cards", response_model=Material)
    async def list_huns_cards(players: Annotated[int, Query(ge=2, le=4)] = 4) -> Response:
        return _answer(HUNS.material(HUNS.setup(players, {}, 0, {})))

    @router.get(RECORD_PATH + "/{id}", response_model=Recording)
    async def show_huns_table(table_id: TableId, request: Request) -> Response:
        limits.records.take(address_of(request))
        return _answer(await run_in_threadpool(recording_of, await hall.record(table_id)))

    @router.post(RECORD_PATH, response_model=Recording, openapi_extra=_FILE)
    async def show_huns_record(request: Request) -> Response:
        content = await request.body()
        return _answer(await run_in_threadpool(lambda: recording_of(parse_record(content))))

    return router
