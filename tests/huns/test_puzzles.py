"""The book of puzzles, and the search that proves them."""

import subprocess
import sys

import pytest

from tablee.core.match import Refused
from tablee.core.rng import Rng
from tablee.core.work import finish
from tablee.huns.packs.numbering import original
from tablee.huns.puzzles import book, solving
from tablee.huns.puzzles.proof import TooWide, Turn
from tablee.huns.rules import codes as c
from tablee.huns.states import as_seen
from tests.huns.positions import Position

ENTRIES = book.entries()
SAMPLE = range(1, len(ENTRIES) + 1, 30)
NEARLY_FULL = ["bow 3 red, 2 blue: 2 blue", "5 green"]


def test_the_book_is_laid_out_as_the_page_expects():
    assert [entry.grade for entry in ENTRIES] == [1] * 120 + [2] * 120 + [3] * 120
    assert len({entry.seed for entry in ENTRIES}) == 360


@pytest.mark.slow
def test_every_puzzle_opens_and_its_answer_solves_it():
    for number, entry in enumerate(ENTRIES, 1):
        reached = finish(solving.tried(number, entry.answer))
        assert (number, reached["verdict"], reached["gained"]) == (number, "solved", entry.best)


@pytest.mark.parametrize("number", SAMPLE)
def test_a_puzzle_is_proved_again(number):
    entry = ENTRIES[number - 1]
    state = book.position(entry)
    assert Turn(state).best(with_cards=False).points < Turn(state).best().points == entry.best
    assert not Turn(state).can_beat(entry.best)
    assert Turn(state).can_beat(entry.best - 1)
    assert [each["move"] for each in finish(solving.puzzle(number))["answer"]] == entry.answer


@pytest.mark.parametrize("number", SAMPLE)
def test_on_other_deals_the_answer_holds_and_random_play_never_beats_it(number):
    """This plays by the game's own rules of chance, with none of the search's short cuts."""
    entry, rng = ENTRIES[number - 1], Rng(number)
    state = book.position(entry)
    seat, line = state.seat, Turn(state).best().line
    for _ in range(40):
        game = as_seen(state, seat, rng)
        most, other = game.scores()[seat] + entry.best, game.clone()
        for action in line:
            game.apply(action)
        assert game.scores()[seat] == most
        while moves := [action for action in other.legal_actions() if action != c.END]:
            other.apply(moves[rng.below(len(moves))])
            assert c.END not in other.legal_actions() or other.scores()[seat] <= most


def test_a_lucky_draw_spoils_a_puzzle_but_is_never_its_answer():
    state = Position(dice="1 red", wagons={0: NEARLY_FULL}).state
    assert Turn(state).best().points == 0
    assert Turn(state).can_beat(0)


def test_a_search_that_gives_up_says_so():
    with pytest.raises(TooWide):
        Turn(book.position(ENTRIES[-1]), 5).best()


def test_the_book_plays_with_its_own_pack():
    assert original(book.position(ENTRIES[0]).pack).to_json() == book._file()["pack"]


def test_a_try_can_be_undone_and_ends_with_its_turn():
    first, *_ = answer = ENTRIES[0].answer
    assert finish(solving.tried(1, [first]))["verdict"] is None
    with pytest.raises(Refused, match="This turn is over"):
        finish(solving.tried(1, [*answer, "end"]))
    with pytest.raises(Refused, match="not legal now"):
        finish(solving.tried(1, ["end"]))
    assert finish(solving.tried(1, [first, "undo", *answer]))["verdict"] == "solved"


@pytest.mark.parametrize("number", SAMPLE)
def test_any_try_comes_to_a_verdict(number):
    rng = Rng(number)
    for _ in range(3):
        moves = []
        while not (reached := finish(solving.tried(number, moves)))["verdict"]:
            moves.append(reached["legal"][rng.below(len(reached["legal"]))])
        assert (reached["verdict"] == "solved") == (reached["gained"] == ENTRIES[number - 1].best)


@pytest.mark.parametrize("number", [0, -1, 361])
def test_there_is_no_other_puzzle(number):
    with pytest.raises(Refused, match="from 1 to 360"):
        finish(solving.puzzle(number))


def test_a_home_starts_without_the_book():
    code = "import sys, tablee.huns.puzzles.operations; print('tablee.huns.puzzles.book' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"
