"""A player's own deeds: taking a die, keeping a card, cursing, answering a curse and activating a raid."""

from tablee.huns.rules import codes as c
from tablee.huns.rules.cards import adjusted, all_hold, count_in, refresh, set_off
from tablee.huns.rules.cubes import take
from tablee.huns.rules.effects import begin_card
from tablee.huns.rules.state import State


def take_die(state: State, colour: int, draws: bool) -> None:
    supply = state.supply
    face = supply.dice[colour]
    changes: list[tuple[int, int]] | None = None if state.reporter is None else []
    value = adjusted(state, c.WHEN_DIE, colour, face, changes)
    count = wanted(state, colour, value, draws, changes)
    count = min(count, len(supply.decks[colour]) if draws else supply.reserve[colour])
    supply.dice[colour] = 0
    state.die_colour = colour
    state.die_value = value
    state.phase = c.AFTER_DIE
    set_off(state, state.active, 1 << c.AFTER_ACTION | 1 << (c.AFTER_DRAW if draws else c.AFTER_PLUNDER))
    if state.reporter is not None:
        state.reporter.took_die(face, draws, count, changes or [])
    if draws:
        state.to_draw = count
    else:
        take(state, colour, count, "plunder")


def wanted(state: State, colour: int, value: int, draws: bool, changes: list[tuple[int, int]] | None) -> int:
    """The cards or cubes that a die of this value is worth, if there are enough."""
    return adjusted(state, c.WHEN_DRAW if draws else c.WHEN_PLUNDER, colour, value, changes)


def look_at(state: State, card: int) -> None:
    state.supply.decks[state.die_colour].remove(card)
    state.seen[card] |= 1 << state.active
    state.drawn.append(card)
    state.to_draw -= 1
    if not state.to_draw:
        state.ask = c.ASK_KEEP
        if state.reporter is not None:
            state.reporter.drew()


def keep(state: State, card: int) -> None:
    deck = state.die_colour
    returned = len(state.drawn) - 1
    if returned > 1:
        _lose_track(state, card)
    state.drawn.remove(card)
    state.supply.decks[deck].extend(state.drawn)
    state.drawn.clear()
    if deck == c.CURSES:
        state.curse = card
        state.ask = c.ASK_VICTIM
    else:
        _play(state, card, c.READY if deck == c.RAIDS else c.WAITING if deck == c.MERCENARIES else c.ACTIVE)
        state.vacancy = len(state.camps[state.seat].wagons)
    if state.reporter is not None:
        state.reporter.kept(card, returned)


def _lose_track(state: State, kept: int) -> None:
    """A seat that knew a drawn card between unknown ones cannot tell which was kept, so it loses its place."""
    drawn = state.drawn
    for seat in range(state.pack.players):
        if not state.seen[kept] >> seat & 1:
            unknown = [place for place in range(len(drawn)) if not state.seen[drawn[place]] >> seat & 1]
            for place in range(unknown[0], unknown[-1]):
                state.seen[drawn[place]] &= ~(1 << seat)


def give_curse(state: State, victim: int) -> None:
    state.giver[state.curse] = state.active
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
    set_off(state, state.seat, 1 << (c.AFTER_FLEE if flees else c.AFTER_ACCEPT))
    if state.reporter is not None:
        state.reporter.changed("flee" if flees else "accept", state.seat, card)


def activate(state: State, raid: int) -> None:
    state.status[raid] = c.USED
    state.raided = True
    camp = state.camps[state.active]
    camp.ready = [card for card in camp.ready if card != raid]
    set_off(state, state.active, 1 << c.AFTER_RAID)
    acts = all_hold(state, camp, raid, c.NONE, 0)
    if acts:
        begin_card(state, state.active, raid)
    if state.reporter is not None:
        state.reporter.changed("raid", state.active, raid)
        if not acts:
            state.reporter.note("skipped", state.active, raid)


def _play(state: State, card: int, status: int) -> None:
    camp = state.camps[state.seat]
    camp.cards.append(card)
    state.status[card] = status
    state.fresh.append(card)
    if state.pack.cards[card].deck == c.CURSES:
        refresh(state, camp)  # it may switch others off
    else:
        count_in(state, camp, len(camp.cards) - 1)
