"""The small integers that the rules run on. Names appear only at the edge."""

import itertools
from typing import Final

from mypy_extensions import i64

NONE: Final = -1

# Colours, and the deck of each. A set of colours is a bit mask.
EQUIPMENT: Final = 0
RAIDS: Final = 1
MERCENARIES: Final = 2
CURSES: Final = 3
TREASURES: Final = 4
ALL_COLOURS: Final = 31

TURNS: Final = 5
LAST_ROUND: Final = 50
DISPLAY: Final = 4
WAGONS_KEPT: Final = 2

# Actions: a base, plus a colour, a seat or a position. The bases after LOAD are in `NumberedPack`.
DRAW: Final = 0
PLUNDER: Final = 5
END: Final = 10
ACCEPT: Final = 11
FLEE: Final = 12
RETURN: Final = 13
COLOUR: Final = 14
SEAT: Final = 19
CURSE: Final = 23
WAGON: Final = 27
WAGON_PILE: Final = 31
LOAD: Final = 32

# What the game waits for. Questions come first, in the order of `views.shapes.RuleQuestion`.
ASK_DIE: Final = 0
ASK_KEEP: Final = 1
ASK_VICTIM: Final = 2
ASK_ANSWER: Final = 3
ASK_PLACE: Final = 4
ASK_WAGON: Final = 5
ASK_END: Final = 6
ASK_SETUP: Final = 7
ASK_EITHER: Final = 8
# An effect's questions: which of `State.options` does the seat choose?
ASK_COLOUR: Final = 9
ASK_TABLE_DIE: Final = 10
ASK_SEAT: Final = 11
ASK_OWN_WAGON: Final = 12
ASK_SHOWN_WAGON: Final = 13
ASK_CARD: Final = 14
ASK_FACE: Final = 15  # choice 0 is the face 1
ASK_ZONE: Final = 16
CHANCE_ROLL: Final = 17
CHANCE_REROLL: Final = 18
CHANCE_CARD: Final = 19
CHANCE_DISPLAY: Final = 20
CHANCE_WAGON: Final = 21
OVER: Final = 22

# What comes next, once no handful or effect is left to deal with.
DEALING: Final = 0
STARTING_CUBES: Final = 1
ROLLING: Final = 2
BEFORE_DIE: Final = 3
AFTER_DIE: Final = 4

# A card's status. Only an ACTIVE card can work; a treasure in a camp is ACTIVE, met or not.
UNPLAYED: Final = 0
ACTIVE: Final = 1
READY: Final = 2
USED: Final = 3
WAITING: Final = 4
LIFTED: Final = 5
FLED: Final = 6
DISCARDED: Final = 7

# The moments at which a card works. A set of them is a bit mask.
ALWAYS: Final = 0
ACTIVATE: Final = 1
GAME_END: Final = 2
WHEN_DIE: Final = 3
WHEN_PLUNDER: Final = 4
WHEN_DRAW: Final = 5
TURN_START: Final = 6
AFTER_ACTION: Final = 7
AFTER_PLUNDER: Final = 8
AFTER_DRAW: Final = 9
ONCE_FILLED: Final = 10
USE: Final = 11
_MOMENTS: Final = itertools.count(USE + 1)

# Whose deeds a card answers, as a mask.
YOU: Final = 1
OPPONENT: Final = 2

# The stages in which "when" cards change a number.
BONUS: Final = 0
PENALTY: Final = 1
FLOOR: Final = 2
CEILING: Final = 3

# The rules that an "always" card can bend. A set of them is a bit mask.
EXTRA_WAGONS: Final = 0
SWITCH_OFF: Final = 1
NO_RAIDS: Final = 2
ONE_WAGON: Final = 3
NO_LOAD: Final = 4
SHARE: Final = 5
_FLAGS: Final = itertools.count(SHARE + 1)


def new_moment() -> int:
    """Declare one beside the deed that passes it to `cards.set_off`. Only those above are built into compiled code."""
    return next(_MOMENTS)


def new_flag() -> int:
    """Declare one beside the rule that looks for it."""
    return next(_FLAGS)


# A heap is the cubes on a wagon or a card, or a wagon's slots: four bits for each colour, then their total.


def heap(colour: i64, count: i64) -> i64:
    """Heaps are added and subtracted as plain integers."""
    return (count << 4 * colour) + (count << 20)


def of_colour(cubes: i64, colour: i64) -> i64:
    return cubes >> 4 * colour & 15


def size(cubes: i64) -> i64:
    return cubes >> 20
