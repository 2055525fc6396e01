"""Reads the short phrases in a pack's cells, such as `gain 1 any per wagons max 4`."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any, Final, TypeVar

from tablee.huns.packs.messages import Message
from tablee.huns.packs.problems import Mistake
from tablee.huns.shapes import Colour, Trigger, Who
from tablee.huns.words import vocabulary as words
from tablee.huns.words.vocabulary import COLOURS, Condition, Effect

W = TypeVar("W", bound=str)

MAX_NUMBER: Final = 99
MAX_SLOTS: Final = 12


def one_of(word: str, known: Iterable[W]) -> W:
    choices = list(known)
    for choice in choices:
        if choice == word:
            return choice
    found = repr(word[:40]) if word else Message("missing-word")
    if close := get_close_matches(word[:40], map(str, choices), n=1):
        raise Mistake("unknown", found=found, suggestion=close[0])
    listed = ", ".join(choices[:20]) + ("…" if choices[20:] else "")
    raise Mistake("not-one-of", found=found, choices=listed)


def trigger(word: str, deck: Colour | None) -> Trigger:
    """Here and below, None stands for a deck or a trigger that could not be read: any is then allowed."""
    allowed = words.TRIGGERS if deck is None else words.DECK_TRIGGERS[deck]
    if deck and word in words.TRIGGERS and word not in allowed:
        name = words.DECKS[COLOURS.index(deck)]
        raise Mistake("wrong-deck", word=word, deck=name, choices=", ".join(allowed))
    return one_of(word, allowed)


def who(word: str, trigger: Trigger | None) -> Who:
    found = one_of(word, words.WHO)
    if found != "you":
        _check_trigger(found, trigger, words.AFTER)
    return found


def number(word: str, players: int, low: int, high: int) -> int:
    """Reads `2`, or `2/3/3` for 2, 3 and 4 players."""
    if not re.fullmatch(r"[0-9]{1,6}(/[0-9]{1,6}/[0-9]{1,6})?", word):
        found = repr(word[:40]) if word else Message("missing-number")
        raise Mistake("not-a-number", found=found)
    values = [int(part) for part in word.split("/")]
    if not all(low <= value <= high for value in values):
        raise Mistake("out-of-range", found=repr(word), low=low, high=high)
    return values[(players - 2) % len(values)]


def phrases(cell: str) -> list[str]:
    """The cell's phrases, each with single spaces and in lower case."""
    return [" ".join(part.split()) for part in re.split(r"[;,\n]", cell.lower()) if part.strip()]


def condition(phrase: str, trigger: Trigger | None, players: int) -> Condition:
    first, *rest = phrase.split()
    word = one_of(first, words.CONDITIONS)
    low = 0 if word == "at-most" else 1
    return Condition(word, **_arguments(word, words.CONDITIONS[word], rest, trigger, players, low))


def effect(phrase: str, deck: Colour | None, trigger: Trigger | None, players: int) -> Effect:
    first, *rest = phrase.split()
    word = one_of(first, words.EFFECTS)
    if word in words.CURSES_ONLY and deck not in (None, "black"):
        raise Mistake("curses-only", word=word)
    found = Effect(word, **_arguments(word, words.EFFECTS[word], rest, trigger, players, 1))
    if found.pick == "that" and trigger and trigger not in words.WITH_DIE:
        raise Mistake("no-die", trigger=trigger)
    return found


def card_slots(cell: str, players: int) -> tuple[int, Colour | None]:
    """Reads `3`, or `3 red` for slots of one colour."""
    count, _, colour = cell.partition(" ")
    return number(count, players, 1, MAX_SLOTS), one_of(colour, COLOURS) if colour else None


def wagon_slots(cell: str) -> tuple[int, ...]:
    """Reads `2 blue, 3 red`. `blue 2` and a lone `blue` are understood too."""
    slots = [0] * len(COLOURS)
    for phrase in phrases(cell):
        count, _, colour = phrase.partition(" ")
        if count in COLOURS:
            count, colour = colour or "1", count
        slots[COLOURS.index(one_of(colour, COLOURS))] += plain_number(count, 1, MAX_SLOTS)
    if not 1 <= sum(slots) <= MAX_SLOTS:
        raise Mistake("wagon-slots", limit=MAX_SLOTS)
    return tuple(slots)


def plain_number(word: str, low: int, high: int) -> int:
    if not re.fullmatch(r"[0-9]{1,6}", word) or not low <= int(word) <= high:
        raise Mistake("not-a-plain-number", found=repr(word[:40]), low=low, high=high)
    return int(word)


def _check_trigger(word: str, trigger: Trigger | None, allowed: tuple[Trigger, ...]) -> None:
    if trigger and trigger not in allowed:
        raise Mistake("wrong-trigger", word=word, trigger=trigger, choices=", ".join(allowed))


def _arguments(
    word: str, usage: words.Usage, rest: list[str], trigger: Trigger | None, players: int, low: int
) -> dict[str, Any]:
    _check_trigger(word, trigger, usage.triggers)

    def take() -> str:
        return rest.pop(0) if rest else ""

    def take_all() -> list[str]:
        return [take() for _ in range(max(1, len(rest)))]

    found: dict[str, Any] = {}
    for part in usage.takes.split():
        if part == "NUMBER":
            found["amount"] = number(take(), players, low, MAX_NUMBER)
        elif part == "MEASURE":
            found["measure"] = one_of(take(), words.MEASURES)
        elif part == "COLOURS":
            found["colours"] = tuple(dict.fromkeys(one_of(name, COLOURS) for name in take_all()))
        elif part == "DECKS":
            decks = (words.SWITCHABLE[one_of(name, words.SWITCHABLE)] for name in take_all())
            found["colours"] = tuple(dict.fromkeys(decks))
        elif part == "CUBE":
            cube = one_of(take(), (*COLOURS, *words.PICKS))
            found.update({"colours": (cube,)} if cube in COLOURS else {"pick": cube})
        else:
            if rest[:1] == ["per"]:
                take()
                found["per"] = one_of(take(), words.MEASURES)
            if rest[:1] == ["max"]:
                take()
                found["cap"] = number(take(), players, 1, MAX_NUMBER)
    if rest:
        raise Mistake("left-over", found=repr(" ".join(rest)[:40]), word=word)
    return found
