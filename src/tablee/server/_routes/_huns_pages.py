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
from tablee.server._routes._common import REFUSALS, TableId, json_response
from tablee.server._routes._huns_recording import HUNS, recording_of
from tablee.server._routes._record_file import parse_record
from tablee.tables import Hall

_FILE = {"requestBody": {"required": True, "content": {"application/json": {"schema": {"type": "object"}}}}}


@cache
def _tutorial() -> bytes:
    return orjson.dumps(tutorial.play())


@cache
def _cards(players: int) -> bytes:
    return orjson.dumps(HUNS.material(HUNS.setup(players, {}, 0, {})))


def huns_pages(hall: Hall, limits: Limits) -> APIRouter:
    router = APIRouter(responses=REFUSALS)

    @router.get("/api/huns/tutorial", response_model=Tutorial)
    async def show_huns_tutorial() -> Response:
        return json_response(_tutorial())

    @router.get("/api/huns/cards", response_model=Material)
    async def list_huns_cards(players: Annotated[int, Query(ge=2, le=4)] = 4) -> Response:
        return json_response(_cards(players))

    @router.get(RECORD_PATH + "/{id}", response_model=Recording)
    async def show_huns_table(table_id: TableId, request: Request) -> Response:
        limits.records.take(address_of(request))
        return json_response(await run_in_threadpool(recording_of, await hall.record(table_id)))

    @router.post(RECORD_PATH, response_model=Recording, openapi_extra=_FILE)
    async def show_huns_record(request: Request) -> Response:
        content = await request.body()
        return json_response(await run_in_threadpool(lambda: recording_of(parse_record(content))))

    return router
