"""The legal answers to the open question, in rising order.

Nobody changes a list of answers, so the usual ones are made once, and looked up by a mask.
"""

from typing import Final

from mypy_extensions import i64

from tablee.huns.rules import codes as c
from tablee.huns.rules.behaviour import Stands
from tablee.huns.rules.cards import standing, works
from tablee.huns.rules.cubes import free_slots, is_unfilled, may_load
from tablee.huns.rules.effects import would_act
from tablee.huns.rules.state import NO_CARDS, Camp, State, settle, with_one


def _by_mask(base: int, bits: int) -> list[list[int]]:
    return [[base + bit for bit in range(bits) if mask >> bit & 1] for mask in range(1 << bits)]


def _places_in(mask: int) -> list[int]:
    """The reserve, then each wagon."""
    return [c.LOAD + bit - 1 if bit else c.RETURN for bit in range(mask.bit_length()) if mask >> bit & 1]


BLIND_WAGONS: Final = c.new_flag()

_PLACES: Final = [_places_in(mask) for mask in range(32)]
_FACES: Final = 0b1110  # as a mask, since a test of each die is hard to predict
_END: Final = [c.END]
_ANSWERS: Final = [c.ACCEPT, c.FLEE]
_DICE: Final = _by_mask(c.DRAW, 10)  # five draws, then five plunders
_COLOURS: Final = _by_mask(c.COLOUR, 5)
_VICTIMS: Final = _by_mask(c.CURSE, 4)
_WAGONS: Final = _by_mask(c.WAGON, c.DISPLAY + 1)  # the display, then the pile


def list_legal(state: State) -> list[int]:
    camp = state.camps[state.seat]
    legal = _answers(state, camp)
    return _allowed(state, camp, legal, None) if camp.narrowed >> state.ask & 1 else legal


def forbidden(state: State) -> list[tuple[int, int, Stands]]:
    """Each answer that would be legal but for a card, with that card and its effect."""
    camp = state.camps[state.seat]
    found: list[tuple[int, int, Stands]] = []
    if camp.narrowed >> state.ask & 1:
        _allowed(state, camp, _answers(state, camp), found)
    return found


def _allowed(state: State, camp: Camp, legal: list[int], found: list[tuple[int, int, Stands]] | None) -> list[int]:
    """An effect that would leave no answer gives way."""
    for card in camp.cards:
        if works(state, camp, card):
            for effect in standing(state.pack.cards[card]):
                if left := [action for action in legal if not effect.forbids(state, action)]:
                    if found is not None:
                        found += [(action, card, effect) for action in legal if action not in left]
                    legal = left
    return legal


def _answers(state: State, camp: Camp) -> list[int]:
    ask = state.ask
    if ask == c.ASK_PLACE:
        return _places(state, camp)
    if ask == c.ASK_END:
        return _with_cards(state, camp, _END)
    if ask == c.ASK_DIE:
        return _dice(state, camp) if state.extras else _with_cards(state, camp, _dice(state, camp))
    if ask == c.ASK_KEEP:
        return _with_all(NO_CARDS, state.pack.keep, state.drawn)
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


def fillable(state: State, camp: Camp, card: i64, colour: i64) -> bool:
    return is_unfilled(state, card) and state.pack.cards[card].takes >> colour & 1 != 0


def _dice(state: State, camp: Camp) -> list[int]:
    supply = state.supply
    mask: i64 = 0
    for colour in range(i64(5)):
        ways: i64 = 1 << c.PLUNDER | 1 << c.DRAW if supply.decks[colour] else 1 << c.PLUNDER
        mask |= (_FACES >> i64(supply.dice[colour]) & 1) * ways << colour
    if not camp.reach:
        return _DICE[mask]
    legal = _DICE[mask][:]
    for way in range(25):
        if camp.reach >> way & 1 and mask >> c.PLUNDER + way // 5 & 1:
            legal.append(state.pack.plunder_as + way)
    return legal


def _with_cards(state: State, camp: Camp, legal: list[int]) -> list[int]:
    """A card that acts at will is offered only if it would do something, so that it never holds up a turn."""
    if camp.ready and not state.raided and not camp.is_under(c.NO_RAIDS):
        legal = _with_all(legal, state.pack.raid, camp.ready)
    for card in camp.usable:
        if not state.used >> card & 1 and would_act(state, camp, card):
            legal = with_one(legal, state.pack.use + card)
    return legal


def _with_all(legal: list[int], first: i64, cards: list[int]) -> list[int]:
    longer = legal + cards
    for end in range(i64(len(legal)), len(longer)):
        settle(longer, end, first + longer[end])
    return longer


def _places(state: State, camp: Camp) -> list[int]:
    mask = 0  # a camp may have more wagons than a native integer has bits
    for index in range(i64(len(camp.wagons))):
        if free_slots(state, camp, index, state.colour) and may_load(state, camp, index):
            mask |= 2 << int(index)
    if not mask or state.has_dispatched:
        mask |= 1
    legal = _PLACES[mask] if mask < len(_PLACES) else _places_in(mask)
    if not state.has_filled and (state.loading == c.NONE or camp.is_under(c.SHARE)):
        for card in camp.unfilled:
            if state.pack.cards[card].takes >> state.colour & 1:
                legal = with_one(legal, state.pack.fill + card)
    return legal


def _wagons(state: State, camp: Camp) -> list[int]:
    supply = state.supply
    pile = 1 << c.DISPLAY if supply.pile else 0
    if pile and camp.is_under(BLIND_WAGONS):
        return _WAGONS[pile]
    return _WAGONS[pile + (1 << len(supply.display)) - 1]
