"""A game with chance as explicit steps, and all that each seat has seen of it."""

from collections.abc import Callable
from typing import Final, NamedTuple, cast

from tablee.huns import IllegalAction
from tablee.huns.rules import chance
from tablee.huns.rules import codes as c
from tablee.huns.rules.flow import advance, answer
from tablee.huns.rules.reporter import Reporter
from tablee.huns.rules.state import State

FIRST_CARD: Final = 3


class Draw(NamedTuple):
    seat: int
    deck: int
    cards: tuple[int, ...]  # from the top; fewer than were asked for while chance is dealing them
    kept: int  # NONE until then


class Trail:
    """A chance outcome is one number: a die's face less 1, then each card, then each wagon."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.recall = [f"seat {seat}" for seat in range(state.pack.players)]  # a line for each thing seen
        self._draws: list[Draw] = []

    def __deepcopy__(self, memo: object) -> "Trail":
        twin = Trail(self.state.copy())
        twin.recall = self.recall[:]
        twin._draws = self._draws[:]
        return twin

    @property
    def draws(self) -> list[Draw]:
        state = self.state
        return self._draws + [Draw(state.seat, state.deck, tuple(state.drawn), c.NONE)] * bool(
            state.to_draw or state.drawn
        )

    def outcomes(self) -> list[int]:
        base = self._base()
        return [base + outcome for outcome in chance.outcomes(self.state)]

    def apply(self, action: int) -> None:
        state = self.state
        if chance.is_chance(state):
            outcome = action - self._base()
            if outcome not in chance.outcomes(state):
                raise IllegalAction(f"{action} is not a chance outcome now; they are: {self.outcomes()}")
            self._announce(outcome)
        elif action in state.legal:
            self._tell(f"{state.seat}: {state.pack.action_names[action]}")
        else:
            raise IllegalAction(f"{action} is not legal now; the legal actions are: {state.legal}")
        state.reporter = cast(Reporter, _DrawWatcher(self))
        if chance.is_chance(state):
            chance.resolve(state, outcome)
        else:
            answer(state, action)
            advance(state)
        state.reporter = None

    def _base(self) -> int:
        if chance.is_roll(self.state):
            return -1
        return FIRST_CARD if self.state.ask == c.CHANCE_CARD else FIRST_CARD + len(self.state.pack.cards)

    def _announce(self, outcome: int) -> None:
        state = self.state
        name = chance.outcome_name(state, outcome)
        if state.ask != c.CHANCE_CARD:
            self._tell(name)
        elif state.to_draw > 1 or state.drawn:
            for seat in range(len(self.recall)):
                self.recall[seat] += f"\n{name}" if seat == state.seat else "\ncard ?"

    def _tell(self, line: str) -> None:
        self.recall = [f"{seen}\n{line}" for seen in self.recall]


class _DrawWatcher:
    """Hears only of draws, which a card can begin and end in one step: cards put under a deck need no chance."""

    def __init__(self, trail: Trail) -> None:
        self._trail = trail
        self._cards = tuple(trail.state.drawn)

    def drew(self) -> None:
        trail, state = self._trail, self._trail.state
        self._cards = tuple(state.drawn)
        names = " ".join([state.pack.cards[card].id for card in state.drawn])
        if len(state.drawn) == 1:  # it is played with no decision, so everyone sees it at once
            trail._tell(f"card {names}")
        else:
            trail.recall[state.seat] += f"\nsees {names}"

    def kept(self, card: int, returned: int) -> None:
        state = self._trail.state
        self._trail._draws.append(Draw(state.seat, state.deck, self._cards, card))

    def __getattr__(self, news: str) -> Callable[..., None]:
        return lambda *_: None
