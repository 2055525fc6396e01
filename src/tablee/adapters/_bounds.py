"""Limits that no game on a pack can pass, however it is played."""

from tablee.huns.rules import codes as c
from tablee.huns.rules.numbered_pack import NumberedPack
from tablee.huns.words.kinds import Acting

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
            decisions = sum(
                each.most_decisions(pack.players, cubes) for each in rule.effects if isinstance(each, Acting)
            )
            if rule.deck == c.RAIDS:
                once += decisions
            else:
                each_turn += decisions
    return once + c.LAST_ROUND * c.TURNS * each_turn


def most_chance_steps(pack: NumberedPack) -> int:
    """Five dice a round, and the first reveal of each card and wagon."""
    return 5 * c.LAST_ROUND + sum(len(deck) for deck in pack.decks) + len(pack.slots)
