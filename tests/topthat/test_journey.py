import hashlib
from itertools import pairwise

import pytest

from tablee import topthat
from tablee.topthat import Card, Stack, journey, puzzles
from tablee.topthat.stacking.solver import has_idle_star

both_meanings = pytest.mark.parametrize("stars", ["full", "empty"])


def path_of(stars):
    return [card for leg in journey.legs(stars) for card in leg.steps]


def digest(cards):
    return hashlib.sha256("\n".join(map(str, cards)).encode()).hexdigest()[:12]


@pytest.mark.parametrize(
    ("trick", "card", "uses", "does_not"),
    [
        ("flip", "cup coin", "cup:down coin", "coin cup:up"),
        ("cover", "cup ~coin", "coin cup:down", "cup:up coin"),
        ("share", "hat ~cup ~coin", "hat:up cup:down coin", "hat:up cup:up coin"),
        ("nest", "hat ~cup ~coin", "hat:up cup:up coin", "hat:up cup:down coin"),
        ("lid", "cup ~tube ~coin rabbit", "cup:up tube coin rabbit", "tube coin cup:down rabbit"),
        ("twice", "hat cup ~coin ~rabbit", "cup:up coin hat:up rabbit", "hat:down cup:up coin rabbit"),
        ("peek", "hat ~cup ~rabbit", "hat:up cup:down rabbit", "hat:up cup:up rabbit"),
    ],
)
def test_a_trick_is_seen_in_a_stack(trick, card, uses, does_not):
    assert topthat.judge(card, uses).ok
    assert topthat.judge(card, does_not).ok
    assert journey.USES[trick](Card.parse(card), Stack.parse(uses), "full")
    assert not journey.USES[trick](Card.parse(card), Stack.parse(does_not), "full")


@both_meanings
def test_eleven_short_chapters_hold_every_puzzle_once(stars):
    legs = journey.legs(stars)
    assert len(legs) == 11
    assert {len(leg.steps) for leg in legs} <= {2, 3, 4}
    numbers = puzzles.numbers(stars)
    assert sorted(numbers[card] for leg in legs for card in leg.steps + leg.more) == list(numbers.values())
    assert numbers[legs[0].steps[0]] == 1  # where the tutorial leads


@both_meanings
def test_a_step_needs_its_chapter_s_trick_and_no_card_needs_a_later_one(stars):
    legs = journey.legs(stars)
    for at, leg in enumerate(legs):
        for card in leg.steps:
            assert all(journey.USES[leg.trick](card, stack, stars) for stack in topthat.solve(card, stars))
            assert not has_idle_star(card, stars)
        later = [journey.USES[each.trick] for each in legs[at + 1 :]]
        for card in leg.steps + leg.more:
            assert any(not any(uses(card, stack, stars) for uses in later) for stack in topthat.solve(card, stars))


@pytest.mark.parametrize(("stars", "by_number"), [("full", (10, 12)), ("empty", (8, 13))])
def test_the_first_twenty_steps_are_less_alike_than_the_first_twenty_numbers(stars, by_number):
    def look_alikes(cards):
        repeats = sum(
            any(journey.look_alike(card, seen, stars) for seen in cards[:at]) for at, card in enumerate(cards)
        )
        drawn = [set(str(card).split()) for card in cards]
        return repeats, sum(len(one ^ other) <= 2 for one, other in pairwise(drawn))

    assert look_alikes(list(puzzles.numbers(stars))[:20]) == by_number
    assert look_alikes(path_of(stars)[:20]) == (0, 3)


@pytest.mark.parametrize(
    ("stars", "numbered", "path"), [("full", "18abfc77b391", "d104ed811f9f"), ("empty", "3ff42707b742", "bc3e916f2743")]
)
def test_no_link_changes_its_card_and_no_prize_its_steps(stars, numbered, path):
    """A prize is not stored, so a child would lose one whose steps changed."""
    assert digest(puzzles.numbers(stars)) == numbered
    assert digest(path_of(stars)) == path
