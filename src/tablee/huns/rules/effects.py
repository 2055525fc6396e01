"""Cards that act: the queue of those set off, and their effects one after the other."""

from tablee.huns.rules import codes as c
from tablee.huns.rules.behaviour import Acts
from tablee.huns.rules.cards import applies, pending_card, pending_seat
from tablee.huns.rules.state import State


def begin_card(state: State, holder: int, card: int) -> None:
    state.source = card
    state.holder = holder
    state.step = 0


def begin_pending(state: State) -> None:
    """The first card in the queue acts, if it still works and its conditions hold."""
    state.pending.sort()
    entry = state.pending.pop(0)
    holder = pending_seat(state, entry)
    card = pending_card(state, entry)
    if applies(state, state.camps[holder], card, state.die_colour, state.die_value):
        state.spent.append(card)
        begin_card(state, holder, card)
        if state.reporter is not None:
            state.reporter.note("effect", holder, card)


def current(state: State) -> Acts:
    effect: Acts = state.pack.cards[state.source].effects[state.step - 1]
    return effect


def next_effect(state: State) -> None:
    """An effect with nothing to act on is skipped."""
    if state.repeats:
        state.repeats -= 1
    elif state.step == len(state.pack.cards[state.source].effects):
        state.source = c.NONE
        return
    else:
        state.step += 1
        state.repeats = current(state).times() - 1
    state.seat = state.holder
    state.colour = c.NONE
    state.count = 0
    if not current(state).begin(state):
        state.repeats = 0
        if state.reporter is not None:
            state.reporter.note("skipped", state.holder, state.source)
