"""The daily deal is the same for everyone, whatever they choose."""

import random
from collections import defaultdict
from pathlib import Path

import pytest

from tablee.core.match import Moment, Move, Occupant, Refused, Start
from tablee.core.work import finish
from tablee.huns.table.match import RULES
from tablee.huns.table.par import RIVALS, par

MOMENT = Moment(0, [Occupant()] * 3)


def opened(day, seed):
    match = RULES.open(RULES.setup(3, RULES.options({"daily": day}), seed, {"lead": seed}))
    return match, [match.act(Start(), MOMENT)]


def revealed(day, seed):
    """Each round's dice, and the order in which each deck's cards and the wagons were first seen."""
    (match, steps), rng = opened(day, seed), random.Random(seed)
    while match.to_move is not None:
        steps.append(match.act(Move(match.to_move, rng.choice(match.legal([match.to_move]))), MOMENT))
    decks = {card["id"]: card["deck"] for card in RULES.material(RULES.setup(3, {}, 0, {}))["cards"]}
    found = defaultdict(list)
    for step in steps:
        found["dice"] += [(event["first"], event["dice"]) for event in step.events if event["type"] == "round"]
        for kind, which in map(str.split, step.action["chance"]):
            if kind != "roll":
                found[decks.get(which, "wagons")].append(which)
    return found


def test_other_choices_meet_the_same_dice_cards_and_wagons():
    first, *others = (revealed("2027-01-31", seed) for seed in range(6))
    assert len(first) == 7
    for other in others:
        assert other != first
        for kind, order in first.items():
            shared = min(len(order), len(other[kind]))
            assert order[:shared] == other[kind][:shared]
    assert revealed("2027-02-01", 0)["dice"][:3] != first["dice"][:3]


def test_the_same_moves_get_the_same_replies():
    def replies(seed):
        match, steps = opened("2027-01-31", seed)
        for _ in range(40):
            steps.append(match.act(Move(match.to_move, finish(match.bot_job("casual", seed)())), MOMENT))
        return [step.action for step in steps]

    assert replies(1) == replies(2)


def test_it_takes_no_hint_or_ban_and_needs_a_real_day():
    options = RULES.options({"daily": "2027-01-31", "hints": True, "banned": ["archer"], "pack": "standard-1"})
    assert (options["hints"], options["banned"], options["pack"]) == (False, [], None)
    for day in ("2027-02-30", 5, ""):
        with pytest.raises(Refused, match="daily"):
            RULES.options({"daily": day})


def test_a_day_has_one_par_against_the_rivals_that_the_pages_seat():
    options = RULES.options({"daily": "2027-01-31"})
    assert finish(par(options)) == finish(par(options))
    counting = Path(__file__).parents[2] / "web/src/huns/solo/counting.ts"
    assert "DAILY_RIVALS = " + str(list(RIVALS)).replace("'", '"') in counting.read_text(encoding="utf-8")
