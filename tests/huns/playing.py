"""Whole games for tests: at a table with no server, and on packs with words that the frozen one leaves out."""

import random

from tablee.core.match import Moment, Move, Occupant, Start
from tablee.huns.table.match import RULES
from tests.huns.positions import FROZEN, pack_with

ODD_PACK = pack_with(
    {"en": "Oxen", "deck": "equipment", "effects": "extra-wagons 2, wild red green", "copies": 2},
    {"en": "Loaded die", "deck": "equipment", "trigger": "when-die", "effects": "fewer 2, more 1"},
    {"en": "Gossip", "deck": "equipment", "trigger": "after-flee", "who": "anyone", "effects": "steal-each 2 any"},
    {"en": "Gamble", "deck": "raid", "effects": "lose 2, steal 3 plentiful", "copies": 2},
    {"en": "Wall", "deck": "mercenary", "slots": "1 red", "effects": "no-theft", "copies": 2},
    {"en": "Leak", "deck": "curse", "slots": "2 blue", "trigger": "turn-start", "effects": "lose 2"},
    {"en": "Sloth", "deck": "curse", "slots": 2, "trigger": "when-plunder", "effects": "fewer 3"},
)

_WIDE = {
    "equipment": [
        ("use", "reroll"),
        ("use", "swap-wagon"),
        ("use", "move-stash 2"),
        ("use", "discard raids equipment treasures mercenaries, draw 2 raids"),
        ("always", "plunder-beside, share"),
        ("always", "plunder-as red, cheaper 2 mercenaries curses"),
        ("after-dispatch", "ready-raid or gain 1 any"),
        ("after-fill", "draw 2 treasures, points 1"),
    ],
    "raid": [
        ("activate", "turn-die"),
        ("activate", "extra-action"),
        ("activate", "dispatch 4"),
        ("activate", "pass-curse or draw 3 curses"),
        ("activate", "fill mercenaries curses"),
        ("activate", "lift or turn-die 3"),
        ("when-plunder", "more 2"),
        ("always", "wild red green"),
    ],
    "mercenary": [
        ("use", "pay 1, gain 2 any"),
        ("once-filled", "draw 2 equipment"),
        ("always", "leave-early 1"),
        ("use", "lift or ready-raid"),
        ("use", "pass-curse"),
    ],
    "curse": [("always", "lowest-die, lose-points 1"), ("after-draw", "lose 1 red green")],
}
WIDE_PACK = pack_with(
    *(
        {"en": f"{deck} {number}", "deck": deck, "trigger": trigger, "effects": effects, "copies": 2}
        | ({"slots": 2} if deck in ("mercenary", "curse") else {})
        for deck, cards in _WIDE.items()
        for number, (trigger, effects) in enumerate(cards)
    ),
    {"en": "Tapestry", "deck": "treasure", "effects": "points 1 per symbols"},
    {"en": "Hermit", "deck": "treasure", "condition": "fewest horse"},
)


def people(players):
    return Moment(0, [Occupant()] * players)


def started(players, seed, pack=FROZEN):
    """The record's head, the match and its first step."""
    head = {**RULES.setup(players, {}, seed, {}), "pack": pack.to_json()}
    match = RULES.open(head)
    return head, match, match.act(Start(), people(players))


def random_play(match, players, seed):
    """Plays to the end, and yields each step."""
    rng = random.Random(seed)
    while match.result is None:
        yield match.act(Move(match.to_move, rng.choice(match.legal([match.to_move]))), people(players))


def random_steps(match, players, seed):
    """The same game. Yields the mover's view before each move, the move, and its step."""
    rng = random.Random(seed)
    while match.result is None:
        seat = match.to_move
        view, name = match.view([seat], 0), rng.choice(match.legal([seat]))
        yield view, name, match.act(Move(seat, name), people(players))
