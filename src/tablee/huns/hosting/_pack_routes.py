"""The routes for designers' Huns packs: upload one, draw one, download one."""

from functools import cache, partial
from typing import Annotated, Any, Literal

import orjson
from fastapi import APIRouter, Path, Query, Request, Response

from tablee.core.i18n import Language
from tablee.huns import pack_bytes, standard_pack
from tablee.huns.hosting._pack_jobs import Uploaded, draw_stored, export_stored, read_upload
from tablee.huns.hosting._pack_options import EARLIER
from tablee.huns.packs import EDITIONS
from tablee.huns.packs.files import MAX_BYTES
from tablee.huns.shapes import BadPack, PackView
from tablee.huns.views.pack import view_of_pack
from tablee.server.limits import Limits, Quota, Upload, address_of
from tablee.server.routing import REFUSALS, Droppable, json_response
from tablee.server.shapes import Problem
from tablee.tables import Tables
from tablee.tables.work.workload import Need

PACK_PATH = "/api/huns/packs"
UPLOAD_BURST, UPLOADS_PER_SECOND = 60, 1 / 30
READ_BURST, READS_PER_SECOND = 400, 2

_MEDIA_TYPES = {
    "toml": "application/toml",
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
PACK_FILE = {"requestBody": {"required": True, "content": {each: {} for each in _MEDIA_TYPES.values()}}}
MISTAKES: dict[int | str, dict[str, Any]] = {
    422: {"model": BadPack | Problem, "description": "Every mistake in the file, or a malformed request."}
}


@cache
def _standard_view(pack_id: str | None = None) -> bytes:
    return orjson.dumps(view_of_pack(standard_pack(EARLIER.get(pack_id or "", EDITIONS[-1])), pack_id))


@cache
def _standard_file(format: str, edition: int, language: Language) -> bytes:
    return pack_bytes(standard_pack(edition), format, language)


def pack_routes(tables: Tables, limits: Limits) -> APIRouter:
    router = APIRouter(prefix=PACK_PATH, responses=REFUSALS, route_class=Droppable)
    uploads = Quota(UPLOAD_BURST, UPLOADS_PER_SECOND, "too_fast", "Too many packs. Wait a minute.")
    reads = Quota(READ_BURST, READS_PER_SECOND, "too_fast", "Too many packs. Wait a moment.")
    limits.uploads[PACK_PATH] = Upload(uploads, MAX_BYTES)
    workload = tables.workload

    @router.post("", status_code=201, response_model=PackView, responses=MISTAKES, openapi_extra=PACK_FILE)
    async def upload_huns_pack(
        request: Request, name: Annotated[str, Query(min_length=1, max_length=255)], language: Language = "en"
    ) -> Response:
        read = await workload.for_page(partial(read_upload, await request.body(), name, language), Need.FILE)
        if not isinstance(read, Uploaded):
            return json_response(read, 422)
        return json_response({**read.view, "id": await tables.packs.add(read.pack), "notices": read.notices}, 201)

    @router.get("/standard", response_model=PackView)
    async def show_standard_huns_pack() -> Response:
        return json_response(await workload.in_thread(_standard_view))

    @router.get("/standard/{format}", response_class=Response)
    async def download_standard_huns_pack(
        format: Literal["toml", "csv", "xlsx"],
        edition: Annotated[int, Query(ge=EDITIONS[0], le=EDITIONS[-1])] = EDITIONS[-1],
        language: Language = "en",
    ) -> Response:
        name = "huns" if edition == EDITIONS[-1] else f"huns-{edition}"
        headers = {"Content-Disposition": f'attachment; filename="{name}.{format}"'}
        content = await workload.in_thread(partial(_standard_file, format, edition, language))
        return Response(content, 200, headers, _MEDIA_TYPES[format])

    @router.get("/{id}/{format}", response_class=Response)
    async def download_huns_pack(
        pack_id: Annotated[str, Path(alias="id")],
        format: Literal["toml", "csv", "xlsx"],
        request: Request,
        language: Language = "en",
    ) -> Response:
        reads.take(address_of(request))
        stored = await tables.packs.read(pack_id)
        content = await workload.for_page(partial(export_stored, stored, format, language), Need.FILE)
        return Response(content, 200, {"Content-Disposition": "attachment"}, _MEDIA_TYPES[format])

    @router.get("/{id}", response_model=PackView)
    async def show_huns_pack(pack_id: Annotated[str, Path(alias="id")], request: Request) -> Response:
        if pack_id in EARLIER:
            return json_response(await workload.in_thread(partial(_standard_view, pack_id)))
        reads.take(address_of(request))
        stored = await tables.packs.read(pack_id)
        return json_response(await workload.for_page(partial(draw_stored, stored, pack_id)))

    return router
