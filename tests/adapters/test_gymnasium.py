"""One learner against bots, and the observation that a trained policy reads from a game."""

import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env

from tablee import huns
from tablee.adapters import gymnasium, pettingzoo


@pytest.mark.parametrize(("players", "opponent"), [(2, "random"), (3, "easy"), (4, "normal")])
def test_it_passes_gymnasiums_own_checks(players, opponent):
    check_env(gymnasium.env(players=players, opponent=opponent))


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
    assert env.step(np.flatnonzero(~env.action_masks())[0])[1:4] == (-0.5, True, False)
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
