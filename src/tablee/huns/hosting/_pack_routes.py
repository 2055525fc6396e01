"""The routes for designers' Huns packs: upload one, draw one, download the standard one."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import Annotated, Any, Literal, TypeVar

import orjson
from fastapi import APIRouter, Path, Query, Request, Response

from tablee.core.i18n import Language
from tablee.core.match import Refused
from tablee.huns import Pack, PackError, pack_bytes, read_pack, standard_pack
from tablee.huns.hosting._pack_options import EARLIER
from tablee.huns.packs import EDITIONS
from tablee.huns.packs.files import MAX_BYTES
from tablee.huns.packs.messages import translated
from tablee.huns.shapes import BadPack, PackView
from tablee.huns.views.pack import view_of_pack
from tablee.server.limits import Limits, Quota, Upload, address_of
from tablee.server.routing import REFUSALS, json_response
from tablee.server.shapes import Problem
from tablee.tables import Tables

T = TypeVar("T")

PACK_PATH = "/api/huns/packs"
UPLOAD_BURST, UPLOADS_PER_SECOND = 60, 1 / 30
READ_BURST, READS_PER_SECOND = 400, 2

_MEDIA_TYPES = {
    "toml": "application/toml",
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
_FILE = {"requestBody": {"required": True, "content": {each: {} for each in _MEDIA_TYPES.values()}}}
_MISTAKES: dict[int | str, dict[str, Any]] = {
    422: {"model": BadPack | Problem, "description": "Every mistake in the file, or a malformed request."}
}


def _drawn(pack: Pack, pack_id: str | None) -> bytes:
    return orjson.dumps(view_of_pack(pack, pack_id))


@cache
def _standard_view(pack_id: str | None = None) -> bytes:
    return _drawn(standard_pack() if pack_id is None else standard_pack(EARLIER[pack_id]), pack_id)


@cache
def _standard_file(format: str, edition: int) -> bytes:
    return pack_bytes(standard_pack(edition), format)


def _mistakes(error: PackError, language: Language) -> BadPack:
    return {
        "code": "bad_pack",
        "message": str(error),
        "mistakes": [
            {
                "place": None if each.place in ("", "pack") else translated(each.place, language),
                "row": each.row,
                "column": each.column and translated(each.column, language),
                "message": translated(each.message, language),
                "suggestion": each.suggestion,
            }
            for each in error.problems
        ],
    }


def pack_routes(tables: Tables, limits: Limits) -> APIRouter:
    router = APIRouter(prefix=PACK_PATH, responses=REFUSALS)
    uploads = Quota(UPLOAD_BURST, UPLOADS_PER_SECOND, "too_fast", "Too many packs. Wait a minute.")
    reads = Quota(READ_BURST, READS_PER_SECOND, "too_fast", "Too many packs. Wait a moment.")
    limits.uploads[PACK_PATH] = Upload(uploads, MAX_BYTES)
    # One thread, so that a burst of uploads waits its turn and does not crowd out the tables.
    reader = ThreadPoolExecutor(1, "pack-read")

    async def off_the_loop(job: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(reader, job)

    @router.post("", status_code=201, response_model=PackView, responses=_MISTAKES, openapi_extra=_FILE)
    async def upload_huns_pack(
        request: Request, name: Annotated[str, Query(min_length=1, max_length=255)], language: Language = "en"
    ) -> Response:
        content = await request.body()
        notices: list[str] = []
        try:
            pack = await off_the_loop(lambda: read_pack(content, name, notices))
        except PackError as error:
            return json_response(_mistakes(error, language), 422)
        pack_id = await tables.packs.add(pack.to_json())
        said = {"notices": [translated(notice, language) for notice in notices]}
        return json_response(await off_the_loop(lambda: orjson.dumps(view_of_pack(pack, pack_id) | said)), 201)

    @router.get("/standard", response_model=PackView)
    async def show_standard_huns_pack() -> Response:
        return json_response(await asyncio.to_thread(_standard_view))

    @router.get("/standard/{format}", response_class=Response)
    async def download_standard_huns_pack(
        format: Literal["toml", "csv", "xlsx"],
        edition: Annotated[int, Query(ge=EDITIONS[0], le=EDITIONS[-1])] = EDITIONS[-1],
    ) -> Response:
        name = "huns" if edition == EDITIONS[-1] else f"huns-{edition}"
        headers = {"Content-Disposition": f'attachment; filename="{name}.{format}"'}
        return Response(await asyncio.to_thread(_standard_file, format, edition), 200, headers, _MEDIA_TYPES[format])

    @router.get("/{id}", response_model=PackView)
    async def show_huns_pack(pack_id: Annotated[str, Path(alias="id")], request: Request) -> Response:
        if pack_id in EARLIER:
            return json_response(await asyncio.to_thread(_standard_view, pack_id))
        reads.take(address_of(request))
        stored = await tables.packs.read(pack_id)
        try:
            return json_response(await off_the_loop(lambda: _drawn(Pack(stored), pack_id)))
        except PackError as error:
            raise Refused("no_pack", f"This version cannot read the stored pack: {error.problems[0]}") from None

    return router
