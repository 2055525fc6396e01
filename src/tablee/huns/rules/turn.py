"""A player's own deeds: taking a die, keeping a card, cursing, answering a curse, activating and using cards."""

from typing import Final

from mypy_extensions import i64

from tablee.huns.rules import codes as c
from tablee.huns.rules.cards import adjusted, all_hold, count_in, refresh, set_off, set_status, switched_off
from tablee.huns.rules.cubes import take
from tablee.huns.rules.effects import begin_card
from tablee.huns.rules.state import State, remove

AFTER_RAID: Final = c.new_moment()
AFTER_ACCEPT: Final = c.new_moment()
AFTER_FLEE: Final = c.new_moment()


def take_die(state: State, die: i64, cubes: i64) -> None:
    """To plunder cubes of that colour, or with NONE to draw. The die of an extra action stays on the table."""
    supply = state.supply
    draws = cubes == c.NONE
    face = supply.dice[die]
    changes: list[tuple[int, int]] | None = None if state.reporter is None else []
    value = adjusted(state, c.WHEN_DIE, die, face, changes)
    count = wanted(state, die, value, draws, changes)
    count = min(count, len(supply.decks[die]) if draws else supply.reserve[cubes])
    state.die_colour = die
    state.die_value = value
    state.returned = 0
    set_off(state, state.active, 1 << c.AFTER_ACTION | 1 << (c.AFTER_DRAW if draws else c.AFTER_PLUNDER))
    if state.reporter is not None:
        state.reporter.took_die(face, cubes, count, changes or [])
    if state.extras:
        state.extras = state.extras[1:]
    else:
        supply.dice[die] = 0
        state.phase = c.AFTER_DIE
    if draws:
        state.deck = die
        state.to_draw = count
    else:
        take(state, cubes, count, "plunder")


def turn_die(state: State, die: i64, face: i64, rolled: bool) -> None:
    before = state.supply.dice[die]
    state.supply.dice[die] = face
    if state.reporter is not None:
        state.reporter.turned(die, before, rolled)


def wanted(state: State, colour: i64, value: i64, draws: bool, changes: list[tuple[int, int]] | None) -> i64:
    """The cards or cubes that a die of this value is worth, if there are enough."""
    return adjusted(state, c.WHEN_DRAW if draws else c.WHEN_PLUNDER, colour, value, changes)


def look_at(state: State, card: i64) -> None:
    remove(state.supply.decks[state.deck], card)
    state.seen[card] |= int(1 << state.seat)
    state.drawn.append(card)
    state.to_draw -= 1
    if not state.to_draw:
        state.ask = c.ASK_KEEP
        if state.reporter is not None:
            state.reporter.drew()


def keep(state: State, card: i64) -> None:
    deck = state.deck
    returned = len(state.drawn) - 1
    if returned > 1:
        _lose_track(state, card)
    for other in state.drawn:
        if other != card:
            state.supply.decks[deck].append(other)
    state.drawn = []
    if deck == c.CURSES:
        state.curse = card
    else:
        _play(state, card, c.READY if deck == c.RAIDS else c.WAITING if deck == c.MERCENARIES else c.ACTIVE)
        state.vacancy = len(state.camps[state.seat].wagons)
    if state.reporter is not None:
        state.reporter.kept(card, returned)


def _lose_track(state: State, kept: i64) -> None:
    """A seat that knew a drawn card between unknown ones cannot tell which was kept, so it loses its place."""
    drawn = state.drawn
    for seat in range(state.pack.players):
        if not state.seen[kept] >> seat & 1:
            first, last = 0, len(drawn) - 1
            while state.seen[drawn[first]] >> seat & 1:
                first += 1
            while state.seen[drawn[last]] >> seat & 1:
                last -= 1
            for place in range(first, last):
                state.seen[drawn[place]] &= ~(1 << seat)


def give_curse(state: State, victim: i64) -> None:
    state.giver[state.curse] = state.seat
    state.seat = victim
    _play(state, state.curse, c.ACTIVE)
    state.ask = c.ASK_ANSWER
    if state.reporter is not None:
        state.reporter.cursed()


def answer_curse(state: State, flees: bool) -> None:
    card = state.curse
    camp = state.camps[state.seat]
    state.curse = c.NONE
    if flees:
        state.status[card] = c.FLED
        refresh(state, camp)
    state.vacancy = len(camp.wagons)
    set_off(state, state.seat, 1 << (AFTER_FLEE if flees else AFTER_ACCEPT))
    if state.reporter is not None:
        state.reporter.changed("flee" if flees else "accept", state.seat, card)


def activate(state: State, raid: i64) -> None:
    """A raid with a trigger other than its activation works as equipment does, until the turn ends."""
    state.status[raid] = c.USED
    state.raided = True
    camp = state.camps[state.active]
    camp.ready = [card for card in camp.ready if card != raid]
    set_off(state, state.active, 1 << AFTER_RAID)
    acts = True
    if state.pack.cards[raid].trigger != c.ACTIVATE:
        state.lasting = raid
        set_status(state, raid, c.ACTIVE)
    elif all_hold(state, camp, raid, c.NONE, 0):
        begin_card(state, state.active, raid)
    else:
        acts = False
    if state.reporter is not None:
        state.reporter.changed("raid", state.active, raid)
        if not acts:
            state.reporter.note("skipped", state.active, raid)


def use(state: State, card: i64) -> None:
    state.used |= 1 << int(card)  # there may be more cards than a native integer has bits
    begin_card(state, state.active, card)
    if state.reporter is not None:
        state.reporter.note("use", state.active, card)


def _play(state: State, card: i64, status: i64) -> None:
    camp = state.camps[state.seat]
    camp.cards.append(card)
    state.status[card] = status
    state.fresh.append(card)
    if switched_off(state.pack.cards[card]):
        refresh(state, camp)
    else:
        count_in(state, camp, len(camp.cards) - 1)
