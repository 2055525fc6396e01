"""The legal answers to the open question, in rising order."""

from tablee.huns import _codes as c
from tablee.huns._cubes import is_unfilled, may_load, room
from tablee.huns._effects import stealable
from tablee.huns._state import Camp, State


def list_legal(state: State) -> list[int]:
    ask = state.ask
    camp = state.camps[state.seat]
    if ask == c.ASK_PLACE:
        return _places(state, camp)
    if ask == c.ASK_END:
        return _with_raids(state, camp, [c.END])
    if ask == c.ASK_DIE:
        return _with_raids(state, camp, _dice(state))
    if ask == c.ASK_KEEP:
        return sorted([state.kit.keep + card for card in state.drawn])
    if ask == c.ASK_WAGON:
        return _wagons(state, camp)
    if ask == c.ASK_ANSWER:
        return [c.ACCEPT, c.FLEE]
    if ask == c.ASK_VICTIM:
        return [c.CURSE + seat for seat in range(state.kit.players) if seat != state.seat]
    if ask == c.ASK_STEAL_SEAT:
        return [c.SEAT + seat for seat in range(state.kit.players) if stealable(state, state.seat, seat, state.colour)]
    if ask == c.ASK_LOSE_WAGON:
        loads = camp.loads
        return [state.kit.unload + index for index in range(len(loads)) if c.of_colour(loads[index], state.colour)]
    return [c.COLOUR + colour for colour in range(5) if state.options >> colour & 1]


def fillable(state: State, camp: Camp, card: int, colour: int) -> bool:
    return is_unfilled(state, card) and state.kit.cards[card].takes >> colour & 1 != 0


def _dice(state: State) -> list[int]:
    dice = state.supply.dice
    legal = [c.DRAW + colour for colour in range(5) if dice[colour] and state.supply.decks[colour]]
    for colour in range(5):
        if dice[colour]:
            legal.append(c.PLUNDER + colour)
    return legal


def _with_raids(state: State, camp: Camp, legal: list[int]) -> list[int]:
    if not state.raided and not camp.is_under(c.NO_RAIDS):
        for card in camp.cards:
            if state.status[card] == c.READY:
                legal.append(state.kit.raid + card)
                legal.sort()
    return legal


def _places(state: State, camp: Camp) -> list[int]:
    legal = [
        c.LOAD + index
        for index in range(len(camp.wagons))
        if room(state, camp, index, state.colour) and may_load(state, camp, index)
    ]
    if not legal or state.has_dispatched:
        legal.insert(0, c.RETURN)
    if state.loading == c.NONE:
        for card in camp.cards:
            if fillable(state, camp, card, state.colour):
                legal.append(state.kit.fill + card)
                legal.sort()
    return legal


def _wagons(state: State, camp: Camp) -> list[int]:
    supply = state.supply
    if supply.pile and camp.is_under(c.BLIND_WAGONS):
        return [c.WAGON_PILE]
    legal = [c.WAGON + index for index in range(len(supply.display))]
    if supply.pile:
        legal.append(c.WAGON_PILE)
    return legal
