"""Whether the analysis board's chances of winning come true: uv run python benchmarks/huns_chances.py

Each table is of one level, from `easy` to `normal`. With --fit, it prints the best `DOUBTS` for other games.
"""

import sys
from collections.abc import Iterator
from functools import partial
from itertools import product

import numpy as np

from tablee import huns
from tablee.core.work import finish
from tablee.huns.bots.evaluation import prospects, rounds_left, weights_of
from tablee.huns.coach.chances import chances, ends_of_round
from tablee.huns.rules import codes as c
from tablee.huns.states import state_of
from tablee.lab._pool import in_order

LEVELS = ("easy", "casual", "steady", "normal")
GAMES = 1000  # for each player count
FITTING_SEEDS = 10**6
EVERY = 7  # turns, which is no multiple of a round


def positions(game: huns.Game, seed: int) -> Iterator[int]:
    """Plays the game, and stops at the start of some turns."""
    bot, state, last = huns.make_bot(LEVELS[seed % len(LEVELS)], seed), state_of(game), -1
    while not game.is_over:
        if last != (last := c.TURNS * state.round + state.turn) and (last + seed) % EVERY == 0:
            yield last
        game.apply(bot.choose(game))


def shares(game: huns.Game) -> list[float]:
    return [(seat in game.winners()) / len(game.winners()) for seat in range(game.players)]


def called(players: int, seed: int) -> list[tuple[float, float]]:
    """Each chance that was given in one game, and that seat's share of the win."""
    game = huns.Game(players, seed)
    calls = [finish(chances(state_of(game), turn)) for turn in positions(game, seed)]
    return [pair for each in calls for pair in zip(each, shares(game), strict=True)]


def foreseen(players: int, seed: int) -> list[tuple[list[list[float]], list[float]]]:
    game, found = huns.Game(players, FITTING_SEEDS + seed), []
    for turn in positions(game, seed):
        ends = finish(ends_of_round(state_of(game), turn))
        if all(each.state.ask != c.OVER for each in ends):
            found.append([[rounds_left(each), *prospects(each, weights_of(each.state.pack))] for each in ends])
    return [(each, shares(game)) for each in found]


def fit(players: int) -> tuple[float, float]:
    rows = [row for game in in_order(partial(foreseen, players), GAMES // 2) for row in game]
    ends, won = np.array([each for each, _ in rows]), np.array([each for _, each in rows])

    def surprise(doubts: tuple[float, float]) -> float:
        weights = np.exp(ends[..., 1:] / np.sqrt(doubts[0] + doubts[1] * ends[..., :1]))
        return float(-(won * np.log((weights / weights.sum(-1, keepdims=True)).mean(1))).sum())

    return min(
        product((0.5, 1.0, 2.0, 3.0, 4.0, 6.0, 8.0), (0.5, 0.75, 1.0, 1.25, 1.5, 2.0, 2.5, 3.0, 4.0)), key=surprise
    )


if __name__ == "__main__":
    if sys.argv[1:] == ["--fit"]:
        sys.exit(print({players: fit(players) for players in (2, 3, 4)}))
    print("| players |", " | ".join(f"{low} to {low + 10}%" for low in range(5, 95, 10)), "|")
    for players in (2, 3, 4):
        chance, won = np.array([pair for game in in_order(partial(called, players), GAMES) for pair in game]).T
        bins = [np.abs(chance - middle / 100) < 0.05 for middle in range(10, 100, 10)]
        print(f"| {players} |", " | ".join(f"{won[each].mean():.0%} of {each.sum():,}" for each in bins), "|")
