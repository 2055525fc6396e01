"""The analysis board's jobs, as a server's worker runs them on what anyone may send."""

from collections.abc import Callable
from typing import Annotated, Any

import orjson
from pydantic import BaseModel, Field, ValidationError

from tablee.core.match import Json
from tablee.core.record_file import MAX_STEPS
from tablee.core.work import Work
from tablee.huns.hosting import _analysis
from tablee.server.limits import malformed


class _Ask(BaseModel, strict=True):
    """A `Line`, and for a continuation what to do next."""

    players: int
    lead: int
    pack: dict[str, Any]
    bots: list[Annotated[str, Field(max_length=1000)] | None] = Field(max_length=4)
    actions: list[dict[str, Any]] = Field(min_length=1, max_length=MAX_STEPS, fail_fast=True)
    move: str | None = Field(None, max_length=200)
    level: str | None = None  # of a bot that makes the move
    seat: int | None = None  # whose view to give; else that of whoever is to move
    seed: int = Field(0, ge=0, lt=1 << 32)  # of the dice and cards to come


def _checked(content: bytes) -> Json:
    try:
        return vars(_Ask.model_validate_json(content))
    except ValidationError as error:
        raise malformed(error.errors(include_input=False)) from None


def answer(job: Callable[[Json], Work[object]], content: bytes) -> Work[bytes]:
    return orjson.dumps((yield from job(_checked(content))))


def review(content: bytes) -> Work[Json]:
    return _analysis.review(_checked(content))
