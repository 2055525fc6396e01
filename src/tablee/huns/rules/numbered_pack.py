"""A pack turned into integers for one player count, with the names of its actions. Every copy of a game shares one."""

from typing import Any

from tablee.huns.rules import codes as c
from tablee.huns.rules.names import COLOURS


class CardRule:
    def __init__(
        self,
        id: str,
        deck: int,
        slots: int,
        takes: int,
        trigger: int,
        who: int,
        conditions: list[Any],
        effects: list[Any],
    ) -> None:
        self.id = id
        self.deck = deck
        self.slots = slots
        self.takes = takes  # the colours that fill it
        self.trigger = trigger
        # The trigger as a mask: for its holder's deeds, and for an opponent's.
        self.listens: int = 1 << trigger if who & c.YOU else 0
        self.watches: int = 1 << trigger if who & c.OPPONENT else 0
        # Of the kinds in `behaviour`, which read the state and so cannot be named here. The trigger tells the kind.
        self.conditions = conditions
        self.effects = effects


class NumberedPack:
    """Cards and actions have the same numbers for every player count; `decks` holds the cards that are in play."""

    def __init__(
        self,
        original: object,
        players: int,
        cards: list[CardRule],
        in_play: set[str],
        symbols: list[int],
        slots: list[int],
        places: int,
    ) -> None:
        self.original = original
        self.players = players
        self.cards = cards  # by deck
        self.card_numbers: dict[str, int] = {card.id: number for number, card in enumerate(cards)}
        self.decks: list[list[int]] = [
            [number for number, card in enumerate(cards) if card.deck == deck and card.id in in_play]
            for deck in range(5)
        ]
        self.symbols = symbols  # by wagon
        self.slots = slots  # by wagon, as heaps
        self.places = places  # the most wagons that a camp can hold

        names = [f"{verb} {colour}" for verb in ("draw", "plunder") for colour in COLOURS]
        names += ["end", "accept", "flee", "return", *[f"colour {colour}" for colour in COLOURS]]
        names += [f"{verb} {number}" for verb in ("seat", "curse", "wagon") for number in range(4)]
        names.append("wagon pile")
        names += [f"load {index}" for index in range(places)]
        self.unload: int = len(names)
        names += [f"unload {index}" for index in range(places)]
        # Each of these, plus a card's number, is the action on that card.
        self.keep: int = _name_cards(names, "keep", cards, list(range(5)))
        self.fill: int = _name_cards(names, "fill", cards, [c.MERCENARIES, c.CURSES])
        self.raid: int = _name_cards(names, "raid", cards, [c.RAIDS])
        self.action_names: list[str] = names
        self.actions: dict[str, int] = {name: action for action, name in enumerate(names)}

    def first_answer(self, question: int) -> int:
        """The action for choice 0 of an effect's question."""
        if question == c.ASK_COLOUR or question == c.ASK_TABLE_DIE:
            return c.COLOUR
        if question == c.ASK_SEAT:
            return c.SEAT
        assert question == c.ASK_OWN_WAGON
        return self.unload


def _name_cards(names: list[str], verb: str, cards: list[CardRule], decks: list[int]) -> int:
    numbers = [number for number, card in enumerate(cards) if card.deck in decks]
    base = len(names) - numbers[0]
    names += [f"{verb} {cards[number].id}" for number in numbers]
    return base
