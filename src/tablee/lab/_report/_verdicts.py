"""The top of the report: each target as a question and its answer, then the cards that stand out."""

from collections import Counter
from typing import Final

from tablee.lab._checks import ROUNDS, Target, originals, targets
from tablee.lab._report._html import Html, join, tag
from tablee.lab._report._wording import Wording
from tablee.lab._results import Balance, CheckName

_ANSWERS: Final = {True: ("yes", "✓"), False: ("no", "✗"), None: ("unsure", "?")}
_MOST_NAMED: Final = 8


def card_names(result: Balance, say: Wording) -> dict[str, str]:
    """By id, which also tells namesakes apart."""
    names = {card["id"]: card["name"][say.language] for card in originals(result)}
    uses = Counter(names.values())
    return {id: name if uses[name] == 1 else f"{name} ({id})" for id, name in names.items()}


def verdicts(result: Balance, say: Wording) -> Html:
    aims = targets(result)
    answers = Counter(target.passed for target in aims.values())
    tally = say("tally", met=answers[True], total=len(aims), missed=answers[False], undecided=answers[None])
    return join(
        tag("p", tally, class_="lead"),
        tag("p", say("play-more")) if answers[None] else "",
        tag("ul", *[_verdict(result, name, target, say) for name, target in aims.items()], class_="verdicts"),
        tag("h3", say("standouts")),
        _standouts(result, say),
    )


def _verdict(result: Balance, name: CheckName, target: Target, say: Wording) -> Html:
    answer, sign = _ANSWERS[target.passed]
    form = say.change if name in ("cards", "decks") else say.fine_percent
    aim = say(f"aim-{name}", low=form(max(target.least, -1)), high=form(min(target.most, 1)))
    labels = card_names(result, say) if name == "cards" else {}
    if name == "seats":
        labels = {label: say("seat", number=number) for number, label in enumerate(target.estimates, 1)}
    values = target.telling()
    if not values:
        found = say("nothing-measured")
    elif len(target.estimates) == 1:
        found = say(f"found-{name}", share=say.percent(values[0][0]), low=ROUNDS[0], high=ROUNDS[-1])
    else:
        named = [f"{labels.get(label) or say(label)} ({form(value)})" for value, label in values]
        low = sum(value <= target.least for value, _ in values)
        sides = {"too-low": named[:low], "too-high": named[low:][::-1]}
        misses = " ".join(say(side, names=_listed(names, say)) for side, names in sides.items() if names)
        found = misses if target.passed is False else say("extremes", lowest=named[0], highest=named[-1])
    return tag(
        "li",
        tag("b", tag("span", f"{sign} ", aria_hidden="true"), say(answer), class_=f"badge {answer}"),
        tag("div", tag("b", say(f"ask-{name}")), tag("p", found), tag("p", aim, class_="soft")),
    )


def _standouts(result: Balance, say: Wording) -> Html:
    names = card_names(result, say)
    effects = {card["id"]: card["effect"]["win"]["value"] or 0 for card in result["cards"]}
    lines = []
    for side in ("strong", "weak"):
        ids = [card["id"] for card in originals(result) if card["verdict"] == side]
        ids.sort(key=lambda id: -abs(effects[id]))
        if ids:
            named = [f"{names[id]} ({say.change(effects[id])})" for id in ids]
            lines.append(tag("p", tag("b", say(f"{side}-cards")), " ", _listed(named, say)))
    return join(*lines, tag("p", say("standouts-note" if lines else "no-standout"), class_="soft"))


def _listed(names: list[str], say: Wording) -> str:
    shown = ", ".join(names[:_MOST_NAMED])
    return say("and-more", names=shown, count=len(names) - _MOST_NAMED) if len(names) > _MOST_NAMED else shown
