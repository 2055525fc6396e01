"""Stars that mean empty, and decks of one's own."""

from collections import Counter

import pytest
from click.testing import CliRunner

from tablee import topthat
from tablee.cli import main
from tablee.core.match import Refused
from tablee.topthat import puzzles
from tablee.topthat.stacking.solver import all_stacks, has_idle_star
from tablee.topthat.table.match import RULES
from tests.topthat.driver import PERSON, Table, bot

CARD, IN_THE_HAT, IN_THE_CUP = "hat* cup ~rabbit", "cup:down hat:up rabbit", "hat:down cup:up rabbit"


def test_the_two_meanings_are_opposite():
    assert topthat.judge(CARD, IN_THE_HAT)
    assert topthat.judge(CARD, IN_THE_CUP, stars="empty")
    assert topthat.judge(CARD, IN_THE_CUP).faults == [topthat.Fault("should_be_full", "hat")]
    assert list(map(str, topthat.judge(CARD, IN_THE_HAT, stars="empty").faults)) == ["the hat should be empty"]


@pytest.mark.parametrize("stars", ["full", "empty"])
def test_the_solver_finds_every_right_stack(stars):
    stacks = all_stacks()
    for card in topthat.standard_deck(stars)[::5]:
        assert topthat.solve(card, stars=stars) == [stack for stack in stacks if topthat.judge(card, stack, stars)]


def test_an_unknown_meaning_is_refused():
    for use in (topthat.solve, topthat.difficulty, lambda card, stars: topthat.judge(card, IN_THE_HAT, stars)):
        with pytest.raises(ValueError, match="'full' or 'empty', not 'void'"):
            use(CARD, stars="void")


def test_the_deck_for_empty_stars_is_as_hard_and_every_star_counts():
    deck = topthat.standard_deck("empty")
    assert len(set(deck)) == 55
    assert Counter(topthat.difficulty(card, "empty") for card in deck) == Counter(
        map(topthat.difficulty, topthat.standard_deck())
    )
    path = [card for cards in puzzles.chapters("empty").values() for card in cards]
    assert [card for card in deck + path if has_idle_star(card, "empty")] == []
    assert has_idle_star(topthat.Card.parse("hat* cup"), "empty")


def test_a_table_judges_by_its_own_meaning():
    table = Table(stars="empty", deck=["~rabbit cup hat*"]).until("building")
    assert table.sees("card", "stars", "deck_left") == (CARD, "empty", 0)
    table.wait(1000)
    table.call(0, IN_THE_HAT)
    table.call(1, IN_THE_CUP)
    view = table.until("result", "over").view()
    assert view["calls"][0]["faults"] == [{"kind": "should_be_empty", "piece": "hat"}]
    assert view["outcome"]["winner"] == 1


def test_a_bot_wins_the_whole_deck_by_that_meaning():
    table = Table(PERSON, bot("hard"), stars="empty", target=None).until("over")
    ends = [event for step in table.steps for event in step["events"] if event["type"] == "round_ended"]
    assert {end["card"] for end in ends} == set(map(str, topthat.standard_deck("empty")))
    assert all(topthat.judge(end["card"], end["outcome"]["stack"], "empty") for end in ends)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"stars": ["empty"]}, "stars must be"),
        ({"deck": []}, "1 to 55 cards"),
        ({"deck": ["hat cup"] * 56}, "1 to 55 cards"),
        ({"deck": [3]}, "1 to 55 cards"),
        ({"deck": ["hat dog"]}, "unknown piece 'dog'"),
        ({"deck": ["hat cup", "cup hat"]}, "'hat cup' twice"),
        ({"deck": ["hat* ~coin"], "stars": "empty"}, "no right stack when stars mean empty"),
    ],
)
def test_bad_options_name_their_cause(options, cause):
    with pytest.raises(Refused, match=cause):
        RULES.options(options)


def test_the_commands_take_the_meaning():
    def run(*arguments):
        return CliRunner().invoke(main, ["topthat", *arguments, "--stars", "empty"])

    assert "the hat should be empty" in run("judge", CARD, IN_THE_HAT).output
    assert run("solve", CARD, "--plain").output.splitlines() == list(map(str, topthat.solve(CARD, "empty")))
