"""What the puzzles' page receives."""

from typing import Literal

from typing_extensions import TypedDict

from tablee.huns.analysis.shapes import Position
from tablee.huns.coach.shapes import Deed
from tablee.huns.events.shapes import Event
from tablee.huns.views.shapes import Question, View


class AnswerMove(TypedDict):
    move: str  # as it is sent
    question: Question
    deed: Deed


class TurnPuzzle(TypedDict):
    position: Position
    grade: int  # from 1 to 3
    best: int  # the most points that the turn can gain
    answer: list[AnswerMove]  # one of the shortest lines that do


class TurnTry(TypedDict):
    """Where some moves lead. A rival who is asked something has answered."""

    events: list[Event]  # of the last move
    view: View
    legal: list[str]
    gained: int
    verdict: Literal["solved", "short"] | None  # None while the turn goes on
