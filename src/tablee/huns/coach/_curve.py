"""A game's chances of winning from turn to turn, and the turns that changed them most."""

from collections.abc import Iterable
from itertools import pairwise
from typing import Final

from tablee.core.work import OutOfTime, Work
from tablee.huns.coach.chances import chances
from tablee.huns.coach.shapes import Curve, Odds, TurningPoint
from tablee.huns.rules import codes as c
from tablee.huns.rules.state import State
from tablee.huns.views.board import endings
from tablee.huns.views.shapes import Ending

TURNING_POINTS: Final = 3
LEAST_SWING: Final = 0.1


def curve(states: Iterable[State]) -> Work[Curve]:
    """`states` are the positions after each step. Each is read before the next is asked for."""
    odds: list[Odds] = []
    rounds: list[int] = []
    last_rounds: list[Ending | None] = []
    turn = stops_at = None
    for step, state in enumerate(states, 1):
        is_over = state.ask == c.OVER
        last_rounds.append(None if is_over else next(iter(endings(state)), None))
        try:
            if turn != (turn := (state.round, state.turn, is_over)) and stops_at is None:
                found = yield from chances(state, step)
                odds.append({"step": step, "chances": [round(each, 3) for each in found]})
                rounds.append(state.round)
            yield None
        except OutOfTime:
            stops_at = stops_at or step
    swings = [_swing(before, after, number) for (before, after), number in zip(pairwise(odds), rounds, strict=False)]
    largest = sorted(swings, key=lambda each: each["before"] - each["after"])[:TURNING_POINTS]
    turning = [each for each in swings if each in largest and each["after"] - each["before"] >= LEAST_SWING]
    return {"odds": odds, "turning_points": turning, "last_rounds": last_rounds, "stops_at": stops_at}


def _swing(start: Odds, end: Odds, round: int) -> TurningPoint:
    pairs = list(zip(start["chances"], end["chances"], strict=True))
    before, after = best = max(pairs, key=lambda pair: pair[1] - pair[0])
    return {"step": start["step"], "round": round, "seat": pairs.index(best), "before": before, "after": after}
