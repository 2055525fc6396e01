"""The routes behind the Huns pages that need no seat: the tutorial, the list of cards, replays, analysis and packs."""

from functools import cache, partial
from typing import Annotated

import orjson
from fastapi import APIRouter, Query, Request, Response

from tablee.core import record_file
from tablee.huns import tutorial
from tablee.huns.hosting._analysis_routes import analysis_routes
from tablee.huns.hosting._editor_routes import editor_routes
from tablee.huns.hosting._pack_routes import pack_routes
from tablee.huns.hosting._recording import recording_of_file, zipped_recording
from tablee.huns.hosting.match import RULES
from tablee.huns.shapes import Material, Recording, Tutorial
from tablee.server.limits import Limits, Upload, address_of
from tablee.server.routing import JSON_FILE, REFUSALS, Droppable, TableId, json_response, zipped_response
from tablee.tables import Tables

RECORD_PATH = "/api/huns/recordings"


@cache
def _tutorial() -> bytes:
    return orjson.dumps(tutorial.play())


@cache
def _cards(players: int) -> bytes:
    return orjson.dumps(RULES.material(RULES.setup(players, {}, 0, {})))


def routes(tables: Tables, limits: Limits) -> APIRouter:
    router = APIRouter(responses=REFUSALS, route_class=Droppable)
    limits.uploads[RECORD_PATH] = Upload(limits.records, record_file.MAX_BYTES)

    @router.get("/api/huns/tutorial", response_model=Tutorial)
    async def show_huns_tutorial() -> Response:
        return json_response(await tables.workload.in_thread(_tutorial))

    @router.get("/api/huns/cards", response_model=Material)
    async def list_huns_cards(players: Annotated[int, Query(ge=2, le=4)] = 4) -> Response:
        return json_response(await tables.workload.in_thread(partial(_cards, players)))

    @router.get(RECORD_PATH + "/{id}", response_model=Recording)
    async def show_huns_table(table_id: TableId, request: Request) -> Response:
        limits.records.take(address_of(request))
        return zipped_response(request, await tables.from_record(table_id, zipped_recording))

    @router.post(RECORD_PATH, response_model=Recording, openapi_extra=JSON_FILE)
    async def show_huns_record(request: Request) -> Response:
        content = await request.body()
        return json_response(await tables.workload.for_page(partial(recording_of_file, content)))

    router.include_router(analysis_routes(tables, limits))
    router.include_router(editor_routes(tables, limits))
    router.include_router(pack_routes(tables, limits))
    return router
