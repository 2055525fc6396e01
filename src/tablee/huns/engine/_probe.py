"""Reads a game under way, more cheaply than its views and past what a seat may see."""

from collections.abc import Sequence
from typing import Final

from tablee.core.rng import Generator, QuickRng
from tablee.huns._game import Game
from tablee.huns.bots.evaluation import lead, rounds_left, weights_of
from tablee.huns.bots.outlook import Outlook
from tablee.huns.bots.rates import rates_of
from tablee.huns.engine._text import describe
from tablee.huns.rules import codes as c
from tablee.huns.rules.state import State
from tablee.huns.states import as_seen, game_at, state_of
from tablee.huns.views.board import endings
from tablee.huns.views.observation import Field, action_mask, encoder_for
from tablee.huns.views.shapes import Ending
from tablee.huns.views.view import question_name

# The actions that take a die, by its colour.
DRAWS: Final = range(c.DRAW, c.DRAW + 5)
PLUNDERS: Final = range(c.PLUNDER, c.PLUNDER + 5)


class Observed:
    """A position as learning programs get it."""

    def __init__(self, state: State) -> None:
        self._state = state

    @property
    def fields(self) -> list[Field]:
        return encoder_for(self._state.pack).fields

    def observation(self, seat: int) -> bytearray:
        return encoder_for(self._state.pack).encode(self._state, seat)

    def action_mask(self, seat: int) -> bytearray:
        return action_mask(self._state, seat)

    def describe(self, seats: Sequence[int]) -> str:
        return describe(self._state, seats)


class Probe(Observed):
    """It follows the game as that is played. A copy of it does not, so keep the game and not its probe."""

    def __init__(self, game: Game) -> None:
        super().__init__(state_of(game))
        self.game = game

    @property
    def round(self) -> int:
        return self._state.round

    @property
    def seat(self) -> int:
        """The one that decides."""
        return self._state.seat

    @property
    def question(self) -> str:
        """Its `kind`, as in a view."""
        return question_name(self._state)

    @property
    def is_extra_action(self) -> bool:
        return bool(self._state.extras)

    def drawn(self) -> dict[int, str]:
        """The cards being looked at, each by the action that keeps it."""
        pack = self._state.pack
        return {pack.keep + card: pack.cards[card].id for card in self._state.drawn}

    def plain(self, action: int) -> int:
        """A plunder of another colour as the plunder of its die; any other action as it is."""
        return self._state.pack.plain(action)

    def ending(self) -> Ending:
        return endings(self._state)[0]

    def prospects(self) -> tuple[float, float]:
        """What a bot expects: the deciding seat's final lead, and the rounds left."""
        state = self._state
        outlook = Outlook(state, rates_of(state.pack))
        return lead(outlook, state.seat, weights_of(state.pack)), rounds_left(outlook)

    def as_seen(self, seat: int, rng: Generator) -> Game:
        return as_seen(self._state, seat, rng)


class Rerun(Probe):
    """A copy of a game, to be played on. Copies with one seed get the same dice, whatever is played in them."""

    def __init__(self, start: Game, seed: int) -> None:
        super().__init__(game_at(state_of(start).copy(), QuickRng(seed + (1 << 30))))
        self._rolling = game_at(self._state, QuickRng(seed))

    def apply(self, action: int) -> None:
        (self._rolling if action == c.END else self.game).apply(action)

    def narrow(self, legal: list[int]) -> None:
        """Leaves only these answers to the open question."""
        self._state.legal = legal
