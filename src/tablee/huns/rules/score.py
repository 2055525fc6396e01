"""Points, winners, and what ends the game."""

from tablee.huns.rules import codes as c
from tablee.huns.rules.behaviour import Scores
from tablee.huns.rules.cards import applies, count_cards, works
from tablee.huns.rules.state import Camp, State


def is_met(state: State, camp: Camp, treasure: int) -> bool:
    return applies(state, camp, treasure, c.NONE, 0)


def symbol_counts(camp: Camp) -> tuple[int, int]:
    """The most dispatched wagons of one symbol, and the number of different symbols."""
    same = different = 0
    for symbol in range(4):
        count = camp.dispatched.count(symbol)
        same = max(same, count)
        different += 1 if count else 0
    return same, different


def score_lines(state: State, camp: Camp) -> list[tuple[int, int]]:
    """A count and the points for each, in the order of `views.shapes.ScoreLine`."""
    players = state.pack.players
    treasures = 0
    for card in camp.cards:
        rule = state.pack.cards[card]
        if rule.deck == c.TREASURES and not rule.points and is_met(state, camp, card):
            treasures += 1
    same, different = symbol_counts(camp)
    lines = [
        (count_cards(state, camp, c.RAIDS), 1),
        (count_cards(state, camp, c.MERCENARIES, c.ACTIVE), 1),
        (count_cards(state, camp, c.MERCENARIES, c.WAITING), -1),
        (treasures, players),
        (len(camp.dispatched), players),
        (count_cards(state, camp, c.CURSES, c.FLED), -players),
        (max(same, different), 1),
    ]
    if state.pack.has_points:
        lines.append((sum([own_points(state, camp, card) for card in camp.cards]), 1))
    return lines


def own_points(state: State, camp: Camp, card: int) -> int:
    """A raid has them used or not, a treasure if it is met, and any other card while it works."""
    rule = state.pack.cards[card]
    if rule.deck == c.RAIDS:
        counts = state.status[card] != c.DISCARDED
    else:
        counts = is_met(state, camp, card) if rule.deck == c.TREASURES else works(state, camp, card)
    points: list[Scores] = rule.points
    return sum([each.points(state, camp) for each in points]) if counts else 0


def score(state: State, camp: Camp) -> int:
    total = 0
    for count, each in score_lines(state, camp):
        total += count * each
    return total


def scores(state: State) -> list[int]:
    return [score(state, camp) for camp in state.camps]


def winners(state: State) -> list[int]:
    """Equal points share the win. A seat that resigned cannot win."""
    points = scores(state)
    seats = [seat for seat in range(len(points)) if not state.resigned >> seat & 1]
    best = max([points[seat] for seat in seats], default=0)
    return [seat for seat in seats if points[seat] == best]


def empty_deck(state: State) -> int:
    """The first deck with no card left, nor any about to go back under it; else NONE."""
    for colour in range(5):
        if not state.supply.decks[colour] and not (colour == state.deck and len(state.drawn) > 1):
            return colour
    return c.NONE


def is_last_round(state: State) -> bool:
    for cubes in state.supply.reserve:  # quicker than `in`, compiled
        if not cubes:
            return True
    return state.round == c.LAST_ROUND or empty_deck(state) != c.NONE
