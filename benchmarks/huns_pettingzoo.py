"""The PettingZoo environment beside `connect_four_v3`, on one core: uv run benchmarks/huns_pettingzoo.py

A step is `last()`, a random choice from the mask, then `step()`. Resets and the agents' last empty steps take time and
are not counted, nor are Huns decisions with one legal action. The rows take turns; each gives its median.
"""

import itertools
import platform
import random
import statistics
import time
from importlib.metadata import version
from typing import Any

from pettingzoo.classic.connect_four import connect_four

import tablee
from tablee.adapters import pettingzoo

TURNS = 7
SECONDS = 0.2  # of processor time, a turn

rng = random.Random(0)
seeds = itertools.count()


def take_turn(env: Any, fewest: int) -> tuple[float, float]:
    """Steps and games a second. A step counts if it has at least `fewest` legal actions."""
    steps = games = 0
    began = time.process_time()
    while (spent := time.process_time() - began) < SECONDS:
        env.reset(seed=next(seeds))
        games += 1
        for _ in env.agent_iter():
            observation, _, terminated, truncated, _ = env.last()
            if terminated or truncated:
                env.step(None)
            else:
                legal = observation["action_mask"].nonzero()[0]
                steps += len(legal) >= fewest
                env.step(rng.choice(legal.tolist()))
    return steps / spent, games / spent


def main() -> None:
    peer = "`connect_four_v3`"
    rows: dict[str, tuple[Any, int]] = {f"Huns, {count} players": (pettingzoo.env(count), 2) for count in (2, 3, 4)}
    rows[peer] = connect_four.env(), 1
    rows[f"{peer} without its wrappers"] = connect_four.raw_env(), 1
    turns = [{name: take_turn(*row) for name, row in rows.items()} for _ in range(TURNS)]
    rates = {name: [statistics.median(turn[name][at] for turn in turns) for at in (0, 1)] for name in rows}

    print(f"Python {platform.python_version()}, PettingZoo {version('pettingzoo')}")
    print(f"Huns engine: {tablee._ENGINE}\n")
    print(f"| PettingZoo | steps a second | games a second | steps a game | against {peer} |\n{'|---' * 5}|")
    for name, (steps, games) in rates.items():
        print(f"| {name} | {steps:,.0f} | {games:,.0f} | {steps / games:.0f} | {steps / rates[peer][0]:.1f}× |")


if __name__ == "__main__":
    main()
