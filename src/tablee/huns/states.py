"""Between a `Game` and the rules' own state."""

from tablee.core.rng import Generator
from tablee.huns._game import Game
from tablee.huns.rules.state import State


def state_of(game: Game) -> State:
    return game._state


def game_at(state: State, rng: Generator) -> Game:
    """Plays on in `state` itself, and keeps no record."""
    return Game._with(state, rng, 0, None)


def as_seen(state: State, seat: int, rng: Generator) -> Game:
    """A copy that keeps only what `seat` has seen."""
    return Game._as_seen(state, seat, rng)
