"""The routes behind Top That! alone and on paper. They store nothing."""

import datetime
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Annotated

import orjson
from fastapi import APIRouter, Query, Response

from tablee import topthat
from tablee.core.match import Refused
from tablee.server.limits import Limits
from tablee.server.routing import REFUSALS, json_response
from tablee.tables import Tables
from tablee.topthat import Card, Stack, puzzles
from tablee.topthat.shapes import Chapter, FaultInfo, Hint, Puzzle, Puzzles

Notation = Annotated[str, Query(max_length=100)]


def _puzzle(card: Card) -> Puzzle:
    stacks = topthat.solve(card)
    return Puzzle(card=str(card), difficulty=topthat.difficulty(card), answer=str(stacks[0]), answers=len(stacks))


@cache
def _puzzles() -> bytes:
    chapters = [Chapter(idea=idea, puzzles=list(map(_puzzle, cards))) for idea, cards in puzzles.chapters().items()]
    return orjson.dumps(Puzzles(chapters=chapters, deck=list(map(_puzzle, topthat.standard_deck()))))


@contextmanager
def _refusing_bad_notation() -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise Refused("bad_request", f"{str(error).capitalize()}.") from None


def routes(tables: Tables, limits: Limits) -> APIRouter:
    router = APIRouter(prefix="/api/topthat", responses=REFUSALS)

    @router.get("/puzzles", response_model=Puzzles)
    async def list_puzzles() -> Response:
        return json_response(await tables.workload.in_thread(_puzzles))

    @router.get("/daily/{day}")
    async def show_daily_puzzle(day: datetime.date) -> Puzzle:
        return await tables.workload.in_thread(lambda: _puzzle(puzzles.daily(day)))

    @router.get("/faults")
    async def judge_stack(card: Notation, stack: Notation) -> list[FaultInfo]:
        with _refusing_bad_notation():
            return [FaultInfo(kind=fault.kind, piece=fault.piece) for fault in topthat.judge(card, stack).faults]

    @router.get("/hint")
    async def give_hint(card: Notation, stack: Notation = "") -> Hint:
        with _refusing_bad_notation():
            return puzzles.hint(Card.parse(card), Stack.parse(stack) if stack else None)

    return router
