"""Trying a move on a copy of the game, with all that follows it unasked."""

import weakref

from tablee.huns.rules import codes as c
from tablee.huns.rules.cards import take_out
from tablee.huns.rules.chance import resolve
from tablee.huns.rules.flow import advance, answer
from tablee.huns.rules.reporter import News, Taking
from tablee.huns.rules.score import scores
from tablee.huns.rules.state import State
from tablee.huns.views.loading import loads


def settled_scores(state: State) -> list[int]:
    """A curse that waits for its victim's answer already lies in the camp, but does not count yet."""
    if state.ask == c.ASK_ANSWER:
        state = state.copy()
        take_out(state, state.curse)
    return scores(state)


class Foresight:
    """Plays for the seat that decides, and notes what the rules report. It never rolls a die or looks at a card."""

    def __init__(self, before: State) -> None:
        self.before = before
        self.state = before.copy()
        self.state.supply.unseen = [1] * 5  # so that a draw waits for chance, even where the next card has its place
        self.state.reporter = weakref.proxy(self)  # a cycle for each preview would stall the server's collector
        self.cubes = [0] * len(before.camps)  # by seat: what cards bring, less what they take
        self.surplus = 0  # the mover's cubes that find no place
        self.departures: list[tuple[int, int]] = []  # a seat and a wagon
        self.acted: list[int] = []
        self.completed: list[int] = []
        self._may_have_scored = False

    def scores(self, before: list[int]) -> list[int]:
        """They are costly to work out, and most moves leave them as they were."""
        return settled_scores(self.state) if self._may_have_scored else before

    def play(self, action: int) -> "Foresight":
        answer(self.state, action)
        return self.follow()

    def load_all(self, action: int) -> "Foresight":
        for _ in loads(self.state, action):
            self.play(action)
        return self

    def follow(self) -> "Foresight":
        """From an answer to the next choice or chance. A rival who can only end their turn has no choice."""
        state = self.state
        advance(state)
        while state.ask == c.CHANCE_DISPLAY:  # which wagon is turned up counts for nothing until someone chooses one
            resolve(state, state.supply.pile[0])
        if state.ask == c.ASK_END and state.legal == [c.END] and state.seat != self.before.seat:
            self.play(c.END)
        return self

    # As a `Reporter`.

    def _ignore(self, *_: object, **__: object) -> None:
        pass

    def _restate(self, *_: object, **__: object) -> None:
        self._may_have_scored = True

    rolled = began_turn = ended_round = resigned = finished = took_die = turned = _ignore
    loaded = took_wagon = showed_wagon = drew = _ignore
    restate = laid = moved_stash = kept = cursed = passed = did = _restate

    def took(self, why: Taking) -> None:
        if why == "gain":
            self.cubes[self.state.seat] += self.state.hand

    def stole(self, victim: int, index: int, count: int) -> None:
        self.cubes[self.state.seat] += count
        self.cubes[victim] -= count

    def lost(self, index: int) -> None:
        self.cubes[self.state.seat] -= 1

    def returning(self) -> None:
        if self.state.seat == self.before.seat:
            self.surplus += self.state.hand

    def swapped(self, index: int, shown_at: int, returned: int) -> None:
        if self.state.seat == self.before.seat:
            self.surplus += c.size(returned)

    def dispatched(self, index: int, wagon: int, cubes: int) -> None:
        self.departures.append((self.state.seat, wagon))
        self._restate()

    def note(self, news: News, seat: int, card: int) -> None:
        if news == "effect":
            self.acted.append(card)

    def changed(self, news: News, seat: int, card: int) -> None:
        if news == "filled":
            self.completed.append(card)
        self._restate()
