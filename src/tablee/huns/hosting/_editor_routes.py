"""The routes behind the card editor: drawing a draft's cards, and studying a stored pack's balance."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Path, Request, Response

from tablee.core.i18n import Language
from tablee.huns.hosting._draft_routes import draft_routes
from tablee.huns.hosting._pack_jobs import sketches
from tablee.huns.hosting._studies import Studies
from tablee.huns.packs.files import MAX_BYTES
from tablee.huns.shapes import Sketch
from tablee.lab.shapes import StudyState
from tablee.server.limits import Limits, Quota, Upload, address_of
from tablee.server.routing import JSON_FILE, REFUSALS, Droppable, json_response
from tablee.tables import Tables

SKETCH_PATH = "/api/huns/sketches"
STUDY_PATH = "/api/huns/packs/{id}/studies/{players}"
SKETCH_BURST, SKETCHES_PER_SECOND = 600, 20
STUDY_BURST, STUDIES_PER_SECOND = 60, 1 / 30

_QUICK_BYTES = 16_000  # a card must redraw as it is typed, whatever the worker is doing
_REPORT_POLICY = {"content-security-policy": "default-src 'none'; style-src 'unsafe-inline'; sandbox"}

PackId = Annotated[str, Path(alias="id")]
Players = Annotated[int, Path(ge=2, le=4)]


def editor_routes(tables: Tables, limits: Limits) -> APIRouter:
    router, studies = APIRouter(responses=REFUSALS, route_class=Droppable), Studies(tables)
    starts = Quota(STUDY_BURST, STUDIES_PER_SECOND, "too_fast", "Too many studies. Wait a minute.")
    drawings = Quota(SKETCH_BURST, SKETCHES_PER_SECOND, "too_fast", "Too many cards. Wait a moment.")
    limits.uploads[SKETCH_PATH] = Upload(drawings, MAX_BYTES)

    @router.post(SKETCH_PATH, response_model=list[Sketch], openapi_extra=JSON_FILE)
    async def sketch_huns_cards(request: Request, language: Language = "en") -> Response:
        content, workload = await request.body(), tables.workload
        run = workload.in_thread if len(content) <= _QUICK_BYTES else workload.for_page
        return json_response(await run(partial(sketches, content, language)))

    @router.post(STUDY_PATH)
    async def start_huns_study(pack_id: PackId, players: Players, request: Request) -> StudyState:
        starts.take(address_of(request))
        await studies.start((pack_id, players), address_of(request))
        return studies.state((pack_id, players))

    @router.get(STUDY_PATH)
    async def show_huns_study(pack_id: PackId, players: Players) -> StudyState:
        return studies.state((pack_id, players))

    @router.post(STUDY_PATH + "/cancel")
    async def cancel_huns_study(pack_id: PackId, players: Players) -> StudyState:
        studies.cancel((pack_id, players))
        return studies.state((pack_id, players))

    @router.get(STUDY_PATH + "/report", response_class=Response)
    async def show_huns_report(pack_id: PackId, players: Players, language: Language = "en") -> Response:
        return Response(studies.report((pack_id, players), language), 200, _REPORT_POLICY, "text/html")

    router.include_router(draft_routes(tables, limits))
    return router
