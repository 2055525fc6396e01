"""A pack turned into integers for one player count, with the names of its actions. Every copy of a game shares one."""

from typing import Any

from mypy_extensions import i64

from tablee.huns.rules import codes as c
from tablee.huns.rules.names import COLOURS, SYMBOLS


class CardRule:
    def __init__(
        self,
        id: str,
        deck: i64,
        slots: i64,
        takes: i64,
        trigger: i64,
        who: i64,
        conditions: list[Any],
        effects: list[Any],
        others: list[Any],
        points: list[Any],
    ) -> None:
        self.id = id
        self.deck = deck
        self.slots = slots
        self.takes = takes  # the colours that fill it
        self.trigger = trigger
        # The trigger as a mask: for its holder's deeds, and for an opponent's.
        self.listens: i64 = 1 << trigger if who & c.YOU else 0
        self.watches: i64 = 1 << trigger if who & c.OPPONENT else 0
        # Of the kinds in `behaviour`, which read the state and so cannot be named here. The trigger tells the kind.
        self.conditions = conditions
        self.effects = effects
        self.others = others  # for each effect, the one that may be chosen instead, or None
        self.points = points  # what it scores of its own


class NumberedPack:
    """Cards and actions have the same numbers for every player count; `decks` holds the cards that are in play."""

    def __init__(
        self,
        original: object,
        players: i64,
        cards: list[CardRule],
        in_play: set[str],
        symbols: list[int],
        slots: list[int],
        places: i64,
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
        self.has_points: bool = any(card.points for card in cards)

        names = [f"{verb} {colour}" for verb in ("draw", "plunder") for colour in COLOURS]
        names += ["end", "accept", "flee", "return", *[f"colour {colour}" for colour in COLOURS]]
        names += [f"{verb} {number}" for verb in ("seat", "curse", "wagon") for number in range(4)]
        names.append("wagon pile")
        names += [f"load {index}" for index in range(places)]
        self.unload: i64 = len(names)
        names += [f"unload {index}" for index in range(places)]
        # Each of these, plus a card's number, is the action on that card.
        self.keep: i64 = _name_cards(names, "keep", cards, list(range(5)))
        self.fill: i64 = _name_cards(names, "fill", cards, [c.MERCENARIES, c.CURSES])
        self.raid: i64 = _name_cards(names, "raid", cards, [c.RAIDS])
        self.plunder_as: i64 = len(names)  # plus 5 * die + colour
        names += [f"plunder {die} as {colour}" for die in COLOURS for colour in COLOURS]
        self.option: i64 = len(names)
        names += ["option 0", "option 1"]
        self.face: i64 = len(names)
        names += ["face 1", "face 2", "face 3"]
        self.zone: i64 = len(names)
        names += [f"zone {symbol}" for symbol in SYMBOLS]
        self.card: i64 = _name_cards(names, "card", cards, list(range(5)))
        self.use: i64 = _name_cards(names, "use", cards, [c.EQUIPMENT, c.RAIDS, c.MERCENARIES])
        self.action_names: list[str] = names
        self.actions: dict[str, int] = {name: action for action, name in enumerate(names)}

    def first_answer(self, question: i64) -> i64:
        """The action for choice 0 of an effect's question."""
        if question == c.ASK_COLOUR or question == c.ASK_TABLE_DIE:
            return c.COLOUR
        if question == c.ASK_SEAT:
            return c.SEAT
        if question == c.ASK_OWN_WAGON:
            return self.unload
        if question == c.ASK_SHOWN_WAGON:
            return c.WAGON
        if question == c.ASK_CARD:
            return self.card
        if question == c.ASK_FACE:
            return self.face
        if question == c.ASK_ZONE:
            return self.zone
        assert question == c.ASK_EITHER
        return self.option

    def plain(self, action: i64) -> i64:
        """A plunder of another colour as the plunder of its die; any other action as it is."""
        return c.PLUNDER + (action - self.plunder_as) // 5 if self.plunder_as <= action < self.option else action


def _name_cards(names: list[str], verb: str, cards: list[CardRule], decks: list[int]) -> int:
    numbers = [number for number, card in enumerate(cards) if card.deck in decks]
    base = len(names) - numbers[0]
    names += [f"{verb} {cards[number].id}" for number in numbers]
    return base
