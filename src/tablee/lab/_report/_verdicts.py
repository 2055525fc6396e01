"""The top of the report: each target as a question and its answer, then the cards that stand out."""

from collections import Counter
from collections.abc import Callable
from math import inf
from typing import Final

from tablee.lab._checks import _CLEAR_LOSS, _KEPT, _ROUNDS, _SEAT_SLACK, _within
from tablee.lab._report._html import Html, join, tag
from tablee.lab._report._wording import Wording
from tablee.lab._results import Balance, Check, Estimate

_ANSWERS: Final = {True: ("yes", "✓"), False: ("no", "✗"), None: ("unsure", "?")}
_MOST_NAMED: Final = 8


def card_names(result: Balance, say: Wording) -> dict[str, str]:
    """By id, which also tells namesakes apart."""
    names = {card["id"]: card["name"][say.language] for card in result["cards"]}
    uses = Counter(names.values())
    return {id: name if uses[name] == 1 else f"{name} ({id})" for id, name in names.items()}


def verdicts(result: Balance, say: Wording) -> Html:
    answers = Counter(check["passed"] for check in result["checks"])
    return join(
        tag(
            "p",
            say(
                "tally", met=answers[True], total=len(result["checks"]), missed=answers[False], undecided=answers[None]
            ),
            class_="lead",
        ),
        tag("p", say("play-more")) if answers[None] else "",
        tag("ul", *[_verdict(result, check, say) for check in result["checks"]], class_="verdicts"),
        tag("h3", say("standouts")),
        _standouts(result, say),
    )


def _verdict(result: Balance, check: Check, say: Wording) -> Html:
    answer, sign = _ANSWERS[check["passed"]]
    aim, found = _evidence(result, check, say)
    return tag(
        "li",
        tag("b", tag("span", f"{sign} ", aria_hidden="true"), say(answer), class_=f"badge {answer}"),
        tag("div", tag("b", say(f"ask-{check['name']}")), tag("p", found), tag("p", aim, class_="soft")),
    )


def _evidence(result: Balance, check: Check, say: Wording) -> tuple[str, str]:
    """The target, and what was found."""
    share = 1 / result["settings"]["players"]

    def found(estimates: dict[str, Estimate], least: float, most: float, form: Callable[[float], str]) -> str:
        missed = check["passed"] is False
        values = sorted(
            (value, label)
            for label, estimate in estimates.items()
            if (value := estimate["value"]) is not None and (not missed or _within(estimate, least, most) is False)
        )
        named = [f"{label} ({form(value)})" for value, label in values]
        if missed:
            low = sum(value <= least for value, _ in values)
            sides = {"too-low": named[:low], "too-high": named[low:][::-1]}
            return " ".join(say(side, names=_listed(names, say)) for side, names in sides.items() if names)
        return say("extremes", lowest=named[0], highest=named[-1]) if named else say("nothing-measured")

    match check["name"]:
        case "keep-rates":
            names = card_names(result, say)
            keeps = {names[card["id"]]: card["kept_of_three"] for card in result["cards"]}
            aim = say("aim-keep-rates", low=say.percent(_KEPT[0]), high=say.percent(_KEPT[1]))
            return aim, found(keeps, *_KEPT, say.percent)
        case "decks":
            worth = {say(deck["name"]): deck["worth"]["win"] for deck in result["decks"]}
            return say("aim-decks"), found(worth, 0, inf, say.change)
        case "mixed-play":
            wins = {say(each["name"]): each["wins"] for each in result["strategies"] if each["name"].endswith("-draw")}
            limit = _CLEAR_LOSS * share
            return say("aim-mixed-play", limit=say.fine_percent(limit)), found(wins, -inf, limit, say.fine_percent)
        case "seats":
            seats = {say("seat", number=seat["seat"] + 1): seat["wins"] for seat in result["seats"]}
            fair = share - _SEAT_SLACK, share + _SEAT_SLACK
            aim = say("aim-seats", low=say.fine_percent(fair[0]), high=say.fine_percent(fair[1]))
            return aim, found(seats, *fair, say.fine_percent)
        case "length":
            usual = sum(bar["count"] for bar in result["rounds"]["histogram"] if bar["value"] in _ROUNDS)
            usual_share = say.percent(usual / result["settings"]["games"])
            return say("aim-length"), say("found-length", share=usual_share, low=_ROUNDS[0], high=_ROUNDS[-1])


def _standouts(result: Balance, say: Wording) -> Html:
    names = card_names(result, say)
    effects = {card["id"]: card["effect"]["win"]["value"] or 0 for card in result["cards"]}
    lines = []
    for side in ("strong", "weak"):
        ids = [card["id"] for card in result["cards"] if card["verdict"] == side]
        ids.sort(key=lambda id: -abs(effects[id]))
        if ids:
            named = [f"{names[id]} ({say.change(effects[id])})" for id in ids]
            lines.append(tag("p", tag("b", say(f"{side}-cards")), " ", _listed(named, say)))
    return join(*lines, tag("p", say("standouts-note" if lines else "no-standout"), class_="soft"))


def _listed(names: list[str], say: Wording) -> str:
    shown = ", ".join(names[:_MOST_NAMED])
    return say("and-more", names=shown, count=len(names) - _MOST_NAMED) if len(names) > _MOST_NAMED else shown
