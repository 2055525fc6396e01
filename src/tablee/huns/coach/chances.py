"""Each seat's chance of winning, from what the seat to move may see."""

import math
from typing import Final

from tablee import _ENGINE
from tablee.core.rng import QuickRng
from tablee.core.work import Work
from tablee.huns.bots.evaluation import prospects, rounds_left, weights_of
from tablee.huns.bots.outlook import Outlook
from tablee.huns.bots.rollout import Rollouts
from tablee.huns.rules import codes as c
from tablee.huns.rules.score import winners
from tablee.huns.rules.state import State

DEALS: Final = 32 if _ENGINE == "compiled" else 4

# By player count: the lead that makes a seat e times as likely to win as another, with no round left and for each one
# more, as squares that add up. `benchmarks/huns_chances.py --fit` gives them.
DOUBTS: Final = {2: (2.0, 2.0), 3: (2.0, 3.0), 4: (6.0, 2.0)}


def ends_of_round(state: State, seed: int) -> Work[list[Outlook]]:
    rollouts, ends = Rollouts(state, QuickRng(seed), 0, 0.0), list[Outlook]()
    for _ in range(DEALS):
        for _ in rollouts.play_on():
            yield None
        ends += rollouts.ends
    return ends


def chances(state: State, seed: int) -> Work[list[float]]:
    if state.ask == c.OVER:
        return _shares(state)
    guesses = map(_guess, (yield from ends_of_round(state, seed)))
    return [sum(each) / len(each) for each in zip(*guesses, strict=True)]


def doubt_of(outlook: Outlook) -> float:
    """The lead that makes a seat e times as likely to win as another."""
    first, each_round = DOUBTS[outlook.players]
    return math.sqrt(first + each_round * rounds_left(outlook))


def _guess(outlook: Outlook) -> list[float]:
    state = outlook.state
    if state.ask == c.OVER:
        return _shares(state)
    doubt = doubt_of(outlook)
    points = prospects(outlook, weights_of(state.pack))
    points = [-math.inf if state.resigned >> seat & 1 else each for seat, each in enumerate(points)]
    weights = [math.exp((each - max(points)) / doubt) for each in points]
    return [weight / sum(weights) for weight in weights]


def _shares(state: State) -> list[float]:
    best = winners(state)
    return [1 / len(best) if seat in best else 0.0 for seat in range(state.pack.players)]
