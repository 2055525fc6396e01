"""The operations behind Top That! alone and on paper. They store nothing."""

import datetime
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from annotated_types import MaxLen
from typing_extensions import TypedDict

from tablee import topthat
from tablee.core.match import Refused
from tablee.operations import Call, Encoded, operation
from tablee.topthat import Card, Stack, journey, puzzles
from tablee.topthat.shapes import Chapter, FaultInfo, Hint, Puzzle, Puzzles, Stars
from tablee.topthat.stacking.deck import DECK_SIZE

Notation = Annotated[str, MaxLen(100)]


class NumberedCard(TypedDict):
    card: str
    number: int  # as in a link's `n`


class JourneyChapter(TypedDict):
    trick: journey.Trick
    example: str  # a right stack for the first step
    steps: list[NumberedCard]
    more: list[NumberedCard]  # off the path


class Journey(TypedDict):
    chapters: list[JourneyChapter]


@operation("GET topthat/puzzles", public=True)
async def list_puzzles(call: Call, stars: Stars = "full") -> Encoded[Puzzles]:
    return await call.constant(_path, stars)


@operation("GET topthat/journey", public=True)
async def show_journey(call: Call, stars: Stars = "full") -> Encoded[Journey]:
    return await call.constant(_journey, stars)


@operation("GET topthat/daily/{day}")
async def show_daily_puzzle(call: Call, day: Notation, stars: Stars = "full") -> Puzzle:
    try:
        date = datetime.date.fromisoformat(day)
    except ValueError:
        raise Refused("bad_message", "day: it must be a date, such as 2027-01-31") from None
    return await call.tables.workload.in_thread(lambda: _puzzle(puzzles.daily(date, stars), stars))


@operation("GET topthat/solutions")
async def solve_cards(
    _: Call, card: Annotated[list[str], MaxLen(DECK_SIZE)], stars: Stars = "full"
) -> list[Puzzle | None]:
    with _refusing_bad_notation():
        return [_puzzle(each, stars) if topthat.solve(each, stars) else None for each in map(Card.parse, card)]


@operation("GET topthat/faults")
async def judge_stack(_: Call, card: Notation, stack: Notation, stars: Stars = "full") -> list[FaultInfo]:
    with _refusing_bad_notation():
        return [FaultInfo(kind=fault.kind, piece=fault.piece) for fault in topthat.judge(card, stack, stars).faults]


@operation("GET topthat/hint")
async def hint_at_stack(_: Call, card: Notation, stack: Notation = "", stars: Stars = "full") -> Hint:
    with _refusing_bad_notation():
        return puzzles.hint(Card.parse(card), Stack.parse(stack) if stack else None, stars)


def _puzzle(card: Card, stars: Stars) -> Puzzle:
    stacks, difficulty = topthat.solve(card, stars), topthat.difficulty(card, stars)
    return Puzzle(card=str(card), difficulty=difficulty, answer=str(stacks[0]), answers=len(stacks))


def _path(stars: Stars) -> Puzzles:
    def solved(cards: list[Card]) -> list[Puzzle]:
        return [_puzzle(card, stars) for card in cards]

    chapters = [Chapter(idea=idea, puzzles=solved(cards)) for idea, cards in puzzles.chapters(stars).items()]
    return Puzzles(chapters=chapters, deck=solved(topthat.standard_deck(stars)))


def _journey(stars: Stars) -> Journey:
    numbers = puzzles.numbers(stars)

    def numbered(cards: tuple[Card, ...]) -> list[NumberedCard]:
        return [NumberedCard(card=str(card), number=numbers[card]) for card in cards]

    def chapter(leg: journey.Leg) -> JourneyChapter:
        example = str(topthat.solve(leg.steps[0], stars)[0])
        return JourneyChapter(trick=leg.trick, example=example, steps=numbered(leg.steps), more=numbered(leg.more))

    return Journey(chapters=[chapter(leg) for leg in journey.legs(stars)])


@contextmanager
def _refusing_bad_notation() -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise Refused("bad_request", f"{str(error).capitalize()}.") from None
