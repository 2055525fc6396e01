"""One step of a record: playing it while noting its moves, chance outcomes and events, and playing it again."""

from collections.abc import Sequence
from typing import Any, Final

from tablee.core.match import Step
from tablee.huns.events.writer import EventWriter
from tablee.huns.records.recorded_game import Earlier, RecordedGame
from tablee.huns.rules import chance, flow
from tablee.huns.rules import codes as c
from tablee.huns.rules.state import State
from tablee.huns.views.loading import loads

RESIGNATION: Final = 1 << 20
UNDO: Final = RESIGNATION - 1
UNDOS_WITH_BOARD: Final = 50  # a board spares a reader from folding the events again, but weighs as much as ten moves


class BadStep(ValueError):
    """A stored step that cannot have been played here."""


class StepWriter:
    """Plays one step of a game. Chance comes from `supplied` if that is given, and else from its generator.

    `history` is the step in integers: an action as it is, a chance outcome as its complement, UNDO, and a
    resignation as RESIGNATION + 2 * seat, plus 1 if it ends the game.
    """

    def __init__(self, game: RecordedGame, supplied: Sequence[int] | None = None) -> None:
        self.history: list[int] = []
        self._game = game
        self._state = game.state
        self._reporter = game.state.reporter = EventWriter(game.state, game.standings)
        self._supplied = None if supplied is None else iter(supplied)
        self._action: dict[str, Any] = {"moves": [], "chance": []}
        self._before: tuple[State, tuple[Earlier, ...]] | None = None

    def start(self) -> None:
        self._reporter.started()
        flow.advance(self._state)
        self._settle()

    def move(self, action: int) -> None:
        """The action must be legal. A step's moves are taken back together."""
        if self._before is None:
            self._before = self._state.copy(), self._game.earlier
        before, self._game.earlier = self._before
        self.history.append(action)
        self._action["moves"].append(self._state.pack.action_names[action])
        flow.answer(self._state, action)
        flow.advance(self._state)
        self._settle()
        self._game.remember(before, self._reporter.events, bool(self._action["chance"]))

    def load_all(self, action: int) -> None:
        """Repeats a legal `load` until the wagon takes no more of this handful."""
        for _ in loads(self._state, action):
            self.move(action)

    def undo(self) -> None:
        """The game must have an earlier state. An undo is a whole step."""
        self.history.append(UNDO)
        self._action = {"undo": self._state.seat}
        taken_back = self._game.go_back()
        self._state = self._game.state
        self._reporter = EventWriter(self._state, self._game.standings)
        self._reporter.undid(taken_back, with_board=self._game.undos <= UNDOS_WITH_BOARD)

    def resign(self, seat: int, ends_game: bool) -> None:
        self.history.append(RESIGNATION + 2 * seat + ends_game)
        self._action = {"resign": seat, "ends_game": ends_game}
        self._game.earlier = ()
        flow.resign(self._state, seat, ends_game)

    def finish(self) -> Step:
        self._state.reporter = None
        self._game.standings = self._reporter.standings
        return Step(self._action, self._reporter.events)

    def _settle(self) -> None:
        state = self._state
        while chance.is_chance(state):
            # A replay draws too: the generator must end where it was, or the dice to come would repeat past ones.
            outcome = chance.sample(state, self._game.rng)
            if self._supplied is not None:
                outcome = next(self._supplied, c.NONE)
                if outcome not in chance.outcomes(state):
                    raise BadStep("a chance outcome is missing or impossible")
            elif self._game.deal is not None:
                outcome = chance.fixed(state, self._game.deal)
            self.history.append(~outcome)
            self._action["chance"].append(chance.outcome_name(state, outcome))
            chance.resolve(state, outcome)


def is_unstarted(state: State) -> bool:
    return state.ask == c.NONE


def can_resign(state: State, seat: int) -> bool:
    return state.ask != c.OVER and 0 <= seat < state.pack.players and not state.resigned >> seat & 1


def replay_step(game: RecordedGame, action: Any) -> tuple[StepWriter, Step]:
    """Raises `BadStep`, and `game` is then of no further use."""
    if not isinstance(action, dict):
        raise BadStep("its action is not an object")
    state = game.state
    writer = StepWriter(game, [_outcome(state, name) for name in _names(action, "chance")])
    if is_unstarted(state):
        writer.start()
    elif "resign" in action:
        if type(action["resign"]) is not int or not can_resign(state, action["resign"]):
            raise BadStep("that seat cannot resign")
        writer.resign(action["resign"], action.get("ends_game") is True)
    elif "undo" in action:
        if not game.earlier:
            raise BadStep("no move can be taken back here")
        writer.undo()
    else:
        for name in _names(action, "moves"):
            number = state.pack.actions.get(name, c.NONE)
            if number not in state.legal:
                raise BadStep(f"{name[:60]!r} is not a legal move")
            writer.move(number)
    step = writer.finish()
    if step.action != known_part(action) or not writer.history:
        raise BadStep("its moves and chance outcomes do not match")
    return writer, step


def known_part(action: dict[str, Any]) -> dict[str, Any]:
    """Without the keys that a later version may add."""
    return {key: action[key] for key in ("moves", "chance", "undo", "resign", "ends_game") if key in action}


def _names(action: dict[str, Any], key: str) -> list[str]:
    names = action.get(key, [])
    if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        raise BadStep(f"'{key}' is not a list of names")
    return names


def _outcome(state: State, name: str) -> int:
    kind, _, which = name.partition(" ")
    if kind == "card":
        return state.pack.card_numbers.get(which, c.NONE)
    return int(which) if which.isdecimal() and len(which) < 4 else c.NONE
