"""Right stacks, found by judging them all: five pieces make only 1,059."""

import math
from collections.abc import Iterable
from functools import cache
from itertools import combinations, permutations, product

from tablee.topthat.shapes import PieceName
from tablee.topthat.stacking.judge import judge
from tablee.topthat.stacking.layout import lay_out
from tablee.topthat.stacking.notation import Card, Drop, Stack, as_card
from tablee.topthat.stacking.pieces import PIECES

# The effort at which each difficulty from 2 upwards begins.
_STEPS = (5.0, 7.0, 8.5, 10.0)
MAX_DIFFICULTY = len(_STEPS) + 1


def all_stacks() -> list[Stack]:
    """Every stack of one to five pieces, standing or not."""
    return [stack for pieces in _subsets(PIECES) if pieces for stack in stacks_of(pieces)]


def solve(card: Card | str) -> list[Stack]:
    """Every right stack for a card, always in the same order. Malformed text raises ValueError."""
    return list(_solutions(as_card(card)))


def solvable_cards() -> list[Card]:
    """Every card that has a right stack, easiest first."""
    cards = set()
    for stack in all_stacks():
        layout = lay_out(stack)
        if layout.stands:
            cards |= {Card(stack.pieces, layout.hidden, starred) for starred in _subsets(layout.full)}
    return sorted(cards, key=lambda card: (_effort(card), str(card)))


def difficulty(card: Card | str) -> int:
    """From 1 to 5. A card with no right stack raises ValueError."""
    effort = _effort(as_card(card))
    return 1 + sum(effort >= step for step in _STEPS)


@cache
def stacks_of(pieces: frozenset[PieceName]) -> tuple[Stack, ...]:
    ways = [
        (Drop(name, "up"), Drop(name, "down")) if piece.has_mouth else (Drop(name),)
        for name, piece in PIECES.items()
        if name in pieces
    ]
    return tuple(Stack(drops) for order in permutations(ways) for drops in product(*order))


@cache
def _solutions(card: Card) -> tuple[Stack, ...]:
    return tuple(stack for stack in stacks_of(card.pieces) if judge(card, stack).ok)


def _effort(card: Card) -> float:
    """How rare right stacks are among those of the card's pieces, in bits, plus what there is to keep in mind."""
    solutions = _solutions(card)
    if not solutions:
        raise ValueError(f"the card {str(card)!r} has no right stack")
    rarity = math.log2(len(stacks_of(card.pieces)) / len(solutions))
    return round(rarity + (len(card.pieces) + len(card.grey) + len(card.starred)) / 2, 6)


def _subsets(names: Iterable[PieceName]) -> list[frozenset[PieceName]]:
    pool = list(names)
    return [frozenset(chosen) for size in range(len(pool) + 1) for chosen in combinations(pool, size)]
