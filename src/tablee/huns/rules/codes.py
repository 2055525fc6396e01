"""The small integers that the rules run on. Names appear only at the edge."""

from typing import Final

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

# What the game waits for. Questions come first, in the order of `shapes.QuestionKind`.
ASK_DIE: Final = 0
ASK_KEEP: Final = 1
ASK_VICTIM: Final = 2
ASK_ANSWER: Final = 3
ASK_PLACE: Final = 4
ASK_WAGON: Final = 5
ASK_END: Final = 6
ASK_SETUP: Final = 7
ASK_GAIN: Final = 8
ASK_GAIN_DIE: Final = 9
ASK_STEAL_COLOUR: Final = 10
ASK_STEAL_SEAT: Final = 11
ASK_LOSE_COLOUR: Final = 12
ASK_LOSE_WAGON: Final = 13
CHANCE_ROLL: Final = 14
CHANCE_CARD: Final = 15
CHANCE_DISPLAY: Final = 16
CHANCE_WAGON: Final = 17
OVER: Final = 18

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

# Triggers, in the order of `shapes.Trigger`. A set of triggers is a bit mask.
ALWAYS: Final = 0
WHEN_DIE: Final = 3
WHEN_PLUNDER: Final = 4
WHEN_DRAW: Final = 5
TURN_START: Final = 6
AFTER_ACTION: Final = 7
AFTER_PLUNDER: Final = 8
AFTER_DRAW: Final = 9
AFTER_DISPATCH: Final = 10
AFTER_RAID: Final = 11
AFTER_FILL: Final = 12
AFTER_ACCEPT: Final = 13
AFTER_FLEE: Final = 14

# Conditions, in the order of `shapes.ConditionWord`.
IF_DIE: Final = 0
IF_COLOUR: Final = 1
IF_LAST_DIE: Final = 2
IF_FIRST_TURN: Final = 3
IF_MOST: Final = 4
IF_AT_LEAST: Final = 5
IF_AT_MOST: Final = 6

# Effects, in the order of `shapes.EffectWord`. A set of effects is a bit mask.
MORE: Final = 0
FEWER: Final = 1
MINIMUM: Final = 2
MAXIMUM: Final = 3
GAIN: Final = 4
GAIN_DIE: Final = 5
CURSER_GAINS: Final = 6
STEAL: Final = 7
STEAL_EACH: Final = 8
LOSE: Final = 9
WILD: Final = 10
EXTRA_WAGONS: Final = 11
NO_THEFT: Final = 12
SWITCH_OFF: Final = 13
NO_RAIDS: Final = 14
ONE_WAGON: Final = 15
BLIND_WAGONS: Final = 16
NO_LOAD: Final = 17

# Measures, in the order of `shapes.Measure`, after the five colours.
COUNT_EACH_COLOUR: Final = 5
COUNT_ZONES: Final = 6
COUNT_ONE_ZONE: Final = 7
COUNT_WAGONS: Final = 8
COUNT_EQUIPMENT: Final = 9
COUNT_RAIDS: Final = 10
COUNT_MERCENARIES: Final = 11
COUNT_CURSES: Final = 12
COUNT_FLED: Final = 13
COUNT_TREASURES: Final = 14

# Picks, in the order of `shapes.Pick`.
PICK_ANY: Final = 0
PICK_THAT: Final = 1
PICK_PLENTIFUL: Final = 2


# A heap is the cubes on a wagon or a card, or a wagon's slots: four bits for each colour, then their total.


def heap(colour: int, count: int) -> int:
    """Heaps are added and subtracted as plain integers."""
    return (count << 4 * colour) + (count << 20)


def of_colour(cubes: int, colour: int) -> int:
    return cubes >> 4 * colour & 15


def size(cubes: int) -> int:
    return cubes >> 20
