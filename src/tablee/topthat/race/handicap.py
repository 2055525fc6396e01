"""How long each seat waits for its card, so that unequal players have a close race."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple, Self

_LONGEST_MS = 30_000
# The share of a winner's time that is added to their handicap: large while little is known, then smaller.
_FIRST_SHARE, _LAST_SHARE = 1.0, 0.15
# A win that leaves its player level or behind counts for less. Else wins would alternate, and a lead never be caught.
_CATCHING_UP = 0.6
# Handicaps fade with each card, or a player who is no longer quick would keep theirs. A quicker fading would have to be
# made up by the quick players' extra wins.
_KEPT = 0.996


def _weight(difficulty: int) -> float:
    """How long a card takes beside one of middling difficulty: the slope that the bots follow."""
    return (3 + 2 * difficulty) / 9


class Habit(NamedTuple):
    """A person's handicap from one table to the next, where only the differences between people count."""

    ms: int
    rounds: int


def _floor_ms(habits: Sequence[Habit | None]) -> int:
    return min((habit.ms for habit in habits if habit), default=0)


class Handicap(NamedTuple):
    """Learnt from winners' times alone, since a round ends before the others finish."""

    seats_ms: tuple[int, ...]  # on a card of middling difficulty; the least is 0
    rounds: int = 0  # how many won rounds it has learnt from

    @classmethod
    def among(cls, habits: Sequence[Habit | None]) -> Self:
        """A stranger starts level with the slowest, and makes the table learn as fast as a new one."""
        floor_ms = _floor_ms(habits)
        seats_ms = tuple(min(_LONGEST_MS, habit.ms - floor_ms) if habit else 0 for habit in habits)
        return cls(seats_ms, min(habit.rounds if habit else 0 for habit in habits))

    def habits(self, before: Sequence[Habit | None]) -> list[Habit]:
        """Quick players who raced among themselves stay as far from the slow ones as they were."""
        floor_ms, pairs = _floor_ms(before), zip(self.seats_ms, before, strict=True)
        return [Habit(floor_ms + ms, max(self.rounds, habit.rounds if habit else 0)) for ms, habit in pairs]

    def after_win(self, winner: int, elapsed_ms: int, difficulty: int, *, leads: bool) -> Self:
        """`elapsed_ms` includes the winner's delay, so that in an even race everyone's wins weigh the same."""
        rounds_for_each_gap = self.rounds / (len(self.seats_ms) - 1)
        share = max(_LAST_SHARE, _FIRST_SHARE / (1 + rounds_for_each_gap)) * (1 if leads else _CATCHING_UP)
        step_ms = share * elapsed_ms / _weight(difficulty)
        raised = [ms * _KEPT + step_ms * (seat == winner) for seat, ms in enumerate(self.seats_ms)]
        least = min(raised)
        return type(self)(tuple(min(_LONGEST_MS, round(ms - least)) for ms in raised), self.rounds + 1)

    def delays_ms(self, head_starts_ms: Sequence[int], difficulty: int, contenders: Sequence[int]) -> list[int]:
        """A head start is a delay for everyone else. Some contender always begins at once."""
        pairs = zip_longest(self.seats_ms, head_starts_ms[: len(self.seats_ms)], fillvalue=0)
        behind = [round(ms * _weight(difficulty)) - head_start for ms, head_start in pairs]
        least = min(behind[seat] for seat in contenders)
        return [ms - least if seat in contenders else 0 for seat, ms in enumerate(behind)]
