"""Many games in one call give what the same games give one by one."""

import copy
import pickle
from array import array

import numpy as np
import pytest

from tablee import huns
from tests.huns.playing import ODD_PACK

ARRAYS = ("observations", "masks", "to_move", "rewards", "done", "scores")


def first_actions(batch):
    return np.asarray(batch.masks).argmax(axis=1)


def contents(batch):
    return [getattr(batch, name).tolist() for name in ARRAYS]


@pytest.mark.parametrize(("players", "pack"), [(2, None), (3, ODD_PACK), (4, None)])
def test_each_row_plays_the_games_of_its_seeds(players, pack):
    batch, rng = huns.Batch(3, players, 5, pack), np.random.default_rng(1)
    observations, masks, to_move, rewards, done, scores = (np.asarray(getattr(batch, name)) for name in ARRAYS)
    seeds = [5, 6, 7]
    games = [huns.Game(players, seed, pack) for seed in seeds]
    while min(seeds) < 11:
        for row, game in enumerate(games):
            assert to_move[row] == game.to_move
            assert observations[row].tobytes() == game.observation(game.to_move).tobytes()
            assert np.flatnonzero(masks[row]).tolist() == game.legal_actions()
        assert (masks.sum(axis=1) > 1).all()
        actions = [rng.choice(game.legal_actions()) for game in games]
        batch.step(actions)
        for row, game in enumerate(games):
            game.apply(actions[row])
            while len(game.legal_actions()) == 1:
                game.apply(*game.legal_actions())
            assert done[row] == game.is_over
            if game.is_over:
                assert scores[row].tolist() == game.scores()
                assert np.flatnonzero(rewards[row] >= 0).tolist() == game.winners()
                assert rewards[row].sum() == pytest.approx(0, abs=1e-6)
                seeds[row] += 3
                games[row] = huns.Game(players, seeds[row], pack)
            else:
                assert not rewards[row].any()
                assert not scores[row].any()
    assert [batch.game(row).record() for row in range(3)] == [game.record() for game in games]


def test_the_arrays_have_a_row_for_each_game():
    batch, game = huns.Batch(games=np.int64(5), players=3, seed=None), huns.Game(3)
    assert [(str(each.dtype), each.shape) for each in (np.asarray(getattr(batch, name)) for name in ARRAYS)] == [
        ("int8", (5, len(game.observation(0)))),
        ("bool", (5, game.action_count)),
        ("int8", (5,)),
        ("float32", (5, 3)),
        ("bool", (5,)),
        ("int32", (5, 3)),
    ]


@pytest.mark.parametrize("given", [list, iter, np.uint16, lambda actions: array("h", actions), memoryview])
def test_actions_come_in_any_container(given):
    batch, usual = huns.Batch(4), huns.Batch(4)
    batch.step(given(first_actions(batch)))
    usual.step(first_actions(usual))
    assert contents(batch) == contents(usual) != contents(huns.Batch(4))


@pytest.mark.parametrize(
    ("actions", "error", "says"),
    [
        ([0, 0, 12], huns.IllegalAction, "in game 2, 'flee' is not legal now"),
        ([0, -1, 0], huns.IllegalAction, "in game 1, actions go from 0"),
        ([0, 0, 2**70], huns.IllegalAction, "in game 2, actions go from 0"),
        (np.zeros(3), huns.IllegalAction, "in game 0, an action is an integer"),
        (np.zeros((3, 1), int), huns.IllegalAction, "in game 0, an action is an integer"),
        ([0, 0], ValueError, "each of 3 games, not 2"),
        (np.int64(0), TypeError, "not iterable"),
    ],
)
def test_a_step_that_is_refused_changes_no_game(actions, error, says):
    batch = huns.Batch(3)
    with pytest.raises(error, match=says):
        batch.step(actions)
    assert contents(batch) == contents(huns.Batch(3))
    assert batch.game(0).record() == huns.Game(2, 0).record()


def test_a_batch_needs_a_game():
    with pytest.raises(ValueError, match="one game at least"):
        huns.Batch(0)


def test_what_a_caller_writes_or_plays_does_not_reach_the_games():
    batch, usual = huns.Batch(2), huns.Batch(2)
    actions = first_actions(batch)
    for name in ARRAYS:
        np.asarray(getattr(batch, name))[0] = 1
    batch.game(0).play_out(1)
    batch.step(actions)
    usual.step(actions)
    assert contents(batch) == contents(usual)


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda batch: pickle.loads(pickle.dumps(batch))])
def test_a_copy_goes_on_alike(duplicate):
    batch = huns.Batch(2, 3, 9)
    batch.step(first_actions(batch))
    twin = duplicate(batch)
    for each in (batch, twin):
        for _ in range(400):
            each.step(first_actions(each))
    assert contents(twin) == contents(batch)
