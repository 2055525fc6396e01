"""One-track strategies: a bot that is denied some ways to take a die, and otherwise plays as well as it can."""

from typing import Final

from tablee.huns.rules import codes as c
from tablee.huns.rules.names import DECKS
from tablee.huns.rules.numbered_pack import NumberedPack

_DRAWS: Final = frozenset(range(c.DRAW, c.DRAW + len(DECKS)))
_PLUNDERS: Final = frozenset(range(c.PLUNDER, c.PLUNDER + len(DECKS)))


def shunning(deck: str) -> str:
    return f"never-{deck}"


# The actions that each gives up, whenever it has another way to take a die.
STRATEGIES: Final[dict[str, frozenset[int]]] = {
    "never-draw": _DRAWS,
    "always-draw": _PLUNDERS,
    **{shunning(deck): frozenset({c.DRAW + colour}) for colour, deck in enumerate(DECKS)},
    **{f"always-{deck}": (_DRAWS | _PLUNDERS) - {c.DRAW + colour} for colour, deck in enumerate(DECKS)},
}


def allowed(strategy: str, legal: list[int], pack: NumberedPack) -> list[int]:
    left = [action for action in legal if pack.plain(action) not in STRATEGIES[strategy]]
    return left if left and left[0] < c.END else legal
