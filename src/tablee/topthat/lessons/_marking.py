"""From tries to results."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from tablee.topthat.lessons._lesson import Lesson, Try, tries_in
from tablee.topthat.lessons.shapes import CardEffort, Effort, LessonGrid, OwnWork, PupilRow
from tablee.topthat.shapes import FaultInfo
from tablee.topthat.stacking.judge import Fault

MAX_TRIES = 400  # of one pupil in one set; past them, only right ones count

T = TypeVar("T")


class Marks:
    """One pupil's. On each card a stack counts once, and nothing counts after a right one."""

    def __init__(self, lesson: Lesson, words: Iterable[str]) -> None:
        self._lesson = lesson
        self._tried: list[dict[str, list[Fault]]] = [{} for _ in lesson.cards]
        self._seconds = [0] * len(lesson.cards)
        self._count = 0
        for each in tries_in(words):
            if each.card < len(lesson.cards):
                self.add(each)

    def add(self, attempt: Try) -> bool:
        """Returns whether it counts."""
        tried, faults = self._tried[attempt.card], self._lesson.faults(attempt)
        if attempt.stack in tried or [] in tried.values() or (faults and self._count >= MAX_TRIES):
            return False
        tried[attempt.stack] = faults
        self._seconds[attempt.card] = max(self._seconds[attempt.card], attempt.seconds)
        self._count += 1
        return True

    def faults(self, card: int) -> list[Fault]:
        return [fault for faults in self._tried[card].values() for fault in faults]

    def efforts(self) -> list[CardEffort]:
        return [
            CardEffort(
                solved=int([] in tried.values()),
                tries=len(tried),
                seconds=self._seconds[card],
                mistake=_usual_fault(self.faults(card)),
            )
            for card, tried in enumerate(self._tried)
        ]

    def own_work(self) -> OwnWork:
        return {"stars": self._lesson.stars, "cards": self._lesson.cards, "efforts": self.efforts()}

    def row(self, member: str) -> PupilRow:
        efforts, tries = self.efforts(), (faults for tried in self._tried for faults in tried.values())
        kinds = (kind for faults in tries for kind in dict.fromkeys(fault.kind for fault in faults))
        return {"member": member, **summed(efforts), "mistake": _usual(kinds), "cards": efforts}


def grid_of(lesson: Lesson, pupils: Mapping[str, Marks]) -> LessonGrid:
    rows = [marks.row(member) for member, marks in pupils.items()]

    def total(card: int) -> CardEffort:
        once_each = (fault for marks in pupils.values() for fault in dict.fromkeys(marks.faults(card)))
        return {**summed([row["cards"][card] for row in rows]), "mistake": _usual_fault(once_each)}

    totals = [total(card) for card in range(len(lesson.cards))]
    return {"stars": lesson.stars, "cards": lesson.cards, "pupils": rows, "totals": totals}


def summed(efforts: Sequence[Effort]) -> Effort:
    return Effort(
        solved=sum(each["solved"] for each in efforts),
        tries=sum(each["tries"] for each in efforts),
        seconds=sum(each["seconds"] for each in efforts),
    )


def fault_info(fault: Fault) -> FaultInfo:
    return FaultInfo(kind=fault.kind, piece=fault.piece)


def _usual(found: Iterable[T]) -> T | None:
    """Of those that are as common, the first."""
    return next((each for each, _ in Counter(found).most_common(1)), None)


def _usual_fault(faults: Iterable[Fault]) -> FaultInfo | None:
    return fault_info(usual) if (usual := _usual(faults)) else None
