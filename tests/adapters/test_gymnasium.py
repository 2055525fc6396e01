"""One learner against bots, and the observation that a trained policy reads from a game."""

import pickle
import sys
from types import SimpleNamespace

import numpy as np
import pytest
from gymnasium import make, make_vec
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env

from tablee import huns
from tablee.adapters import gymnasium, pettingzoo
from tests.huns.playing import ODD_PACK


@pytest.mark.parametrize(("players", "opponent"), [(2, "random"), (3, "easy"), (4, "normal")])
def test_it_passes_gymnasiums_own_checks(players, opponent):
    check_env(gymnasium.env(players=players, opponent=opponent))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("pack", [None, ODD_PACK])
def test_it_is_made_by_name_and_either_mask_plays_a_whole_game(pack):
    env = make("tablee/Huns-v0", players=3, opponent="easy", pack=pack, render_mode=None)
    assert make(env.spec).observation_space == gymnasium.env(3, pack=pack).observation_space
    (_, info), is_over = env.reset(seed=1), False
    env.action_space.seed(1)
    while not is_over:
        legal = env.unwrapped.game.legal_actions()
        assert (info["action_mask"].dtype, list(np.flatnonzero(info["action_mask"]))) == (np.int8, legal)
        assert env.action_space.sample(mask=env.unwrapped.action_masks()) in legal
        _, _, is_over, _, info = env.step(env.action_space.sample(mask=info["action_mask"]))
    assert info["scores"] == env.unwrapped.game.scores()


@pytest.mark.parametrize("autoreset", ["NextStep", "SameStep"])
def test_no_mask_of_a_vector_environment_is_empty(autoreset):
    envs = make_vec("tablee/Huns-v0", 3, "sync", {"autoreset_mode": autoreset}, opponent="random")
    (_, infos), episodes = envs.reset(seed=1), 0
    envs.action_space.seed(1)
    while episodes < 6:
        assert infos["action_mask"].any(axis=1).all()
        assert np.array_equal(envs.call("action_masks"), infos["action_mask"])
        _, _, are_over, _, infos = envs.step(envs.action_space.sample(mask=tuple(infos["action_mask"])))
        assert "illegal_action" not in {*infos, *infos.get("final_info", ())}
        episodes += are_over.sum()


def test_it_renders_the_table(capsys):
    written, printed = (make("tablee/Huns-v0", render_mode=mode) for mode in ("ansi", "human"))
    for env in (written, printed):
        env.reset(seed=1)
    assert f"seat {written.unwrapped.seat} decides" in written.render()
    assert capsys.readouterr().out.strip() == written.render()


def test_a_learner_is_asked_only_for_its_own_choices_and_paid_at_the_end():
    env, teacher, seats, rewards = gymnasium.env(3, "random"), huns.make_bot("normal", 1), set(), []
    for seed in range(8):
        (observation, _), is_over = env.reset(seed=seed), False
        seats.add(env.seat)
        while not is_over:
            assert observation in env.observation_space
            assert env.game.to_move == env.seat
            assert list(np.flatnonzero(env.unwrapped.action_masks())) == env.game.legal_actions()
            assert len(env.game.legal_actions()) > 1
            observation, reward, is_over, _, _ = env.step(np.int64(teacher.choose(env.game)))
            assert is_over or reward == 0
        rewards.append(reward)
    assert (seats, rewards) == ({0, 1, 2}, [1.0] * 8)


def test_an_action_outside_the_mask_is_a_loss():
    env = gymnasium.env(3, "easy")
    env.reset(seed=1)
    *outcome, info = env.step(np.flatnonzero(~env.action_masks())[0])[1:]
    assert (outcome, info["illegal_action"], info["action_mask"].any()) == ([-0.5, True, False], True, True)
    with pytest.raises(ResetNeeded):
        env.step(0)


def test_a_game_gives_each_seat_what_pettingzoo_does():
    env, has_negative = pettingzoo.env(players=3), False
    env.reset(seed=5)
    bot = huns.make_bot("random", 1)
    while not env.game.is_over:
        for seat, agent in enumerate(env.possible_agents):
            assert list(env.game.observation(seat)) == list(env.observe(agent)["observation"])
        has_negative |= min(env.game.observation(0)) < 0
        env.step(bot.choose(env.game))
    assert has_negative
    with pytest.raises(ValueError, match="no seat 3"):
        env.game.observation(3)


class Meddler:
    """It plays on in the game that it is handed, and tries to read the seed."""

    def __init__(self, seed):
        self.bot, self.choices = huns.make_bot("easy", seed), 0

    def choose(self, game):
        with pytest.raises(ValueError, match="no record"):
            game.record()
        assert len(game.legal_actions()) > 1
        self.choices += 1
        action = self.bot.choose(game)
        game.play_out(1)
        return np.int64(action)


def episode(env, seed):
    (_, info), is_over = env.reset(seed=seed), False
    while not is_over:
        _, _, is_over, _, info = env.step(info["action_mask"].argmax())
    return env.unwrapped.game.record()


@pytest.mark.parametrize("opponent", ["easy:raider", "meddler:Meddler", Meddler])
def test_an_opponent_that_is_named_or_a_class_gives_one_episode_for_a_seed(opponent, monkeypatch):
    monkeypatch.setitem(sys.modules, "meddler", SimpleNamespace(Meddler=Meddler))
    env = make("tablee/Huns-v0", opponent=opponent)
    assert episode(env, 1) == episode(env, 1) != episode(gymnasium.env(opponent="random"), 1)


def test_a_bot_itself_is_an_opponent_and_can_be_replaced():
    first, second = Meddler(1), Meddler(2)
    env = gymnasium.env(3, first)
    assert episode(env, 1)["result"]
    made = first.choices
    env.set_opponent(second)
    episode(env, 2)
    assert (first.choices, second.choices > 20) == (made, True)


@pytest.mark.parametrize(
    ("opponent", "error", "says"),
    [("genius", ValueError, "no bot is named 'genius'"), (dict, ValueError, "dict"), (3, TypeError, "choose")],
)
def test_what_is_no_bot_is_refused_at_once(opponent, error, says):
    with pytest.raises(error, match=says):
        gymnasium.env(opponent=opponent)


@pytest.mark.slow
def test_it_plays_in_new_processes_which_can_send_its_mask_method_back():
    """As `SubprocVecEnv` does, when `MaskablePPO` looks for that method."""
    bot = huns.make_bot("easy", 1)
    envs = make_vec("tablee/Huns-v0", 2, "async", {"context": "spawn"}, opponent=bot)
    _, infos = envs.reset(seed=1)
    assert np.array_equal(envs.call("action_masks"), infos["action_mask"])
    envs.close()
    env = gymnasium.env(opponent=bot)
    _, info = env.reset(seed=1)
    assert np.array_equal(pickle.loads(pickle.dumps(env.action_masks))(), info["action_mask"])
