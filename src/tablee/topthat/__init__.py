"""Top That!: stack five pieces as a card asks, faster than the others."""

from tablee.topthat.stacking.deck import standard_deck
from tablee.topthat.stacking.judge import Fault, Verdict, judge
from tablee.topthat.stacking.notation import Card, Stack
from tablee.topthat.stacking.solver import difficulty, solvable_cards, solve

__all__ = ["Card", "Fault", "Stack", "Verdict", "difficulty", "judge", "solvable_cards", "solve", "standard_deck"]
