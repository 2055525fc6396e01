"""The legal answers to the open question, in rising order.

Nobody changes a list of answers, so the usual ones are made once, and looked up by a mask.
"""

from typing import Final

from tablee.huns.rules import codes as c
from tablee.huns.rules.cubes import free_slots, is_unfilled, may_load
from tablee.huns.rules.state import Camp, State


def _by_mask(base: int, bits: int) -> list[list[int]]:
    return [[base + bit for bit in range(bits) if mask >> bit & 1] for mask in range(1 << bits)]


_END: Final = [c.END]
_ANSWERS: Final = [c.ACCEPT, c.FLEE]
_DICE: Final = _by_mask(c.DRAW, 10)  # five draws, then five plunders
_COLOURS: Final = _by_mask(c.COLOUR, 5)
_VICTIMS: Final = _by_mask(c.CURSE, 4)
_WAGONS: Final = _by_mask(c.WAGON, c.DISPLAY + 1)  # the display, then the pile


def list_legal(state: State) -> list[int]:
    ask = state.ask
    camp = state.camps[state.seat]
    if ask == c.ASK_PLACE:
        return _places(state, camp)
    if ask == c.ASK_END:
        return _with_raids(state, camp, _END)
    if ask == c.ASK_DIE:
        return _with_raids(state, camp, _dice(state))
    if ask == c.ASK_KEEP:
        return sorted([state.pack.keep + card for card in state.drawn])
    if ask == c.ASK_WAGON:
        return _wagons(state, camp)
    if ask == c.ASK_ANSWER:
        return _ANSWERS
    if ask == c.ASK_VICTIM:
        return _VICTIMS[(1 << state.pack.players) - 1 - (1 << state.seat)]
    if ask == c.ASK_COLOUR or ask == c.ASK_SETUP:
        return _COLOURS[state.options]
    first = state.pack.first_answer(ask)
    return [first + choice for choice in range(state.options.bit_length()) if state.options >> choice & 1]


def fillable(state: State, camp: Camp, card: int, colour: int) -> bool:
    return is_unfilled(state, card) and state.pack.cards[card].takes >> colour & 1 != 0


def _dice(state: State) -> list[int]:
    supply = state.supply
    mask = 0
    for colour in range(5):
        if supply.dice[colour]:
            mask |= 1 << c.PLUNDER + colour
            if supply.decks[colour]:
                mask |= 1 << c.DRAW + colour
    return _DICE[mask]


def _with_raids(state: State, camp: Camp, others: list[int]) -> list[int]:
    if state.raided or not camp.ready or camp.is_under(c.NO_RAIDS):
        return others
    legal = others[:]
    for card in camp.ready:
        legal.append(state.pack.raid + card)
    return legal


def _places(state: State, camp: Camp) -> list[int]:
    legal = []
    for index in range(len(camp.wagons)):
        if free_slots(state, camp, index, state.colour) and may_load(state, camp, index):
            legal.append(c.LOAD + index)
    if not legal or state.has_dispatched:
        legal.insert(0, c.RETURN)
    if state.loading == c.NONE:
        for card in camp.unfilled:
            if state.pack.cards[card].takes >> state.colour & 1:
                legal.append(state.pack.fill + card)
    return legal


def _wagons(state: State, camp: Camp) -> list[int]:
    supply = state.supply
    pile = 1 << c.DISPLAY if supply.pile else 0
    if pile and camp.is_under(c.BLIND_WAGONS):
        return _WAGONS[pile]
    return _WAGONS[pile + (1 << len(supply.display)) - 1]
