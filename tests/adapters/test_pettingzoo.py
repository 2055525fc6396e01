import copy
import pickle
import random

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

from tablee import huns
from tablee.adapters import pettingzoo
from tests.adapters.zoo import steps
from tests.huns.playing import ODD_PACK, WIDE_PACK
from tests.huns.positions import FROZEN


def transcript(env, seed):
    env.reset(seed=seed)
    return [(agent, env.observe(agent)["observation"].tobytes()) for agent in steps(env)]


# PettingZoo excuses its own masked games from the first two by name. The third is an ended game's empty mask.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array", "ignore:Observation space for each agent prob")
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize(("players", "pack"), [(2, None), (3, None), (4, None), (3, ODD_PACK), (2, WIDE_PACK)])
def test_it_passes_api_test(players, pack):
    api_test(pettingzoo.env(players=players, pack=pack), num_cycles=300)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_it_passes_seed_test(players):
    seed_test(lambda: pettingzoo.env(players=players))


def test_it_passes_render_test():
    render_test(pettingzoo.env)


def test_one_seed_gives_one_game_whatever_came_between():
    env = pettingzoo.env(players=3)
    first, next_one = transcript(env, 7), transcript(env, None)
    assert first != next_one != transcript(env, None)
    assert transcript(env, 8) != first
    assert transcript(env, np.int64(7)) == first
    assert transcript(env, None) == next_one


def test_a_seed_deals_the_same_game_as_the_engine():
    env = pettingzoo.env(players=3)
    env.reset(seed=7)
    assert env.game.view(0) == huns.Game(3, 7).view(0)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_agent_is_paid_its_result_once(players):
    env, rng = pettingzoo.env(players=players, pack=FROZEN), random.Random(0)
    shared = 0
    for seed in range(80):
        env.reset(seed=seed)
        from_last, from_rewards, scores = np.zeros(players), np.zeros(players), []
        for agent in env.agent_iter():
            _, reward, terminated, truncated, info = env.last(observe=False)
            assert terminated or not reward
            assert not truncated
            from_last[env.possible_agents.index(agent)] += reward
            scores += [info["score"]] if terminated else []
            env.step(None if terminated else rng.choice(env.game.legal_actions()))
            from_rewards += [env.rewards.get(each, 0) for each in env.possible_agents]
        winners = env.game.winners()
        shared += len(winners) > 1
        shares = [(seat in winners) / len(winners) for seat in range(players)]
        assert (
            list(from_last)
            == list(from_rewards)
            == pytest.approx([(players * share - 1) / (players - 1) for share in shares])
        )
        assert scores == env.game.scores()
    assert shared


def test_it_takes_numpy_integers_and_unknown_options_and_keeps_its_spaces():
    env = pettingzoo.env(players=3)
    spaces = [(env.observation_space(agent), env.action_space(agent)) for agent in env.possible_agents]
    for kind in (np.int64, np.int32, np.uint8, np.array):
        env.reset(seed=1, options={"unheard of": True})
        mask = env.last()[0]["action_mask"]
        assert mask.dtype == np.int8
        assert list(np.flatnonzero(mask)) == env.game.legal_actions()
        env.step(kind(env.action_space(env.agent_selection).sample(mask)))
        assert len(env.game.record()["steps"]) == 2
    for agent, (observations, actions) in zip(env.possible_agents, spaces, strict=True):
        assert env.observation_space(agent) is observations
        assert env.action_space(agent) is actions


def test_an_observation_is_its_holders_to_keep():
    env = pettingzoo.env()
    env.reset(seed=0)
    before = env.observe("player_0")["observation"].copy()
    kept = env.observe("player_0")["observation"]
    env.observe("player_0")["observation"][:] = 9
    assert np.array_equal(env.observe("player_0")["observation"], before)
    env.step(env.game.legal_actions()[0])
    env.observe("player_0")
    assert np.array_equal(kept, before)


@pytest.mark.parametrize("action", [None, -1, 10**6, 1.0, "draw red", 11])
def test_a_bad_action_is_refused_and_changes_nothing(action):
    env = pettingzoo.env()
    env.reset(seed=0)
    with pytest.raises(huns.IllegalAction):
        env.step(action)
    assert env.game.record() == huns.Game(2, 0).record()


def test_misuse_is_explained():
    with pytest.raises(ValueError, match="2 to 4 players, not 1"):
        pettingzoo.env(players=1)
    with pytest.raises(ValueError, match="render_mode is"):
        pettingzoo.env(render_mode="rgb_array")
    env = pettingzoo.env()
    for early in (lambda: env.step(0), env.last, lambda: env.observe("player_0")):
        with pytest.raises(RuntimeError, match=r"call reset\(\) first"):
            early()
    transcript(env, 0)
    with pytest.raises(ValueError, match="player_0, player_1"):
        env.observe("player_2")
    for _ in env.agent_iter():
        env.step(None)
    with pytest.raises(RuntimeError, match=r"call reset\(\)"):
        env.step(None)


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_plays_on_by_itself(duplicate):
    env = pettingzoo.env(players=3, render_mode="ansi")
    env.reset(seed=3)
    twin = duplicate(env)
    ending = [twin.render() for _ in steps(twin)]
    assert [env.render() for _ in steps(env)] == ending


def test_human_mode_prints_each_step(capsys):
    env = pettingzoo.env(render_mode="human")
    count = len(transcript(env, 0))
    assert capsys.readouterr().out.count("reserve: ") == count
