"""Why the seat that decides cannot do what it might expect to."""

from collections.abc import Iterator
from typing import cast

from tablee.huns.rules import codes as c
from tablee.huns.rules.cards import cause
from tablee.huns.rules.cubes import is_unfilled
from tablee.huns.rules.legal import forbidden
from tablee.huns.rules.state import Camp, State
from tablee.huns.views.board import card_id
from tablee.huns.views.shapes import Reason, Unavailable
from tablee.huns.words.kinds import Forbidding, acting

# An action, why it would be refused if it is not legal, and the card to blame.
Excuse = tuple[int, Reason, int]


def unavailable(state: State) -> list[Unavailable]:
    """The first excuse for an action is the one that counts."""
    found: dict[int, Unavailable] = {}
    for action, reason, card in _excuses(state, state.camps[state.seat]):
        if action not in state.legal and action not in found:
            found[action] = {"action": state.pack.action_names[action], "reason": reason, "card": card_id(state, card)}
    return list(found.values())


def _excuses(state: State, camp: Camp) -> Iterator[Excuse]:
    ask = state.ask
    for action, card, effect in forbidden(state):
        yield action, cast(Forbidding, effect).reason.name, card
    if ask == c.ASK_DIE:
        yield from ((c.DRAW + colour, "deck_empty", c.NONE) for colour, face in enumerate(state.supply.dice) if face)
    if ask in (c.ASK_DIE, c.ASK_END) and not state.extras:
        for card in camp.usable:
            yield state.pack.use + card, "used_this_round" if state.used >> card & 1 else "nothing_to_do", c.NONE
        curse = cause(state, camp, c.NO_RAIDS)
        for card in camp.cards:
            if state.status[card] == c.READY:
                yield state.pack.raid + card, "one_raid_a_turn" if curse == c.NONE else "raids_barred", curse
    elif ask == c.ASK_PLACE:
        yield from _placing(state, camp)
    elif ask == c.ASK_WAGON:
        yield c.WAGON_PILE, "pile_empty", c.NONE
    elif ask == c.ASK_SETUP:
        yield from ((c.COLOUR + colour, "already_taken", c.NONE) for colour in range(5))
    elif ask > c.ASK_EITHER:
        yield from _of_effect(state, camp)


def _placing(state: State, camp: Camp) -> Iterator[Excuse]:
    yield c.RETURN, "must_place", c.NONE
    barred_by = cause(state, camp, c.NO_LOAD, state.colour)
    for index in range(len(camp.wagons)):
        yield c.LOAD + index, "no_slot" if barred_by == c.NONE else "colour_barred", barred_by
    is_free = state.loading == c.NONE or camp.is_under(c.SHARE)
    reason = "one_card" if state.has_filled else "wrong_colour" if is_free else "already_loading"
    for card in camp.cards:
        if is_unfilled(state, card):
            yield state.pack.fill + card, reason, c.NONE


def _of_effect(state: State, camp: Camp) -> Iterator[Excuse]:
    rivals = [seat for seat in range(state.pack.players) if seat != state.seat]
    choices = {c.ASK_SEAT: rivals, c.ASK_OWN_WAGON: range(len(camp.wagons)), c.ASK_FACE: range(3)}
    for choice in choices.get(state.ask, range(5) if state.ask <= c.ASK_TABLE_DIE else ()):
        if excuse := acting(state).excuse(state, state.ask, choice):
            yield state.pack.first_answer(state.ask) + choice, excuse[0].name, excuse[1]
