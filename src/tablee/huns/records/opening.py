"""An opening: cards and wagons that camps have from the start, and a smaller reserve."""

from tablee.core.checks import Malformed, checked
from tablee.huns.records.shapes import Opening
from tablee.huns.rules import codes as c
from tablee.huns.rules.cards import refresh
from tablee.huns.rules.names import COLOURS, DECKS, SYMBOLS
from tablee.huns.rules.state import State


class BadOpening(ValueError):
    """Says what is wrong with it."""


def checked_opening(given: object) -> Opening:
    """Checks its shape, which needs no pack. Raises `BadOpening`."""
    try:
        opening = checked(Opening, given)
    except Malformed as error:
        raise BadOpening(str(error).removeprefix("message: ")) from None
    if opening != given:
        raise BadOpening("it has only 'camps' and 'reserve', and a camp has only 'cards' and 'dispatched'")
    return opening


def lay_opening(state: State, given: object) -> None:
    """Changes a table on which nothing is dealt yet. Raises `BadOpening`."""
    opening = checked_opening(given)
    if len(opening["camps"]) != state.pack.players:
        raise BadOpening(f"it has {len(opening['camps'])} camps for {state.pack.players} players")
    for colour, count in opening.get("reserve", {}).items():
        state.supply.reserve[COLOURS.index(colour)] = count
    for seat, (camp, its) in enumerate(zip(state.camps, opening["camps"], strict=True)):
        camp.dispatched.extend(SYMBOLS.index(symbol) for symbol in its.get("dispatched", []))
        for id in its.get("cards", []):
            _give(state, seat, id)
        refresh(state, camp)


def _give(state: State, seat: int, id: str) -> None:
    """A raid is ready, a mercenary is filled from outside the reserve, and a curse is the next seat's doing."""
    card = state.pack.card_numbers.get(id, c.NONE)
    rule = state.pack.cards[card]
    deck = state.supply.decks[rule.deck]
    if card not in deck:
        raise BadOpening(f"this game has no card {id!r} left to give")
    if len(deck) == 1:
        raise BadOpening(f"it leaves the {DECKS[rule.deck]} deck empty")
    deck.remove(card)
    state.supply.unseen[rule.deck] -= 1
    state.seen[card] = (1 << state.pack.players) - 1
    state.status[card] = c.READY if rule.deck == c.RAIDS else c.ACTIVE
    state.camps[seat].cards.append(card)
    if rule.deck == c.MERCENARIES:
        state.laid[card] = c.heap(int(rule.takes).bit_length() - 1, rule.slots)
    elif rule.deck == c.CURSES:
        state.giver[card] = (seat + 1) % state.pack.players
