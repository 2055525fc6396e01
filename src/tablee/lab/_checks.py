"""The targets of a balanced pack. One is met or missed only when the intervals say so."""

from collections.abc import Mapping
from math import inf
from typing import Final

from tablee.lab._results import Check, CheckName, Estimate, Measures
from tablee.lab._statistics import rate

_KEPT: Final = 0.10, 0.75
_SEAT_SLACK: Final = 0.03
_CLEAR_LOSS: Final = 0.75  # of a fair share of the wins
_ROUNDS: Final = range(7, 15)


def checks(measures: Measures) -> list[Check]:
    share = 1 / measures["settings"]["players"]
    keeps = {card["id"]: card["kept_of_three"] for card in measures["cards"]}
    decks = {deck["name"]: deck["worth"]["win"] for deck in measures["decks"]}
    extremes = {each["name"]: each["wins"] for each in measures["strategies"] if each["name"].endswith("-draw")}
    seats = {f"seat {seat['seat']}": seat["wins"] for seat in measures["seats"]}
    usual = sum(bar["count"] for bar in measures["rounds"]["histogram"] if bar["value"] in _ROUNDS)
    length = {"such games": rate(usual, measures["settings"]["games"])}
    return [
        _check(
            "keep-rates", f"Each card is kept in {_KEPT[0]:.0%} to {_KEPT[1]:.0%} of three-card offers", keeps, *_KEPT
        ),
        _check("decks", "Drawing from each deck adds to the chance of winning", decks, 0, inf),
        _check(
            "mixed-play",
            f"Never drawing and always drawing each win under {_CLEAR_LOSS * share:.1%}",
            extremes,
            -inf,
            _CLEAR_LOSS * share,
        ),
        _check(
            "seats",
            f"Each seat wins within {100 * _SEAT_SLACK:.0f} points of {share:.1%}",
            seats,
            share - _SEAT_SLACK,
            share + _SEAT_SLACK,
        ),
        _check("length", f"Most games last {_ROUNDS[0]} to {_ROUNDS[-1]} rounds", length, 0.5, inf),
    ]


def _check(name: CheckName, target: str, estimates: Mapping[str, Estimate], least: float, most: float) -> Check:
    verdicts = {label: _within(estimate, least, most) for label, estimate in estimates.items()}
    passed = False if False in verdicts.values() else None if None in verdicts.values() else True
    values = sorted(
        (value, label)
        for label, estimate in estimates.items()
        if verdicts[label] is passed and (value := estimate["value"]) is not None
    )
    # Every miss is named; otherwise the two extremes say enough.
    named = values if passed is False or len(values) < 3 else [values[0], values[-1]]
    found = (", " if named is values else " to ").join(f"{label} {value:.1%}" for value, label in named)
    return {"name": name, "target": target, "passed": passed, "found": found or "not measured"}


def _within(estimate: Estimate, least: float, most: float) -> bool | None:
    low, high = estimate["low"], estimate["high"]
    if low is None or high is None:
        return None
    if high <= least or low > most:
        return False
    return True if least < low and high <= most else None
