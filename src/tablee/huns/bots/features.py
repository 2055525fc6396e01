"""A camp between two rounds, as numbers that any pack has: cards count by their deck, trigger and effects."""

from typing import Final

from tablee.huns.bots.outlook import Outlook
from tablee.huns.packs.numbering import faces
from tablee.huns.rules import codes as c
from tablee.huns.rules.cards import lacking, works
from tablee.huns.rules.cubes import free_slots
from tablee.huns.rules.names import COLOURS, DECKS
from tablee.huns.rules.numbered_pack import NumberedPack
from tablee.huns.rules.score import is_met, symbol_counts
from tablee.huns.rules.state import Camp
from tablee.huns.words import Card
from tablee.huns.words.kinds import Acting

_NAMES: Final[list[str]] = []


def _feature(name: str, count: int = 0) -> int:
    """Its number, or the first of a run of `count`."""
    first = len(_NAMES)
    _NAMES.extend([f"{name} {number + 1}" for number in range(count)] or [name])
    return first


_PLACE: Final = _feature("place in the next round", 4)
_SAME: Final = _feature("same symbols")
_DIFFERENT: Final = _feature("different symbols")
_SYMBOL_BONUS: Final = _feature("symbol bonus")
_FREE: Final = _feature("colours with free slots for", 3)
_MISSING: Final = _feature("wagons that lack", 5)
_ONE_COLOUR: Final = _feature("wagons that lack, in one colour,", 3)
_COLOURS_MISSING: Final = _feature("colours missing")
_STUCK: Final = _feature("stuck wagons")
_NEW_SYMBOL: Final = _feature("wagons of a new symbol")
_SAME_SYMBOL: Final = _feature("wagons of the same symbol")
_RAIDS_READY: Final = _feature("raids ready")
_RAIDS_QUEUED: Final = _feature("raids queued")
_UNHIRED: Final = _feature("mercenaries that lack", 4)
_UNHIRED_POWER: Final = _feature("power of mercenaries that lack", 4)
_UNLIFTED: Final = _feature("curses that lack", 4)
_UNLIFTED_POWER: Final = _feature("power of curses that lack", 4)
_OPEN_CARD: Final = _feature("a card to fill")
_MET: Final = _feature("treasures met")
_ODDS: Final = _feature("odds of treasures")
_ODDS_SQUARED: Final = _feature("odds of treasures, squared")


class Features:
    """The features above, then those named after the words of one pack."""

    def __init__(self, pack: NumberedPack) -> None:
        self.names: list[str] = _NAMES[:]
        self.by_card: list[list[tuple[int, float]]] = [
            [(self._number(name), share) for name, share in _named_by_words(card)] for card in faces(pack)
        ]

    def _number(self, name: str) -> int:
        if name not in self.names:
            self.names.append(name)
        return self.names.index(name)


def _named_by_words(card: Card) -> list[tuple[str, float]]:
    """The features that a card counts for, with its share in each."""
    if card.trigger == "game-end":
        return [(f"open goal: {each.measure.id}", 1.0) for each in card.conditions if each.measure is not None]
    first = card.effects[0]
    if card.deck == "red":
        theft = [("raid: theft", 1.0)] if isinstance(first, Acting) and first.steals else []
        return [("raid: power", 1.0), (f"raid: {first.id}", 1.0), *theft]
    named = [(f"power: {DECKS[COLOURS.index(card.deck)]}", 1.0), (f"power: {card.trigger}", 1.0)]
    named += [(f"power: {effect.id}", 1 / len(card.effects)) for effect in card.effects]
    return named + [(f"power: if {condition.id}", 1.0) for condition in card.conditions]


class Tally:
    """Weighs features as they come, with a blend of two rows of weights. It keeps them only if given `amounts`."""

    def __init__(
        self, features: Features, low: list[float], high: list[float], blend: float, amounts: list[float] | None = None
    ) -> None:
        self.features = features
        self.low = low
        self.high = high
        self.blend = blend
        self.amounts = amounts
        self.points = 0.0

    def add(self, feature: int, amount: float) -> None:
        low = self.low[feature]
        self.points += amount * (low + self.blend * (self.high[feature] - low))
        if self.amounts is not None:
            self.amounts[feature] += amount

    def add_card(self, card: int, amount: float) -> None:
        for feature, share in self.features.by_card[card]:
            self.add(feature, amount * share)


def describe(outlook: Outlook, seat: int, tally: Tally) -> int:
    """Adds the seat's features to the tally, and returns the points that it can no longer lose."""
    state = outlook.state
    camp = state.camps[seat]
    tally.add(_PLACE + (seat - state.lead - state.round) % outlook.players, 1.0)
    return describe_wagons(outlook, camp, tally) + _cards(outlook, camp, tally)


def describe_wagons(outlook: Outlook, camp: Camp, tally: Tally) -> int:
    state = outlook.state
    same, different = symbol_counts(camp)
    tally.add(_SAME, float(same))
    tally.add(_DIFFERENT, float(different))
    tally.add(_SYMBOL_BONUS, float(max(same, different)))
    free_by_colour = 0
    for index in range(len(camp.wagons)):
        slots = state.pack.slots[camp.wagons[index]]
        load = camp.loads[index]
        missing: int = max(1, c.size(slots) - c.size(load) - camp.slack)
        colours = 0
        stuck = False
        for colour in range(5):
            free_by_colour += min(3, free_slots(state, camp, index, colour)) << 8 * colour
            wanted = c.of_colour(slots, colour) - c.of_colour(load, colour)
            if wanted > 0:
                colours += 1
                stuck = stuck or wanted > state.supply.reserve[colour] or camp.barred >> colour & 1 != 0
        share = 1.0 / (1 + missing)
        tally.add(_MISSING + min(missing, 5) - 1, 1.0)
        tally.add(_COLOURS_MISSING, float(colours))
        if colours == 1 and missing <= 3:
            tally.add(_ONE_COLOUR + missing - 1, 1.0)
        if stuck:
            tally.add(_STUCK, share)
        alike = camp.dispatched.count(state.pack.symbols[camp.wagons[index]])
        if not alike and different >= same:
            tally.add(_NEW_SYMBOL, share)
        elif alike == same and same >= different:
            tally.add(_SAME_SYMBOL, share)
    for colour in range(5):
        for cubes in range(min(3, free_by_colour >> 8 * colour & 255)):
            tally.add(_FREE + cubes, 1.0)
    return outlook.players * len(camp.dispatched)


def _cards(outlook: Outlook, camp: Camp, tally: Tally) -> int:
    state = outlook.state
    sure = ready = unfilled = 0
    for card in camp.cards:
        rule = state.pack.cards[card]
        status = state.status[card]
        if status == c.DISCARDED:
            continue
        missing = max(1, min(4, lacking(state, camp, card))) - 1
        if rule.deck == c.RAIDS:
            sure += 1
            if status == c.READY:
                ready += 1
                tally.add_card(card, outlook.rates.cubes[card])
        elif rule.deck == c.TREASURES:
            _treasure(outlook, camp, card, tally)
        elif status == c.FLED:
            sure -= outlook.players
        elif status == c.WAITING:
            unfilled += 1
            tally.add(_UNHIRED + missing, 1.0)
            tally.add(_UNHIRED_POWER + missing, outlook.power(camp, card))
        elif status == c.ACTIVE:
            power = outlook.power(camp, card)
            if rule.deck == c.CURSES:
                unfilled += 1
                tally.add(_UNLIFTED + missing, 1.0)
                tally.add(_UNLIFTED_POWER + missing, power)
            elif rule.deck == c.MERCENARIES:
                sure += 1
            # A card that is switched off counts here in full, and against the curse that does it.
            tally.add_card(card, power)
    tally.add(_RAIDS_READY, float(ready))
    tally.add(_RAIDS_QUEUED, float(max(0, ready - 1)))
    if unfilled:
        tally.add(_OPEN_CARD, 1.0)
    return sure


def _treasure(outlook: Outlook, camp: Camp, card: int, tally: Tally) -> None:
    state = outlook.state
    odds = outlook.power(camp, card) / outlook.players
    tally.add(_ODDS, odds)
    tally.add(_ODDS_SQUARED, odds * odds)
    if works(state, camp, card) and is_met(state, camp, card):
        tally.add(_MET, 1.0)
    tally.add_card(card, 4 * odds * (1 - odds))
