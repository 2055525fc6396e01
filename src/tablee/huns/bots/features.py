"""A camp between two rounds, as numbers that any pack has: cards count by their deck, trigger and effects."""

from typing import Final

from tablee.huns.bots.outlook import Outlook
from tablee.huns.rules import codes as c
from tablee.huns.rules.cards import works
from tablee.huns.rules.cubes import free_slots
from tablee.huns.rules.score import is_met, symbol_counts
from tablee.huns.rules.state import Camp

# Where each feature, or each run of features, begins.
_PLACE: Final = 0  # by place in the next round's order
_SAME: Final = 4
_DIFFERENT: Final = 5
_SYMBOL_BONUS: Final = 6
_FREE: Final = 7  # colours with room for 1, 2 and 3 cubes
_MISSING: Final = 10  # wagons by the cubes that they lack, 1 to 5
_ONE_COLOUR: Final = 15  # wagons that lack 1, 2 or 3 cubes, all of one colour
_COLOURS_MISSING: Final = 18
_STUCK: Final = 19
_NEW_SYMBOL: Final = 20
_SAME_SYMBOL: Final = 21
_RAIDS_READY: Final = 22
_RAIDS_QUEUED: Final = 23
_RAID_CUBES: Final = 24  # by pick: any, that, plentiful, named
_RAID_THEFT: Final = 28
_UNHIRED: Final = 29  # mercenaries by the cubes that they lack, 1 to 4
_UNHIRED_POWER: Final = 33
_UNLIFTED: Final = 37  # curses, likewise
_UNLIFTED_POWER: Final = 41
_OPEN_CARD: Final = 45
_MET: Final = 46
_ODDS: Final = 47
_ODDS_SQUARED: Final = 48
_DECK_POWER: Final = 49  # by deck
_MEASURE: Final = 54  # treasures not yet certain, by what they measure
_TRIGGER_POWER: Final = 69  # by trigger
_EFFECT_POWER: Final = 84  # by effect
_CONDITION_POWER: Final = 102  # by condition
FEATURES: Final = 109


class Tally:
    """Weighs features as they come, with a blend of two rows of weights. It keeps them only if given `amounts`."""

    def __init__(self, low: list[float], high: list[float], blend: float, amounts: list[float] | None = None) -> None:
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


def describe(outlook: Outlook, seat: int, tally: Tally) -> int:
    """Adds the seat's features to the tally, and returns the points that it can no longer lose."""
    state = outlook.state
    camp = state.camps[seat]
    tally.add(_PLACE + (seat - state.round) % outlook.players, 1.0)
    _wagons(outlook, camp, tally)
    return outlook.players * len(camp.dispatched) + _cards(outlook, camp, tally)


def _wagons(outlook: Outlook, camp: Camp, tally: Tally) -> None:
    state = outlook.state
    same, different = symbol_counts(camp)
    tally.add(_SAME, float(same))
    tally.add(_DIFFERENT, float(different))
    tally.add(_SYMBOL_BONUS, float(max(same, different)))
    free_by_colour = 0
    for index in range(len(camp.wagons)):
        slots = state.pack.slots[camp.wagons[index]]
        load = camp.loads[index]
        missing = c.size(slots) - c.size(load)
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


def _cards(outlook: Outlook, camp: Camp, tally: Tally) -> int:
    state = outlook.state
    sure = ready = unfilled = 0
    for card in camp.cards:
        rule = state.pack.cards[card]
        status = state.status[card]
        missing = max(1, min(4, rule.slots - c.size(state.laid[card]))) - 1
        if rule.deck == c.RAIDS:
            sure += 1
            if status == c.READY:
                ready += 1
                _raid(outlook, card, tally)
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
            _working(outlook, card, power, tally)
    tally.add(_RAIDS_READY, float(ready))
    tally.add(_RAIDS_QUEUED, float(max(0, ready - 1)))
    if unfilled:
        tally.add(_OPEN_CARD, 1.0)
    return sure


def _raid(outlook: Outlook, card: int, tally: Tally) -> None:
    effect = outlook.state.pack.cards[card].effects[0]
    cubes = outlook.rates.cubes[card]
    tally.add(_RAID_CUBES + (effect.pick if 0 <= effect.pick <= c.PICK_PLENTIFUL else 3), cubes)
    if effect.word == c.STEAL or effect.word == c.STEAL_EACH:
        tally.add(_RAID_THEFT, cubes)


def _treasure(outlook: Outlook, camp: Camp, card: int, tally: Tally) -> None:
    state = outlook.state
    odds = outlook.power(camp, card) / outlook.players
    tally.add(_ODDS, odds)
    tally.add(_ODDS_SQUARED, odds * odds)
    if works(state, camp, card) and is_met(state, camp, card):
        tally.add(_MET, 1.0)
    for condition in state.pack.cards[card].conditions:
        if condition.word >= c.IF_MOST:
            tally.add(_MEASURE + condition.measure, 4 * odds * (1 - odds))


def _working(outlook: Outlook, card: int, power: float, tally: Tally) -> None:
    rule = outlook.state.pack.cards[card]
    tally.add(_DECK_POWER + rule.deck, power)
    tally.add(_TRIGGER_POWER + rule.trigger, power)
    for effect in rule.effects:
        tally.add(_EFFECT_POWER + effect.word, power / len(rule.effects))
    for condition in rule.conditions:
        tally.add(_CONDITION_POWER + condition.word, power)
