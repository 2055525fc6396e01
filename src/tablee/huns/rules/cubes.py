"""Cubes and wagons: taking a handful, placing it, dispatching, and taking cubes off wagons."""

from typing import Final

from mypy_extensions import i64

from tablee.huns.rules import codes as c
from tablee.huns.rules.cards import complete, lacking, set_off
from tablee.huns.rules.reporter import Taking
from tablee.huns.rules.state import Camp, State

AFTER_DISPATCH: Final = c.new_moment()
NO_THEFT: Final = c.new_flag()


def free_slots(state: State, camp: Camp, index: i64, colour: i64) -> i64:
    return room(camp, state.pack.slots[camp.wagons[index]], camp.loads[index], colour)


def room(camp: Camp, slots: i64, load: i64, colour: i64) -> i64:
    """How many more cubes of this colour a wagon takes.

    A cube that lies in a slot of another colour has no fixed slot: it moves over for a cube that belongs there.
    """
    if camp.barred >> colour & 1:
        return 0
    free = c.size(slots) - c.size(load)
    if camp.wild >> colour & 1:
        return free
    return max(0, min(free, c.of_colour(slots, colour) - c.of_colour(load, colour)))


def empty_slots(state: State, camp: Camp, index: i64) -> i64:
    return c.size(state.pack.slots[camp.wagons[index]]) - c.size(camp.loads[index])


def may_load(state: State, camp: Camp, index: i64) -> bool:
    """False when the handful is tied to another wagon, or to one that has left."""
    if state.loading == c.NONE or not camp.is_under(c.ONE_WAGON):
        return True
    return index == state.loading and not state.has_dispatched


def is_unfilled(state: State, card: i64) -> bool:
    status = state.status[card]
    return status == c.WAITING or (status == c.ACTIVE and state.pack.cards[card].deck == c.CURSES)


def on_wagons(camp: Camp, colour: i64) -> i64:
    count = 0
    for load in camp.loads:
        count += c.of_colour(load, colour)
    return count


def stealable(state: State, thief: i64, victim: i64, colour: i64) -> i64:
    camp = state.camps[victim]
    return 0 if victim == thief or camp.is_under(NO_THEFT) else on_wagons(camp, colour)


def begin_handful(state: State, colour: i64) -> None:
    state.colour = colour
    state.loading = c.NONE
    state.has_dispatched = state.has_filled = False


def take(state: State, colour: i64, count: i64, why: Taking) -> None:
    """A short reserve gives what it has."""
    reserve = state.supply.reserve
    begin_handful(state, colour)
    state.hand = min(count, reserve[colour])
    reserve[colour] -= int(state.hand)
    if state.reporter is not None:
        state.reporter.took(why)


def steal(state: State, victim: i64, count: i64) -> None:
    """Adds to the handful from the victim's wagons: the fuller first, the earlier on a tie."""
    loads = state.camps[victim].loads
    colour = state.colour
    while count:
        fullest = c.NONE
        for index in range(len(loads)):
            if c.of_colour(loads[index], colour) and (
                fullest == c.NONE or c.size(loads[index]) > c.size(loads[fullest])
            ):
                fullest = index
        if fullest == c.NONE:
            return
        taken = min(count, c.of_colour(loads[fullest], colour))
        loads[fullest] -= c.heap(colour, taken)
        state.hand += taken
        count -= taken
        if state.reporter is not None:
            state.reporter.stole(victim, fullest, taken)


def lose(state: State, index: i64) -> None:
    state.camps[state.seat].loads[index] -= c.heap(state.colour, 1)
    state.supply.reserve[state.colour] += 1
    if state.reporter is not None:
        state.reporter.lost(index)


def give_back(state: State) -> None:
    if state.reporter is not None:
        state.reporter.returning()
    state.supply.reserve[state.colour] += int(state.hand)
    if state.source == c.NONE:
        state.returned += state.hand
    state.hand = 0


def load(state: State, index: i64) -> None:
    camp = state.camps[state.seat]
    camp.loads[index] += int(c.heap(state.colour, 1))
    state.hand -= 1
    state.loading = index
    if state.reporter is not None:
        state.reporter.loaded(index)
    if empty_slots(state, camp, index) <= camp.slack:
        dispatch(state, camp, index)


def dispatch(state: State, camp: Camp, index: i64) -> None:
    wagon = camp.wagons.pop(index)
    cubes = camp.loads.pop(index)
    symbol = state.pack.symbols[wagon]
    camp.dispatched.append(symbol)
    for colour in range(i64(5)):
        camp.stash[5 * symbol + colour] += int(c.of_colour(cubes, colour))
    state.has_dispatched = True
    state.loading = state.vacancy = index
    set_off(state, state.seat, 1 << AFTER_DISPATCH)
    if state.reporter is not None:
        state.reporter.dispatched(index, wagon, cubes)


def fill(state: State, card: i64) -> None:
    """The handful goes to the card. Its surplus goes to the reserve, unless it may be shared with the wagons."""
    camp = state.camps[state.seat]
    count = min(state.hand, lacking(state, camp, card))
    state.laid[card] += c.heap(state.colour, count)
    state.hand -= count
    state.has_filled = True
    if state.reporter is not None:
        state.reporter.laid(card, count)
    if not camp.is_under(c.SHARE):
        give_back(state)
    if not lacking(state, camp, card):
        complete(state, card)


def catch_up(state: State, camp: Camp) -> None:
    """Fills one card or dispatches one wagon that has enough cubes now that less is asked of it."""
    for card in camp.unfilled:
        if lacking(state, camp, card) <= 0:
            complete(state, card)
            return
    for index in range(i64(len(camp.wagons))):
        if camp.loads[index] and empty_slots(state, camp, index) <= camp.slack:
            dispatch(state, camp, index)
            return


def add_wagon(state: State, wagon: i64, shown_at: i64) -> None:
    """`shown_at` is where it lay in the display; NONE for the pile."""
    camp = state.camps[state.seat]
    camp.wagons.insert(state.vacancy, wagon)
    camp.loads.insert(state.vacancy, 0)
    if state.reporter is not None:
        state.reporter.took_wagon(shown_at)
    state.vacancy = len(camp.wagons)
