"""Matches between Huns bots, with seats rotated."""

import json
import random
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from tablee import huns
from tablee.core.rng import QuickRng, Rng
from tablee.huns.engine import PLAYERS, Probe
from tablee.lab._entrants import BotError, blamed, enter
from tablee.lab._pool import in_order
from tablee.lab._statistics import wilson


@dataclass(frozen=True)
class Contest:
    """One bot for each seat. `seconds` of CPU time and `iterations` cap the search for one decision."""

    bots: tuple[str, ...]
    games: int = 100
    seed: int = 0
    seconds: float | None = None
    iterations: int | None = None
    pack: huns.Pack | None = None

    def __post_init__(self) -> None:
        if len(self.bots) not in PLAYERS:
            raise ValueError(f"name {PLAYERS[0]} to {PLAYERS[-1]} bots, one for each seat, not {len(self.bots)}")
        for name, value in (("games", self.games), ("seconds", self.seconds), ("iterations", self.iterations)):
            if value is not None and not 0 < value < float("inf"):
                raise ValueError(f"{name} must be a number above 0, not {value}")


class _Showing(NamedTuple):
    """One bot in one game."""

    won: bool
    shared: bool
    points: int
    decisions: int
    simulations: int | None
    seconds: float


@dataclass
class Standing:
    """One bot's totals. A win is a first place alone, and a decision has two legal actions or more."""

    bot: str
    games: int = 0
    wins: int = 0
    shared: int = 0
    points: int = 0
    decisions: int = 0
    simulations: int | None = None  # None for a bot that reports none
    seconds: float = 0.0  # of CPU time

    @property
    def interval(self) -> tuple[float, float]:
        return wilson(self.wins, self.games)

    @property
    def simulations_a_decision(self) -> float | None:
        return None if self.simulations is None else self.simulations / max(1, self.decisions)

    @property
    def ms_a_decision(self) -> float:
        return 1000 * self.seconds / max(1, self.decisions)

    def _add(self, showing: _Showing) -> None:
        self.games += 1
        self.wins += showing.won
        self.shared += showing.shared
        self.points += showing.points
        self.decisions += showing.decisions
        self.seconds += showing.seconds
        if showing.simulations:
            self.simulations = (self.simulations or 0) + showing.simulations


def play_contest(
    contest: Contest,
    workers: int | None = None,
    on_game: Callable[[list[Standing]], object] | None = None,
    save: Callable[[str], object] | None = None,
) -> list[Standing]:
    """The standings, in the order of `contest.bots`; `on_game` gets them after each game. Raises `BotError`.

    `save` gets each game's record as a line of JSON.
    """
    standings = [Standing(name) for name in contest.bots]
    try:
        for showings, record in in_order(partial(_play, contest, save is not None), contest.games, workers):
            if save is not None:
                save(record)
            for standing, showing in zip(standings, showings, strict=True):
                standing._add(showing)
            if on_game is not None:
                on_game(standings)
    except BrokenExecutor:
        raise BotError(f"a process died while it played {' against '.join(contest.bots)}") from None
    return standings


def _play(contest: Contest, records: bool, number: int) -> tuple[list[_Showing], str]:
    """The first bot sits in seat `number`, counted round the table, and the others follow it."""
    players = len(contest.bots)
    seeds = Rng(contest.seed << 64 | number)
    game = huns.Game(players, seeds.below(1 << 64), contest.pack)
    dealer = QuickRng(seeds.below(1 << 30))
    random.seed(seeds.below(1 << 64))  # for bots that use it without a seed
    bots = [enter(name, seeds.below(1 << 31), contest.seconds, contest.iterations) for name in contest.bots]
    decisions = [0] * players
    seconds = [0.0] * players
    while (seat := game.to_move) is not None:
        legal = game.legal_actions()
        if len(legal) == 1:
            game.apply(legal[0])
            continue
        entrant = (seat - number) % players
        name = contest.bots[entrant]
        copy = Probe(game).as_seen(seat, dealer)
        with blamed(f"{name} crashed in game {number + 1}"):
            began = time.process_time()
            action = bots[entrant].choose(copy)
            seconds[entrant] += time.process_time() - began
        decisions[entrant] += 1
        try:
            game.apply(action)
        except huns.IllegalAction as error:
            raise BotError(f"{name} chose an illegal action in game {number + 1}: {error}") from None
    winners, scores = game.winners(), game.scores()
    showings = []
    for entrant, bot in enumerate(bots):
        seat = (entrant + number) % players
        won = winners == [seat]
        shared = seat in winners and not won
        showings.append(_Showing(won, shared, scores[seat], decisions[entrant], _simulations(bot), seconds[entrant]))
    names = [contest.bots[(seat - number) % players] for seat in range(players)]
    return showings, json.dumps(game.record() | {"names": names, "bots": names}) + "\n" if records else ""


def _simulations(bot: Any) -> int | None:
    count = getattr(bot, "simulations", None)
    return count if isinstance(count, int) else None
