"""One-track strategies: a bot that is denied some ways to take a die, and otherwise plays as well as it can."""

from typing import Final

from tablee.huns.engine import DECKS, DRAWS, PLUNDERS, Probe

_DICE: Final = frozenset([*DRAWS, *PLUNDERS])


def shunning(deck: str) -> str:
    return f"never-{deck}"


# The actions that each gives up, whenever it has another way to take a die.
STRATEGIES: Final[dict[str, frozenset[int]]] = {
    "never-draw": frozenset(DRAWS),
    "always-draw": frozenset(PLUNDERS),
    **{shunning(deck): frozenset({DRAWS[colour]}) for colour, deck in enumerate(DECKS)},
    **{f"always-{deck}": _DICE - {DRAWS[colour]} for colour, deck in enumerate(DECKS)},
}


def allowed(strategy: str, legal: list[int], probe: Probe) -> list[int]:
    left = [action for action in legal if probe.plain(action) not in STRATEGIES[strategy]]
    return left if left and left[0] in _DICE else legal
