"""Exhaustive search of one turn. What counts is the mover's own score, as if the game ended when their turn does.

A line is *sure* if it draws no card, rolls no die, takes no wagon that was hidden, and asks nothing of a rival.
A puzzle is sound when its best sure line cannot be beaten by any line at all, whatever luck and the rivals bring.
"""

from collections.abc import Iterator
from typing import Final, NamedTuple

from tablee.huns.rules import chance
from tablee.huns.rules import codes as c
from tablee.huns.rules.flow import advance, answer
from tablee.huns.rules.score import score
from tablee.huns.rules.state import State

MAX_POSITIONS: Final = 20_000


class TooWide(Exception):
    """The search gave up, so it proves nothing."""


class Best(NamedTuple):
    points: int  # gained in the turn
    line: tuple[int, ...]  # a shortest one, without its `end`
    odds: float  # that a player who picks among sure moves at random gains as much


class Turn:
    """Of the seat that is about to take its die."""

    def __init__(self, state: State, positions: int = MAX_POSITIONS) -> None:
        self._start = state.copy()
        supply = self._start.supply
        # Even a card that went under its deck may come up: the solver has not seen it go there.
        supply.unseen = [len(deck) for deck in supply.decks]
        self._seat = state.seat
        self._hidden = frozenset(supply.pile)
        self._score = score(state, state.camps[state.seat])
        self._positions = positions  # that it may still visit

    def best(self, *, with_cards: bool = True) -> Best | None:
        """Of the sure lines, if any. Without cards, no raid is activated and no card used: a die and no more."""
        return self._best(self._start, with_cards)

    def can_beat(self, points: int) -> bool:
        """Whether any line gains more, with the luckiest cards, wagons and rolls, and the kindest rivals."""
        return self._can_beat(self._start, points)

    def _gain(self, state: State) -> int:
        return score(state, state.camps[self._seat]) - self._score

    def _best(self, state: State, with_cards: bool) -> Best | None:
        if state.seat != self._seat or chance.is_chance(state) or state.ask == c.ASK_KEEP:
            return None
        found: list[Best] = []
        for action in state.legal:
            if action == c.END:
                found.append(Best(self._gain(state), (), 1.0))
            elif self._takes_hidden(state, action) or (_plays_card(state, action) and not with_cards):
                continue
            elif rest := self._best(self._after(state, action), with_cards):
                found.append(Best(rest.points, (action, *rest.line), rest.odds))
        if not found:
            return None
        points, line, _ = max(found, key=lambda each: (each.points, -len(each.line)))
        return Best(points, line, sum(each.odds for each in found if each.points == points) / len(found))

    def _takes_hidden(self, state: State, action: int) -> bool:
        if state.ask == c.ASK_WAGON:
            return action == c.WAGON_PILE or state.supply.display[action - c.WAGON] in self._hidden
        if state.ask == c.ASK_SHOWN_WAGON:
            return state.supply.display[action - state.pack.first_answer(state.ask)] in self._hidden
        return False

    def _can_beat(self, state: State, points: int) -> bool:
        if c.END in state.legal and state.ask == c.ASK_END and self._gain(state) > points:
            return True
        return any(self._can_beat(each, points) for each in self._sequels(state))

    def _sequels(self, state: State) -> Iterator[State]:
        if chance.is_chance(state):
            for outcome in chance.outcomes(state):
                after = self._copy(state)
                after.to_draw = min(after.to_draw, 1)  # one card is kept, and any can be that one
                chance.resolve(after, outcome)
                yield _refilled(after)
            return
        for action in state.legal:
            if action == c.END:
                continue
            yield self._after(state, action)
            if state.ask == c.ASK_SHOWN_WAGON and self._takes_hidden(state, action):
                place = action - state.pack.first_answer(state.ask)
                for index in range(len(state.supply.pile)):
                    other = self._copy(state)
                    display, pile = other.supply.display, other.supply.pile
                    display[place], pile[index] = pile[index], display[place]
                    yield self._after(other, action)

    def _after(self, state: State, action: int) -> State:
        after = self._copy(state)
        answer(after, action)
        advance(after)
        return _refilled(after)

    def _copy(self, state: State) -> State:
        self._positions -= 1
        if self._positions < 0:
            raise TooWide
        return state.copy()


def _plays_card(state: State, action: int) -> bool:
    pack = state.pack
    return state.ask in (c.ASK_DIE, c.ASK_END) and action > c.END and not pack.plunder_as <= action < pack.option


def _refilled(state: State) -> State:
    """One wagon stands for all that could be turned up, since whoever may take it may take the pile's top instead.

    A swap has no such choice, so `_sequels` tries each wagon there.
    """
    while state.ask == c.CHANCE_DISPLAY:
        chance.resolve(state, state.supply.pile[0])
    return state
