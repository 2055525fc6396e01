"""Fits the weights of `hard`'s evaluation to games between bots."""

from array import array

import numpy as np
from numpy.typing import NDArray

from tablee import huns
from tablee.core.rng import QuickRng
from tablee.huns.bots.evaluation import STAGES, stage
from tablee.huns.bots.features import Features, Tally, describe
from tablee.huns.bots.glancing import glancing_action
from tablee.huns.bots.outlook import Outlook
from tablee.huns.bots.policy import sensible_action
from tablee.huns.bots.rates import rates_of
from tablee.huns.packs.numbering import numbered
from tablee.huns.rules import chance
from tablee.huns.rules import codes as c
from tablee.huns.rules.flow import advance, answer
from tablee.huns.rules.score import scores
from tablee.huns.rules.state import State
from tablee.huns.states import state_of

FIRST_SEED = 10**9  # far from the seeds of measured matches
CARELESS = 12  # one decision in so many is `easy`'s, to meet positions that `normal` avoids
TRUST = 0.5  # λ: how far a position's target comes from later rounds and not from the next one's estimate
RIDGE = 10.0
SMOOTH = 100.0  # pulls the weights of neighbouring stages together
Floats = NDArray[np.float32]


def play_round(state: State, rng: QuickRng) -> bool:
    """Stops before the next roll. False once the game is over."""
    while state.ask == c.CHANCE_ROLL:
        chance.resolve(state, chance.sample(state, rng))
    while state.ask not in (c.CHANCE_ROLL, c.OVER):
        if chance.is_chance(state):
            chance.resolve(state, chance.sample(state, rng))
        else:
            answer(state, sensible_action(state, rng) if rng.below(CARELESS) else glancing_action(state, rng, 0))
            advance(state)
    return state.ask != c.OVER


def sample(named: Features, players: int, games: int) -> tuple[Floats, Floats, Floats, Floats, NDArray[np.int64]]:
    """For each round's end: features and sure points by seat, the stages' shares, final scores, and rounds to go."""
    features, sure, shares, finals, to_go = array("f"), array("f"), array("f"), array("f"), array("q")
    zeros = [0.0] * len(named.names)
    for seed in range(FIRST_SEED, FIRST_SEED + games):
        state, rng = state_of(huns.Game(players, seed)), QuickRng(seed)
        rates = rates_of(state.pack)
        rounds = 0
        while play_round(state, rng):
            rounds += 1
            outlook = Outlook(state, rates)
            row, blend = stage(outlook)
            shares.extend([0.0] * row + [1 - blend, blend] + [0.0] * (len(STAGES) - row - 2))
            for seat in range(players):
                amounts = zeros[:]
                sure.append(describe(outlook, seat, Tally(named, zeros, zeros, 0.0, amounts)))
                features.fromlist(amounts)
        finals.extend(scores(state) * rounds)
        to_go.extend(range(rounds, 0, -1))

    def centred(values: "array[float]", *shape: int) -> Floats:
        table = np.frombuffer(values, np.float32).reshape(-1, players, *shape)
        table -= table.mean(axis=1, keepdims=True)
        return table

    by_stage = np.frombuffer(shares, np.float32).reshape(-1, len(STAGES))
    return centred(features, len(zeros)), centred(sure), by_stage, centred(finals), np.frombuffer(to_go, np.int64)


def fit(players: int, games: int) -> dict[str, list[float]]:
    """Least squares on λ-returns, repeated until the targets settle. Only differences between seats are learnt."""
    named = Features(numbered(huns.standard_pack(), players))
    features, sure, shares, finals, to_go = sample(named, players, games)
    stages, count = len(STAGES), len(named.names)
    steps = np.diff(np.eye(stages), axis=0)
    gram = np.kron(RIDGE * np.eye(stages) + SMOOTH * steps.T @ steps, np.eye(count))
    for start in range(0, len(features), 4096):
        rows = np.einsum("ns,npf->npsf", shares[start : start + 4096], features[start : start + 4096])
        rows = rows.reshape(-1, stages * count)
        gram += rows.T @ rows
    flat = features.reshape(-1, count)
    spread = np.repeat(shares, players, axis=0)
    targets = finals.copy()
    for _ in range(8):
        moments = (spread * (targets - sure).reshape(-1, 1)).T @ flat
        weights = np.linalg.solve(gram, moments.ravel()).reshape(stages, count).astype(np.float32)
        estimates = sure + (flat @ weights.T * spread).sum(axis=1).reshape(-1, players)
        for left in range(2, to_go.max() + 1):
            at = np.flatnonzero(to_go == left)
            targets[at] = TRUST * targets[at + 1] + (1 - TRUST) * estimates[at + 1]
    print(f"{players} players: {len(features):,} positions, {(estimates - finals).std():.2f} points of error")
    return {
        name: [round(float(each), 3) + 0.0 for each in column]
        for name, column in zip(named.names, weights.T, strict=True)
    }
