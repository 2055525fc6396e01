"""What a language supplies for card text.

In a template, `[s]` shows only in the plural and `[one|many]` chooses by number.
"""

from dataclasses import dataclass
from typing import NamedTuple

from tablee.huns.shapes import Colour, EffectWord, Measure, Pick, Trigger


class Opening(NamedTuple):
    """A trigger, by whose deed it watches. `{die}` stands for the die that the conditions ask for."""

    you: str
    opponent: str = ""
    anyone: str = ""


class Measured(NamedTuple):
    """A measure in each place where it can stand. `{bound}` is such as "at least 2"."""

    bounded: str
    none: str
    most: str
    per: str


class Change(NamedTuple):
    """A "when" effect, by what it changes."""

    die: str
    plunder: str
    draw: str


@dataclass(frozen=True)
class Wording:
    colours: dict[Colour, str]  # as they qualify cubes
    die_colours: dict[Colour, str]
    decks: dict[Colour, str]
    openings: dict[Trigger, Opening]
    stash_colour: Measured
    measures: dict[Measure, Measured]
    picks: dict[Pick, str]
    changes: dict[EffectWord, Change]
    effects: dict[EffectWord, str]
    phrases: dict[str, str]
