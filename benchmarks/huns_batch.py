"""`huns.Batch` beside Pgx, on one core of a Linux computer: uv run --group benchmarks benchmarks/huns_batch.py

Every row plays at random and starts a finished game anew. All but the first give an observation and the legal actions
for each decision. The steps are timed in processor time, without the choice of actions. The rows take turns, and each
gives its median.
"""

import itertools
import os
import statistics
import time
from collections.abc import Callable, Iterator
from functools import partial
from importlib.metadata import version
from typing import Any

import jax
import numpy as np
import pgx
from pgx.experimental import auto_reset

import tablee
from tablee import huns

TURNS = 9
SECONDS = 0.3  # of steps in a turn
GAMES = 1024

rng = np.random.default_rng(0)
Steps = Iterator[tuple[Callable[[], object], int]]  # what to time, and how many decisions that is


def random_actions(masks: Any) -> Any:
    rows, actions = np.nonzero(np.asarray(masks))
    counts = np.bincount(rows)
    return actions[np.cumsum(counts) - counts + rng.integers(counts)]


def bare_engine() -> Steps:
    def play_out(seed: int) -> int:
        return huns.Game(2, seed).play_out(seed)

    for seed in itertools.count():
        yield partial(play_out, seed), play_out(seed)


def one_by_one() -> Steps:
    def replay(seed: int, actions: list[int]) -> None:
        game = huns.Game(2, seed)
        for action in actions:
            if len(game.legal_actions()) > 1:
                game.observation(game.to_move or 0)
            game.apply(action)

    for seed in itertools.count():
        game, actions, decisions = huns.Game(2, seed), [], 0
        while legal := game.legal_actions():
            decisions += len(legal) > 1
            actions.append(legal[rng.integers(len(legal))])
            game.apply(actions[-1])
        yield partial(replay, seed, actions), decisions


def batch_of(games: int, players: int) -> Steps:
    batch = huns.Batch(games, players)
    for step in itertools.count():
        actions = random_actions(batch.masks)
        if step < 300:  # an opening has few cards to observe, so the games first spread out
            batch.step(actions)
        else:
            yield partial(batch.step, actions), games


def pgx_of(name: str) -> Steps:
    env = pgx.make(name)
    advance = jax.jit(jax.vmap(auto_reset(env.step, env.init)))
    state = jax.jit(jax.vmap(env.init))(jax.random.split(jax.random.key(0), GAMES))

    def step() -> None:
        nonlocal state
        state = jax.block_until_ready(advance(state, actions, keys))

    for number in itertools.count(1):
        actions = jax.numpy.asarray(random_actions(state.legal_action_mask))
        keys = jax.block_until_ready(jax.random.split(jax.random.key(number), GAMES))
        if number < 4:  # it compiles
            step()
        else:
            yield step, GAMES


def rate(steps: Steps) -> float:
    spent, decisions = 0.0, 0
    while spent < SECONDS:
        work, count = next(steps)
        began = time.process_time()
        work()
        spent += time.process_time() - began
        decisions += count
    return decisions / spent


def main() -> None:
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})  # before JAX starts its threads
    rows = {
        "Huns, `Game.play_out`, which observes nothing": bare_engine(),
        "Huns, one `Game` at a time, observed from Python": one_by_one(),
        **{f"Huns, `Batch` of {games:,}": batch_of(games, 2) for games in (16, 64, 256, GAMES)},
        f"Huns for 4, `Batch` of {GAMES:,}": batch_of(GAMES, 4),
        **{f"Pgx `{name}`, {GAMES:,}": pgx_of(name) for name in ("backgammon", "sparrow_mahjong", "connect_four")},
    }
    turns = [[rate(steps) for steps in rows.values()] for _ in range(TURNS)]
    print(f"Pgx {version('pgx')}, JAX {version('jax')}, Huns engine: {tablee._ENGINE}\n")
    print("| | decisions a second |\n|---|--:|")
    for name, rates in zip(rows, zip(*turns, strict=True), strict=True):
        print(f"| {name} | {statistics.median(rates):,.0f} |")


if __name__ == "__main__":
    main()
