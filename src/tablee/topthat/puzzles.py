"""Playing alone: the numbered puzzles, hints, and the puzzle of the day."""

import datetime
import hashlib
from functools import cache
from itertools import chain, takewhile
from typing import get_args

from tablee.topthat.shapes import Hint, Idea, Stars
from tablee.topthat.stacking.notation import Card, Drop, Stack
from tablee.topthat.stacking.solver import has_idle_star, solvable_cards, solve

__all__ = ["chapters", "daily", "hint"]


def chapters(stars: Stars = "full") -> dict[Idea, list[Card]]:
    """The cards of two pieces or more, under the idea that each practises, easiest first."""
    cards = [card for card in _worth_solving(stars) if len(card.pieces) > 1]
    ideas = {idea: [card for card in cards if _idea(card) == idea] for idea in get_args(Idea)}
    return {idea: its for idea, its in ideas.items() if its}


def numbers(stars: Stars = "full") -> dict[Card, int]:
    """Each puzzle's number, in order. Links and worksheets name puzzles by it, so it must never change."""
    return {card: at for at, card in enumerate(chain.from_iterable(chapters(stars).values()), 1)}


def daily(day: datetime.date, stars: Stars = "full") -> Card:
    """The same on every server. Each card of four or five pieces has its day before any comes back."""
    calendar = _calendar(stars)
    return calendar[day.toordinal() % len(calendar)]


def hint(card: Card, built: Stack | None, stars: Stars = "full") -> Hint:
    """The next step to the nearest right stack. A card that has none raises ValueError."""
    ways = [_steps(built.drops if built else (), goal.drops) for goal in solve(card, stars)]
    if not ways:
        raise ValueError(f"the card {str(card)!r} has no right stack")
    return min(ways, key=len)[0]


def _worth_solving(stars: Stars) -> list[Card]:
    """Most pieces are empty anyway, so most stars that ask for it add nothing to a card."""
    return [card for card in solvable_cards(stars) if stars == "full" or not has_idle_star(card, stars)]


def _idea(card: Card) -> Idea:
    nests, hides_several = bool(card.grey & card.starred), len(card.grey) > 1
    match len(card.pieces):
        case 2:
            return "fill" if card.starred else "hide" if card.grey else "stack"
        case 3 if hides_several:
            return "nest" if nests else "hide_two"
        case 3:
            return "three_stars" if card.starred else "three"
        case 4:
            return "four_nested" if nests else "four_hidden" if hides_several else "four"
        case _:
            return "five_nested" if nests else "five"


@cache
def _calendar(stars: Stars) -> list[Card]:
    # Ordered by a hash, so that neither a Python version nor a change to the difficulties can move a day's card.
    cards = (card for card in _worth_solving(stars) if len(card.pieces) >= 4)
    return sorted(cards, key=lambda card: hashlib.sha256(str(card).encode()).digest())


def _steps(built: tuple[Drop, ...], goal: tuple[Drop, ...]) -> list[Hint]:
    """A piece can be flipped where it stands, so only one that is out of order is taken back."""
    kept = list(takewhile(lambda pair: pair[0].piece == pair[1].piece, zip(built, goal, strict=False)))
    return [
        *(Hint(step="take_back", drop=str(drop)) for drop in reversed(built[len(kept) :])),
        *(Hint(step="flip", drop=str(wanted)) for placed, wanted in kept if placed != wanted),
        *(Hint(step="place", drop=str(drop)) for drop in goal[len(kept) :]),
        Hint(step="call", drop=None),
    ]
