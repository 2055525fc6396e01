"""The cards in the camps: which ones work, whether their conditions hold, and what sets them off."""

from typing import Final

from tablee.huns.rules import codes as c
from tablee.huns.rules.numbered_pack import CardRule, ConditionRule, EffectRule
from tablee.huns.rules.state import NO_CARDS, Camp, State

_PLACES: Final = 512  # more than a camp can hold


def works(state: State, camp: Camp, card: int) -> bool:
    return state.status[card] == c.ACTIVE and not camp.off >> state.pack.cards[card].deck & 1


def refresh(state: State, camp: Camp) -> None:
    """Sums up the camp's cards afresh, after one changes status or a curse is added."""
    rules = state.pack.cards
    camp.off = camp.wild = camp.barred = camp.standing = camp.listens = camp.watches = 0
    camp.keeps = c.WAGONS_KEPT
    camp.ready = camp.unfilled = camp.alert = NO_CARDS
    for card in camp.cards:
        if rules[card].deck == c.CURSES and state.status[card] == c.ACTIVE:
            for effect in rules[card].effects:
                if effect.word == c.SWITCH_OFF:
                    camp.off |= effect.colours
    for place in range(len(camp.cards)):
        count_in(state, camp, place)


def count_in(state: State, camp: Camp, place: int) -> None:
    """Adds one of its cards to the camp's sum."""
    card = camp.cards[place]
    status = state.status[card]
    if status == c.READY:
        camp.ready = _with(camp.ready, card)
    elif status == c.WAITING:
        camp.unfilled = _with(camp.unfilled, card)
    elif works(state, camp, card):
        rule = state.pack.cards[card]
        camp.listens |= rule.listens
        camp.watches |= rule.watches
        if rule.trigger == c.ALWAYS:
            _stand(camp, rule)
        elif rule.trigger >= c.WHEN_DIE:
            camp.alert = _with(camp.alert, place)
    if status == c.ACTIVE and state.pack.cards[card].deck == c.CURSES:
        camp.unfilled = _with(camp.unfilled, card)


def _with(rising: list[int], number: int) -> list[int]:
    longer = [*rising, number]
    if rising and number < rising[-1]:
        longer.sort()
    return longer


def _stand(camp: Camp, rule: CardRule) -> None:
    for effect in rule.effects:
        camp.standing |= 1 << effect.word
        if effect.word == c.WILD:
            camp.wild |= effect.colours
        elif effect.word == c.NO_LOAD:
            camp.barred |= effect.colours
        elif effect.word == c.EXTRA_WAGONS:
            camp.keeps += effect.amount


def cause(state: State, camp: Camp, word: int, colour: int = c.NONE) -> int:
    """The first working card with this effect, on this colour or deck if one is given; else NONE."""
    if camp.is_under(word):
        for card in camp.cards:
            if works(state, camp, card):
                for effect in state.pack.cards[card].effects:
                    if effect.word == word and (colour == c.NONE or effect.colours >> colour & 1):
                        return card
    return c.NONE


def count_cards(state: State, camp: Camp, deck: int, status: int = c.NONE) -> int:
    count = 0
    for card in camp.cards:
        if state.pack.cards[card].deck == deck and (status == c.NONE or state.status[card] == status):
            count += 1
    return count


def measure(state: State, camp: Camp, what: int) -> int:
    stash = camp.stash
    if what < c.COUNT_EACH_COLOUR:
        return stash[what] + stash[what + 5] + stash[what + 10] + stash[what + 15]
    if what == c.COUNT_EACH_COLOUR:
        least = measure(state, camp, 0)
        for colour in range(1, 5):
            least = min(least, measure(state, camp, colour))
        return least
    if what <= c.COUNT_ONE_ZONE:
        zones = fullest = 0
        for at in range(0, 20, 5):
            cubes = stash[at] + stash[at + 1] + stash[at + 2] + stash[at + 3] + stash[at + 4]
            zones += 1 if cubes else 0
            fullest = max(fullest, cubes)
        return zones if what == c.COUNT_ZONES else fullest
    if what == c.COUNT_WAGONS:
        return len(camp.dispatched)
    if what == c.COUNT_EQUIPMENT:
        return count_cards(state, camp, c.EQUIPMENT)
    if what == c.COUNT_RAIDS:
        return count_cards(state, camp, c.RAIDS)
    if what == c.COUNT_MERCENARIES:
        return count_cards(state, camp, c.MERCENARIES, c.ACTIVE)
    if what == c.COUNT_CURSES:
        return count_cards(state, camp, c.CURSES, c.ACTIVE)
    if what == c.COUNT_FLED:
        return count_cards(state, camp, c.CURSES, c.FLED)
    return count_cards(state, camp, c.TREASURES)


def need(state: State, camp: Camp, condition: ConditionRule) -> int:
    """The number that a condition compares its measure with."""
    if condition.word != c.IF_MOST:
        return condition.amount
    best = 1
    for other in state.camps:
        if other is not camp:
            best = max(best, measure(state, other, condition.measure))
    return best


def holds(state: State, camp: Camp, condition: ConditionRule, colour: int, value: int) -> bool:
    """`colour` and `value` are the die's."""
    word = condition.word
    if word == c.IF_DIE:
        return value == condition.amount
    if word == c.IF_COLOUR:
        return condition.colours >> colour & 1 != 0
    if word == c.IF_LAST_DIE:
        return state.turn == c.TURNS - 1
    if word == c.IF_FIRST_TURN:
        return state.turn < state.pack.players
    have = measure(state, camp, condition.measure)
    return have <= condition.amount if word == c.IF_AT_MOST else have >= need(state, camp, condition)


def applies(state: State, camp: Camp, card: int, colour: int, value: int) -> bool:
    """Whether the card works and all its conditions hold."""
    return works(state, camp, card) and all_hold(state, camp, card, colour, value)


def all_hold(state: State, camp: Camp, card: int, colour: int, value: int) -> bool:
    for condition in state.pack.cards[card].conditions:  # noqa: SIM110 - a plain loop compiles to faster code
        if not holds(state, camp, condition, colour, value):
            return False
    return True


def adjusted(state: State, trigger: int, colour: int, value: int, changes: list[tuple[int, int]] | None) -> int:
    """`value` after the active seat's "when" cards: bonuses, then penalties, then limits.

    A penalty leaves a die or a draw at 1 or more.
    Each card that changes it is added to `changes`, with the difference that it makes.
    """
    camp = state.camps[state.active]
    if not camp.listens >> trigger & 1:
        return value
    rules = state.pack.cards
    cards = []
    for place in camp.alert:
        card = camp.cards[place]
        if rules[card].trigger == trigger and applies(state, camp, card, colour, value):
            cards.append(card)
    if not cards:
        return value
    for word in range(c.MORE, c.MAXIMUM + 1):
        for card in cards:
            for effect in rules[card].effects:
                if effect.word == word:
                    before = value
                    value = changed(trigger, value, effect)
                    if changes is not None:
                        changes.append((card, value - before))
    return value


def changed(trigger: int, value: int, effect: EffectRule) -> int:
    word, amount = effect.word, effect.amount
    if word == c.MORE:
        return value + amount
    if word == c.FEWER:
        return max(value - amount, min(value, 0 if trigger == c.WHEN_PLUNDER else 1))
    return max(value, amount) if word == c.MINIMUM else min(value, amount)


def set_off(state: State, doer: int, triggers: int) -> None:
    """Queues the working cards that answer this deed. Their conditions are read when their time comes.

    An entry of `pending` is a seat, counted from the active one, and a place in its camp: the least goes first.
    """
    players = state.pack.players
    for seat in range(players):
        camp = state.camps[seat]
        if not triggers & (camp.listens if seat == doer else camp.watches):
            continue
        for place in camp.alert:
            card = camp.cards[place]
            rule = state.pack.cards[card]
            if triggers & (rule.listens if seat == doer else rule.watches):
                entry = (seat - state.active + players) % players * _PLACES + place
                if card not in state.spent and card not in state.fresh and entry not in state.pending:
                    state.pending.append(entry)


def pending_seat(state: State, entry: int) -> int:
    return (state.active + entry // _PLACES) % state.pack.players


def pending_card(state: State, entry: int) -> int:
    return state.camps[pending_seat(state, entry)].cards[entry % _PLACES]
