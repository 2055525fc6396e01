"""Whole games for tests: at a table with no server, and on a pack with words that the standard one leaves out."""

import random

from tablee.core.match import Moment, Move, Occupant, Start
from tablee.huns.hosting.match import RULES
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


def people(players):
    return Moment(0, [Occupant()] * players)


def started(players, seed, pack=FROZEN):
    """The record's head, the match and its first step."""
    head = {**RULES.setup(players, {}, seed, {}), "pack": pack.to_json()}
    match = RULES.open(head)
    return head, match, match.act(Start(), people(players))


def random_steps(match, players, seed):
    """Plays to the end. Yields the mover's view before each move, the move, and its step."""
    rng = random.Random(seed)
    while match.result is None:
        seat = match.to_move
        view, name = match.view([seat], 0), rng.choice(match.legal([seat]))
        yield view, name, match.act(Move(seat, name), people(players))
