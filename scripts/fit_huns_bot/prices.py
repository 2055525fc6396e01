"""Fits the factors in `normal`'s prices to whole games: plundering a die, against keeping each card of its deck."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tablee import huns
from tablee.core.rng import QuickRng
from tablee.huns.bots.outlook import Outlook
from tablee.huns.bots.policy import price, sensible_action
from tablee.huns.bots.rates import Rates, factors_for
from tablee.huns.bots.rollout import Rollouts, Trial
from tablee.huns.rules import chance
from tablee.huns.rules import codes as c
from tablee.huns.rules.flow import advance, answer
from tablee.huns.rules.state import State
from tablee.huns.rules.turn import look_at
from tablee.huns.states import state_of

FIRST_SEED = 2 * 10**9  # far from the seeds of measured matches
ONE_IN = 6  # turns give a sample
DEALS = 4
RIDGE = 80.0  # pulls each factor towards 1, which also settles those that the pack cannot tell apart
STEP = 0.05


class Sample(NamedTuple):
    state: State
    colour: int
    cards: list[int]
    leads: list[float]  # after plundering, then after keeping each card


def turns(players: int, games: int) -> Iterator[tuple[State, QuickRng]]:
    for seed in range(FIRST_SEED, FIRST_SEED + games):
        state, rng = state_of(huns.Game(players, seed)), QuickRng(seed)
        while state.ask != c.OVER:
            if chance.is_chance(state):
                chance.resolve(state, chance.sample(state, rng))
                continue
            if state.ask == c.ASK_DIE and not rng.below(ONE_IN):
                yield state.copy(), rng
            answer(state, sensible_action(state, rng))
            advance(state)


def sample(state: State, rng: QuickRng) -> Sample | None:
    draws = [action - c.DRAW for action in state.legal if action < c.PLUNDER and state.supply.decks[action][1:]]
    if not draws:
        return None
    colour = draws[rng.below(len(draws))]
    cards = state.supply.decks[colour][:]
    seed = rng.below(1 << 30)
    leads = [mean_lead(state, c.PLUNDER + colour, seed)]
    leads += [mean_lead(offering(state, colour, card), state.pack.keep + card, seed) for card in cards]
    return Sample(state, colour, cards, leads)


def offering(state: State, colour: int, card: int) -> State:
    """The position after a draw that showed this card, and another so that the game waits for a choice."""
    offer = state.copy()
    answer(offer, c.DRAW + colour)
    offer.to_draw = 2
    deck = offer.supply.decks[colour]
    for shown in (card, deck[deck[0] == card]):
        offer.supply.unseen[colour] -= deck.index(shown) < offer.supply.unseen[colour]
        look_at(offer, shown)
    return offer


def mean_lead(state: State, action: int, seed: int) -> float:
    rollouts, trial = Rollouts(state, QuickRng(seed), c.LAST_ROUND, 0.0), Trial(action)
    for _ in range(DEALS):
        list(rollouts.deal([trial]))
    return sum(trial.leads) / DEALS


def prices(samples: list[Sample], rates: Rates) -> NDArray[np.float64]:
    found: list[float] = []
    for state, colour, cards, _ in samples:
        outlook, camp = Outlook(state, rates), state.camps[state.seat]
        found.append(price(outlook, c.PLUNDER + colour))
        found += [outlook.kept(camp, card) for card in cards]
    return np.array(found)


def fit(players: int, games: int) -> dict[str, float]:
    """Gauss-Newton on the factors' logarithms. Only the differences within a sample are learnt."""
    samples = [found for state, rng in turns(players, games) if (found := sample(state, rng))]
    pack = samples[0].state.pack
    sizes = np.array([len(each.leads) for each in samples])

    def centred(values: NDArray[np.float64]) -> NDArray[np.float64]:
        return values - np.repeat(np.add.reduceat(values, np.cumsum(sizes) - sizes) / sizes, sizes)

    factors = Rates(pack, factors_for(players)).factors

    def priced(logs: NDArray[np.float64]) -> NDArray[np.float64]:
        return centred(prices(samples, Rates(pack, dict(zip(factors, np.exp(logs).tolist(), strict=True)))))

    leads = centred(np.concatenate([each.leads for each in samples]))
    logs, units = np.log(list(factors.values())), np.eye(len(factors))
    for _ in range(3):
        now = priced(logs)
        slopes = np.array([(priced(logs + STEP * unit) - now) / STEP for unit in units])
        move = np.linalg.solve(slopes @ slopes.T + RIDGE * units, slopes @ (leads - now) - RIDGE * logs)
        logs += move.clip(-0.5, 0.5)
    fitted = zip(factors, np.exp(logs).round(2).tolist(), strict=True)
    return {name: factor for name, factor in sorted(fitted) if factor != 1}
