"""Playing ahead from a decision, on copies that are dealt again: nothing hidden from the seat to move is read."""

import math
from collections.abc import Iterator
from typing import Final

from tablee.core.rng import Generator, QuickRng
from tablee.huns.bots.evaluation import Weights, lead, weights_of
from tablee.huns.bots.outlook import Outlook
from tablee.huns.bots.policy import best_priced
from tablee.huns.bots.rates import Rates, rates_of
from tablee.huns.rules import chance
from tablee.huns.rules import codes as c
from tablee.huns.rules.flow import advance, answer
from tablee.huns.rules.state import State

_SEEDS: Final = 1 << 30
_STRIDE: Final = 8  # decisions and chance steps between two yields


class Trial:
    """An action, and the lead that it gave in each deal so far."""

    def __init__(self, action: int) -> None:
        self.action = action
        self.leads: list[float] = []


class _Playout:
    def __init__(self, state: State, seed: int) -> None:
        self.state = state
        self.dice = QuickRng(seed)
        self.cards = QuickRng(seed + 1)
        self.others = QuickRng(seed + 2)


class Rollouts:
    """Everyone plays as `normal` does to the end of the round, then for `rounds` more. `win` is added for a win.

    Some packs take thousands of decisions to play a round, so `deal` and `play_on` are generators that give way.
    """

    def __init__(self, state: State, rng: Generator, rounds: int, win: float) -> None:
        self._state = state
        self._rng = rng
        self._last_round = state.round + rounds
        self._win = win
        self._rates: Rates = rates_of(state.pack)
        self._weights: Weights = weights_of(state.pack)
        self._draws: dict[int, float] = {}
        self.count = 0
        self.ends: list[Outlook] = []  # where the rollouts of the latest call ended

    def deal(self, trials: list[Trial]) -> Iterator[None]:
        """Tries each action with the same cards and dice, so that luck cancels out. A deal counts only once whole."""
        world = self._world()
        ends: list[Outlook] = []
        leads: list[float] = []
        seed = self._rng.below(_SEEDS)
        for trial in trials:
            state = world.copy()
            answer(state, trial.action)
            advance(state)
            playout = _Playout(state, seed)
            while self._stride(playout):
                yield None
            ends.append(Outlook(state, self._rates))
            points = lead(ends[-1], world.seat, self._weights)
            if state.ask == c.OVER and points != 0:
                points += self._win if points > 0 else -self._win
            leads.append(points)
            yield None
        for index in range(len(trials)):
            trials[index].leads.append(leads[index])
        self.count += len(trials)
        self.ends = ends

    def play_on(self) -> Iterator[None]:
        """One way in which the game could go on."""
        playout = _Playout(self._world(), self._rng.below(_SEEDS))
        while self._stride(playout):
            yield None
        self.ends = [Outlook(playout.state, self._rates)]
        yield None

    def _world(self) -> State:
        world = self._state.copy()
        chance.redeal(world, world.seat, self._rng)
        return world

    def _stride(self, playout: _Playout) -> bool:
        """Plays a little further. False once it has ended."""
        state = playout.state
        for _ in range(_STRIDE):
            ask = state.ask
            if ask == c.OVER or (ask == c.CHANCE_ROLL and state.round >= self._last_round):
                return False
            if ask == c.CHANCE_ROLL:
                chance.resolve(state, chance.sample(state, playout.dice))
            elif chance.is_chance(state):
                chance.resolve(state, chance.sample(state, playout.cards if ask == c.CHANCE_CARD else playout.others))
            else:
                answer(state, best_priced(state, self._rates, playout.others, self._draws))
                advance(state)
        return True


def gap(trial: Trial, other: Trial) -> tuple[float, float]:
    """How much better `trial` did than `other` in the deals that both played, and the standard error of that."""
    deals = min(len(trial.leads), len(other.leads))
    total = squares = 0.0
    for deal in range(deals):
        difference = trial.leads[deal] - other.leads[deal]
        total += difference
        squares += difference * difference
    mean = total / deals
    variance = max(0.0, squares / deals - mean * mean) / max(1, deals - 1)
    return mean, math.sqrt(variance)
