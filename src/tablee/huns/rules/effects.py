"""Cards that act: the queue of those set off, and their effects one after the other."""

from mypy_extensions import i64

from tablee.huns.rules import codes as c
from tablee.huns.rules.behaviour import Acts
from tablee.huns.rules.cards import all_hold, applies, pending_card, pending_seat
from tablee.huns.rules.numbered_pack import CardRule
from tablee.huns.rules.state import Camp, State


def begin_card(state: State, holder: i64, card: i64) -> None:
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


def would_act(state: State, camp: Camp, card: i64) -> bool:
    """Whether a card that the deciding seat may activate or use would do anything now."""
    rule = state.pack.cards[card]
    if all_hold(state, camp, card, c.NONE, 0):
        for step in range(len(rule.effects)):
            if _branches(state, rule, step):
                return True
            effect: Acts = rule.effects[step]
            if effect.is_cost:
                break
    return False


def _branches(state: State, rule: CardRule, step: i64) -> i64:
    """Which of "this" and "that" have something to act on, as a mask."""
    this: Acts = rule.effects[step]
    that: Acts | None = rule.others[step]
    return (1 if this.options(state) else 0) | (2 if that is not None and that.options(state) else 0)


def current(state: State) -> Acts:
    rule = state.pack.cards[state.source]
    effect: Acts = (rule.others if state.branch else rule.effects)[state.step - 1]
    return effect


def next_effect(state: State) -> None:
    rule = state.pack.cards[state.source]
    if state.repeats:
        state.repeats -= 1
        _begin(state)
    elif state.step == len(rule.effects):
        state.source = c.NONE
    else:
        state.step += 1
        state.seat = state.holder
        state.branch = state.asked = 0
        step = state.step - 1
        if rule.others[step] is None or not state.offer(c.ASK_EITHER, _branches(state, rule, step)):
            choose(state, 0)


def choose(state: State, branch: i64) -> None:
    state.branch = branch
    state.repeats = current(state).times() - 1
    _begin(state)


def _begin(state: State) -> None:
    """An effect with nothing to act on is skipped."""
    effect = current(state)
    state.seat = state.holder
    state.colour = state.picked = c.NONE
    state.count = state.asked = 0
    if not effect.begin(state):
        state.repeats = 0
        if effect.is_cost:
            state.step = len(state.pack.cards[state.source].effects)
        if state.reporter is not None:
            state.reporter.note("skipped", state.holder, state.source)
