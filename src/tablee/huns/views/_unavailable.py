"""Why the seat that decides cannot do what it might expect to."""

from collections.abc import Iterator

from tablee.huns.rules import codes as c
from tablee.huns.rules import effects
from tablee.huns.rules.cards import cause
from tablee.huns.rules.cubes import is_unfilled, on_wagons
from tablee.huns.rules.state import Camp, State
from tablee.huns.shapes import Reason, Unavailable
from tablee.huns.views.board import card_id

# An action, why it would be refused if it is not legal, and the card to blame.
Excuse = tuple[int, Reason, int]


def unavailable(state: State) -> list[Unavailable]:
    return [
        {"action": state.pack.action_names[action], "reason": reason, "card": card_id(state, card)}
        for action, reason, card in _excuses(state, state.camps[state.seat])
        if action not in state.legal
    ]


def _excuses(state: State, camp: Camp) -> Iterator[Excuse]:
    ask = state.ask
    if ask == c.ASK_DIE:
        yield from ((c.DRAW + colour, "deck_empty", c.NONE) for colour in range(5) if state.supply.dice[colour])
    if ask in (c.ASK_DIE, c.ASK_END):
        curse = cause(state, camp, c.NO_RAIDS)
        for card in camp.cards:
            if state.status[card] == c.READY:
                yield state.pack.raid + card, "one_raid_a_turn" if curse == c.NONE else "raids_barred", curse
    elif ask == c.ASK_PLACE:
        yield from _placing(state, camp)
    elif ask == c.ASK_WAGON:
        yield c.WAGON_PILE, "pile_empty", c.NONE
    elif ask == c.ASK_STEAL_SEAT:
        for seat, victim in enumerate(state.camps):
            if seat != state.seat:
                guard = cause(state, victim, c.NO_THEFT)
                yield c.SEAT + seat, "no_cubes" if guard == c.NONE else "protected", guard
    elif ask == c.ASK_LOSE_WAGON:
        yield from ((state.pack.unload + index, "no_cubes", c.NONE) for index in range(len(camp.wagons)))
    elif ask >= c.ASK_SETUP:
        yield from (_colour(state, colour) for colour in range(5))


def _placing(state: State, camp: Camp) -> Iterator[Excuse]:
    yield c.RETURN, "must_place", c.NONE
    barred_by = cause(state, camp, c.NO_LOAD, state.colour)
    for index in range(len(camp.wagons)):
        yield c.LOAD + index, "no_slot" if barred_by == c.NONE else "colour_barred", barred_by
    for card in camp.cards:
        if is_unfilled(state, card):
            yield state.pack.fill + card, "wrong_colour" if state.loading == c.NONE else "already_loading", c.NONE


def _colour(state: State, colour: int) -> Excuse:
    action = c.COLOUR + colour
    if state.ask == c.ASK_SETUP:
        return action, "already_taken", c.NONE
    if not effects.named_colours(state, effects.current(state)) >> colour & 1:
        return action, "not_plentiful", c.NONE
    if state.ask == c.ASK_GAIN_DIE and not state.supply.dice[colour]:
        return action, "die_gone", c.NONE
    if state.ask in (c.ASK_GAIN, c.ASK_GAIN_DIE):
        return action, "reserve_empty", c.NONE
    if state.ask == c.ASK_STEAL_COLOUR:
        for seat, victim in enumerate(state.camps):
            if seat != state.seat and on_wagons(victim, colour):
                return action, "protected", cause(state, victim, c.NO_THEFT)
    return action, "no_cubes", c.NONE
