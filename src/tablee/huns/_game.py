"""A game of Huns, as programs play it."""

import json
import operator
import secrets
from array import array
from typing import Any, SupportsIndex, TypeVar

from mypy_extensions import mypyc_attr

from tablee.core.match import Json
from tablee.core.rng import Generator, QuickRng, Rng
from tablee.huns.packs import Pack, standard_pack
from tablee.huns.packs.numbering import numbered, original
from tablee.huns.records.format import read_record, write_record
from tablee.huns.records.history import History
from tablee.huns.rules import chance, score
from tablee.huns.rules import codes as c
from tablee.huns.rules.flow import advance, answer
from tablee.huns.rules.names import PLAYERS
from tablee.huns.rules.state import State, new_state
from tablee.huns.views.observation import encoder_for
from tablee.huns.views.shapes import Material, View
from tablee.huns.views.view import Views, material

T = TypeVar("T")


class IllegalAction(ValueError):
    """The game is unchanged."""


def _detached(shared: T) -> T:
    """A copy that its caller may change."""
    copy: T = json.loads(json.dumps(shared))
    return copy


def _quick_rng(seed: SupportsIndex | None) -> QuickRng:
    return QuickRng(secrets.randbits(32) if seed is None else operator.index(seed))


def _pack_or_standard(pack: object) -> Pack:
    if pack is None:
        return standard_pack()
    if not isinstance(pack, Pack):
        raise TypeError("pack must be a Pack, such as load_pack(path) returns")
    return pack


@mypyc_attr(allow_interpreted_subclasses=True)
class Game:
    """The same players, seed, pack and actions always give the same game. Without a seed, one is drawn at random."""

    def __init__(self, players: SupportsIndex = 2, seed: SupportsIndex | None = None, pack: Pack | None = None) -> None:
        count = operator.index(players)
        if count not in PLAYERS:
            raise ValueError(f"Huns is for {PLAYERS[0]} to {PLAYERS[-1]} players, not {count}")
        self._seed = secrets.randbits(64) if seed is None else operator.index(seed)
        self._rng: Generator = Rng(self._seed)
        self._state = new_state(numbered(_pack_or_standard(pack), count))
        self._history: History | None = History([])
        advance(self._state)
        self._settle()

    @property
    def players(self) -> int:
        return self._state.pack.players

    @property
    def pack(self) -> Pack:
        return original(self._state.pack)

    @property
    def action_count(self) -> int:
        """Every action is below this number, which depends on the pack alone."""
        return len(self._state.pack.action_names)

    @property
    def is_over(self) -> bool:
        return self._state.ask == c.OVER

    @property
    def to_move(self) -> int | None:
        """The seat that decides now, which is not always the one whose turn it is. None once the game is over."""
        return None if self._state.ask == c.OVER else self._state.seat

    def legal_actions(self) -> list[int]:
        """In rising order; empty only once the game is over."""
        return self._state.legal[:]

    def apply(self, action: SupportsIndex) -> None:
        """Plays a legal action and all that follows from it, up to the next decision."""
        self._play(self._legal(action))

    def play_out(self, seed: SupportsIndex | None = None) -> int:
        """Plays random legal actions to the end. Returns how many decisions had two or more."""
        state = self._state
        rng = _quick_rng(seed)
        choices = 0
        while state.ask != c.OVER:
            legal = state.legal
            if len(legal) == 1:
                self._play(legal[0])
            else:
                self._play(legal[rng.below(len(legal))])
                choices += 1
        return choices

    def action_name(self, action: SupportsIndex) -> str:
        return self._state.pack.action_names[self._number(action)]

    def parse_action(self, name: object) -> int:
        """The action of that name, whether or not it is legal now."""
        action = self._state.pack.actions.get(name) if isinstance(name, str) else None
        if action is None:
            raise IllegalAction(f"no action is named {name!r:.60}")
        return action

    def scores(self) -> list[int]:
        """Each seat's points if the game ended now."""
        return score.scores(self._state)

    def winners(self) -> list[int]:
        """Empty until the game is over."""
        return score.winners(self._state) if self.is_over else []

    def view(self, seat: SupportsIndex | None = None) -> View:
        """All that this seat may see, ready for JSON. None is a spectator."""
        return _detached(Views(self._state).of([] if seat is None else [self._seat(seat)]))

    def observation(self, seat: SupportsIndex) -> "array[int]":
        """All that this seat knows, as the signed bytes that the learning environments give it."""
        return array("b", encoder_for(self._state.pack).encode(self._state, self._seat(seat)))

    def material(self) -> Material:
        """The faces of this game's cards, with their text in each language."""
        return _detached(material(self._state.pack))

    def record(self) -> dict[str, Any]:
        """The game so far, ready for JSON. It holds the seed and every drawn card, so it is not for the players."""
        if self._history is None:
            raise ValueError("a copy that was dealt again has no record")
        return _detached(write_record(self._state.pack, self._seed, self._state.lead, self._history))

    def clone(self) -> "Game":
        """An independent game with the same future."""
        history = None if self._history is None else self._history.branch()
        return self._with(self._state.copy(), self._rng.copy(), self._seed, history)

    def __getstate__(self) -> tuple[dict[str, Any], State, Generator, int, History | None]:
        """A clone's parts, so that `copy.copy` is independent too, and the attributes of a subclass."""
        twin = Game.clone(self)
        return dict(getattr(self, "__dict__", {})), twin._state, twin._rng, twin._seed, twin._history

    def __setstate__(self, saved: tuple[dict[str, Any], State, Generator, int, History | None]) -> None:
        getattr(self, "__dict__", {}).update(saved[0])
        _, self._state, self._rng, self._seed, self._history = saved

    def redeal(self, seat: SupportsIndex, seed: SupportsIndex | None = None) -> "Game":
        """A copy for search that keeps only what `seat` has seen: `seed` deals the rest, and the dice to come."""
        return self._as_seen(self._state, self._seat(seat), _quick_rng(seed))

    @staticmethod
    def _as_seen(state: State, seat: int, rng: Generator) -> "Game":
        copy = state.copy()
        chance.redeal(copy, seat, rng)
        return Game._with(copy, QuickRng(rng.below(1 << 30)), 0, None)

    @staticmethod
    def _with(state: State, rng: Generator, seed: int, history: History | None) -> "Game":
        game = Game.__new__(Game)
        game._state = state
        game._rng = rng
        game._seed = seed
        game._history = history
        return game

    def _legal(self, action: SupportsIndex) -> int:
        number = action if type(action) is int else self._number(action)
        if number not in self._state.legal:
            raise IllegalAction(self._refusal(number))
        return number

    def _play(self, action: int) -> None:
        if self._history is not None:
            self._history.steps.append(action)
        answer(self._state, action)
        advance(self._state)
        self._settle()

    def _settle(self) -> None:
        state = self._state
        while chance.is_chance(state):
            outcome = chance.sample(state, self._rng)
            if self._history is not None:
                self._history.steps.append(~outcome)
            chance.resolve(state, outcome)

    def _seat(self, seat: SupportsIndex) -> int:
        number = operator.index(seat)
        if not 0 <= number < self.players:
            raise ValueError(f"seats go from 0 to {self.players - 1}; there is no seat {number}")
        return number

    def _number(self, action: SupportsIndex) -> int:
        try:
            number = operator.index(action)
        except TypeError:
            raise IllegalAction(f"an action is an integer, not {action!r:.60}; parse_action reads a name") from None
        if not 0 <= number < self.action_count:
            raise IllegalAction(f"actions go from 0 to {self.action_count - 1}")
        return number

    def _refusal(self, action: int) -> str:
        name = self.action_name(action)
        if self.is_over:
            return f"'{name}' is not legal: the game is over"
        legal = ", ".join([self.action_name(each) for each in self._state.legal])
        return f"'{name}' is not legal now; seat {self._state.seat} can play: {legal}"


def replay(record: Json, steps: SupportsIndex | None = None) -> Game:
    """The game that a record describes, or the game after its first `steps` steps. Raises `RecordError`."""
    state, rng, seed, history = read_record(record, None if steps is None else operator.index(steps))
    return Game._with(state, rng, seed, history)
