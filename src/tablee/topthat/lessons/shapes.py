"""What the home tells a teacher and a pupil. The pages' types are generated from these."""

from typing import Literal

from typing_extensions import TypedDict

from tablee.topthat.shapes import FaultInfo, FaultKind, Stars

LessonLevel = Literal["easy", "medium", "hard", "mixed"]


class Effort(TypedDict):
    """A pupil's on one card, or the sum of several."""

    solved: int
    tries: int  # different stacks, up to the first right one
    seconds: int  # until the last try, as the pupil's device counted them


class CardEffort(Effort):
    mistake: FaultInfo | None  # the usual one: for a pupil, in the most tries; for the class, made by the most pupils


class PupilRow(Effort):
    member: str
    mistake: FaultKind | None  # in the most tries, over all the cards
    cards: list[CardEffort]


class LessonCards(TypedDict):
    stars: Stars
    cards: list[str]


class LessonGrid(LessonCards):
    pupils: list[PupilRow]
    totals: list[CardEffort]  # by card


class ListedLesson(TypedDict):
    lesson: str
    given_ms: int


class OwnWork(LessonCards):
    efforts: list[CardEffort]


class JudgedTry(OwnWork):
    faults: list[FaultInfo]
