"""What a card yields in a situation, in cubes, read from its trigger, conditions and effects."""

import math
from typing import Final

from tablee.huns.bots._situation import Situation
from tablee.huns.rules import codes as c
from tablee.huns.rules.cards import changed
from tablee.huns.rules.effects import multiplied
from tablee.huns.rules.numbered_pack import CardRule, EffectRule

_DRAWS: Final = 0.4  # of a player's turns
_LOOK: Final = 0.6  # for each e times as many cards to choose from
_OTHER_DIE: Final = 0.7  # what a turn yields anyway: only a die that beats it is plundered
_CHOICE: Final = 1.6  # a good die is taken more often than its share
_FUTURE: Final = 0.06  # what the cards still to come in one deck yield
_SIZES: Final[list[int]] = [mask.bit_count() for mask in range(32)]  # compiled code calls that method slowly


def cubes_from(rule: CardRule, situation: Situation) -> float:
    """For each of its holder's turns, or for a raid in all. A harm is negative."""
    players = situation.players
    colours, faces, odds = c.ALL_COLOURS, 0b1110, 1.0
    for condition in rule.conditions:
        word = condition.word
        if word == c.IF_DIE:
            faces &= 1 << min(condition.amount, 4)
        elif word == c.IF_COLOUR:
            colours &= condition.colours
        elif word == c.IF_LAST_DIE:
            odds /= c.TURNS
        elif word == c.IF_FIRST_TURN:
            odds *= players / c.TURNS
        else:
            odds *= situation.odds(condition)
    if c.WHEN_DIE <= rule.trigger <= c.WHEN_DRAW:
        return odds * _changed_dice(rule, situation, colours, faces)
    cubes = 0.0
    for effect in rule.effects:
        cubes += _standing(effect, situation) if effect.word >= c.WILD else _moved(effect, situation, colours)
    if colours != c.ALL_COLOURS or faces != 0b1110:
        odds *= _SIZES[colours] * _SIZES[faces] / 15
    doers = (1 if rule.listens else 0) + (players - 1 if rule.watches else 0)
    return cubes * odds * doers * _frequency(rule, situation)


def _frequency(rule: CardRule, situation: Situation) -> float:
    """How often the trigger comes up in one of a player's turns."""
    trigger = rule.trigger
    if trigger <= c.AFTER_ACTION:
        return 1.0
    if trigger <= c.AFTER_DRAW:
        return _DRAWS if trigger == c.AFTER_DRAW else 1 - _DRAWS
    if trigger == c.AFTER_DISPATCH:
        return 0.2 + 0.04 * min(6, situation.carried) if rule.listens else 0.32
    if trigger == c.AFTER_RAID:
        return 0.1 + 0.2 * min(3.0, situation.ready) if rule.listens else 0.2
    if trigger == c.AFTER_FILL:
        return 0.05 + 0.15 * min(3.0, situation.unfilled) if rule.listens else 0.12
    return 0.07 if trigger == c.AFTER_ACCEPT else 0.02


def _changed_dice(rule: CardRule, situation: Situation, colours: int, faces: int) -> float:
    cubes = 0.0
    for face in range(1, 4):
        if faces >> face & 1:
            value = face
            for word in range(c.MORE, c.MAXIMUM + 1):
                for effect in rule.effects:
                    if effect.word == word:
                        value = changed(rule.trigger, value, effect)
            if rule.trigger != c.WHEN_PLUNDER:
                cubes += _SIZES[colours] * _DRAWS * _LOOK * math.log(value / face)
            if rule.trigger != c.WHEN_DRAW:
                for colour in range(5):
                    if colours >> colour & 1:
                        cubes += _plundered(situation, colour, value) - _plundered(situation, colour, face)
    return cubes / 15


def _plundered(situation: Situation, colour: int, count: int) -> float:
    return _edge(situation.use(colour, min(count, situation.stock(colour))))


def _edge(cubes: float) -> float:
    return _CHOICE * max(0.0, cubes - _OTHER_DIE)


def _moved(effect: EffectRule, situation: Situation, dice: int) -> float:
    """Each time that the effect acts. `dice` holds the colours that `that` can stand for."""
    count = multiplied(effect, 1 if effect.per == c.NONE else situation.amount_of(effect.per))
    if effect.word == c.LOSE:
        return -float(min(count, situation.carried + 1))
    if effect.word == c.CURSER_GAINS:
        return -min(count, 3) / (situation.players - 1)
    colours = dice if effect.pick == c.PICK_THAT else situation.colours_for(effect)
    best = total = 0.0
    for colour in range(5):
        if colours >> colour & 1:
            taken = situation.cubes_for(effect, colour, count)
            cubes = situation.use(colour, taken)
            if effect.word == c.STEAL or effect.word == c.STEAL_EACH:
                cubes += taken / (situation.players - 1)
            best = max(best, cubes)
            total += cubes
    return total / max(1, _SIZES[colours]) if effect.pick == c.PICK_THAT else best


def _standing(effect: EffectRule, situation: Situation) -> float:
    word = effect.word
    if word == c.WILD or word == c.NO_LOAD:
        cubes = 0.0
        for colour in range(5):
            if effect.colours >> colour & 1:
                most = min(situation.free, situation.stock(colour))
                for face in range(1, 4):
                    if word == c.WILD:
                        cubes += max(0.0, _edge(min(face, most)) - _plundered(situation, colour, face))
                    else:
                        cubes -= 1.0 + _plundered(situation, colour, face)
        return cubes / 15
    if word == c.EXTRA_WAGONS:
        lacking = 0
        for colour in range(5):
            lacking += max(0, 2 - situation.free_slots(colour))
        return 0.05 * lacking * min(effect.amount, 2)
    if word == c.NO_THEFT:
        return 0.02 + 0.06 * situation.thieves()
    if word == c.SWITCH_OFF:
        return -_FUTURE * _SIZES[effect.colours]
    if word == c.NO_RAIDS:
        return -0.1 - 0.25 * min(2.0, situation.ready)
    return -0.04 - 0.015 * min(6, situation.carried)  # one wagon, or blind ones: both hurt when a wagon leaves
