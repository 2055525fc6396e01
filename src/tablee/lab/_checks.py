"""The targets of a balanced pack. One is met or missed only when the intervals say so."""

from math import inf
from typing import Final, NamedTuple

from tablee.huns.engine import original
from tablee.lab._results import CardResult, Check, CheckName, Estimate, Measures
from tablee.lab._statistics import rate
from tablee.lab.shapes import Fairness

SEAT_SLACK: Final = 0.03
ROUNDS: Final = range(7, 15)
_CLEAR_LOSS: Final = 0.75  # of a fair share of the wins
_RARE: Final = 0.1  # of curses


class Target(NamedTuple):
    """Each of the estimates should lie between `least` and `most`."""

    says: str
    estimates: dict[str, Estimate]
    least: float
    most: float

    def holds(self, label: str) -> bool | None:
        low, high = self.estimates[label]["low"], self.estimates[label]["high"]
        if low is None or high is None:
            return None
        if high <= self.least or low > self.most:
            return False
        return True if self.least < low and high <= self.most else None

    @property
    def passed(self) -> bool | None:
        verdicts = set(map(self.holds, self.estimates))
        return False if False in verdicts else None if None in verdicts else True

    def telling(self) -> list[tuple[float, str]]:
        """Values and their labels, rising: every miss, or else the two extremes."""
        values = sorted(
            (value, label) for label, each in self.estimates.items() if (value := each["value"]) is not None
        )
        if self.passed is False:
            return [(value, label) for value, label in values if self.holds(label) is False]
        return values[:1] + values[1:][-1:]


def originals(measures: Measures) -> list[CardResult]:
    return [card for card in measures["cards"] if card["id"] == original(card["id"])]


def sure_verdict(card: CardResult) -> Fairness | None:
    return card["trials"]["verdict"] if card["trials"] and card["trials"]["sure"] else None


def cards_by_verdict(measures: Measures) -> dict[Fairness | None, list[str]]:
    """Their ids. A verdict that no card has is left out."""
    ids: dict[Fairness | None, list[str]] = {}
    for card in originals(measures):
        ids.setdefault(sure_verdict(card), []).append(card["id"])
    return ids


def are_cards_fair(measures: Measures) -> bool | None:
    verdicts = cards_by_verdict(measures)
    return False if verdicts.keys() & {"strong", "weak"} else None if None in verdicts else True


def targets(measures: Measures) -> dict[CheckName, Target]:
    """All but that of the cards, which rests on their verdicts."""
    share = 1 / measures["settings"]["players"]
    usual = sum(bar["count"] for bar in measures["rounds"]["histogram"] if bar["value"] in ROUNDS)
    return {
        "decks": Target(
            "Drawing from each deck adds to the chance of winning",
            {deck["name"]: deck["worth"]["win"] for deck in measures["decks"]},
            0,
            inf,
        ),
        "mixed-play": Target(
            f"Never drawing and always drawing each win under {_CLEAR_LOSS * share:.1%}",
            {each["name"]: each["wins"] for each in measures["strategies"] if each["name"].endswith("-draw")},
            -inf,
            _CLEAR_LOSS * share,
        ),
        "seats": Target(
            f"Each seat wins within {100 * SEAT_SLACK:.0f} points of {share:.1%}",
            {f"seat {seat['seat'] + 1}": seat["wins"] for seat in measures["seats"]},
            share - SEAT_SLACK,
            share + SEAT_SLACK,
        ),
        "length": Target(
            f"Most games last {ROUNDS[0]} to {ROUNDS[-1]} rounds",
            {"such games": rate(usual, measures["settings"]["games"])},
            0.5,
            inf,
        ),
        "plunders": Target(
            "A third to two thirds of turns are plunders", {"plunders": measures["plunders"]}, 1 / 3, 2 / 3
        ),
        "curses": Target(
            f"Curses are both suffered and fled, each {_RARE:.0%} of the time or more",
            {"fled": measures["fled"]},
            _RARE,
            1 - _RARE,
        ),
    }


def checks(measures: Measures) -> list[Check]:
    keeps = Target("", {card["id"]: card["kept_of_three"] for card in originals(measures)}, -inf, inf)
    ids = cards_by_verdict(measures)
    found = [f"too {side}: {', '.join(ids[side])}" for side in ("strong", "weak") if side in ids]
    found += [f"{len(ids[side])} {word}" for side, word in (("fair", "fair"), (None, "undecided")) if side in ids]
    return [
        {"name": "keep-rates", "target": "None", "passed": None, "found": _found(keeps)},
        Check(name="cards", target="Every card is fair", passed=are_cards_fair(measures), found="; ".join(found)),
        *(
            Check(name=name, target=target.says, passed=target.passed, found=_found(target))
            for name, target in targets(measures).items()
        ),
    ]


def _found(target: Target) -> str:
    named = [f"{label} {value:.1%}" for value, label in target.telling()]
    return (", " if target.passed is False else " to ").join(named) or "not measured"
