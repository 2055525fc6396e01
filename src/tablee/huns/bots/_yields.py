"""What a card yields in a situation, in cubes, from what its words expect."""

import math
from typing import Final

from tablee.huns.rules import codes as c
from tablee.huns.rules.cards import changed
from tablee.huns.rules.numbered_pack import CardRule
from tablee.huns.words.kinds import ALL_FACES, Acting, Condition, Standing
from tablee.huns.words.situation import DRAWS, SIZES, Situation
from tablee.huns.words.triggers import AT_MOMENT

_LOOK: Final = 0.6  # for each e times as many cards to choose from


def cubes_from(rule: CardRule, situation: Situation) -> float:
    """For each of its holder's turns, or for a raid in all. A harm is negative."""
    colours, faces, odds = c.ALL_COLOURS, ALL_FACES, 1.0
    conditions: list[Condition] = rule.conditions
    for condition in conditions:
        colours &= condition.dice()
        faces &= condition.faces()
        odds *= condition.odds(situation)
    if c.WHEN_DIE <= rule.trigger <= c.WHEN_DRAW:
        return odds * _changed_dice(rule, situation, colours, faces)
    cubes = 0.0
    if rule.trigger == c.ALWAYS:
        standing: list[Standing] = rule.effects
        for lasting in standing:
            cubes += lasting.expected(situation)
        return cubes
    acting: list[Acting] = rule.effects
    for step in range(len(acting)):
        expected = acting[step].expected(situation, colours)
        other: Acting | None = rule.others[step]
        cubes += expected if other is None else max(expected, other.expected(situation, colours))
    if rule.trigger == c.USE:
        cubes = max(0.0, cubes)
    if colours != c.ALL_COLOURS or faces != ALL_FACES:
        odds *= SIZES[colours] * SIZES[faces] / 15
    doers = (1 if rule.listens else 0) + (situation.players - 1 if rule.watches else 0)
    trigger = AT_MOMENT[rule.trigger]
    often = trigger.often if rule.listens else trigger.often_for_others
    return cubes * odds * doers * (often if isinstance(often, float) else often(situation))


def _changed_dice(rule: CardRule, situation: Situation, colours: int, faces: int) -> float:
    cubes = 0.0
    for face in range(1, 4):
        if faces >> face & 1:
            value = face
            for stage in range(c.CEILING + 1):
                value = changed(rule, stage, value)
            if rule.trigger != c.WHEN_PLUNDER:
                cubes += SIZES[colours] * DRAWS * _LOOK * math.log(value / face)
            if rule.trigger != c.WHEN_DRAW:
                for colour in range(5):
                    if colours >> colour & 1:
                        cubes += situation.plundered(colour, value) - situation.plundered(colour, face)
    return cubes / 15
