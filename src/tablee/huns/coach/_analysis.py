"""One search of a decision, and how far its figures can be trusted."""

from math import sqrt
from typing import Final

from tablee import _ENGINE
from tablee.core.work import Work
from tablee.huns._game import Game
from tablee.huns.bots.search import Worth, appraise
from tablee.huns.coach._facts import Facts
from tablee.huns.coach.shapes import Fact

# Playouts for each legal action. A review counts them rather than seconds, so that a busy server gives the same one.
GLANCE: Final = 64 if _ENGINE == "compiled" else 8  # compiled, the search is over ten times faster
HINT: Final = 400

HINT_SECONDS: Final = 1.5
_ERRORS: Final = 2.0  # a gap is clear once it is this many standard errors wide
_SURE: Final = 0.95  # of the deals
_WORTH_SAYING: Final = 0.15  # points
_REASONS: Final = 2


def analyse(game: Game, seed: int, playouts: int, seconds: float | None = None) -> Work["Analysis"]:
    worths = yield from appraise(game, seed, iterations=playouts * len(game.legal_actions()), seconds=seconds)
    return Analysis(game, worths, playouts)


class Analysis:
    def __init__(self, game: Game, worths: dict[int, Worth], playouts: int) -> None:
        self._worths = worths
        self._seat = game._state.seat
        ends = {action: worth.sequel.ends for action, worth in self._worths.items()}
        is_avoidable = min(ends.values()) < 1 / 2
        self.facts = Facts(game._state, {action for action in ends if is_avoidable and ends[action] >= _SURE})
        # The search counts points, but a move that all but surely wins now beats a greater lead that is still at risk.
        self.winners = {
            action
            for action, worth in self._worths.items()
            if self.facts.ends_ahead(action) and worth.points > _ERRORS * worth.error * sqrt(playouts)
        }
        self.ranking = sorted(self._worths, key=lambda each: (each not in self.winners, -self._worths[each].points))

    def points(self, action: int) -> float:
        return self._worths[action].points

    def reasons(self, better: int, worse: int) -> list[Fact]:
        """What the better move does and the other does not, then where playing on shows its gain to lie."""
        shared = self.facts.merits(worse)
        own = [fact for fact in self.facts.merits(better) if fact not in shared]
        return (own + self._later(better, worse))[:_REASONS]

    def _later(self, better: int, worse: int) -> list[Fact]:
        this, that = self._worths[better].sequel, self._worths[worse].sequel
        gains = [round(ours - theirs, 1) for ours, theirs in zip(this.points, that.points, strict=True)]
        wagons = round(this.wagons - that.wagons, 1)
        found: list[Fact] = [
            {"kind": "later_wagons", "amount": wagons},
            {"kind": "later_cards", "amount": round(gains[self._seat] - wagons, 1)},
        ]
        for seat, gain in enumerate(gains):
            if seat != self._seat:
                found.append({"kind": "later_rival", "amount": -gain, "seat": seat})
        largest = max(found, key=lambda fact: fact["amount"])
        return [largest] if largest["amount"] >= _WORTH_SAYING and self.is_clear(better, worse) else []

    def gap(self, better: int, worse: int) -> float:
        return self._worths[better].points - self._worths[worse].points

    def is_clear(self, better: int, worse: int) -> bool:
        """Each error is of the gap to the best action, so their sum bounds that of the gap between the two."""
        return self.gap(better, worse) > _ERRORS * (self._worths[better].gap_error + self._worths[worse].gap_error)
