"""The cards in the camps: which ones work, whether their conditions hold, and what sets them off."""

from typing import Final

from mypy_extensions import i64

from tablee.huns.rules import codes as c
from tablee.huns.rules.behaviour import Changes, Holds, Stands
from tablee.huns.rules.numbered_pack import CardRule
from tablee.huns.rules.state import NO_CARDS, Camp, State, with_one

AFTER_FILL: Final = c.new_moment()

_PLACES: Final = 512  # more than a camp can hold
_NO_EFFECTS: Final[list[Stands]] = []


def works(state: State, camp: Camp, card: i64) -> bool:
    return state.status[card] == c.ACTIVE and not camp.off >> state.pack.cards[card].deck & 1


def refresh(state: State, camp: Camp) -> None:
    """Sums up the camp's cards afresh, after one changes status or a curse is added."""
    rules = state.pack.cards
    camp.off = camp.wild = camp.barred = camp.standing = camp.listens = camp.watches = 0
    camp.slack = camp.discounts = camp.reach = camp.narrowed = 0
    camp.keeps = c.WAGONS_KEPT
    camp.ready = camp.unfilled = camp.usable = camp.alert = NO_CARDS
    for card in camp.cards:
        if rules[card].deck == c.CURSES and state.status[card] == c.ACTIVE:
            camp.off |= switched_off(rules[card])
    for place in range(i64(len(camp.cards))):
        count_in(state, camp, place)


def count_in(state: State, camp: Camp, place: i64) -> None:
    """Adds one of its cards to the camp's sum."""
    card: i64 = camp.cards[place]
    status: i64 = state.status[card]
    if status == c.READY:
        camp.ready = with_one(camp.ready, card)
    elif status == c.WAITING:
        camp.unfilled = with_one(camp.unfilled, card)
    elif works(state, camp, card):
        rule = state.pack.cards[card]
        camp.listens |= rule.listens
        camp.watches |= rule.watches
        if rule.trigger == c.ALWAYS:
            for effect in standing(rule):
                if effect.flag != c.NONE:
                    camp.standing |= 1 << effect.flag
                effect.stand(camp)
        elif rule.trigger == c.USE:
            camp.usable = with_one(camp.usable, card)
        elif rule.trigger >= c.WHEN_DIE:
            camp.alert = with_one(camp.alert, place)
    if status == c.ACTIVE and state.pack.cards[card].deck == c.CURSES:
        camp.unfilled = with_one(camp.unfilled, card)


def set_status(state: State, card: i64, status: i64) -> None:
    """For a card of the seat that decides, whose camp may then be owed a wagon."""
    camp = state.camps[state.seat]
    state.status[card] = status
    refresh(state, camp)
    state.vacancy = len(camp.wagons)


def complete(state: State, card: i64) -> None:
    """A mercenary starts work, or a curse is lifted."""
    rule = state.pack.cards[card]
    state.fresh.append(card)
    set_status(state, card, c.LIFTED if rule.deck == c.CURSES else c.ACTIVE)
    set_off(state, state.seat, 1 << AFTER_FILL)
    if rule.trigger == c.ONCE_FILLED:
        state.pending.append(_entry(state, state.seat, state.camps[state.seat].cards.index(card)))
    if state.reporter is not None:
        state.reporter.changed("filled", state.seat, card)


def take_out(state: State, card: i64) -> None:
    """The card leaves the camp of the seat that decides, and the queue."""
    camp = state.camps[state.seat]
    gone = _entry(state, state.seat, camp.cards.index(card))
    last = _entry(state, state.seat, len(camp.cards))
    state.pending = [entry - 1 if gone < entry < last else entry for entry in state.pending if entry != gone]
    camp.cards.remove(card)
    state.giver[card] = c.NONE
    set_status(state, card, c.UNPLAYED)


def lacking(state: State, camp: Camp, card: i64) -> i64:
    """The cubes that a mercenary or a curse still needs. However cheap, it takes one."""
    rule = state.pack.cards[card]
    return max(1, rule.slots - c.of_colour(camp.discounts, rule.deck)) - c.size(state.laid[card])


def standing(rule: CardRule) -> list[Stands]:
    return rule.effects if rule.trigger == c.ALWAYS else _NO_EFFECTS


def switched_off(rule: CardRule) -> i64:
    """The decks that this curse switches off, as a mask."""
    decks = 0
    for effect in standing(rule):
        if effect.flag == c.SWITCH_OFF:
            decks |= effect.covers()
    return decks


def cause(state: State, camp: Camp, flag: i64, colour: i64 = c.NONE) -> i64:
    """The first working card that bends this rule, for this colour or deck if one is given; else NONE."""
    if camp.is_under(flag):
        for card in camp.cards:
            if works(state, camp, card):
                for effect in standing(state.pack.cards[card]):
                    if effect.flag == flag and (colour == c.NONE or effect.covers() >> colour & 1):
                        return card
    return c.NONE


def count_cards(state: State, camp: Camp, deck: i64, status: i64 = c.NONE) -> i64:
    """With no status, all that are not discarded."""
    count = 0
    for card in camp.cards:
        if state.pack.cards[card].deck == deck:
            found = state.status[card]
            if found == status or (status == c.NONE and found != c.DISCARDED):
                count += 1
    return count


def applies(state: State, camp: Camp, card: i64, colour: i64, value: i64) -> bool:
    """Whether the card works and all its conditions hold."""
    return works(state, camp, card) and all_hold(state, camp, card, colour, value)


def all_hold(state: State, camp: Camp, card: i64, colour: i64, value: i64) -> bool:
    conditions: list[Holds] = state.pack.cards[card].conditions
    for condition in conditions:  # noqa: SIM110 - a plain loop compiles to faster code
        if not condition.holds(state, camp, colour, value):
            return False
    return True


def adjusted(state: State, trigger: i64, colour: i64, value: i64, changes: list[tuple[int, int]] | None) -> i64:
    """`value` after the active seat's "when" cards: bonuses, then penalties, then limits.

    Each card that changes it is added to `changes`, with the difference that it makes.
    """
    camp = state.camps[state.active]
    if not camp.listens >> trigger & 1:
        return value
    rules = state.pack.cards
    places = NO_CARDS
    for place in camp.alert:
        card = camp.cards[place]
        if rules[card].trigger == trigger and all_hold(state, camp, card, colour, value):
            places = with_one(places, place)
    if not places:
        return value
    for stage in range(c.CEILING + 1):
        for place in places:
            card, before = camp.cards[place], value
            value = changed(rules[card], stage, value)
            if changes is not None and value != before:
                changes.append((card, value - before))
    return value


def changed(rule: CardRule, stage: i64, value: i64) -> i64:
    effects: list[Changes] = rule.effects
    for effect in effects:
        if effect.stage == stage:
            value = effect.changed(rule.trigger, value)
    return value


def set_off(state: State, doer: i64, triggers: i64) -> None:
    """Queues the working cards that answer this deed. Their conditions are read when their time comes."""
    for seat in range(state.pack.players):
        camp = state.camps[seat]
        if not triggers & (camp.listens if seat == doer else camp.watches):
            continue
        for place in camp.alert:
            card = camp.cards[place]
            rule = state.pack.cards[card]
            if triggers & (rule.listens if seat == doer else rule.watches):
                entry = _entry(state, seat, place)
                if card not in state.spent and card not in state.fresh and entry not in state.pending:
                    state.pending.append(entry)


def _entry(state: State, seat: i64, place: i64) -> i64:
    """An entry of `pending` is a seat, counted from the active one, and a place in its camp: the least goes first."""
    players = state.pack.players
    return (seat - state.active + players) % players * _PLACES + place


def pending_seat(state: State, entry: i64) -> i64:
    return (state.active + entry // _PLACES) % state.pack.players


def pending_card(state: State, entry: i64) -> i64:
    return state.camps[pending_seat(state, entry)].cards[entry % _PLACES]
