"""Replays, and the analysis board. The board sends a whole line of play as its file, so nothing is kept for it."""

import hashlib
from collections.abc import Callable
from functools import partial
from typing import Annotated, Any, NotRequired, TypeVar

from annotated_types import Ge, Le, MaxLen, MinLen
from typing_extensions import TypedDict

from tablee.core.checks import checked
from tablee.core.match import Json
from tablee.core.record_file import MAX_BYTES, MAX_STEPS
from tablee.core.work import Job, Work
from tablee.huns.analysis import _line
from tablee.huns.analysis._recording import recording_of, recording_of_file
from tablee.huns.analysis.shapes import Continuation, Position, Recording
from tablee.huns.coach.shapes import Curve, Valuation
from tablee.operations import Call, Encoded, operation
from tablee.operations.limits import RECORDS, Rate, decoded
from tablee.tables.shapes import ReviewState
from tablee.tables.work.workload import Need

MAX_LINE_BYTES = 1_500_000  # the largest pack, and the longest game
POSITIONS = Rate(600, 10, "Too many positions. Wait a moment.")

T = TypeVar("T")

_about_a_line = partial(operation, rate=POSITIONS, file_bytes=MAX_LINE_BYTES, droppable=True)


class _Ask(TypedDict):
    """A `Line`, and for a continuation what to do next."""

    players: int
    lead: int
    opening: NotRequired[dict[str, Any]]
    pack: dict[str, Any]
    bots: Annotated[list[Annotated[str, MaxLen(1000)] | None], MaxLen(4)]
    actions: Annotated[list[dict[str, Any]], MinLen(1), MaxLen(MAX_STEPS)]
    move: NotRequired[Annotated[str, MaxLen(200)] | None]
    level: NotRequired[str | None]  # of a bot that makes the move
    seat: NotRequired[int | None]  # whose view to give; else that of whoever is to move
    seed: NotRequired[Annotated[int, Ge(0), Le(2**32 - 1)]]  # of the dice and cards to come


@operation("GET huns/recordings/{id}", rate=RECORDS, droppable=True)
async def show_huns_table(call: Call, id: str) -> Encoded[Recording]:
    return Encoded(await call.tables.from_record(id, recording_of))


@operation("POST huns/recordings", rate=RECORDS, file_bytes=MAX_BYTES, droppable=True)
async def show_huns_record(call: Call, file: bytes) -> Encoded[Recording]:
    return await call.work(partial(recording_of_file, file))


@_about_a_line("POST huns/analysis/curve")
async def draw_huns_curve(call: Call, file: bytes) -> Encoded[Curve]:
    return await call.work(_job(call, _line.curve, file), Need.ANALYSIS)


@_about_a_line("POST huns/analysis/valuation")
async def value_huns_moves(call: Call, file: bytes) -> Encoded[Valuation]:
    return await call.work(_job(call, _line.valuation, file), Need.ANALYSIS)


@_about_a_line("POST huns/analysis/position")
async def show_huns_position(call: Call, file: bytes) -> Encoded[Position]:
    return await call.work(_job(call, _line.position, file), Need.ANALYSIS)


@_about_a_line("POST huns/analysis/continuation")
async def continue_huns_line(call: Call, file: bytes) -> Encoded[Continuation]:
    return await call.work(_job(call, _line.continuation, file), Need.ANALYSIS)


@_about_a_line("POST huns/analysis/review")
async def review_huns_line(call: Call, file: bytes, start: bool = True) -> ReviewState:
    key = hashlib.sha256(file).hexdigest()

    async def prepare() -> Job[Json]:
        return _job(call, _line.review, file)

    if start:
        call.tables.reviews.start(key, call.asker, prepare)
    return call.tables.reviews.state(key)


def _job(call: Call, work: Callable[[Json], Work[T]], file: bytes) -> Job[T]:
    return partial(_on_line, work, call.home.services.json.loads, file)


def _on_line(work: Callable[[Json], Work[T]], loads: Callable[[bytes], Any], file: bytes) -> Work[T]:
    return work(checked(_Ask, decoded(loads, file)))
