"""Many games of Huns in step, for learners."""

import operator
import secrets
from array import array
from collections.abc import Iterable
from typing import Any, Final, SupportsIndex

from mypy_extensions import i64

from tablee.huns._game import Game, IllegalAction
from tablee.huns.packs import Pack
from tablee.huns.rules import codes as c
from tablee.huns.rules.score import rewards
from tablee.huns.views.observation import Encoder, encoder_for

_WHOLE: Final = slice(None)


class Batch:
    """Row `i` plays `Game(players, seed + i)`, then `Game(players, seed + i + games)`, and so on.

    `numpy.asarray` reads each array with no copy, and each step writes over them.
    """

    def __init__(
        self,
        games: SupportsIndex = 1024,
        players: SupportsIndex = 2,
        seed: SupportsIndex | None = 0,
        pack: Pack | None = None,
    ) -> None:
        count = operator.index(games)
        if count < 1:
            raise ValueError(f"a batch needs one game at least, not {count}")
        first = secrets.randbits(64) if seed is None else operator.index(seed)
        self._games = [Game(players, first + row, pack) for row in range(count)]
        sample = self._games[0]
        self._pack = pack
        self._players: i64 = sample.players
        self._actions: i64 = sample.action_count
        self._encoder: Encoder = encoder_for(sample._state.pack)
        self._observations = bytearray(count * self._encoder.size)
        self._row = bytearray(self._encoder.size)
        self._zeros = bytearray(self._encoder.size)
        self._masks = bytearray(count * self._actions)
        self._to_move = bytearray(count)
        self._done = bytearray(count)
        self._rewards = array("f", [0.0]) * (count * self._players)
        self._scores = array("i", [0]) * (count * self._players)
        for row in range(count):
            self._show(row)

    def __len__(self) -> int:
        return len(self._games)

    @property
    def observations(self) -> memoryview:
        """By game: what the seat to move knows, as `Game.observation` gives it."""
        return self._array(self._observations, "b", [self._encoder.size])

    @property
    def masks(self) -> memoryview:
        """By game and action: whether it is legal. Two or more always are."""
        return self._array(self._masks, "?", [self._actions])

    @property
    def to_move(self) -> memoryview:
        return self._array(self._to_move, "b", [])

    @property
    def done(self) -> memoryview:
        """By game: whether the last step ended it. The three arrays above then show the next one."""
        return self._array(self._done, "?", [])

    @property
    def rewards(self) -> memoryview:
        """By game and seat. Zero except where `done`."""
        return self._array(self._rewards, "f", [self._players])

    @property
    def scores(self) -> memoryview:
        """By game and seat: the final points. Zero except where `done`."""
        return self._array(self._scores, "i", [self._players])

    def game(self, row: SupportsIndex) -> Game:
        """A clone of the game under way in that row."""
        return self._games[operator.index(row)].clone()

    def step(self, actions: Iterable[SupportsIndex]) -> None:
        """Plays one action in each game, then any that are forced. If one is not legal, no game changes."""
        chosen = self._checked(actions)
        outputs: list[Any] = [self._masks, self._done, self._rewards, self._scores]
        for each in outputs:
            flat = memoryview(each).cast("B")
            flat[_WHOLE] = bytes(len(flat))
        for row in range(i64(len(chosen))):
            game = self._games[row]
            game._play(chosen[row])
            while len(game._state.legal) == 1:
                game._play(game._state.legal[0])
            if game._state.ask == c.OVER:
                self._report(row)
                self._games[row] = Game(self._players, game._seed + len(chosen), self._pack)
            self._show(row)

    def _checked(self, actions: Any) -> list[int]:
        given: list[Any] = list(actions.tolist() if hasattr(actions, "tolist") else actions)
        if len(given) != len(self._games):
            raise ValueError(f"step takes an action for each of {len(self._games)} games, not {len(given)} actions")
        for row in range(len(given)):
            try:
                given[row] = self._games[row]._legal(given[row])
            except IllegalAction as error:
                raise IllegalAction(f"in game {row}, {error}") from None
        return given

    def _show(self, row: i64) -> None:
        state = self._games[row]._state
        size = self._encoder.size
        self._row[_WHOLE] = self._zeros
        self._encoder.write(self._row, state, state.seat)
        self._observations[row * size : (row + 1) * size] = self._row
        for action in state.legal:
            self._masks[row * self._actions + action] = 1
        self._to_move[row] = state.seat

    def _report(self, row: i64) -> None:
        game = self._games[row]
        paid, points = rewards(self._players, game.winners()), game.scores()
        self._done[row] = 1
        for seat in range(self._players):
            self._rewards[row * self._players + seat] = paid[seat]
            self._scores[row * self._players + seat] = points[seat]

    def _array(self, flat: Any, kind: Any, columns: list[int]) -> memoryview:
        view: memoryview = memoryview(flat).cast("B").cast(kind, [len(self._games), *columns])
        return view
