"""Chance steps: each die rolled, and the first reveal of each card and wagon. Outcomes are equally likely."""

from mypy_extensions import i64

from tablee.core.rng import Generator, Rng
from tablee.huns.rules import codes as c
from tablee.huns.rules.cubes import add_wagon
from tablee.huns.rules.flow import advance, begin_turn
from tablee.huns.rules.state import State, remove
from tablee.huns.rules.turn import look_at, turn_die


def is_chance(state: State) -> bool:
    return c.CHANCE_ROLL <= state.ask < c.OVER


def is_roll(state: State) -> bool:
    return state.ask == c.CHANCE_ROLL or state.ask == c.CHANCE_REROLL


def outcomes(state: State) -> list[int]:
    """A die's faces, or the numbers of the cards or wagons that could be revealed."""
    supply = state.supply
    if is_roll(state):
        return [1, 2, 3]
    if state.ask == c.CHANCE_CARD:
        return supply.decks[state.deck][: supply.unseen[state.deck]]
    return supply.pile[:]


def outcome_name(state: State, outcome: i64) -> str:
    if state.ask == c.CHANCE_CARD:
        return f"card {state.pack.cards[outcome].id}"
    return f"roll {outcome}" if is_roll(state) else f"wagon {outcome}"


def sample(state: State, rng: Generator) -> i64:
    supply = state.supply
    if is_roll(state):
        return 1 + rng.below(3)
    if state.ask == c.CHANCE_CARD:
        return supply.decks[state.deck][rng.below(supply.unseen[state.deck])]
    return supply.pile[rng.below(len(supply.pile))]


def fixed(state: State, seed: int) -> int:
    """The outcome in a deal whose dice, decks and pile are laid out beforehand, so that no choice changes them."""
    if state.ask == c.CHANCE_ROLL:
        place = 5 * state.round + state.supply.dice.index(0)
    elif state.ask == c.CHANCE_REROLL:
        place = 5 * (c.TURNS * (c.LAST_ROUND + state.round) + state.turn) + state.picked
    else:
        return min([(_lot(seed, 1 if state.ask == c.CHANCE_CARD else 2, each), each) for each in outcomes(state)])[1]
    return 1 + _lot(seed, 0, place) % 3


def _lot(seed: int, kind: int, place: int) -> int:
    return Rng((seed * 4 + kind) * 65536 + place).below(3 << 28)


def resolve(state: State, outcome: i64) -> None:
    """Applies one of `outcomes` and plays on."""
    supply = state.supply
    ask = state.ask
    state.ask = c.NONE
    if ask == c.CHANCE_ROLL:
        _roll(state, outcome)
    elif ask == c.CHANCE_CARD:
        supply.unseen[state.deck] -= 1
        look_at(state, outcome)
    elif ask == c.CHANCE_REROLL:
        turn_die(state, state.picked, outcome, True)
    elif ask == c.CHANCE_WAGON:
        remove(supply.pile, outcome)
        add_wagon(state, outcome, c.NONE)
    else:
        remove(supply.pile, outcome)
        supply.display.insert(state.gap, outcome)
        if state.reporter is not None:
            state.reporter.showed_wagon()
        state.gap += 1
    advance(state)


def _roll(state: State, face: i64) -> None:
    dice = state.supply.dice
    colour = 0
    while dice[colour]:
        colour += 1
    dice[colour] = face
    if colour == 4:
        state.first = (state.lead + state.round) % state.pack.players
        state.round += 1
        state.turn = state.used = 0
        if state.reporter is not None:
            state.reporter.rolled()
        begin_turn(state)


def redeal(state: State, seat: i64, rng: Generator) -> None:
    """Deals again every card that `seat` has not seen. The result does not depend on where those cards were."""
    supply = state.supply
    for colour in range(5):
        deck = supply.decks[colour]
        unseen = supply.unseen[colour]
        drawn = state.drawn if colour == state.deck else []
        known_places = deck[unseen:] + drawn
        hidden = [card for card in known_places if not state.seen[card] >> seat & 1]
        if not hidden:
            continue
        lookers = [state.seen[card] for card in hidden]  # who looked at a place is public
        pool = sorted(deck[:unseen] + hidden)
        for card in hidden:
            state.seen[card] = 0
        dealt = 0
        for place in range(len(known_places)):
            if known_places[place] in hidden:
                card = pool.pop(rng.below(len(pool)))
                known_places[place] = card
                state.seen[card] = lookers[dealt]
                dealt += 1
        under = len(deck) - unseen
        supply.decks[colour] = pool + known_places[:under]
        if drawn:
            state.drawn = known_places[under:]
    advance(state)
