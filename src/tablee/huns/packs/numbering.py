"""A pack as the rules read it."""

import copyreg
import json
from functools import lru_cache
from typing import Any, cast

from tablee.huns.packs.pack import Pack
from tablee.huns.rules import codes as c
from tablee.huns.rules.names import COLOURS, PLAYERS, SYMBOLS
from tablee.huns.rules.numbered_pack import CardRule, NumberedPack
from tablee.huns.words import TRIGGERS, WHO, Card
from tablee.huns.words.kinds import Scoring, Standing


@lru_cache(maxsize=32)
def numbered(pack: Pack, players: int) -> NumberedPack:
    """Raises `PackError` if the pack is unfinished, or a card is only text."""
    pack._check_playable()
    cards = [_rule(card) for card in _every_card(pack, players)]
    in_play = {card.id for card in pack.cards(players)}
    symbols = [SYMBOLS.index(wagon.symbol) for wagon in pack.wagons]
    slots = [sum(c.heap(colour, count) for colour, count in enumerate(wagon.slots)) for wagon in pack.wagons]
    # Equal packs share this one, so it keeps none of their pictures or own columns.
    bare = Pack(pack.to_json()) if pack.pictures or pack.to_draft()["own_columns"] else pack
    return NumberedPack(bare, players, cards, in_play, symbols, slots, _most_wagons(pack))


@lru_cache(maxsize=32)
def numbered_from_json(pack: str, players: int) -> NumberedPack:
    return numbered(Pack(json.loads(pack)), players)


def original(pack: NumberedPack) -> Pack:
    return cast(Pack, pack.original)


def faces(pack: NumberedPack) -> list[Card]:
    """By number."""
    return _every_card(original(pack), pack.players)


def _every_card(pack: Pack, players: int) -> list[Card]:
    in_play = {card.id: card for card in pack.cards(players)}
    return [in_play.get(card.id, card) for card in pack.cards(PLAYERS[-1])]


def _rule(card: Card) -> CardRule:
    takes = c.ALL_COLOURS if card.slot_colour is None else 1 << COLOURS.index(card.slot_colour)
    deck, trigger, who = COLOURS.index(card.deck), TRIGGERS[card.trigger].code, WHO[card.who].code
    effects = [each for each in card.effects if not isinstance(each, Scoring)]
    points = [each for each in card.effects if isinstance(each, Scoring)]
    others = [each.otherwise for each in effects]
    return CardRule(card.id, deck, card.slots, takes, trigger, who, list(card.conditions), effects, others, points)


def _most_wagons(pack: Pack) -> int:
    def extra(players: int) -> int:
        effects = [effect for card in pack.cards(players) for effect in card.effects]
        return sum(each.amount for each in effects if isinstance(each, Standing) and each.flag == c.EXTRA_WAGONS)

    return min(c.WAGONS_KEPT + max(map(extra, PLAYERS)), len(pack.wagons))


def _pickled(pack: NumberedPack) -> tuple[Any, ...]:
    """As its rows, so that a process that receives many games numbers their pack once."""
    return numbered_from_json, (json.dumps(original(pack).to_json()), pack.players)


copyreg.pickle(NumberedPack, _pickled)
