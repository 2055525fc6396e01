"""Right stacks, found by judging them all: five pieces make only 1,059."""

import math
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from itertools import combinations, permutations, product

from tablee.topthat.shapes import PieceName, Stars
from tablee.topthat.stacking.judge import as_stars, judge
from tablee.topthat.stacking.layout import lay_out
from tablee.topthat.stacking.notation import Card, Drop, Stack, as_card
from tablee.topthat.stacking.pieces import PIECES

# The effort at which each difficulty from 2 upwards begins.
_STEPS = (5.0, 7.0, 8.5, 10.0)
MAX_DIFFICULTY = len(_STEPS) + 1


def all_stacks() -> list[Stack]:
    """Every stack of one to five pieces, standing or not."""
    return [stack for pieces in _subsets(PIECES) if pieces for stack in stacks_of(pieces)]


def solve(card: Card | str, stars: Stars = "full") -> list[Stack]:
    """Every right stack for a card, always in the same order. Malformed text raises ValueError."""
    return list(_solutions(as_card(card), as_stars(stars)))


def solvable_cards(stars: Stars = "full") -> list[Card]:
    """Every card that has a right stack, easiest first."""
    cards = set()
    for stack in all_stacks():
        layout = lay_out(stack)
        if layout.stands:
            empty = {name for name in stack.pieces if PIECES[name].is_hollow} - layout.full
            may_shine = layout.full if as_stars(stars) == "full" else empty
            cards |= {Card(stack.pieces, layout.hidden, starred) for starred in _subsets(may_shine)}
    return sorted(cards, key=lambda card: (effort(card, stars), str(card)))


def difficulty(card: Card | str, stars: Stars = "full") -> int:
    """From 1 to 5. A card with no right stack raises ValueError."""
    needed = effort(as_card(card), as_stars(stars))
    return 1 + sum(needed >= step for step in _STEPS)


def has_idle_star(card: Card, stars: Stars) -> bool:
    """Whether one of its stars rules no stack out."""
    right = _solutions(card, stars)
    return any(_solutions(replace(card, starred=card.starred - {name}), stars) == right for name in card.starred)


@cache
def stacks_of(pieces: frozenset[PieceName]) -> tuple[Stack, ...]:
    ways = [
        (Drop(name, "up"), Drop(name, "down")) if piece.has_mouth else (Drop(name),)
        for name, piece in PIECES.items()
        if name in pieces
    ]
    return tuple(Stack(drops) for order in permutations(ways) for drops in product(*order))


@cache
def _hiding(pieces: frozenset[PieceName]) -> dict[frozenset[PieceName], list[Stack]]:
    """The stacks of these pieces by what they hide, so that a whole deck is solved at once."""
    stacks: dict[frozenset[PieceName], list[Stack]] = {}
    for stack in stacks_of(pieces):
        stacks.setdefault(lay_out(stack).hidden, []).append(stack)
    return stacks


@cache
def _solutions(card: Card, stars: Stars) -> tuple[Stack, ...]:
    return tuple(stack for stack in _hiding(card.pieces).get(card.grey, ()) if judge(card, stack, stars).ok)


def effort(card: Card, stars: Stars) -> float:
    """How rare right stacks are among those of the card's pieces, in bits, plus what there is to keep in mind."""
    solutions = _solutions(card, stars)
    if not solutions:
        raise ValueError(f"the card {str(card)!r} has no right stack")
    rarity = math.log2(len(stacks_of(card.pieces)) / len(solutions))
    return round(rarity + (len(card.pieces) + len(card.grey) + len(card.starred)) / 2, 6)


def _subsets(names: Iterable[PieceName]) -> list[frozenset[PieceName]]:
    pool = list(names)
    return [frozenset(chosen) for size in range(len(pool) + 1) for chosen in combinations(pool, size)]
