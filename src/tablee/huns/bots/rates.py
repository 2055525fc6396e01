"""What each card of a pack is worth in an ordinary game, with the factors that `scripts/fit_huns_bot` sets."""

import json
import math
from functools import cache, lru_cache
from importlib.resources import files

from tablee.huns.bots._yields import cubes_from
from tablee.huns.packs.numbering import faces
from tablee.huns.rules import codes as c
from tablee.huns.rules.cards import switched_off
from tablee.huns.rules.names import COLOURS, DECKS
from tablee.huns.rules.numbered_pack import NumberedPack
from tablee.huns.words import Card
from tablee.huns.words.conditions import Comparison
from tablee.huns.words.kinds import Acting
from tablee.huns.words.situation import ordinary_situations


class Goal:
    """A treasure's condition, with the factors of its measure."""

    def __init__(self, condition: Comparison, effort: float, doubt: float) -> None:
        self.condition = condition
        self.effort = effort
        self.doubt = doubt


class Rates:
    """Each factor corrects a guess, so 1 leaves it as it is. It names a word or a deck, and never a card."""

    def __init__(self, pack: NumberedPack, factors: dict[str, float]) -> None:
        self.factors: dict[str, float] = dict(factors)  # with those that were asked for and not given
        self.slots: float = sum([c.size(slots) for slots in pack.slots]) / len(pack.slots)  # on a wagon, on average
        # By card.
        cards = faces(pack)
        self.cubes: list[float] = []  # `cubes_from`, in an ordinary situation
        self.scale: list[float] = [self._scale(card) for card in cards]
        self.goals: list[list[Goal]] = [self._goals(card) for card in cards]
        self.switches_off: list[int] = [switched_off(rule) for rule in pack.cards]
        self.pays_giver: list[bool] = [
            any(isinstance(effect, Acting) and effect.pays_giver for effect in card.effects) for card in cards
        ]
        self.is_early: list[bool] = [_is_early(card) for card in cards]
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

        self.plunder: float = self._factor("plunder")
        self.queue: float = self._factor("queue")
        self.hire_cost: float = self._factor("hire cost")
        self.hire_time: float = self._factor("hire time")
        self.lift_cost: float = self._factor("lift cost")
        self.cursing: float = self._factor("cursing")
        self.gift: float = self._factor("gift")

    def _factor(self, name: str) -> float:
        return self.factors.setdefault(name, 1.0)

    def _goals(self, card: Card) -> list[Goal]:
        return [
            Goal(each, self._factor(f"{each.counted.id} growth"), self._factor(f"{each.counted.id} doubt"))
            for each in card.conditions
            if card.trigger == "game-end" and isinstance(each, Comparison)
        ]

    def _scale(self, card: Card) -> float:
        deck = DECKS[COLOURS.index(card.deck)]
        scale = self._factor(card.trigger) * self._factor(deck) * self._factor(card.who)
        for condition in card.conditions:
            scale *= self._factor(condition.id)
        for effect in card.effects:
            words = [effect.id, f"{deck} {effect.id}"]
            words += [] if effect.pick is None else [f"{deck} {effect.pick.id}"]
            words += [] if effect.measure is None else ["per"]
            words += [] if len(card.effects) == 1 else [f"{deck} several"]
            for word in words:
                scale *= self._factor(word) ** (1 / len(card.effects))
        return scale


def _is_early(card: Card) -> bool:
    """Whether a card that is activated or used is best played before the die."""
    return card.trigger not in ("activate", "use") or any(isinstance(it, Acting) and it.is_early for it in card.effects)


@cache
def factors_for(players: int) -> dict[str, float]:
    text = files("tablee.huns.bots").joinpath("factors.json").read_text(encoding="utf-8")
    return {name: float(factor) for name, factor in json.loads(text)[str(players)].items()}


@lru_cache(maxsize=32)
def rates_of(pack: NumberedPack) -> Rates:
    return Rates(pack, factors_for(pack.players))
