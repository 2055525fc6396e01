"""Playing ahead from a decision, on copies that are dealt again: nothing hidden from the seat to move is read."""

import math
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


class Trial:
    """An action, and the lead that it gave in each deal so far."""

    def __init__(self, action: int) -> None:
        self.action = action
        self.leads: list[float] = []


class Rollouts:
    """Everyone plays as `normal` does to the end of the round, then for `rounds` more. `win` is added for a win."""

    def __init__(self, state: State, rng: Generator, rounds: int, win: float) -> None:
        self._state = state
        self._rng = rng
        self._last_round = state.round + rounds
        self._win = win
        self._rates: Rates = rates_of(state.pack)
        self._weights: Weights = weights_of(state.pack)
        self._draws: dict[int, float] = {}
        self.count = 0

    def deal(self, trials: list[Trial]) -> list[Outlook]:
        """Tries each action with the same cards and dice, so that luck cancels out. Returns where each ended."""
        world = self._world()
        outlooks: list[Outlook] = []
        seed = self._rng.below(_SEEDS)
        for trial in trials:
            state = world.copy()
            answer(state, trial.action)
            advance(state)
            outlook = self._play(state, seed)
            points = lead(outlook, world.seat, self._weights)
            if state.ask == c.OVER and points != 0:
                points += self._win if points > 0 else -self._win
            trial.leads.append(points)
            outlooks.append(outlook)
        self.count += len(trials)
        return outlooks

    def play_on(self) -> Outlook:
        """One way in which the game could go on."""
        return self._play(self._world(), self._rng.below(_SEEDS))

    def _world(self) -> State:
        world = self._state.copy()
        chance.redeal(world, world.seat, self._rng)
        return world

    def _play(self, state: State, seed: int) -> Outlook:
        dice = QuickRng(seed)
        cards = QuickRng(seed + 1)
        others = QuickRng(seed + 2)
        while state.ask != c.OVER:
            ask = state.ask
            if ask == c.CHANCE_ROLL:
                if state.round >= self._last_round:
                    break
                chance.resolve(state, chance.sample(state, dice))
            elif chance.is_chance(state):
                chance.resolve(state, chance.sample(state, cards if ask == c.CHANCE_CARD else others))
            else:
                answer(state, best_priced(state, self._rates, others, self._draws))
                advance(state)
        return Outlook(state, self._rates)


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
