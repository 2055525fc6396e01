"""The bots by name."""

import operator
import secrets
import time
from typing import Final, NamedTuple, SupportsIndex

from tablee.core.rng import Generator, Rng
from tablee.core.work import Work, finish
from tablee.huns._game import Game
from tablee.huns.bots import _styles
from tablee.huns.bots.glancing import glancing_action
from tablee.huns.bots.policy import sensible_action
from tablee.huns.bots.search import Budget, Clock, searched_action
from tablee.huns.rules.state import State


class _Sight(NamedTuple):
    """How much a level sees, in hundredths."""

    attention: int  # of the dice, cards and wagons on offer, those that it notices
    foresight: int  # of its decisions, those that it plays out first


_SIGHTS: Final = {
    "beginner": _Sight(15, 0),
    "easy": _Sight(32, 0),
    "casual": _Sight(53, 0),
    "steady": _Sight(76, 0),
    "normal": _Sight(100, 0),
    "sharp": _Sight(100, 20),
    "strong": _Sight(100, 54),
    "hard": _Sight(100, 100),
}

LEVELS: Final = tuple(_SIGHTS)  # weakest first
NAMES: Final = ("random", *LEVELS)
STYLES: Final = tuple(_styles.STYLES)


class Bot:
    """Plays whichever seat is to move, from what that seat may see."""

    def __init__(self, level: str, rng: Generator, budget: Budget, style: str | None = None) -> None:
        self._style = None if style is None else _styles.STYLES[style]
        self._sight = _SIGHTS.get(level)
        self._rng = rng
        self._budget = budget
        self.simulations = 0  # rollouts, over all its decisions so far

    def choose(self, game: Game) -> int:
        """A legal action. The game is unchanged."""
        action = self._at_a_glance(game)
        return finish(self._search(game)) if action is None else action

    def choosing(self, game: Game) -> Work[int]:
        """The same, as work that can be paused."""
        yield None
        action = self._at_a_glance(game)
        return (yield from self._search(game)) if action is None else action

    def _at_a_glance(self, game: Game) -> int | None:
        """None where it would rather search."""
        if game.is_over:
            raise ValueError("the game is over, so there is no action to choose")
        action = self._usual(game._state)
        if action is None or self._style is None:
            return action
        return _styles.swayed(self._style, game._state, action, self._rng, self._sight.attention if self._sight else 0)

    def _usual(self, state: State) -> int | None:
        rng, sight = self._rng, self._sight
        if sight is None:
            return state.legal[rng.below(len(state.legal))]
        if sight.attention < 100:
            return glancing_action(state, rng, sight.attention)
        if not sight.foresight or (sight.foresight < 100 and rng.below(100) >= sight.foresight):
            return sensible_action(state, rng)
        return None

    def _search(self, game: Game) -> Work[int]:
        favours = {} if self._style is None else _styles.favours(self._style, game._state)
        action, rollouts = yield from searched_action(game._state, self._rng, self._budget, favours)
        self.simulations += rollouts
        return action


def make_bot(
    level: str,
    seed: SupportsIndex | None = None,
    style: str | None = None,
    *,
    seconds: float | None = None,
    iterations: int | None = None,
    clock: Clock = time.perf_counter,
) -> Bot:
    """The same level and seed make the same choices, unless time cuts a search short. The default seed is random.

    `seconds` on `clock` and `iterations` (rollouts) cap the search for one decision; with neither, one second. The
    levels up to `normal` do not search, and ignore them. A `style`, one of `STYLES`, leans any level towards one plan.
    """
    iterations = None if iterations is None else operator.index(iterations)
    for name, budget in (("seconds", seconds), ("iterations", iterations)):
        if budget is not None and not budget > 0:
            raise ValueError(f"{name} must be above 0, not {budget}")
    if level not in NAMES:
        raise ValueError(f"no bot level is named {level!r:.60}; the levels are: {', '.join(NAMES)}")
    if style is not None and style not in STYLES:
        raise ValueError(f"no bot style is named {style!r:.60}; the styles are: {', '.join(STYLES)}")
    rng = Rng(secrets.randbits(64) if seed is None else operator.index(seed))
    return Bot(level, rng, Budget(None if seconds is None else float(seconds), iterations, clock), style)
