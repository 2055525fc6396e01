"""The routes of the analysis board."""

import hashlib
from collections.abc import Callable
from functools import partial
from typing import Any

from fastapi import APIRouter, Request, Response

from tablee.core.match import Json
from tablee.core.work import Job, Work
from tablee.huns.hosting import _analysis, _analysis_jobs
from tablee.huns.shapes import Continuation, Curve, Valuation
from tablee.server.limits import Limits, Quota, Upload, address_of
from tablee.server.routing import JSON_FILE, REFUSALS, Droppable, json_response
from tablee.tables import Tables
from tablee.tables.shapes import ReviewState
from tablee.tables.work.workload import Need

PATH = "/api/huns/analysis"
MAX_LINE_BYTES = 1_500_000  # the largest pack, and the longest game
BURST, PER_SECOND = 600, 10


def analysis_routes(tables: Tables, limits: Limits) -> APIRouter:
    router = APIRouter(prefix=PATH, responses=REFUSALS, route_class=Droppable)
    upload = Upload(Quota(BURST, PER_SECOND, "too_fast", "Too many positions. Wait a moment."), MAX_LINE_BYTES)
    limits.uploads[f"{PATH}/review"] = upload

    def add(job: Callable[[Json], Work[object]], answer: Any) -> None:
        limits.uploads[f"{PATH}/{job.__name__}"] = upload

        @router.post(f"/{job.__name__}", name=f"huns_{job.__name__}", response_model=answer, openapi_extra=JSON_FILE)
        async def analyse(request: Request) -> Response:
            work = partial(_analysis_jobs.answer, job, await request.body())
            return json_response(await tables.workload.for_page(work, Need.ANALYSIS))

    add(_analysis.curve, Curve)
    add(_analysis.valuation, Valuation)
    add(_analysis.continuation, Continuation)

    @router.post("/review", openapi_extra=JSON_FILE)
    async def review_huns_line(request: Request, start: bool = True) -> ReviewState:
        content = await request.body()
        key = hashlib.sha256(content).hexdigest()

        async def prepare() -> Job[Json]:
            return partial(_analysis_jobs.review, content)

        if start:
            tables.reviews.start(key, address_of(request), prepare)
        return tables.reviews.state(key)

    return router
