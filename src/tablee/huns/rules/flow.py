"""The order of play: from an answer or a chance outcome to the next thing that the game must wait for."""

from mypy_extensions import i64

from tablee.huns.rules import codes as c
from tablee.huns.rules import cubes, effects, turn
from tablee.huns.rules.cards import refresh, set_off
from tablee.huns.rules.legal import list_legal
from tablee.huns.rules.score import is_last_round
from tablee.huns.rules.state import State


def advance(state: State) -> None:
    """Plays on to a decision, a chance step or the end. A lone answer is given at once, except the die and `end`."""
    while True:
        ask = state.ask
        if ask == c.NONE:
            _proceed(state)
        elif ask >= c.CHANCE_ROLL:
            return
        else:
            legal = list_legal(state)
            if len(legal) > 1 or ask == c.ASK_DIE or ask == c.ASK_END:
                state.legal = legal
                return
            answer(state, legal[0])


def answer(state: State, action: i64) -> None:
    """Does what a legal action says and no more; `advance` must follow."""
    ask = state.ask
    pack = state.pack
    state.ask = c.NONE
    if ask == c.ASK_PLACE:
        if action == c.RETURN:
            cubes.give_back(state)
        elif action < pack.unload:
            cubes.load(state, action - c.LOAD)
        else:
            cubes.fill(state, action - pack.fill)
    elif ask == c.ASK_DIE or ask == c.ASK_END:
        if action < c.END:
            turn.take_die(state, action % 5, c.NONE if action < c.PLUNDER else action % 5)
        elif action == c.END:
            _end_turn(state)
        elif action < pack.plunder_as:
            turn.activate(state, action - pack.raid)
        elif action < pack.option:
            turn.take_die(state, (action - pack.plunder_as) // 5, (action - pack.plunder_as) % 5)
        else:
            turn.use(state, action - pack.use)
    elif ask == c.ASK_KEEP:
        turn.keep(state, action - pack.keep)
    elif ask == c.ASK_WAGON:
        if action == c.WAGON_PILE:
            state.ask = c.CHANCE_WAGON
        else:
            state.gap = action - c.WAGON
            cubes.add_wagon(state, state.supply.display.pop(state.gap), state.gap)
    elif ask == c.ASK_VICTIM:
        turn.give_curse(state, action - c.CURSE)
    elif ask == c.ASK_ANSWER:
        turn.answer_curse(state, action == c.FLEE)
    elif ask == c.ASK_SETUP:
        state.starting_cubes += 1
        cubes.take(state, action - c.COLOUR, 1, "setup")
    elif ask == c.ASK_EITHER:
        effects.choose(state, action - pack.option)
    else:
        choice = action - pack.first_answer(ask)
        effects.current(state).answer(state, ask, choice)
        state.picked = choice


def resign(state: State, seat: i64, ends_game: bool) -> None:
    state.resigned |= 1 << seat
    if state.reporter is not None:
        state.reporter.resigned(seat)
    if ends_game:
        state.abandoned = True
        _finish(state)


def begin_turn(state: State) -> None:
    state.active = (state.first + state.turn) % state.pack.players
    state.phase = c.BEFORE_DIE
    state.die_colour = c.NONE
    state.die_value = state.returned = 0
    state.raided = False
    if state.spent:
        state.spent.clear()
    if state.reporter is not None:
        state.reporter.began_turn()
    set_off(state, state.active, 1 << c.TURN_START)


def _proceed(state: State) -> None:
    """Takes up the most urgent unfinished business."""
    supply = state.supply
    if len(supply.display) < c.DISPLAY and supply.pile:
        state.ask = c.CHANCE_DISPLAY
    elif state.vacancy != c.NONE:
        camp = state.camps[state.seat]
        if len(camp.wagons) < camp.keeps and supply.display:
            state.ask = c.CHANCE_WAGON if state.phase == c.DEALING else c.ASK_WAGON
        else:
            state.vacancy = c.NONE
            if camp.slack or camp.discounts:
                cubes.catch_up(state, camp)
    elif state.hand:
        state.ask = c.ASK_PLACE
    elif state.to_draw:
        if supply.unseen[state.deck]:
            state.ask = c.CHANCE_CARD
        else:
            turn.look_at(state, supply.decks[state.deck][0])
    elif state.curse != c.NONE:
        state.ask = c.ASK_VICTIM
    elif state.source != c.NONE:
        effects.next_effect(state)
    elif state.fresh:
        state.fresh.clear()
    elif state.pending:
        effects.begin_pending(state)
    elif state.phase >= c.BEFORE_DIE:
        state.seat = state.active
        state.ask = c.ASK_DIE if state.phase == c.BEFORE_DIE or state.extras else c.ASK_END
    elif state.phase == c.ROLLING:
        state.ask = c.CHANCE_ROLL
    else:
        _set_up(state)


def _set_up(state: State) -> None:
    players = state.pack.players
    if state.phase == c.DEALING:
        for seat in range(players):
            if not state.camps[seat].wagons:
                state.seat = seat
                state.vacancy = 0
                return
        state.phase = c.STARTING_CUBES
    # The third player takes one cube, then the fourth takes two of different colours.
    taken = state.starting_cubes
    if taken == (3 if players == 4 else players - 2):
        state.phase = c.ROLLING
    else:
        state.seat = (state.lead + (3 if taken else 2)) % players
        state.options = c.ALL_COLOURS ^ 1 << state.colour if taken == 2 else c.ALL_COLOURS
        state.count = 1
        state.ask = c.ASK_SETUP


def _end_turn(state: State) -> None:
    if state.lasting != c.NONE:
        _lapse(state)
    if state.turn < c.TURNS - 1:
        state.turn += 1
        begin_turn(state)
        return
    if state.reporter is not None:
        state.reporter.ended_round()
    if is_last_round(state):
        _finish(state)
    else:
        state.phase = c.ROLLING


def _lapse(state: State) -> None:
    if state.status[state.lasting] == c.ACTIVE:
        state.status[state.lasting] = c.USED
        refresh(state, state.camps[state.active])
        if state.reporter is not None:
            state.reporter.restate()
    state.lasting = c.NONE


def _finish(state: State) -> None:
    state.ask = c.OVER
    state.legal = []
    if state.reporter is not None:
        state.reporter.finished()
