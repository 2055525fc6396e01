"""Limits that no game on a pack can pass, however it is played."""

from tablee.huns.rules import codes as c
from tablee.huns.rules.numbered_pack import CardRule, NumberedPack
from tablee.huns.words.kinds import Acting

_SETUP = 6  # three starting cubes: a colour, then a place
_DEEDS = 6  # the die, the card kept, a curse's victim and answer, a raid, and `end`


def most_decisions(pack: NumberedPack) -> int:
    """Each wagon is taken once, and a card acts at most once a turn."""
    cubes = 16 + 2 * pack.players
    each_turn = _DEEDS + cubes  # a decision about a handful takes at least one cube out of it
    for rule in _in_play(pack):
        each_turn += sum(each.most_decisions(pack.players, cubes) for each in _acting(rule))
        each_turn += len(rule.effects) + 1  # to use it, and to choose this or that
    return _SETUP + len(pack.slots) + c.LAST_ROUND * c.TURNS * each_turn


def most_chance_steps(pack: NumberedPack) -> int:
    """Five dice a round, the first reveal of each card and wagon, and a roll a turn for each effect that may roll."""
    rolls = sum(each.id == "reroll" for rule in _in_play(pack) for each in _acting(rule))
    return c.LAST_ROUND * (5 + c.TURNS * rolls) + len(_in_play(pack)) + len(pack.slots)


def _in_play(pack: NumberedPack) -> list[CardRule]:
    return [pack.cards[card] for deck in pack.decks for card in deck]


def _acting(rule: CardRule) -> list[Acting]:
    return [each for each in (*rule.effects, *rule.others) if isinstance(each, Acting)]
