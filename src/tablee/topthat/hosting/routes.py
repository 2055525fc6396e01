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
from tablee.topthat.shapes import Chapter, FaultInfo, Hint, Puzzle, Puzzles, Stars
from tablee.topthat.stacking.deck import DECK_SIZE

Notation = Annotated[str, Query(max_length=100)]


def _puzzle(card: Card, stars: Stars) -> Puzzle:
    stacks, difficulty = topthat.solve(card, stars), topthat.difficulty(card, stars)
    return Puzzle(card=str(card), difficulty=difficulty, answer=str(stacks[0]), answers=len(stacks))


@cache
def _puzzles(stars: Stars) -> bytes:
    def solved(cards: list[Card]) -> list[Puzzle]:
        return [_puzzle(card, stars) for card in cards]

    chapters = [Chapter(idea=idea, puzzles=solved(cards)) for idea, cards in puzzles.chapters(stars).items()]
    return orjson.dumps(Puzzles(chapters=chapters, deck=solved(topthat.standard_deck(stars))))


@contextmanager
def _refusing_bad_notation() -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise Refused("bad_request", f"{str(error).capitalize()}.") from None


def routes(tables: Tables, limits: Limits) -> APIRouter:
    router = APIRouter(prefix="/api/topthat", responses=REFUSALS)

    @router.get("/puzzles", response_model=Puzzles)
    async def list_puzzles(stars: Stars = "full") -> Response:
        return json_response(await tables.workload.in_thread(lambda: _puzzles(stars)))

    @router.get("/daily/{day}")
    async def show_daily_puzzle(day: datetime.date, stars: Stars = "full") -> Puzzle:
        return await tables.workload.in_thread(lambda: _puzzle(puzzles.daily(day, stars), stars))

    @router.get("/solutions")
    async def solve_cards(
        card: Annotated[list[str], Query(max_length=DECK_SIZE)], stars: Stars = "full"
    ) -> list[Puzzle | None]:
        with _refusing_bad_notation():
            return [_puzzle(each, stars) if topthat.solve(each, stars) else None for each in map(Card.parse, card)]

    @router.get("/faults")
    async def judge_stack(card: Notation, stack: Notation, stars: Stars = "full") -> list[FaultInfo]:
        with _refusing_bad_notation():
            return [FaultInfo(kind=fault.kind, piece=fault.piece) for fault in topthat.judge(card, stack, stars).faults]

    @router.get("/hint")
    async def give_hint(card: Notation, stack: Notation = "", stars: Stars = "full") -> Hint:
        with _refusing_bad_notation():
            return puzzles.hint(Card.parse(card), Stack.parse(stack) if stack else None, stars)

    return router
