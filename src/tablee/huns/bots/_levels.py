"""The bots by name."""

import operator
import secrets
import time
from collections.abc import Callable
from typing import Final, SupportsIndex

from tablee.core.rng import Generator, Rng
from tablee.huns._game import Game
from tablee.huns.bots.easy import casual_action
from tablee.huns.bots.policy import sensible_action
from tablee.huns.bots.search import Budget, Clock, searched_action
from tablee.huns.rules.state import State

Policy = Callable[[State, Generator], int]


def _random_action(state: State, rng: Generator) -> int:
    return state.legal[rng.below(len(state.legal))]


_POLICIES: Final[dict[str, Policy]] = {"random": _random_action, "easy": casual_action, "normal": sensible_action}

LEVELS: Final = (*_POLICIES, "hard")  # weakest to strongest


class Bot:
    """Plays whichever seat is to move, from what that seat may see."""

    def __init__(self, level: str, rng: Generator, budget: Budget) -> None:
        self._policy = _POLICIES.get(level)
        self._rng = rng
        self._budget = budget
        self.simulations = 0  # rollouts, over all its decisions so far

    def choose(self, game: Game) -> int:
        """A legal action. The game is unchanged."""
        if game.is_over:
            raise ValueError("the game is over, so there is no action to choose")
        if self._policy is not None:
            return self._policy(game._state, self._rng)
        action, rollouts = searched_action(game._state, self._rng, self._budget)
        self.simulations += rollouts
        return action


def make_bot(
    level: str,
    seed: SupportsIndex | None = None,
    *,
    seconds: float | None = None,
    iterations: int | None = None,
    clock: Clock = time.perf_counter,
) -> Bot:
    """The same level and seed make the same choices, unless time cuts a search short. The default seed is random.

    `seconds` on `clock` and `iterations` (rollouts) cap `hard`'s search for one decision; with neither, one second.
    """
    iterations = None if iterations is None else operator.index(iterations)
    for name, budget in (("seconds", seconds), ("iterations", iterations)):
        if budget is not None and not budget > 0:
            raise ValueError(f"{name} must be above 0, not {budget}")
    if level not in LEVELS:
        raise ValueError(f"no bot level is named {level!r:.60}; the levels are: {', '.join(LEVELS)}")
    rng = Rng(secrets.randbits(64) if seed is None else operator.index(seed))
    return Bot(level, rng, Budget(None if seconds is None else float(seconds), iterations, clock))
