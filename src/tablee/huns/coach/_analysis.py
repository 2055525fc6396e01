"""One search of a decision, and how far its figures can be trusted."""

from math import sqrt
from typing import Final

from tablee import _ENGINE
from tablee.huns._game import Game
from tablee.huns.bots.search import appraise
from tablee.huns.coach._facts import Facts

# Playouts for each legal action. A review counts them rather than seconds, so that a busy server gives the same one.
GLANCE: Final = 64 if _ENGINE == "compiled" else 8  # compiled, the search is over ten times faster
HINT: Final = 400

HINT_SECONDS: Final = 1.5
_ERRORS: Final = 2.0  # a gap is clear once it is this many standard errors wide


class Analysis:
    def __init__(self, game: Game, seed: int, playouts: int, seconds: float | None = None) -> None:
        self._worths = appraise(game, seed, iterations=playouts * len(game.legal_actions()), seconds=seconds)
        self.facts = Facts(game._state)
        # The search counts points, but a move that all but surely wins now beats a greater lead that is still at risk.
        self.winners = {
            action
            for action, worth in self._worths.items()
            if self.facts.ends_ahead(action) and worth.points > _ERRORS * worth.error * sqrt(playouts)
        }
        self.ranking = sorted(self._worths, key=lambda each: (each not in self.winners, -self._worths[each].points))

    def gap(self, better: int, worse: int) -> float:
        return self._worths[better].points - self._worths[worse].points

    def is_clear(self, better: int, worse: int) -> bool:
        """Each error is of the gap to the best action, so their sum bounds that of the gap between the two."""
        return self.gap(better, worse) > _ERRORS * (self._worths[better].gap_error + self._worths[worse].gap_error)
