"""One search of a decision, and how far its figures can be trusted."""

from math import log, sqrt
from typing import Final

from tablee import _ENGINE
from tablee.core.work import Work
from tablee.huns._game import Game
from tablee.huns.bots.outlook import Outlook
from tablee.huns.bots.rates import rates_of
from tablee.huns.bots.search import Worth, appraise
from tablee.huns.coach._facts import Facts
from tablee.huns.coach.chances import doubt_of
from tablee.huns.coach.shapes import Fact

# Playouts for each legal action. A review counts them rather than seconds, so that a busy server gives the same one.
GLANCE: Final = 64 if _ENGINE == "compiled" else 8  # compiled, the search is over ten times faster
HINT: Final = 400

HINT_SECONDS: Final = 1.5
_ERRORS: Final = 2.0  # a gap is clear once it is this many standard errors wide
_SURE: Final = 0.95  # of the deals
_WON: Final = log(9)  # odds of nine to one on, against the best rival
_WORTH_SAYING: Final = 0.15  # points
_REASONS: Final = 2


def analyse(game: Game, seed: int, playouts: int, seconds: float | None = None) -> Work["Analysis"]:
    worths = yield from appraise(game, seed, iterations=playouts * len(game.legal_actions()), seconds=seconds)
    return Analysis(game, worths, playouts)


class Analysis:
    def __init__(self, game: Game, worths: dict[int, Worth], playouts: int) -> None:
        self._worths = worths
        self._playouts = playouts
        self._seat = game._state.seat
        self._doubt = doubt_of(Outlook(game._state, rates_of(game._state.pack)))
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

    def is_won(self, action: int) -> bool:
        """Whether the game is all but won after this action."""
        worth = self._worths[action]
        is_safe_at_the_end = worth.sequel.ends >= _SURE and worth.points > _ERRORS * worth.error * sqrt(self._playouts)
        return action in self.winners or is_safe_at_the_end or worth.points > _WON * self._doubt

    def reasons(self, better: int, worse: int) -> list[Fact]:
        """What the better move does and the other does not, then where playing on shows its gain to lie."""
        shared = self.facts.merits(worse)
        own = [fact for fact in self.facts.merits(better) if fact not in shared]
        return (own + self._later(better, worse))[:_REASONS]

    def concrete_reasons(self, better: int, worse: int) -> list[Fact]:
        """The same, but led by what the move does on the board even where the other does that too."""
        found = self.reasons(better, worse)
        if found and not found[0]["kind"].startswith("later_"):
            return found
        return self.facts.merits(better)[:1] + found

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
