"""The bots by name."""

import operator
import secrets
from collections.abc import Callable
from typing import Final, SupportsIndex

from tablee.core.rng import Generator, Rng
from tablee.huns._game import Game
from tablee.huns._state import State
from tablee.huns.bots._policy import sensible_action

Policy = Callable[[State, Generator], int]


def _random_action(state: State, rng: Generator) -> int:
    return state.legal[rng.below(len(state.legal))]


_POLICIES: Final[dict[str, Policy]] = {"random": _random_action, "normal": sensible_action}

LEVELS: Final = tuple(_POLICIES)  # weakest to strongest


class Bot:
    """Plays whichever seat is to move, from what that seat may see."""

    def __init__(self, policy: Policy, rng: Generator) -> None:
        self._policy = policy
        self._rng = rng

    def choose(self, game: Game) -> int:
        """A legal action. The game is unchanged."""
        if game.is_over:
            raise ValueError("the game is over, so there is no action to choose")
        return self._policy(game._state, self._rng)


def make_bot(
    level: str, seed: SupportsIndex | None = None, *, seconds: float | None = None, iterations: int | None = None
) -> Bot:
    """The same level and seed always make the same choices. Without a seed, one is drawn at random.

    `seconds` and `iterations` cap the search for one decision. A level that does not search is within any budget.
    """
    for name, budget in (("seconds", seconds), ("iterations", iterations)):
        if budget is not None and not budget > 0:
            raise ValueError(f"{name} must be above 0, not {budget}")
    if level not in LEVELS:
        raise ValueError(f"no bot level is named {level!r:.60}; the levels are: {', '.join(LEVELS)}")
    return Bot(_POLICIES[level], Rng(secrets.randbits(64) if seed is None else operator.index(seed)))
