"""A bot knows every answer, so its level is how slow and how careless it agrees to be."""

from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from tablee.core.rng import Rng
from tablee.topthat.shapes import Stars
from tablee.topthat.stacking.judge import judge
from tablee.topthat.stacking.layout import lay_out
from tablee.topthat.stacking.notation import Card, Drop, Stack
from tablee.topthat.stacking.solver import solve


class _Level(NamedTuple):
    base_ms: int
    ms_per_difficulty: int
    slip_percent_per_difficulty: int


LEVELS = {
    "easy": _Level(6000, 4000, 6),
    "normal": _Level(3500, 2300, 4),
    "hard": _Level(2200, 1200, 2),
}
_SPREAD_PERCENT = 30


@dataclass(frozen=True, slots=True)
class Attempt:
    stack: Stack
    takes_ms: int


def attempt(level: str, card: Card, difficulty: int, rng: Rng, stars: Stars = "full") -> Attempt:
    base_ms, ms_per_difficulty, slip_percent = LEVELS[level]
    usual_ms = base_ms + ms_per_difficulty * difficulty
    spread_ms = usual_ms * _SPREAD_PERCENT // 100
    # The difference of two draws makes times near the usual one the most likely.
    takes_ms = usual_ms + rng.below(spread_ms + 1) - rng.below(spread_ms + 1)
    slips = rng.below(100) < slip_percent * difficulty
    stacks = (slips and near_misses(card, stars)) or solve(card, stars)
    return Attempt(stacks[rng.below(len(stacks))], takes_ms)


def mend(level: str, card: Card, difficulty: int, rng: Rng, stars: Stars = "full") -> Attempt:
    """Once told what is wrong, a bot gets it right, in half the time of a first attempt."""
    stacks = solve(card, stars)
    return Attempt(stacks[rng.below(len(stacks))], attempt(level, card, difficulty, rng, stars).takes_ms // 2)


def mime(pieces: int, takes_ms: int, rng: Rng) -> list[tuple[int, int]]:
    """When a bot's stack seems to change, and its height then.

    It may take a piece back, and checks its finished stack for a varying while, so no height tells when it will call.
    """
    heights = list(range(1, pieces + 1))
    if rng.below(2):
        doubt = 1 + rng.below(pieces)
        heights[doubt:doubt] = [doubt - 1, doubt]
    busy_ms = takes_ms * (60 + rng.below(36)) // 100
    efforts = [2 + rng.below(5) for _ in heights]
    efforts[0] += 4  # reading the card
    return [(busy_ms * done // sum(efforts), height) for done, height in zip(accumulate(efforts), heights, strict=True)]


@cache
def near_misses(card: Card, stars: Stars = "full") -> tuple[Stack, ...]:
    """Wrong stacks that stand, one slip of the hand away from a right one."""
    slips = dict.fromkeys(slip for stack in solve(card, stars) for slip in _slips(stack.drops))
    return tuple(stack for stack in slips if lay_out(stack).stands and not judge(card, stack, stars).ok)


def _slips(drops: tuple[Drop, ...]) -> list[Stack]:
    swapped = [(*drops[:i], drops[i + 1], drops[i], *drops[i + 2 :]) for i in range(len(drops) - 1)]
    flipped = [
        (*drops[:i], Drop(drop.piece, "up" if drop.mouth == "down" else "down"), *drops[i + 1 :])
        for i, drop in enumerate(drops)
        if drop.mouth
    ]
    return [Stack(slip) for slip in swapped + flipped]
