"""What each card of a pack is worth in an ordinary game, in cubes, read from its trigger, conditions and effects."""

from functools import lru_cache
from typing import Final

from tablee.huns import _codes as c
from tablee.huns._kit import CardRule, ConditionRule, EffectRule, Kit

# How often each trigger comes up in one of a player's turns.
_FREQUENCY: Final[dict[int, float]] = {
    c.WHEN_PLUNDER: 0.6,
    c.WHEN_DRAW: 0.4,
    c.AFTER_PLUNDER: 0.6,
    c.AFTER_DRAW: 0.4,
    c.AFTER_DISPATCH: 0.35,
    c.AFTER_RAID: 0.18,
    c.AFTER_FILL: 0.12,
    c.AFTER_ACCEPT: 0.07,
    c.AFTER_FLEE: 0.01,
}

# Cubes a turn, for effects that are always at work. Those that name colours or decks count once for each.
_STANDING: Final[dict[int, float]] = {
    c.WILD: 0.2,
    c.EXTRA_WAGONS: 0.2,
    c.NO_THEFT: 0.03,
    c.NO_RAIDS: -0.4,
    c.ONE_WAGON: -0.15,
    c.BLIND_WAGONS: -0.08,
    c.NO_LOAD: -0.35,
}

_FITS: Final = 0.7  # the share of cubes that find a slot, when their colour is not chosen
_LOOK: Final = 0.2  # one more card to choose from
_USUAL_DIE: Final = 2
_USUAL_MEASURE: Final = 3


class Rates:
    def __init__(self, kit: Kit) -> None:
        # By card: cubes for each of its holder's turns, or for a raid in all. A harm is negative.
        self.cubes: list[float] = [_rate(rule, kit.players) for rule in kit.cards]
        # By card: the decks that it switches off, as a mask.
        self.switches_off: list[int] = [_switched_off(rule) for rule in kit.cards]


@lru_cache(maxsize=32)
def rates_of(kit: Kit) -> Rates:
    return Rates(kit)


def _switched_off(rule: CardRule) -> int:
    decks = 0
    for effect in rule.effects:
        if effect.word == c.SWITCH_OFF:
            decks |= effect.colours
    return decks


def _rate(rule: CardRule, players: int) -> float:
    if c.WHEN_DIE <= rule.trigger <= c.WHEN_DRAW:
        rate = sum([_change(effect) for effect in rule.effects]) * (_LOOK if rule.trigger == c.WHEN_DRAW else _FITS)
    else:
        rate = sum([_yield(effect, players) for effect in rule.effects])
    for condition in rule.conditions:
        rate *= _odds(condition, players)
    doers = (1 if rule.listens else 0) + (players - 1 if rule.watches else 0)
    return rate * _FREQUENCY.get(rule.trigger, 1.0) * doers


def _change(effect: EffectRule) -> float:
    """Roughly what a "when" effect adds to a die."""
    if effect.word == c.MORE:
        return effect.amount
    if effect.word == c.FEWER:
        return -min(effect.amount, _USUAL_DIE)
    if effect.word == c.MINIMUM:
        return max(effect.amount / 3, effect.amount - _USUAL_DIE)
    return -max(0, 3 - effect.amount) / 2


def _odds(condition: ConditionRule, players: int) -> float:
    word = condition.word
    if word == c.IF_DIE:
        return 1 / 3 if condition.amount <= 3 else 0.02
    if word == c.IF_COLOUR:
        return condition.colours.bit_count() / 5
    if word == c.IF_LAST_DIE:
        return 1 / c.TURNS
    if word == c.IF_FIRST_TURN:
        return players / c.TURNS
    return 1 / players if word == c.IF_MOST else 0.4


def _yield(effect: EffectRule, players: int) -> float:
    word = effect.word
    if word >= c.WILD:
        return _STANDING.get(word, 0.0) * max(1, effect.colours.bit_count(), min(effect.amount, 2))
    if word == c.GAIN_DIE:
        return _USUAL_DIE
    count = effect.amount * (1 if effect.per == c.NONE else _USUAL_MEASURE)
    count = count if effect.cap == c.NONE else min(count, effect.cap)
    if word == c.LOSE:
        return -count
    cubes = count * (1.0 if effect.pick == c.PICK_ANY else _FITS)
    if word == c.CURSER_GAINS:
        return -cubes / (players - 1)
    if word == c.GAIN:
        return cubes
    # A theft also sets a rival back, but often finds fewer cubes than it asks for.
    return 0.8 * cubes * (players if word == c.STEAL_EACH else players / (players - 1))
