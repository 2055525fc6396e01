"""A pack turned into integers for one player count, with the names of its actions. Every copy of a game shares one."""

import json
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from tablee.huns.packs import Pack
from tablee.huns.rules import codes as c
from tablee.huns.shapes import Colour
from tablee.huns.words.vocabulary import (
    COLOURS,
    CONDITIONS,
    EFFECTS,
    MEASURES,
    PICKS,
    PLAYERS,
    SYMBOLS,
    TRIGGERS,
    Card,
    Condition,
    Effect,
)


def _mask(colours: Iterable[Colour]) -> int:
    return sum(1 << COLOURS.index(colour) for colour in colours)


class ConditionRule:
    def __init__(self, condition: Condition) -> None:
        self.word: int = list(CONDITIONS).index(condition.word)
        self.amount: int = condition.amount
        self.colours: int = _mask(condition.colours)
        self.measure: int = c.NONE if condition.measure is None else MEASURES.index(condition.measure)


class EffectRule:
    def __init__(self, effect: Effect) -> None:
        self.word: int = list(EFFECTS).index(effect.word)
        self.amount: int = effect.amount
        self.colours: int = _mask(effect.colours)
        self.pick: int = c.NONE if effect.pick is None else PICKS.index(effect.pick)
        self.per: int = c.NONE if effect.per is None else MEASURES.index(effect.per)
        self.cap: int = c.NONE if effect.cap is None else effect.cap


class CardRule:
    def __init__(self, card: Card) -> None:
        self.face: Card = card
        self.id: str = card.id
        self.deck: int = COLOURS.index(card.deck)
        self.slots: int = card.slots
        self.takes: int = c.ALL_COLOURS if card.slot_colour is None else _mask([card.slot_colour])
        self.trigger: int = TRIGGERS.index(card.trigger)
        # The trigger as a mask: for its holder's deeds, and for an opponent's.
        self.listens: int = 0 if card.who == "opponent" else 1 << self.trigger
        self.watches: int = 0 if card.who == "you" else 1 << self.trigger
        self.conditions: list[ConditionRule] = [ConditionRule(condition) for condition in card.conditions]
        self.effects: list[EffectRule] = [EffectRule(effect) for effect in card.effects]


class NumberedPack:
    """Cards and actions have the same numbers for every player count; `decks` holds the cards that are in play."""

    def __init__(self, pack: Pack, players: int) -> None:
        pack._check_playable()
        self.original: Pack = pack
        self.players: int = players
        in_play = {card.id: card for card in pack.cards(players)}
        every = pack.cards(PLAYERS[-1])
        self.cards: list[CardRule] = [CardRule(in_play.get(card.id, card)) for card in every]
        self.card_numbers: dict[str, int] = {card.id: number for number, card in enumerate(every)}
        self.decks: list[list[int]] = [
            [self.card_numbers[card.id] for card in in_play.values() if card.deck == colour] for colour in COLOURS
        ]
        self.symbols: list[int] = [SYMBOLS.index(wagon.symbol) for wagon in pack.wagons]
        self.slots: list[int] = [
            sum(c.heap(colour, count) for colour, count in enumerate(wagon.slots)) for wagon in pack.wagons
        ]

        names = [f"{verb} {colour}" for verb in ("draw", "plunder") for colour in COLOURS]
        names += ["end", "accept", "flee", "return", *[f"colour {colour}" for colour in COLOURS]]
        names += [f"{verb} {number}" for verb in ("seat", "curse", "wagon") for number in range(4)]
        names.append("wagon pile")
        positions = range(_most_wagons(pack))
        names += [f"load {index}" for index in positions]
        self.unload: int = len(names)
        names += [f"unload {index}" for index in positions]
        # Each of these, plus a card's number, is the action on that card.
        self.keep: int = _name_cards(names, "keep", every, COLOURS)
        self.fill: int = _name_cards(names, "fill", every, ("green", "black"))
        self.raid: int = _name_cards(names, "raid", every, ("red",))
        self.action_names: list[str] = names
        self.actions: dict[str, int] = {name: action for action, name in enumerate(names)}

    def __reduce__(self) -> tuple[Any, ...]:
        return numbered_from_json, (json.dumps(self.original.to_json()), self.players)


def _most_wagons(pack: Pack) -> int:
    extra = max(
        sum(effect.amount for card in pack.cards(players) for effect in card.effects if effect.word == "extra-wagons")
        for players in PLAYERS
    )
    return min(c.WAGONS_KEPT + extra, len(pack.wagons))


def _name_cards(names: list[str], verb: str, cards: tuple[Card, ...], decks: tuple[Colour, ...]) -> int:
    numbers = [number for number, card in enumerate(cards) if card.deck in decks]
    base = len(names) - numbers[0]
    names += [f"{verb} {cards[number].id}" for number in numbers]
    return base


@lru_cache(maxsize=32)
def numbered(pack: Pack, players: int) -> NumberedPack:
    return NumberedPack(pack, players)


@lru_cache(maxsize=32)
def numbered_from_json(pack: str, players: int) -> NumberedPack:
    return numbered(Pack(json.loads(pack)), players)
