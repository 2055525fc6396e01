"""The `hard` bot, and the worth of each action for a coach. Both compare actions over paired rollouts."""

import math
import secrets
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, closing, nullcontext, suppress
from functools import partial
from statistics import fmean
from typing import Final, NamedTuple

from tablee.core.crew import Help
from tablee.core.rng import Generator, QuickRng, Rng
from tablee.core.work import OutOfTime, Work
from tablee.huns._game import Game
from tablee.huns.bots.evaluation import prospects, wagons_share, weights_of
from tablee.huns.bots.outlook import Outlook
from tablee.huns.bots.policy import price
from tablee.huns.bots.rates import rates_of
from tablee.huns.bots.rollout import Rollouts, Trial, gap
from tablee.huns.rules.state import State

Clock = Callable[[], float]

DEFAULT_SECONDS: Final = 1.0

_ROUNDS: Final = 1  # played out after this one
_WIN: Final = 1.0  # points added for a win, and taken off for a loss
_ERRORS_TO_DROP: Final = 2.0
_ERRORS_TO_DIFFER: Final = 0.5  # from `normal`

# These suit the quick budget. A larger one decides later, and on smaller differences: see `Budget.care`.
_QUICK_SECONDS: Final = 0.05
_QUICK_ITERATIONS: Final = 400
_FIRST_REVIEW: Final = 6  # deals
_NEGLIGIBLE: Final = 0.1  # points


class Budget:
    """For one decision: rollouts, seconds on `clock`, or whichever runs out first. With neither, one second."""

    def __init__(self, seconds: float | None, iterations: int | None, clock: Clock = time.perf_counter) -> None:
        self.seconds: float | None = DEFAULT_SECONDS if seconds is None and iterations is None else seconds
        self.iterations = iterations
        self.clock = clock
        self._began = 0.0

    def care(self) -> float:
        """1 up to the quick budget, then growing as the precision that the budget can buy."""
        size = 1e4
        if self.seconds is not None:
            size = min(size, self.seconds / _QUICK_SECONDS)
        if self.iterations is not None:
            size = min(size, self.iterations / _QUICK_ITERATIONS)
        return math.sqrt(max(1.0, size))

    def start(self) -> None:
        self._began = self.clock()

    def ending_early(self) -> AbstractContextManager[None]:
        """A search that is timed may end when its job's time does. One that is counted would change its answer."""
        return nullcontext() if self.seconds is None else suppress(OutOfTime)

    def spend(self, work: Iterator[None]) -> Work[None]:
        """The time for which it is paused does not count, so a bot is as strong on a busy server."""
        for _ in work:
            self._began += (yield None) or 0.0

    def allows(self, rollouts: int) -> bool:
        """Whether there is time left, and room for this many rollouts in all."""
        if self.iterations is not None and rollouts > self.iterations:
            return False
        return self.seconds is None or self.clock() - self._began < self.seconds


class Sequel(NamedTuple):
    """Where an action leads, on average. Points are only for comparing with another action's."""

    ends: float  # the share of deals in which this round is the last
    wagons: float  # the part of the seat's own points that its wagons bring
    points: list[float]  # by seat


class Worth(NamedTuple):
    """`points` is the likely final lead over the best rival, and `error` its standard error.

    The actions share their luck, so differences are known better: `gap_error` is for the gap to the best action.
    """

    points: float
    error: float
    gap_error: float
    sequel: Sequel


def appraise(
    game: Game, seed: int, *, iterations: int | None = None, seconds: float | None = None
) -> Work[dict[int, Worth]]:
    """Each legal action's worth, from what the seat to move may see. Each gets two rollouts at least."""
    if game.is_over:
        raise ValueError("the game is over, so there is no action to appraise")
    budget = Budget(seconds, iterations)
    budget.start()
    trials = [Trial(action) for action in game.legal_actions()]
    rollouts = Rollouts(game._state, QuickRng(Rng(seed).below(1 << 30)), _ROUNDS, 0.0)
    figures: dict[int, list[list[float]]] = {trial.action: [] for trial in trials}
    with budget.ending_early():
        while len(trials[0].leads) < 2 or budget.allows(rollouts.count + len(trials)):
            yield from budget.spend(rollouts.deal(trials))
            for trial, outlook in zip(trials, rollouts.ends, strict=True):
                figures[trial.action].append(_figures(game._state, outlook))
    if len(trials[0].leads) < 2:
        raise OutOfTime
    best = _leader(trials)
    level = Trial(best.action)
    level.leads = [0.0] * len(best.leads)
    worths: dict[int, Worth] = {}
    for trial in trials:
        points, error = gap(trial, level)
        ends, wagons, *by_seat = map(fmean, zip(*figures[trial.action], strict=True))
        worths[trial.action] = Worth(points, error, gap(trial, best)[1], Sequel(ends, wagons, by_seat))
    return worths


def _figures(start: State, end: Outlook) -> list[float]:
    weights = weights_of(start.pack)
    return [end.state.round == start.round, wagons_share(end, start.seat, weights), *prospects(end, weights)]


def searched_action(
    state: State, rng: Generator, budget: Budget, favours: Mapping[int, float]
) -> Work[tuple[int, int]]:
    """The action, and the rollouts played. Actions drop out once they are unlikely to beat the leader by much.

    `favours` are the points that a style adds to some actions.
    """
    if len(state.legal) == 1:
        return state.legal[0], 0
    budget.start()
    trials = _candidates(state, budget, favours)
    usual = trials[0]
    rollouts = Rollouts(state, QuickRng(rng.below(1 << 30)), _ROUNDS, _WIN)
    care = budget.care()
    review = int(_FIRST_REVIEW * care)
    shared = 0  # how many trials the helpers were last given
    with budget.ending_early(), closing(Help[dict[int, float]]()) as helpers:
        while len(trials) > 1 and budget.allows(rollouts.count + len(trials)):
            if budget.iterations is None and shared != len(trials):  # a counted search must give the same answer
                shared = len(trials)
                helpers.ask(partial(_deals, state, [trial.action for trial in trials], budget.seconds))
            if helpers.found:
                leads = helpers.found.pop()
                for trial in trials:
                    trial.leads.append(leads[trial.action])
                rollouts.count += len(trials)
            else:
                yield from budget.spend(rollouts.deal(trials))
            for trial in trials:
                trial.leads[-1] += favours.get(trial.action, 0.0)
            deals = len(trials[0].leads)
            if deals == review:
                trials = _contenders(trials, care)
                review += (deals + 2) // 3
    if len(trials[0].leads) < 2:
        return usual.action, rollouts.count
    best = _leader(trials)
    if trials[0] is usual:
        ahead, error = gap(best, usual)
        if ahead < _ERRORS_TO_DIFFER * error:
            best = usual
    return best.action, rollouts.count


def _deals(state: State, actions: list[int], seconds: float | None) -> Iterator[dict[int, float] | None]:
    """A helper's part: each action's lead, in deals of its own."""
    budget, trials = Budget(seconds, None), [Trial(action) for action in actions]
    rollouts = Rollouts(state, QuickRng(secrets.randbits(30)), _ROUNDS, _WIN)
    budget.start()
    while budget.allows(0):
        yield from rollouts.deal(trials)
        yield {trial.action: trial.leads.pop() for trial in trials}


def _candidates(state: State, budget: Budget, favours: Mapping[int, float]) -> list[Trial]:
    """The best priced first, and no more of them than the budget can tell apart."""
    outlook = Outlook(state, rates_of(state.pack))
    ranked = sorted([(-price(outlook, action) - favours.get(action, 0.0), action) for action in state.legal])
    if budget.iterations is not None:
        ranked = ranked[: max(2, min(len(ranked), budget.iterations // 8))]
    return [Trial(action) for _, action in ranked]


def _leader(trials: list[Trial]) -> Trial:
    best = trials[0]
    for trial in trials:
        if gap(trial, best)[0] > 1e-9:
            best = trial
    return best


def _contenders(trials: list[Trial], care: float) -> list[Trial]:
    best = _leader(trials)
    # A few deals can agree by chance, so the error has a floor.
    floor = 1.0 / len(best.leads)
    kept: list[Trial] = []
    for trial in trials:
        ahead, error = gap(trial, best)
        if trial is best or ahead + _ERRORS_TO_DROP * (error + floor) > _NEGLIGIBLE / care:
            kept.append(trial)
    return kept
