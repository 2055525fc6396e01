"""Top That! as a table knows it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from tablee.core.match import RECORD_FORMAT, Json, Moment, Refused, Request, Result, Rules, Step
from tablee.core.rng import Rng

from ._bots import LEVELS
from ._deck import standard_deck
from ._options import read_options
from ._pieces import PIECES
from ._referee import Referee
from ._solver import MAX_DIFFICULTY, difficulty
from ._state import DeckCard, State
from ._view import build_view
from .shapes import Material, PieceInfo, View

RULES_VERSION = 1


@dataclass(slots=True)
class Race:
    """A match of Top That!. Its bots play inside it, on its ticks, so no seat is ever to move."""

    state: State
    seed: int

    @property
    def to_move(self) -> None:
        return None

    @property
    def turn(self) -> None:
        return None

    @property
    def wakes_at(self) -> int | None:
        state = self.state
        # A bot that is too slow to win never calls, so it needs no tick.
        to_beat_ms = state.best["elapsed_ms"] - 1 if state.best else state.options["time_limit_ms"]
        times = [
            state.began_at + plan.elapsed_ms
            for plan in state.plans.values()
            if to_beat_ms is None or plan.elapsed_ms <= to_beat_ms
        ]
        if state.ends_at is not None:
            times.append(state.ends_at)
        return min(times, default=None)

    @property
    def prompt(self) -> int | None:
        return self.state.round if self.state.phase == "building" else None

    @property
    def result(self) -> Result | None:
        return Result(list(self.state.won), list(self.state.winners)) if self.state.phase == "over" else None

    def copy(self) -> Self:
        return replace(self, state=self.state.copy())

    def act(self, request: Request, moment: Moment) -> Step | None:
        referee = Referee(self.state, self.seed, moment)
        referee.answer(request)
        return Step({"at": moment.now_ms, "changes": referee.changes}, referee.events) if referee.changes else None

    def replay(self, action: Any) -> Sequence[Json]:
        return [event for change in action["changes"] for event in self.state.apply(change, action["at"])]

    def view(self, seats: Sequence[int], now_ms: int) -> View:
        return build_view(self.state, seats, now_ms)

    def legal(self, seats: Sequence[int]) -> list[str]:
        return []

    def is_prompted(self, seats: Sequence[int]) -> bool:
        return self.prompt is not None and bool(seats)

    def thinker(self, level: str, seed: int) -> Callable[[], str]:
        raise Refused("illegal_move", "No seat is ever to move in Top That!")


class TopThat:
    name = "topthat"
    players = range(2, 5)
    bots = tuple(LEVELS)

    def options(self, given: Json) -> Json:
        return read_options(given)

    def setup(self, players: int, options: Json, seed: int, carry: Json) -> Json:
        if players not in self.players:
            raise Refused("bad_seats", f"Top That! is for {self.players[0]} to {self.players[-1]} players.")
        deck = standard_deck()
        Rng(seed).shuffle(deck)
        return {
            "format": RECORD_FORMAT,
            "game": self.name,
            "rules": RULES_VERSION,
            "players": players,
            "options": read_options(options),
            "seed": seed,
            "deck": [{"card": str(card), "difficulty": difficulty(card)} for card in deck],
        }

    def open(self, setup: Json) -> Race:
        deck = tuple(DeckCard(entry["card"], entry["difficulty"]) for entry in setup["deck"])
        return Race(State(read_options(setup["options"]), deck, won=(0,) * setup["players"]), setup["seed"])

    def material(self, setup: Json) -> Material:
        pieces = [
            PieceInfo(name=piece.name, width=piece.width, bore=piece.bore, height=piece.height, floor=piece.floor)
            for piece in sorted(PIECES.values(), key=lambda piece: -piece.width)
        ]
        return Material(pieces=pieces, deck_size=len(setup["deck"]), max_difficulty=MAX_DIFFICULTY)


RULES: Rules = TopThat()
