"""A set of cards, and the words in which a room stores it and each try."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise
from random import Random
from typing import NamedTuple, Self

from tablee.core.match import Refused
from tablee.topthat.lessons.shapes import LessonLevel
from tablee.topthat.race.options import read_options
from tablee.topthat.shapes import Stars
from tablee.topthat.stacking.deck import standard_deck
from tablee.topthat.stacking.judge import Fault, judge
from tablee.topthat.stacking.notation import Stack
from tablee.topthat.stacking.solver import difficulty

_DIFFICULTIES = {"easy": (1, 2), "medium": (2, 3, 4), "hard": (4, 5), "mixed": (1, 2, 3, 4, 5)}
_DROPS = {"H": "hat:up", "h": "hat:down", "C": "cup:up", "c": "cup:down", "t": "tube", "o": "coin", "r": "rabbit"}
_LETTERS = {drop: letter for letter, drop in _DROPS.items()}
_WORD = re.compile(r"(\d{1,2})(?!.*([a-z]).*\2)((?-i:[HhCctor]){1,5})(\d{1,4})", re.ASCII | re.IGNORECASE)


class Try(NamedTuple):
    card: int  # its place in the set
    stack: str
    seconds: int  # spent on that card so far

    def word(self) -> str:
        """Such as `3htc25`: short, since a room keeps thousands."""
        return f"{self.card}{''.join(_LETTERS[drop] for drop in self.stack.split())}{self.seconds}"


def tries_in(words: Iterable[str]) -> Iterator[Try]:
    """A word that is none, which only an edited file can bring, is passed over."""
    for found in filter(None, map(_WORD.fullmatch, words)):
        yield Try(int(found[1]), " ".join(_DROPS[letter] for letter in found[3]), int(found[4]))


class Lesson(NamedTuple):
    stars: Stars
    cards: list[str]

    @classmethod
    def of(cls, cards: list[str], stars: str) -> Self:
        """Holds them to the rules for a deck of one's own."""
        try:
            options = read_options({"deck": cards, "stars": stars})
        except Refused as why:
            raise Refused("bad_deck", why.message) from None
        return cls(options["stars"], options["deck"] or [])

    @classmethod
    def drawn(cls, level: LessonLevel, count: int, stars: Stars, lots: Random) -> Self:
        """Spread evenly over the level's cards, the easiest first."""
        pool = [str(card) for card in standard_deck(stars) if difficulty(card, stars) in _DIFFICULTIES[level]]
        bounds = sorted({len(pool) * part // count for part in range(count + 1)})
        return cls(stars, [lots.choice(pool[start:end]) for start, end in pairwise(bounds)])

    def task(self) -> str:
        return ",".join([self.stars, *self.cards])

    def checked_try(self, card: int, stack: str, seconds: int) -> Try:
        if card >= len(self.cards):
            raise Refused("bad_message", f"card: it must be at most {len(self.cards) - 1}")
        try:
            return Try(card, str(Stack.parse(stack)), seconds)
        except ValueError as error:
            raise Refused("bad_message", f"stack: {error}") from None

    def faults(self, attempt: Try) -> list[Fault]:
        return _faults(self.cards[attempt.card], attempt.stack, self.stars)


@lru_cache(64)
def lesson_in(task: str) -> Lesson:
    stars, *cards = task.split(",")
    return Lesson.of(cards, stars)


@lru_cache(8192)
def _faults(card: str, stack: str, stars: Stars) -> list[Fault]:
    return judge(card, stack, stars).faults
