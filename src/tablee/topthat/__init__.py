"""Top That!: stack five pieces as a card asks, faster than the others."""

from ._deck import standard_deck
from ._judge import Fault, Verdict, judge
from ._notation import Card, Stack
from ._solver import difficulty, solvable_cards, solve

__all__ = ["Card", "Fault", "Stack", "Verdict", "difficulty", "judge", "solvable_cards", "solve", "standard_deck"]
