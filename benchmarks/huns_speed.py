"""The Huns engine beside OpenSpiel and Catanatron, on one core: uv run --group benchmarks benchmarks/huns_speed.py

The rows take turns, so that a busy moment slows them alike. Each gives the median of its turns, in processor time.
"""

import itertools
import platform
import random
import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from importlib.metadata import version

import catanatron
import pyspiel

import tablee
from tablee import huns

TURNS = 15
SECONDS = 0.15  # a turn
CLONES = 200  # at each call

rng = random.Random(0)
seeds = itertools.count()


@dataclass
class Row:
    name: str
    work: Callable[[], float]  # plays a game and returns its decisions, or clones and returns how often
    rates: list[float] = field(default_factory=list)
    calls: int = 0
    total: float = 0

    def take_turn(self) -> None:
        began, before = time.process_time(), self.total
        while (spent := time.process_time() - began) < SECONDS:
            self.total += self.work()
            self.calls += 1
        self.rates.append((self.total - before) / spent)

    @property
    def rate(self) -> float:
        return statistics.median(self.rates)

    @property
    def length(self) -> float:
        return self.total / self.calls


def huns_from_python(players: int) -> Row:
    def play() -> int:
        game = huns.Game(players, next(seeds))
        decisions = 0
        while not game.is_over:
            legal = game.legal_actions()
            decisions += len(legal) > 1
            game.apply(rng.choice(legal))
        return decisions

    return Row(f"Huns, {players} players", play)


def huns_inside(players: int) -> Row:
    return Row(f"Huns, {players} players", lambda: huns.Game(players, next(seeds)).play_out(next(seeds)))


def spiel_from_python(name: str) -> Row:
    rules = pyspiel.load_game(name)

    def play() -> int:
        state = rules.new_initial_state()
        decisions = 0
        while not state.is_terminal():
            if state.is_chance_node():
                actions, odds = zip(*state.chance_outcomes(), strict=True)
                state.apply_action(rng.choices(actions, odds)[0])
            else:
                decisions += 1
                state.apply_action(rng.choice(state.legal_actions()))
        return decisions

    return Row(f"OpenSpiel `{name}`", play)


def spiel_inside(name: str, same_game: Row) -> Row:
    """Counting its decisions from Python would slow it, so each game counts for the mean of `same_game`."""
    rules = pyspiel.load_game(name)
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(rules.num_players())]

    def play() -> float:
        pyspiel.evaluate_bots(rules.new_initial_state(), bots, next(seeds))
        return same_game.length

    return Row(f"OpenSpiel `{name}`", play)


def catan_from_python() -> Row:
    def play() -> int:
        game = catanatron.Game([catanatron.RandomPlayer(colour) for colour in catanatron.Color], seed=next(seeds))
        decisions = 0
        while game.winning_color() is None and game.state.num_turns < catanatron.game.TURNS_LIMIT:
            decisions += 1
            game.execute(rng.choice(game.state.playable_actions), validate_action=False)
        return decisions

    return Row("Catanatron, 4 players", play)


def cloning(name: str, clone: Callable[[], object]) -> Row:
    def work() -> int:
        for _ in range(CLONES):
            clone()
        return CLONES

    return Row(name, work)


def huns_clone(players: int) -> Row:
    game = huns.Game(players, 0)
    for _ in range(game.clone().play_out(0) // 2):
        game.apply(rng.choice(game.legal_actions()))
    return cloning(f"Huns, {players} players", game.clone)


def spiel_clone(name: str, decisions: int) -> Row:
    state = pyspiel.load_game(name).new_initial_state()
    while decisions:
        decisions -= not state.is_chance_node()
        state.apply_action(rng.choice(state.legal_actions()))
    return cloning(f"OpenSpiel `{name}`", state.clone)


def print_games(title: str, rows: list[Row]) -> None:
    print(f"\n| {title} | decisions a second | games a second | decisions a game | the first row is |\n{'|---' * 5}|")
    for row in rows:
        cells = f"{row.rate:,.0f} | {row.rate / row.length:,.0f} | {row.length:,.0f} | {rows[0].rate / row.rate:.1f}×"
        print(f"| {row.name} | {cells} |")


def main() -> None:
    backgammon, hearts = spiel_from_python("backgammon"), spiel_from_python("hearts")
    outside = [huns_from_python(2), huns_from_python(4), backgammon, hearts, catan_from_python()]
    inside = [huns_inside(2), huns_inside(4), spiel_inside("backgammon", backgammon), spiel_inside("hearts", hearts)]
    clones = [huns_clone(2), huns_clone(4), spiel_clone("backgammon", 50), spiel_clone("hearts", 32)]
    for _ in range(TURNS):
        for row in outside + inside + clones:
            row.take_turn()

    print(f"Python {platform.python_version()}, OpenSpiel {version('open_spiel')}, Catanatron {version('catanatron')}")
    print(f"Huns engine: {tablee._ENGINE}")
    print_games("random play from Python", outside)
    print_games("random playouts inside the engine", inside)
    print("\n| `clone()` in mid-game | µs |\n|---|---|")
    for row in clones:
        print(f"| {row.name} | {1e6 / row.rate:.2f} |")


if __name__ == "__main__":
    main()
