"""Cards that act: the queue of those set off, and each effect's questions and answers."""

from tablee.huns.rules import codes as c
from tablee.huns.rules import cubes
from tablee.huns.rules.cards import applies, measure, pending_card, pending_seat
from tablee.huns.rules.numbered_pack import EffectRule
from tablee.huns.rules.state import Camp, State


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


def current(state: State) -> EffectRule:
    return state.pack.cards[state.source].effects[state.step - 1]


def amount(state: State, camp: Camp, effect: EffectRule) -> int:
    return multiplied(effect, 1 if effect.per == c.NONE else measure(state, camp, effect.per))


def multiplied(effect: EffectRule, times: int) -> int:
    """Its amount that many times, within its cap."""
    count = effect.amount * times
    return count if effect.cap == c.NONE else min(count, effect.cap)


def named_colours(state: State, effect: EffectRule) -> int:
    """The colours that the card's words allow, whether or not there are such cubes to take."""
    if effect.pick == c.PICK_THAT:
        return 1 << state.die_colour
    if effect.pick != c.PICK_PLENTIFUL:
        return effect.colours or c.ALL_COLOURS
    reserve = state.supply.reserve
    most = max(reserve)
    colours = 0
    for colour in range(5):
        if reserve[colour] == most:
            colours |= 1 << colour
    return colours


def stealable(state: State, thief: int, victim: int, colour: int) -> int:
    camp = state.camps[victim]
    return 0 if victim == thief or camp.is_under(c.NO_THEFT) else cubes.on_wagons(camp, colour)


def haul(state: State, seat: int, effect: EffectRule, colour: int, count: int) -> int:
    """The most cubes that the effect moves for `seat` if it is done in this colour."""
    word = effect.word
    if word == c.LOSE:
        return min(1, cubes.on_wagons(state.camps[seat], colour))
    if word == c.GAIN_DIE:
        return min(state.supply.dice[colour], state.supply.reserve[colour])
    if word == c.GAIN or word == c.CURSER_GAINS:
        return min(count, state.supply.reserve[colour])
    total = 0
    for victim in range(state.pack.players):
        taken = min(count, stealable(state, seat, victim, colour))
        total = max(total, taken) if word == c.STEAL else total + taken
    return total


def next_effect(state: State) -> None:
    """Asks the acting card's next question. An effect with nothing to act on is skipped."""
    if state.to_lose:
        state.to_lose -= 1
    elif state.step == len(state.pack.cards[state.source].effects):
        state.source = c.NONE
        return
    else:
        state.step += 1
        if current(state).word == c.LOSE:
            state.to_lose = current(state).amount - 1
    effect = current(state)
    word = effect.word
    state.seat = state.giver[state.source] if word == c.CURSER_GAINS else state.holder
    state.count = 1 if word == c.LOSE else amount(state, state.camps[state.holder], effect)
    named = named_colours(state, effect)
    state.options = 0
    for colour in range(5):
        if named >> colour & 1 and haul(state, state.seat, effect, colour, state.count):
            state.options |= 1 << colour
    if not state.options:
        state.to_lose = 0
        if state.reporter is not None:
            state.reporter.note("skipped", state.holder, state.source)
    elif word == c.LOSE:
        state.ask = c.ASK_LOSE_COLOUR
    elif word == c.STEAL or word == c.STEAL_EACH:
        state.ask = c.ASK_STEAL_COLOUR
    else:
        state.ask = c.ASK_GAIN_DIE if word == c.GAIN_DIE else c.ASK_GAIN


def choose_colour(state: State, ask: int, colour: int) -> None:
    if ask == c.ASK_GAIN:
        cubes.take(state, colour, state.count, "gain")
    elif ask == c.ASK_GAIN_DIE:
        cubes.take(state, colour, state.supply.dice[colour], "gain")
    elif ask == c.ASK_LOSE_COLOUR:
        state.colour = colour
        state.ask = c.ASK_LOSE_WAGON
    else:
        cubes.begin_handful(state, colour)
        if current(state).word == c.STEAL:
            state.ask = c.ASK_STEAL_SEAT
            return
        players = state.pack.players
        for later in range(1, players):
            victim = (state.seat + later) % players
            if stealable(state, state.seat, victim, colour):
                cubes.steal(state, victim, state.count)
