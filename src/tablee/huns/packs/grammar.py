"""Cuts a cell such as `gain 1 any per wagons max 4` into its parts, for the pack reader and the editor alike.

It judges nothing, and keeps whatever it cannot place. `phrases` checks the parts.
"""

import re
from collections.abc import Iterator

from typing_extensions import TypedDict

from tablee.huns.packs import spelling
from tablee.huns.packs.problems import Mistake
from tablee.huns.words import CONDITIONS, EFFECTS


class WrittenPart(TypedDict):
    kind: str  # as in `Phrase.takes`; a scale is the two parts `per` and `max`
    words: list[str]
    is_optional: bool
    before: str  # written before its words, if it has any
    between: str  # written between them; empty if it takes only one


class Written(TypedDict):
    """A condition or an effect, as a cell has it."""

    word: str
    parts: list[WrittenPart]
    rest: str  # what no part takes
    otherwise: "Written | None"  # what follows `or`


_BETWEEN = {"NUMBERS": " or ", "COLOURS": " ", "DECKS": " "}


def phrases_of(cell: str) -> list[Written]:
    """The cell is in its one spelling."""
    return [_phrase(each.split()) for each in re.split(r"[;,\n]", cell.lower()) if each.strip()]


def typed_phrases(cell: str) -> list[Written]:
    """The cell is as someone typed it."""
    try:
        return phrases_of(spelling.cell("effects", cell))
    except Mistake:
        return [{"word": cell, "parts": [], "rest": "", "otherwise": None}]


def _phrase(words: list[str]) -> Written:
    id, *rest = words
    otherwise = None
    if id in EFFECTS and (forks := [at for at, each in enumerate(rest[1:]) if rest[at] == "or" and each in EFFECTS]):
        rest, otherwise = rest[: forks[0]], _phrase(rest[forks[0] + 1 :])
    word = EFFECTS.get(id) or CONDITIONS.get(id)
    parts = list(_parts(word.takes, rest)) if word else []
    return {"word": id, "parts": parts, "rest": " ".join(rest), "otherwise": otherwise}


def _parts(takes: str, rest: list[str]) -> Iterator[WrittenPart]:
    """Takes each part's words out of `rest`."""
    for slot in takes.replace("SCALE", "[per] [max]").split():
        kind = slot.strip("[]")
        if kind.islower():
            count = 2 if rest[:1] == [kind] else 0
            words = [*rest, ""][1:count]
        elif kind in _BETWEEN:
            count = len(rest)
            words = [each for each in rest if each not in ("or", "and")] or rest[:]
        else:
            count, words = 1, rest[:1]
        del rest[:count]
        before, between = f"{kind} " if kind.islower() else "", _BETWEEN.get(kind, "")
        yield {"kind": kind, "words": words, "is_optional": kind != slot, "before": before, "between": between}
