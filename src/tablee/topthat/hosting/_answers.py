"""What the pages for playing alone are told, by a server or in the browser."""

import datetime
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from tablee import topthat
from tablee.core.match import Refused
from tablee.topthat import Card, Stack, puzzles
from tablee.topthat.shapes import Chapter, FaultInfo, Hint, Puzzle, Puzzles, Stars


def _puzzle(card: Card, stars: Stars) -> Puzzle:
    stacks, difficulty = topthat.solve(card, stars), topthat.difficulty(card, stars)
    return Puzzle(card=str(card), difficulty=difficulty, answer=str(stacks[0]), answers=len(stacks))


@contextmanager
def _refusing_bad_notation() -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise Refused("bad_request", f"{str(error).capitalize()}.") from None


@cache
def path(stars: Stars) -> Puzzles:
    def solved(cards: list[Card]) -> list[Puzzle]:
        return [_puzzle(card, stars) for card in cards]

    chapters = [Chapter(idea=idea, puzzles=solved(cards)) for idea, cards in puzzles.chapters(stars).items()]
    return Puzzles(chapters=chapters, deck=solved(topthat.standard_deck(stars)))


def daily(day: datetime.date, stars: Stars) -> Puzzle:
    return _puzzle(puzzles.daily(day, stars), stars)


@_refusing_bad_notation()
def solutions(cards: list[str], stars: Stars) -> list[Puzzle | None]:
    return [_puzzle(each, stars) if topthat.solve(each, stars) else None for each in map(Card.parse, cards)]


@_refusing_bad_notation()
def faults(card: str, stack: str, stars: Stars) -> list[FaultInfo]:
    return [FaultInfo(kind=fault.kind, piece=fault.piece) for fault in topthat.judge(card, stack, stars).faults]


@_refusing_bad_notation()
def hint(card: str, stack: str, stars: Stars) -> Hint:
    return puzzles.hint(Card.parse(card), Stack.parse(stack) if stack else None, stars)
