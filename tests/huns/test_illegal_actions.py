import random
from contextlib import suppress

import pytest

from tablee import huns
from tests.huns.positions import FROZEN, Position


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_illegal_action_is_refused_at_every_step_and_changes_nothing(players):
    game, untouched = huns.Game(players, 5, FROZEN), huns.Game(players, 5, FROZEN)
    rng = random.Random(5)
    while True:
        legal = game.legal_actions()
        for action in set(range(game.action_count)) - set(legal):
            with suppress(huns.IllegalAction):  # far cheaper than `pytest.raises`
                game.apply(action)
                pytest.fail(f"{game.action_name(action)} was accepted")
        assert game.view(game.to_move) == untouched.view(untouched.to_move)
        if game.is_over:
            break
        action = rng.choice(legal)
        game.apply(action)
        untouched.apply(action)
    assert game.record() == untouched.record()


@pytest.mark.parametrize("action", [-1, 10, 10**30, 0.0, "draw blue", None, [0]], ids=repr)
def test_what_is_no_action_is_refused_and_changes_nothing(action):
    game, untouched = huns.Game(2, 5, FROZEN), huns.Game(2, 5, FROZEN)
    with pytest.raises(huns.IllegalAction):
        game.apply(action)
    assert (game.play_out(1), game.record()) == (untouched.play_out(1), untouched.record())


@pytest.mark.parametrize("name", ["", "draw", "draw purple", "keep excalibur", "load -1", "fill forge", None])
def test_an_unknown_name_is_refused(name):
    with pytest.raises(huns.IllegalAction, match="no action is named"):
        huns.Game(2, 5, FROZEN).parse_action(name)


def test_a_refusal_names_the_action_and_what_is_legal():
    with pytest.raises(huns.IllegalAction, match=r"'end' is not legal.*load 0, load 1"):
        Position().play("plunder red, end")
