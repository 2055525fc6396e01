"""The puzzles as a journey: short chapters, each about one trick that its cards cannot be solved without."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from itertools import permutations
from typing import Literal

from tablee.topthat import puzzles
from tablee.topthat.shapes import Stars
from tablee.topthat.stacking.layout import Placed, lay_out
from tablee.topthat.stacking.notation import Card, Stack
from tablee.topthat.stacking.pieces import PIECES
from tablee.topthat.stacking.solver import effort, has_idle_star, solve

Trick = Literal["stack", "hide", "flip", "cover", "stars", "share", "lid", "nest", "twice", "peek", "five", "one_way"]

MAX_STEPS = 4


@dataclass(frozen=True, slots=True)
class Leg:
    """A chapter. Its `steps` lie on the path, and `more` has the other cards that need no later trick."""

    trick: Trick
    steps: tuple[Card, ...]
    more: tuple[Card, ...]


def _holds(outer: Placed, inner: Placed) -> bool:
    is_wider = PIECES[outer.piece].bore > PIECES[inner.piece].width
    return is_wider and inner.bottom < outer.top and outer.bottom < inner.top


def _shares(stack: Stack) -> bool:
    return any(
        _holds(outer, one) and _holds(outer, other) and not (_holds(one, other) or _holds(other, one))
        for outer, one, other in permutations(lay_out(stack).placed, 3)
    )


def _peeks(stack: Stack) -> bool:
    return any(
        _holds(outer, inner) and (inner.top > outer.top or inner.bottom < outer.bottom)
        for outer, inner in permutations(lay_out(stack).placed, 2)
    )


def _mouths_down(stack: Stack) -> set[str]:
    return {drop.piece for drop in stack.drops if drop.mouth == "down"}


# Whether a right stack for a card uses each trick, in the order in which they are taught.
USES: dict[Trick, Callable[[Card, Stack, Stars], bool]] = {
    "stack": lambda *_: True,
    "hide": lambda card, *_: bool(card.grey),
    "flip": lambda _, stack, __: bool(_mouths_down(stack)),
    "cover": lambda _, stack, __: bool(_mouths_down(stack) & lay_out(stack).full),
    "stars": lambda card, *_: bool(card.starred),
    "share": lambda _, stack, __: _shares(stack),
    "lid": lambda card, stack, _: "tube coin rabbit" in str(stack) and "rabbit" not in card.grey,
    "nest": lambda card, stack, _: bool(lay_out(stack).full & card.grey),
    "twice": lambda card, stack, _: len(lay_out(stack).full - card.grey) > 1,
    "peek": lambda _, stack, __: _peeks(stack),
    "five": lambda card, *_: len(card.pieces) == len(PIECES),
    "one_way": lambda card, _, stars: len(card.pieces) == len(PIECES) and len(solve(card, stars)) == 1,
}

# Under each meaning of the stars, too few cards need one of the tricks for it to have a chapter.
_UNTAUGHT: dict[Stars, Trick] = {"full": "peek", "empty": "twice"}


@cache
def legs(stars: Stars = "full") -> tuple[Leg, ...]:
    """Every puzzle once, in the first chapter by which all the tricks of one of its right stacks are known."""
    tricks = [trick for trick in USES if trick != _UNTAUGHT[stars]]
    cards: dict[Trick, list[Card]] = {trick: [] for trick in tricks}
    for card in puzzles.numbers(stars):
        latest = (
            next(trick for trick in reversed(tricks) if USES[trick](card, stack, stars)) for stack in solve(card, stars)
        )
        cards[min(latest, key=tricks.index)].append(card)
    path: list[Card] = []
    found = []
    for trick, its in cards.items():
        steps = _steps([card for card in its if _teaches(card, trick, stars)], path, stars)
        path += steps
        found.append(Leg(trick, tuple(steps), tuple(card for card in its if card not in steps)))
    return tuple(found)


def look_alike(one: Card, other: Card, stars: Stars) -> bool:
    """Whether one stack solves both, if the hat and the cup may stand in for each other."""
    return not _answers(one, stars).isdisjoint(_answers(other, stars))


@cache
def _answers(card: Card, stars: Stars) -> frozenset[str]:
    return frozenset(str(stack).replace("hat", "cup") for stack in solve(card, stars))


def _teaches(card: Card, trick: Trick, stars: Stars) -> bool:
    return all(USES[trick](card, stack, stars) for stack in solve(card, stars)) and not has_idle_star(card, stars)


def _steps(cards: list[Card], earlier: list[Card], stars: Stars) -> list[Card]:
    """Two of the smallest cards, then two with a piece more. Each is drawn as unlike the last two as it can be."""
    smallest = min(len(card.pieces) for card in cards)
    steps: list[Card] = []

    def rank(card: Card) -> tuple[float, ...]:
        alike = sum(len(set(str(card).split()) & set(str(last).split())) for last in steps[-2:])
        return abs(len(card.pieces) - smallest - len(steps) // 2), alike, effort(card, stars)

    while len(steps) < MAX_STEPS:
        fresh = [card for card in cards if not any(look_alike(card, seen, stars) for seen in earlier + steps)]
        if not fresh:
            break
        steps.append(min(fresh, key=rank))
    return sorted(steps, key=lambda card: (len(card.pieces), effort(card, stars)))
