import pickle
from collections import Counter

import pytest

from tablee import huns
from tablee.core.rng import QuickRng, Rng


class Index:
    """Like a NumPy integer."""

    def __init__(self, number):
        self.number = number

    def __index__(self):
        return self.number


def finished(game):
    while not game.is_over:
        game.apply(game.legal_actions()[-1])
    return game


def test_any_integer_will_do():
    game = huns.Game(Index(2), Index(7))
    game.apply(Index(game.legal_actions()[0]))
    assert game.view(Index(0)) == huns.replay(game.record()).view(0)


def test_bad_arguments_are_named():
    with pytest.raises(ValueError, match="2 to 4 players, not 5"):
        huns.Game(5)
    with pytest.raises(TypeError, match="load_pack"):
        huns.Game(pack="pack.toml")
    with pytest.raises(ValueError, match="no seat -1"):
        huns.Game().view(-1)
    with pytest.raises(huns.IllegalAction, match="no action is named 'draw pink'"):
        huns.Game().parse_action("draw pink")
    with pytest.raises(huns.IllegalAction, match="the game is over"):
        finished(huns.Game()).apply(0)


def test_actions_have_the_same_numbers_for_every_player_count():
    two, three, four = (
        [game.action_name(action) for action in range(game.action_count)] for game in map(huns.Game, (2, 3, 4))
    )
    assert two == three == four
    assert len(set(two)) == len(two)


@pytest.mark.slow
def test_a_clone_and_a_pickle_have_the_same_future_from_any_decision():
    game = huns.Game(4, 1)
    bot = huns.make_bot("random", seed=1)
    while not game.is_over:
        clone, action = game.clone(), bot.choose(game)
        assert pickle.dumps(clone._state) == pickle.dumps(game._state)
        thawed = pickle.loads(pickle.dumps(game))
        for each in (game, clone, thawed):
            each.apply(action)
        assert game.view(game.to_move) == clone.view(game.to_move) == thawed.view(game.to_move)


def test_changing_what_a_game_returns_does_not_change_the_game():
    game = huns.Game(2, 1)
    game.legal_actions().clear()
    game.view(0)["seats"][0]["score"]["lines"].clear()
    game.record()["pack"]["cards"].clear()
    assert (game.view(0), game.record()) == (huns.Game(2, 1).view(0), huns.Game(2, 1).record())


@pytest.mark.parametrize("kind", [Rng, QuickRng])
def test_a_generator_is_even_from_its_first_draw_and_copies(kind):
    firsts = Counter(kind(seed).below(3) for seed in range(3000))
    assert all(900 < firsts[face] < 1100 for face in range(3))
    rng = kind(1)
    rng.below(7)
    twin = rng.copy()
    assert [rng.below(100) for _ in range(200)] == [twin.below(100) for _ in range(200)]


def test_clones_of_clones_each_keep_their_own_record():
    game, straight = huns.Game(2, 3), huns.Game(2, 3)
    while not game.is_over:
        parent, game = game, game.clone()
        parent.apply(parent.legal_actions()[0])
        game.apply(game.legal_actions()[-1])
    for _ in range(5000):
        game = game.clone()
    assert game.record() == pickle.loads(pickle.dumps(game)).record() == finished(straight).record()


def test_a_playout_is_a_legal_game_and_counts_its_choices():
    game, again = huns.Game(3, 5), huns.Game(3, 5)
    choices = game.play_out(1)
    for step in game.record()["steps"][1:]:
        choices -= len(again.legal_actions()) > 1
        again.apply(again.parse_action(step["action"]["moves"][0]))
    assert (again.is_over, choices, game.play_out()) == (True, 0, 0)
    other = huns.Game(3, 5)
    other.play_out(2)
    assert other.record() != game.record()
