import datetime
import random

import pytest

from tablee import topthat
from tablee.topthat import Card, Stack, puzzles
from tablee.topthat.stacking.solver import all_stacks


def test_the_path_holds_every_card_once_and_ends_with_the_hardest():
    path = [card for cards in puzzles.chapters().values() for card in cards]
    assert len(path) == len(set(path)) == 302
    assert [len(card.pieces) for card in path] == sorted(len(card.pieces) for card in path)
    assert len(path[0].pieces) == 2
    assert path[-1] == topthat.solvable_cards()[-1]


def test_each_sign_first_appears_in_the_chapter_that_teaches_it():
    def first_with(has):
        return next(idea for idea, cards in puzzles.chapters().items() if any(map(has, cards)))

    assert first_with(lambda card: card.grey) == "hide"
    assert first_with(lambda card: card.starred) == "fill"
    assert first_with(lambda card: len(card.grey) > 1) == "hide_two"
    assert first_with(lambda card: card.grey & card.starred) == "nest"


def follow_hints(card, drops):
    for _ in range(11):
        hint = puzzles.hint(card, Stack.parse(" ".join(drops)) if drops else None)
        match hint["step"]:
            case "call":
                return " ".join(drops)
            case "place":
                drops.append(hint["drop"])
            case "take_back":
                assert drops.pop() == hint["drop"]
            case "flip":
                drops = [hint["drop"] if drop[:3] == hint["drop"][:3] else drop for drop in drops]
    pytest.fail(f"the hints for {card} go round in circles")


def test_hints_lead_from_any_stack_to_a_right_one():
    rng, stacks = random.Random(5), all_stacks()
    for card in topthat.solvable_cards():
        for start in ["", *rng.sample(stacks, 4)]:
            assert topthat.judge(card, follow_hints(card, str(start).split())).ok


def test_hints_keep_a_good_start():
    for card in topthat.standard_deck():
        for stack in topthat.solve(card):
            assert puzzles.hint(card, stack)["step"] == "call"
            assert puzzles.hint(card, Stack(stack.drops[:-1]))["step"] == "place"
    assert puzzles.hint(Card.parse("cup ~coin"), Stack.parse("cup:down coin")) == {"step": "flip", "drop": "cup:up"}


@pytest.mark.parametrize(
    ("day", "card"),
    [
        ("2026-12-25", "hat ~cup* ~tube ~coin rabbit"),
        ("2027-01-01", "hat ~cup tube* ~coin ~rabbit"),
        ("2028-02-29", "hat cup ~tube rabbit"),
    ],
)
def test_a_day_always_has_the_same_card(day, card):
    assert str(puzzles.daily(datetime.date.fromisoformat(day))) == card


def test_no_daily_card_comes_back_within_198_days():
    first = datetime.date(2027, 1, 1)
    assert len({puzzles.daily(first + datetime.timedelta(days)) for days in range(198)}) == 198
