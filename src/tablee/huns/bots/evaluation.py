"""How far ahead a seat is likely to finish, judged between two rounds. `scripts/fit_huns_bot` sets the weights."""

import json
import math
from functools import lru_cache
from importlib.resources import files
from typing import Final

from tablee.huns.bots.features import Features, Tally, describe, describe_wagons
from tablee.huns.bots.outlook import Outlook
from tablee.huns.rules import codes as c
from tablee.huns.rules.numbered_pack import NumberedPack
from tablee.huns.rules.score import score, symbol_counts

# There is a row of weights for each of these numbers of rounds left, and a blend of two rows in between.
STAGES: Final[list[float]] = [1.0, 2.5, 5.0, 11.0]
_DOUBT: Final = 1.2  # in points, times the root of the rounds left: how far a rival can be behind and still matter


class Weights:
    """A row for each stage. A feature that was never fitted, such as a new word's, weighs nothing."""

    def __init__(self, pack: NumberedPack) -> None:
        text = files("tablee.huns.bots").joinpath("weights.json").read_text(encoding="utf-8")
        fitted = json.loads(text)[str(pack.players)]
        self.features: Features = Features(pack)
        self.rows: list[list[float]] = [
            [float(fitted[name][row]) if name in fitted else 0.0 for name in self.features.names]
            for row in range(len(STAGES))
        ]


@lru_cache(maxsize=32)
def weights_of(pack: NumberedPack) -> Weights:
    return Weights(pack)


def rounds_left(outlook: Outlook) -> float:
    return outlook.turns * outlook.players / c.TURNS


def stage(outlook: Outlook) -> tuple[int, float]:
    """A row of weights, and the share of the next row."""
    rounds = rounds_left(outlook)
    row = 0
    while row < len(STAGES) - 2 and rounds > STAGES[row + 1]:
        row += 1
    return row, max(0.0, min(1.0, (rounds - STAGES[row]) / (STAGES[row + 1] - STAGES[row])))


def lead(outlook: Outlook, seat: int, weights: Weights) -> float:
    """The seat's final points less its best rival's. Exact once the game is over."""
    state = outlook.state
    if state.ask == c.OVER:
        best = -1_000_000
        for other in range(outlook.players):
            if other != seat:
                best = max(best, score(state, state.camps[other]))
        return float(score(state, state.camps[seat]) - best)
    tally = _tally(outlook, weights)
    own = _points(outlook, seat, tally)
    if outlook.players == 2:
        return own - _points(outlook, 1 - seat, tally)
    doubt = _DOUBT * math.sqrt(1.0 + rounds_left(outlook))
    total = 0.0
    for other in range(outlook.players):
        if other != seat:
            total += math.exp(max(-200.0, min(200.0, (_points(outlook, other, tally) - own) / doubt)))
    return -doubt * math.log(total)


def prospects(outlook: Outlook, weights: Weights) -> list[float]:
    """Each seat's final points, less an amount that is the same for all. Exact once the game is over."""
    state, tally = outlook.state, _tally(outlook, weights)
    if state.ask == c.OVER:
        return [float(score(state, camp)) for camp in state.camps]
    return [_points(outlook, seat, tally) for seat in range(outlook.players)]


def wagons_share(outlook: Outlook, seat: int, weights: Weights) -> float:
    """The part of the seat's prospects that comes from its wagons."""
    camp, tally = outlook.state.camps[seat], _tally(outlook, weights)
    if outlook.state.ask == c.OVER:
        return float(outlook.players * len(camp.dispatched) + max(symbol_counts(camp)))
    return describe_wagons(outlook, camp, tally) + tally.points


def _tally(outlook: Outlook, weights: Weights) -> Tally:
    row, blend = stage(outlook)
    return Tally(weights.features, weights.rows[row], weights.rows[row + 1], blend)


def _points(outlook: Outlook, seat: int, tally: Tally) -> float:
    tally.points = 0.0
    sure = describe(outlook, seat, tally)
    return sure + tally.points
