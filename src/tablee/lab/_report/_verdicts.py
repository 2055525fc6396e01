"""The top of the report: each target as a question and its answer."""

from collections import Counter
from typing import Final

from tablee.lab._checks import ROUNDS, Target, are_cards_fair, cards_by_verdict, originals, targets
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


def verdicts(result: Balance, say: Wording, commands: bool) -> Html:
    aims = targets(result)
    answers = Counter([are_cards_fair(result), *(target.passed for target in aims.values())])
    tally = say("tally", met=answers[True], total=answers.total(), missed=answers[False], undecided=answers[None])
    items = [_cards(result, say), *(_target(name, target, say) for name, target in aims.items())]
    return join(
        tag("p", tally, class_="lead"),
        tag("p", say("play-more"), f" {say('more-games')}" if commands else "") if answers[None] else "",
        tag("ul", *items, class_="verdicts"),
    )


def _cards(result: Balance, say: Wording) -> Html:
    names, ids = card_names(result, say), cards_by_verdict(result)
    found = [
        say(f"{side or 'undecided'}-cards", names=_listed([names[id] for id in ids[side]], say), count=len(ids[side]))
        for side in ("strong", "weak", "fair", None)
        if side in ids
    ]
    return _item("cards", are_cards_fair(result), " ".join(found), say("aim-cards"), say)


def _target(name: CheckName, target: Target, say: Wording) -> Html:
    form = say.change if name == "decks" else say.fine_percent
    aim = say(f"aim-{name}", low=form(max(target.least, -1)), high=form(min(target.most, 1)))
    labels = {}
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
    return _item(name, target.passed, found, aim, say)


def _item(name: CheckName, passed: bool | None, found: str, aim: str, say: Wording) -> Html:
    answer, sign = _ANSWERS[passed]
    return tag(
        "li",
        tag("b", tag("span", f"{sign} ", aria_hidden="true"), say(answer), class_=f"badge {answer}"),
        tag("div", tag("b", say(f"ask-{name}")), tag("p", found), tag("p", aim, class_="soft")),
    )


def _listed(names: list[str], say: Wording) -> str:
    shown = ", ".join(names[:_MOST_NAMED])
    return say("and-more", names=shown, count=len(names) - _MOST_NAMED) if len(names) > _MOST_NAMED else shown
