"""The routes behind Top That! alone, on paper and in replays. They store nothing."""

import datetime
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from tablee.core import record_file
from tablee.server.limits import Limits, Upload
from tablee.server.routing import JSON_FILE, REFUSALS, Droppable, json_response
from tablee.tables import Tables
from tablee.topthat.hosting import _answers
from tablee.topthat.hosting._recording import recording_of_file
from tablee.topthat.shapes import FaultInfo, Hint, Puzzle, Puzzles, Recording, Stars
from tablee.topthat.stacking.deck import DECK_SIZE

Notation = Annotated[str, Query(max_length=100)]
Deck = Annotated[list[str], Query(max_length=DECK_SIZE)]


def routes(tables: Tables, limits: Limits) -> APIRouter:
    router = APIRouter(prefix="/api/topthat", responses=REFUSALS, route_class=Droppable)
    limits.uploads[f"{router.prefix}/recordings"] = Upload(limits.records, record_file.MAX_BYTES)

    @router.get("/puzzles", response_model=Puzzles)
    async def list_puzzles(stars: Stars = "full") -> Response:
        return json_response(await tables.workload.in_thread(lambda: _answers.path(stars)))

    @router.get("/daily/{day}")
    async def show_daily_puzzle(day: datetime.date, stars: Stars = "full") -> Puzzle:
        return await tables.workload.in_thread(lambda: _answers.daily(day, stars))

    @router.get("/solutions")
    async def solve_cards(card: Deck, stars: Stars = "full") -> list[Puzzle | None]:
        return _answers.solutions(card, stars)

    @router.get("/faults")
    async def judge_stack(card: Notation, stack: Notation, stars: Stars = "full") -> list[FaultInfo]:
        return _answers.faults(card, stack, stars)

    @router.get("/hint")
    async def give_hint(card: Notation, stack: Notation = "", stars: Stars = "full") -> Hint:
        return _answers.hint(card, stack, stars)

    @router.post("/recordings", response_model=Recording, openapi_extra=JSON_FILE)
    async def show_topthat_record(request: Request) -> Response:
        return json_response(await tables.workload.for_page(partial(recording_of_file, await request.body())))

    return router
