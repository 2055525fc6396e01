"""Limits that no game on a pack can pass, however it is played."""

from tablee.huns.rules import codes as c
from tablee.huns.rules.numbered_pack import EffectRule, NumberedPack

_SETUP = 6  # three starting cubes: a colour, then a place
_DEEDS = 6  # the die, the card kept, a curse's victim and answer, a raid, and `end`


def most_decisions(pack: NumberedPack) -> int:
    """Each wagon is taken once, each raid is used once, and any other card acts at most once a turn."""
    cubes = 16 + 2 * pack.players
    once = _SETUP + len(pack.slots)
    each_turn = _DEEDS + cubes  # a decision about a handful takes at least one cube out of it
    for deck in pack.decks:
        for card in deck:
            rule = pack.cards[card]
            decisions = sum(_effect_decisions(effect, pack.players, cubes) for effect in rule.effects)
            if rule.deck == c.RAIDS:
                once += decisions
            else:
                each_turn += decisions
    return once + c.LAST_ROUND * c.TURNS * each_turn


def _effect_decisions(effect: EffectRule, players: int, cubes: int) -> int:
    if not c.GAIN <= effect.word <= c.LOSE:
        return 0
    if effect.word == c.LOSE:
        return 2 * effect.amount  # a colour and a wagon for each cube
    count = 3 if effect.word == c.GAIN_DIE else effect.amount if effect.per == c.NONE else cubes
    victims = players - 1 if effect.word == c.STEAL_EACH else 1
    return 2 + min(count * victims, cubes)  # a colour, a victim, then the handful


def most_chance_steps(pack: NumberedPack) -> int:
    """Five dice a round, and the first reveal of each card and wagon."""
    return 5 * c.LAST_ROUND + sum(len(deck) for deck in pack.decks) + len(pack.slots)
