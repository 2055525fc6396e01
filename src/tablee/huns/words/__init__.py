"""The words that cards are made of, each whole in one place. `kinds` says what a word must have.

A card is a trigger, conditions that must all hold, and effects in order. "You" is the seat whose camp holds it.
"""

# isort: off
# Importing a module adds its words, and the manual lists them in this order.
from tablee.huns.words import conditions, modifiers, gaining, stealing, losing  # noqa: F401
from tablee.huns.words import dice, wagons, handling, standing, scoring  # noqa: F401

# isort: on
from tablee.huns.words.card import Card, Wagon
from tablee.huns.words.kinds import CONDITIONS, EFFECTS
from tablee.huns.words.measures import MEASURES
from tablee.huns.words.picks import PICKS
from tablee.huns.words.triggers import TRIGGERS, WHO

__all__ = ["CONDITIONS", "EFFECTS", "MEASURES", "PICKS", "TRIGGERS", "WHO", "Card", "Wagon"]
