"""The routes that turn a file into the editor's draft, and back. A draft may be unfinished, and is not stored."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from tablee.core.i18n import Language
from tablee.huns.hosting._pack_jobs import draft_files, open_draft
from tablee.huns.hosting._pack_routes import MISTAKES, PACK_FILE, UPLOAD_BURST, UPLOADS_PER_SECOND
from tablee.huns.packs.files import MAX_BYTES
from tablee.huns.shapes import DraftFiles, OpenedDraft
from tablee.server.limits import Limits, Quota, Upload
from tablee.server.routing import JSON_FILE, REFUSALS, Droppable, json_response
from tablee.tables import Tables
from tablee.tables.work.workload import Need

DRAFT_PATH = "/api/huns/drafts"
FILES_PATH = "/api/huns/drafts/files"


def draft_routes(tables: Tables, limits: Limits) -> APIRouter:
    router = APIRouter(responses={**REFUSALS, **MISTAKES}, route_class=Droppable)
    # A quota of their own, so that a designer who has played too often can still save.
    quota = Quota(UPLOAD_BURST, UPLOADS_PER_SECOND, "too_fast", "Too many packs. Wait a minute.")
    limits.uploads[DRAFT_PATH] = limits.uploads[FILES_PATH] = Upload(quota, MAX_BYTES)

    @router.post(DRAFT_PATH, response_model=OpenedDraft, openapi_extra=PACK_FILE)
    async def open_huns_draft(
        request: Request, name: Annotated[str, Query(min_length=1, max_length=255)], language: Language = "en"
    ) -> Response:
        answer = await tables.workload.for_page(partial(open_draft, await request.body(), name, language), Need.FILE)
        return json_response(answer, 422 if "mistakes" in answer else 200)

    @router.post(FILES_PATH, response_model=DraftFiles, openapi_extra=JSON_FILE)
    async def write_huns_draft(request: Request, language: Language = "en") -> Response:
        answer = await tables.workload.for_page(partial(draft_files, await request.body(), language), Need.FILE)
        return json_response(answer, 422 if "mistakes" in answer else 200)

    return router
