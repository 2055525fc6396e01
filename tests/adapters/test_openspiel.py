import copy
import json
import pickle
import random

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts
from open_spiel.python.observation import make_observation

from tablee import huns
from tablee.adapters import openspiel
from tablee.adapters._spiel import HunsGame
from tests.adapters.spiel import seen_by, states
from tests.huns.playing import ODD_PACK, WIDE_PACK
from tests.huns.positions import FROZEN


def load(players, pack=None):
    return HunsGame({"players": players}, pack) if pack else pyspiel.load_game("tablee_huns", {"players": players})


def mid_turn(players=3):
    """A seat holds drawn cards, some way into a game."""
    for state in states(load(players), 1):
        if state.move_number() > 60 and "decides: keep" in str(state):
            return state
    raise AssertionError("nobody drew two cards")


@pytest.mark.parametrize("players", [2, 3, 4])
def test_it_passes_random_sim_test_with_serialisation(players):
    pyspiel.random_sim_test(load(players), num_sims=1, serialize=True, verbose=False)


@pytest.mark.parametrize(
    "duplicate",
    [
        lambda state: state.clone(),
        copy.deepcopy,
        lambda state: pickle.loads(pickle.dumps(state)),
        lambda state: state.get_game().deserialize_state(state.serialize()),
        lambda state: pyspiel.deserialize_game_and_state(pyspiel.serialize_game_and_state(state.get_game(), state))[1],
    ],
    ids=["clone", "deepcopy", "pickle", "serialize", "serialize_game_and_state"],
)
def test_a_copy_in_mid_turn_is_equal_and_independent(duplicate):
    def everything(state):
        return str(state), state.history(), state.legal_actions(), [seen_by(state, seat) for seat in range(3)]

    state = mid_turn()
    before = everything(state)
    twin = duplicate(state)
    assert everything(twin) == before
    while not twin.is_terminal():
        twin.apply_action(twin.legal_actions()[-1])
    assert everything(state) == before
    while not state.is_terminal():
        state.apply_action(state.legal_actions()[-1])
    assert everything(state) == everything(twin)


def test_the_game_can_be_pickled():
    game = pickle.loads(pickle.dumps(load(3)))
    assert str(game.new_initial_state()) == str(load(3).new_initial_state())


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_real_game_replays_through_the_chance_nodes(players):
    game, bot = huns.Game(players, 5), huns.make_bot("random", 5)
    while not game.is_over:
        game.apply(bot.choose(game))
    state = load(players).new_initial_state()
    for step in game.record()["steps"]:
        for name in step["action"]["moves"] + step["action"]["chance"]:
            assert state.returns() == [0] * players
            state.apply_action(state.string_to_action(name))
    assert state.is_terminal()
    assert [seat for seat in range(players) if state.returns()[seat] == max(state.returns())] == game.winners()


@pytest.mark.parametrize(("players", "pack"), [(2, None), (4, None), (3, ODD_PACK), (2, WIDE_PACK)])
def test_games_keep_within_the_stated_bounds(players, pack):
    game = load(players, pack)
    for seed in range(10):
        *_, end = states(game, seed, draws=0)
        rolled = [step.action for step in end.full_history() if step.player == pyspiel.PlayerId.CHANCE]
        assert len(rolled) <= game.max_chance_nodes_in_history()
        assert max(rolled) < game.max_chance_outcomes()
        assert end.move_number() - len(rolled) <= game.max_game_length()
        assert game.min_utility() <= min(end.returns()) <= max(end.returns()) <= game.max_utility()


@pytest.mark.parametrize(("players", "pack"), [(2, None), (4, None), (3, ODD_PACK), (2, WIDE_PACK)])
def test_a_resampled_state_differs_only_in_secrets_and_looks_the_same(players, pack):
    rng = random.Random(0)
    changed = 0
    for seed in range(2):
        for state in states(load(players, pack), seed, draws=0.8):
            if rng.random() < 0.5:
                continue
            seat = rng.randrange(players)
            twin = state.resample_from_infostate(seat, rng.random)
            assert seen_by(twin, seat) == seen_by(state, seat)
            assert (twin.current_player(), twin.move_number()) == (state.current_player(), state.move_number())
            changed += str(twin) != str(state)
    assert changed > 50


def test_resampling_tells_nothing_of_the_true_secrets():
    rng = random.Random(0)
    for seed in range(3):
        for state in states(load(3), seed, draws=0.8):
            if state.move_number() % 5 == 0:
                twin = state.resample_from_infostate(0, rng.random)
                again = [each.resample_from_infostate(0, lambda: 0.25).history() for each in (state, twin)]
                assert again[0] == again[1]


def test_a_drawer_sees_its_cards_and_remembers_them():
    state = mid_turn()
    seat = state.current_player()
    cards = [state.action_to_string(action).removeprefix("keep ") for action in state.legal_actions()]
    assert sorted(state.information_state_string(seat).splitlines()[-1].split()[1:]) == sorted(cards)
    earlier = state.information_state_string(seat)
    state.apply_action(state.legal_actions()[0])
    assert state.information_state_string(seat).startswith(earlier + "\n")
    assert all(card in state.observation_string(seat) for card in cards)


@pytest.mark.parametrize("action", [-2, 3, 10**6])
def test_an_illegal_action_or_outcome_changes_nothing(action):
    for state in (load(2).new_initial_state(), mid_turn()):
        before = str(state), state.history()
        with pytest.raises(huns.IllegalAction, match="now"):
            state.apply_action(action)
        assert (str(state), state.history()) == before


def test_bad_parameters_are_explained(tmp_path):
    with pytest.raises(ValueError, match="2 to 4 players, not 5"):
        load(5)
    with pytest.raises(huns.PackError, match=r"nowhere\.toml"):
        pyspiel.load_game("tablee_huns", {"pack": str(tmp_path / "nowhere.toml")})
    public = pyspiel.IIGObservationType(perfect_recall=False, private_info=pyspiel.PrivateInfoType.NONE)
    with pytest.raises(ValueError, match="SINGLE_PLAYER"):
        make_observation(load(2), public)


def test_a_pack_is_read_from_its_path():
    game = pyspiel.load_game("tablee_huns", {"pack": "tests/huns/frozen.toml"})
    assert game.pack == huns.load_pack("tests/huns/frozen.toml")
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)


def test_openspiels_bot_searches_the_game_as_it_comes():
    state = mid_turn()
    rng = np.random.RandomState(0)
    bot = ismcts.ISMCTSBot(state.get_game(), mcts.RandomRolloutEvaluator(1, rng), 1.0, 20, random_state=rng)
    assert bot.step(state) in state.legal_actions()


def test_the_arena_bot_beats_random_and_counts_its_simulations():
    wins = 0
    for seed in range(3):
        game, seat = huns.Game(2, seed, FROZEN), seed % 2
        bot, other = openspiel.IsmctsBot(seed=seed, iterations=30), huns.make_bot("random", seed)
        choices = 0
        while not game.is_over:
            choices += game.to_move == seat and len(game.legal_actions()) > 1
            game.apply((bot if game.to_move == seat else other).choose(game))
        assert (bot.decisions, bot.simulations) == (choices, 30 * choices)
        wins += game.winners() == [seat]
    assert wins == 3


def test_the_arena_bot_neither_peeks_nor_changes_the_game():
    game, other = huns.Game(3, 2, ODD_PACK), huns.make_bot("random", 2)
    for step in range(120):
        if step % 6 == 0:
            before = json.dumps(game.record())
            twin = game.redeal(game.to_move, step)
            assert len({openspiel.IsmctsBot(step, iterations=12).choose(each) for each in (game, twin)}) == 1
            assert json.dumps(game.record()) == before
        game.apply(other.choose(game))
        if game.is_over:
            break


def test_the_arena_bot_takes_a_time_budget_and_refuses_a_bad_one():
    game = huns.Game(2, 0)
    assert openspiel.IsmctsBot(0, seconds=1e-9).choose(game) in game.legal_actions()
    with pytest.raises(ValueError, match="seconds must be"):
        openspiel.IsmctsBot(seconds=0)
