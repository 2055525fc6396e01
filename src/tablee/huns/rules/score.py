"""Points, winners, and what ends the game."""

from mypy_extensions import i64

from tablee.huns.rules import codes as c
from tablee.huns.rules.behaviour import Scores
from tablee.huns.rules.cards import applies, works
from tablee.huns.rules.state import Camp, State


def is_met(state: State, camp: Camp, treasure: int) -> bool:
    return applies(state, camp, treasure, c.NONE, 0)


def symbol_counts(camp: Camp) -> tuple[int, int]:
    """The most dispatched wagons of one symbol, and the number of different symbols."""
    counts: i64 = 0  # a byte for each symbol
    for symbol in camp.dispatched:
        counts += 1 << 8 * i64(symbol)
    same: i64 = 0
    different: i64 = 0
    while counts:
        same = max(same, counts & 255)
        different += 1 if counts & 255 else 0
        counts >>= 8
    return same, different


def score(state: State, camp: Camp, lines: list[tuple[int, int]] | None = None) -> int:
    """Adds to `lines` each count and the points for each, in the order of `views.shapes.ScoreLine`."""
    players = state.pack.players
    raids = hired = waiting = treasures = fled = own = 0
    for card in camp.cards:
        rule = state.pack.cards[card]
        if rule.points:
            own += own_points(state, camp, card)
        if rule.deck == c.RAIDS:
            raids += state.status[card] != c.DISCARDED
        elif rule.deck == c.MERCENARIES:
            hired += state.status[card] == c.ACTIVE
            waiting += state.status[card] == c.WAITING
        elif rule.deck == c.CURSES:
            fled += state.status[card] == c.FLED
        elif rule.deck == c.TREASURES and not rule.points:
            treasures += is_met(state, camp, card)
    same, different = symbol_counts(camp)
    total = (
        _line(lines, raids, 1)
        + _line(lines, hired, 1)
        + _line(lines, waiting, -1)
        + _line(lines, treasures, players)
        + _line(lines, len(camp.dispatched), players)
        + _line(lines, fled, -players)
        + _line(lines, max(same, different), 1)
    )
    if state.pack.has_points:
        total += _line(lines, own, 1)
    return total


def _line(lines: list[tuple[int, int]] | None, count: i64, each: i64) -> i64:
    if lines is not None:
        lines.append((count, each))
    return count * each


def score_lines(state: State, camp: Camp) -> list[tuple[int, int]]:
    lines: list[tuple[int, int]] = []
    score(state, camp, lines)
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


def scores(state: State) -> list[int]:
    return [score(state, camp) for camp in state.camps]


def winners(state: State) -> list[int]:
    """Equal points share the win. A seat that resigned cannot win."""
    points = scores(state)
    seats = [seat for seat in range(len(points)) if not state.resigned >> seat & 1]
    best = max([points[seat] for seat in seats], default=0)
    return [seat for seat in seats if points[seat] == best]


def rewards(players: int, winning: list[int]) -> list[float]:
    """For learners. Zero until there are winners; then each loser pays 1 / (players - 1), which the winners share."""
    if not winning:
        return [0.0] * players
    loss = 1 / (players - 1)
    gain = (players - len(winning)) / (players - 1) / len(winning)
    return [gain if seat in winning else -loss for seat in range(players)]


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
