"""What each card of a pack is worth in an ordinary game, with the factors that `scripts/fit_huns_bot` sets."""

import json
import math
from functools import cache, lru_cache
from importlib.resources import files

from tablee.huns.bots._situation import ordinary_situations
from tablee.huns.bots._yields import cubes_from
from tablee.huns.rules import codes as c
from tablee.huns.rules.numbered_pack import CardRule, NumberedPack
from tablee.huns.words.vocabulary import DECKS, MEASURES


class Rates:
    """Each factor corrects a guess, so 1 leaves it as it is. It names a word or a deck, and never a card."""

    def __init__(self, pack: NumberedPack, factors: dict[str, float]) -> None:
        self.factors: dict[str, float] = dict(factors)  # with those that were asked for and not given
        self.slots: float = sum([c.size(slots) for slots in pack.slots]) / len(pack.slots)  # on a wagon, on average
        # By card.
        self.cubes: list[float] = []  # `cubes_from`, in an ordinary situation
        self.scale: list[float] = [self._scale(rule) for rule in pack.cards]
        self.switches_off: list[int] = [_switched_off(rule) for rule in pack.cards]
        self.pays_giver: list[bool] = [c.CURSER_GAINS in [each.word for each in rule.effects] for rule in pack.cards]
        situations = ordinary_situations(pack)
        for rule in pack.cards:
            yields = [cubes_from(rule, situation) for situation in situations]
            mean = sum(yields) / len(yields)
            # A raid can wait for a good moment.
            waiting = 0.4 * self._factor("waiting") if rule.deck == c.RAIDS else 0.0
            self.cubes.append(mean + waiting * (max(yields) - mean))
        # By deck.
        self.bonus: list[float] = [math.log(self._factor(f"{deck} bonus")) for deck in DECKS]  # in points
        self.head_start: list[float] = [3 * math.log(self._factor(f"{deck} head start")) for deck in DECKS]
        self.horizon: list[float] = [2.0 * self._factor(f"{deck} horizon") for deck in DECKS[: c.TREASURES]]
        # By measure.
        self.growth: list[float] = [self._factor(f"{name} growth") for name in MEASURES]
        self.doubt: list[float] = [self._factor(f"{name} doubt") for name in MEASURES]

        self.plunder: float = self._factor("plunder")
        self.queue: float = self._factor("queue")
        self.hire_cost: float = self._factor("hire cost")
        self.hire_time: float = self._factor("hire time")
        self.lift_cost: float = self._factor("lift cost")
        self.cursing: float = self._factor("cursing")
        self.gift: float = self._factor("gift")

    def _factor(self, name: str) -> float:
        return self.factors.setdefault(name, 1.0)

    def _scale(self, rule: CardRule) -> float:
        face = rule.face
        scale = self._factor(face.trigger) * self._factor(DECKS[rule.deck]) * self._factor(face.who)
        for condition in face.conditions:
            scale *= self._factor(condition.word)
        for effect in face.effects:
            words = [effect.word, f"{DECKS[rule.deck]} {effect.word}"]
            words += [] if effect.pick is None else [f"{DECKS[rule.deck]} {effect.pick}"]
            words += [] if effect.per is None else ["per"]
            words += [] if len(face.effects) == 1 else [f"{DECKS[rule.deck]} several"]
            for word in words:
                scale *= self._factor(word) ** (1 / len(face.effects))
        return scale


@cache
def factors_for(players: int) -> dict[str, float]:
    text = files("tablee.huns.bots").joinpath("factors.json").read_text(encoding="utf-8")
    return {name: float(factor) for name, factor in json.loads(text)[str(players)].items()}


@lru_cache(maxsize=32)
def rates_of(pack: NumberedPack) -> Rates:
    return Rates(pack, factors_for(pack.players))


def _switched_off(rule: CardRule) -> int:
    """The decks, as a mask."""
    decks = 0
    for effect in rule.effects:
        if effect.word == c.SWITCH_OFF:
            decks |= effect.colours
    return decks
