"""The analysis board's jobs. Each is sent a whole line of play, so the server keeps nothing between two of them."""

from collections.abc import Iterator
from typing import Any

from tablee.core.match import RECORD_FORMAT, Json, Moment, Move, Occupant, Refused, Step
from tablee.core.rng import Rng
from tablee.core.work import Work, listed
from tablee.huns import bots, coach
from tablee.huns.analysis.positions import position_of
from tablee.huns.analysis.shapes import Continuation, Position
from tablee.huns.coach.shapes import Curve, Review, Valuation
from tablee.huns.records.format import GAME, RULES_VERSION, RecordError, state_of_head
from tablee.huns.records.recorded_game import RecordedGame
from tablee.huns.records.steps import BadStep, replay_step
from tablee.huns.states import as_seen
from tablee.huns.table.match import HunsMatch


class _Line:
    """`ask` is a `Line`, and for a continuation also says what to do next."""

    def __init__(self, ask: Json) -> None:
        self._actions, self.seed = ask["actions"], ask.get("seed", 0)
        self.head = {"format": RECORD_FORMAT, "game": GAME, "rules": RULES_VERSION, "players": ask["players"]}
        options = {key: ask[key] for key in ("lead", "opening") if key in ask}
        self.head |= {"options": options, "seed": self.seed, "pack": ask["pack"]}
        try:
            self.game = RecordedGame(state_of_head(self.head), Rng(self.seed))
        except RecordError as error:
            raise _unplayable(str(error)) from None
        if len(ask["bots"]) != ask["players"]:
            raise Refused("bad_message", f"bots must list {ask['players']} players.")

    def steps(self) -> Iterator[Step]:
        """`game` follows them."""
        for number, action in enumerate(self._actions, 1):
            try:
                yield replay_step(self.game, action)[1]
            except BadStep as error:
                raise _unplayable(f"step {number}: {error}") from None

    def to_its_end(self) -> Work[RecordedGame]:
        for _ in self.steps():
            yield None
        return self.game


def _unplayable(cause: str) -> Refused:
    return Refused("unreviewable", f"Today's rules cannot replay this game: {cause:.200}.")


def curve(ask: Json) -> Work[Curve]:
    line = _Line(ask)
    return coach.curve(line.game.state for _ in line.steps())


def valuation(ask: Json) -> Work[Valuation]:
    state, seed = (yield from _Line(ask).to_its_end()).state, len(ask["actions"])
    if not state.legal:
        raise Refused("game_over", "The game is over.")
    return (yield from coach.valuation(as_seen(state, state.seat, Rng(seed)), seed))


def position(ask: Json) -> Work[Position]:
    state = (yield from _Line(ask).to_its_end()).state
    if not state.legal:
        raise Refused("game_over", "The game is over.")
    return position_of(state)


def continuation(ask: Json) -> Work[Continuation]:
    line, move, level, seat = _Line(ask), ask.get("move"), ask.get("level"), ask.get("seat")
    match, step = HunsMatch((yield from line.to_its_end())), Step(None, [])
    if level is not None and level not in bots.NAMES:
        raise Refused("bad_message", f"level must be one of: {', '.join(bots.NAMES)}.")
    if move is not None or level is not None:
        if (mover := match.to_move) is None:
            raise Refused("game_over", "The game is over.")
        name = (yield from match.bot_job(level, line.seed + len(ask["actions"]))()) if level else move
        step = match.act(Move(mover, name or ""), Moment(0, [Occupant(level)] * ask["players"]))
    seats = [each for each in [match.to_move if seat is None else seat] if each is not None]
    events: Any = step.events
    return Continuation(action=step.action, events=events, view=match.view(seats, 0), legal=match.legal(seats))


def review(ask: Json) -> Work[Review]:
    line = _Line(ask)
    yield from line.to_its_end()
    return (yield from coach.review_of_line({**line.head, "bots": ask["bots"]}, ask["actions"]))


def steps(ask: Json) -> Work[list[Json]]:
    """As a record has them, with the events that today's rules give."""
    return listed({"action": step.action, "events": step.events} for step in _Line(ask).steps())
