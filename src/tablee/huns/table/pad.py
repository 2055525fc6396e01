"""A game that was played with the box, as the score pad counts it."""

from collections.abc import Sequence
from typing import Annotated

from annotated_types import Ge, Le
from typing_extensions import TypedDict

from tablee.core.checks import checked
from tablee.core.match import Json, Result

Count = Annotated[int, Ge(0), Le(99)]


class _Sheet(TypedDict):
    raids: Count
    mercenaries: Count
    unfilled: Count
    treasures: Count
    fled: Count
    # The dispatched wagons, by symbol.
    horse: Count
    bow: Count
    yurt: Count
    sun: Count


class _Pad(TypedDict):
    sheets: list[_Sheet]


def tally(sheets: Sequence[Json]) -> Result:
    """Equal points share the win."""
    scores = [_score(sheet, len(sheets)) for sheet in checked(_Pad, {"sheets": list(sheets)})["sheets"]]
    return Result(scores, [seat for seat, score in enumerate(scores) if score == max(scores)])


def _score(sheet: _Sheet, players: int) -> int:
    wagons = [sheet["horse"], sheet["bow"], sheet["yurt"], sheet["sun"]]
    symbols = max(*wagons, sum(map(bool, wagons)))
    ones = sheet["raids"] + sheet["mercenaries"] - sheet["unfilled"] + symbols
    return ones + players * (sheet["treasures"] + sum(wagons) - sheet["fled"])
