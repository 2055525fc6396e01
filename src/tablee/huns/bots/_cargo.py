"""What cubes and wagons are worth to a seat now, in points."""

from typing import Final

from tablee.huns.bots.outlook import Outlook
from tablee.huns.rules import codes as c
from tablee.huns.rules.cards import lacking
from tablee.huns.rules.cubes import free_slots
from tablee.huns.rules.legal import fillable
from tablee.huns.rules.score import symbol_counts
from tablee.huns.rules.state import Camp

_NEW_WAGON_FITS: Final = 0.6  # the share of leftover cubes that the next wagon takes


def handful(outlook: Outlook, camp: Camp, colour: int, count: int) -> float:
    """The best use of these cubes: the wagons, or one card."""
    best = loaded(outlook, camp, colour, count)
    for card in camp.cards:
        if fillable(outlook.state, camp, card, colour):
            best = max(best, filled(outlook, camp, card, colour, count))
    return best


def loaded(outlook: Outlook, camp: Camp, colour: int, count: int) -> float:
    best = 0.0
    for index in range(len(camp.wagons)):
        best = max(best, loaded_from(outlook, camp, index, colour, count))
    return best


def loaded_from(outlook: Outlook, camp: Camp, first: int, colour: int, count: int) -> float:
    """Loading all that fits on wagon `first`, then the rest on the others."""
    state = outlook.state
    wagons = len(camp.wagons)
    points = 0.0
    dispatches = False
    for step in range(1 if camp.is_under(c.ONE_WAGON) else wagons):
        index = (first + step) % wagons
        fits = min(count, free_slots(state, camp, index, colour))
        if fits:
            cubes = c.size(camp.loads[index])
            slots = max(cubes + 1, c.size(state.pack.slots[camp.wagons[index]]) - camp.slack)
            fits = min(fits, slots - cubes)
            points += progress(outlook, cubes + fits, slots) - progress(outlook, cubes, slots)
            dispatches = dispatches or cubes + fits == slots
            count -= fits
    if dispatches and not camp.is_under(c.ONE_WAGON):
        points += min(count, 3) * _NEW_WAGON_FITS * outlook.cube * outlook.patience
    return points


def filled(outlook: Outlook, camp: Camp, card: int, colour: int, count: int) -> float:
    """Putting these cubes on a mercenary or a curse."""
    rule = outlook.state.pack.cards[card]
    power = outlook.power(camp, card)
    prize = 2 + power if rule.deck == c.MERCENARIES else -power
    missing: int = lacking(outlook.state, camp, card)
    # Cubes that fit nowhere else would fill it sooner or later, so only part of the prize is at stake now.
    urgency = 1.0 - 0.4 * outlook.patience
    if count >= missing:
        shared = loaded(outlook, camp, colour, count - missing) if camp.is_under(c.SHARE) else 0.0
        return prize * urgency + shared
    return prize * urgency * outlook.patience * count / (missing + 1)


def new_wagon(outlook: Outlook, camp: Camp, wagon: int) -> float:
    """Favours room for the cubes in hand, a symbol that scores, and colours that the camp lacks and can get."""
    state = outlook.state
    slots = state.pack.slots[wagon]
    points = -0.5 * outlook.cube * float(c.size(slots))
    if state.hand and not camp.is_under(c.ONE_WAGON):
        points += 0.8 * outlook.cube * float(min(state.hand, c.of_colour(slots, state.colour)))
    for colour in range(5):
        wanted = c.of_colour(slots, colour)
        if wanted:
            if wanted > state.supply.reserve[colour] or camp.barred >> colour & 1:
                points -= 0.5 * outlook.wagon
            for index in range(len(camp.wagons)):
                points -= 0.2 * outlook.cube * float(min(wanted, free_slots(state, camp, index, colour)))
    symbol = state.pack.symbols[wagon]
    same, different = symbol_counts(camp)
    alike = camp.dispatched.count(symbol)
    if max(alike + 1, different + (0 if alike else 1)) > max(same, different):
        points += 0.4
    return points + 0.1 * alike


def progress(outlook: Outlook, cubes: int, slots: int) -> float:
    """A wagon's last cubes count most, and the others only if there is time to finish."""
    if cubes >= slots:
        return outlook.wagon
    share = cubes / slots
    return outlook.wagon * outlook.patience * share * (0.7 + 0.2 * share)
