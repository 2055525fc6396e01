"""The analysis board's jobs. Each is sent a whole line of play, so the server keeps nothing between two of them."""

from collections.abc import Iterator
from typing import Annotated, Any

import orjson
from pydantic import BaseModel, Field, ValidationError

from tablee.core.match import RECORD_FORMAT, Json, Moment, Move, Occupant, Refused, Step
from tablee.core.rng import Rng
from tablee.huns import bots, coach
from tablee.huns.engine import as_seen
from tablee.huns.hosting._record_file import MAX_STEPS
from tablee.huns.hosting.match import HunsMatch
from tablee.huns.records.format import GAME, RULES_VERSION, RecordError, result_of, state_of_head
from tablee.huns.records.recorded_game import RecordedGame
from tablee.huns.records.steps import BadStep, replay_step
from tablee.huns.shapes import Continuation
from tablee.server.limits import malformed


class _Ask(BaseModel, strict=True):
    """A `Line`, and for a continuation what to do next."""

    players: int
    lead: int
    pack: dict[str, Any]
    bots: list[Annotated[str, Field(max_length=1000)] | None] = Field(max_length=4)
    actions: list[dict[str, Any]] = Field(min_length=1, max_length=MAX_STEPS, fail_fast=True)
    move: str | None = Field(None, max_length=200)
    level: str | None = None  # of a bot that makes the move
    seat: int | None = None  # whose view to give; else that of whoever is to move
    seed: int = Field(0, ge=0, lt=1 << 32)  # of the dice and cards to come


class _Line:
    def __init__(self, content: bytes) -> None:
        try:
            self.ask = ask = _Ask.model_validate_json(content)
        except ValidationError as error:
            raise malformed(error.errors(include_input=False)) from None
        self.head = {"format": RECORD_FORMAT, "game": GAME, "rules": RULES_VERSION, "players": ask.players}
        self.head |= {"options": {"lead": ask.lead}, "seed": ask.seed, "pack": ask.pack}
        try:
            self.game = RecordedGame(state_of_head(self.head), Rng(ask.seed))
        except RecordError as error:
            raise _unplayable(str(error)) from None
        if len(ask.bots) != ask.players:
            raise Refused("bad_message", f"bots must list {ask.players} players.")

    def steps(self) -> Iterator[Step]:
        """`game` follows them."""
        for number, action in enumerate(self.ask.actions, 1):
            try:
                yield replay_step(self.game, action)[1]
            except BadStep as error:
                raise _unplayable(f"step {number}: {error}") from None

    def to_its_end(self) -> RecordedGame:
        for _ in self.steps():
            pass
        return self.game


def _unplayable(cause: str) -> Refused:
    return Refused("unreviewable", f"Today's rules cannot replay this game: {cause:.200}.")


def curve(content: bytes) -> bytes:
    line = _Line(content)
    return orjson.dumps(coach.curve(line.game.state for _ in line.steps()))


def valuation(content: bytes) -> bytes:
    line = _Line(content)
    state, seed = line.to_its_end().state, len(line.ask.actions)
    if not state.legal:
        raise Refused("game_over", "The game is over.")
    return orjson.dumps(coach.valuation(as_seen(state, state.seat, Rng(seed)), seed))


def continuation(content: bytes) -> bytes:
    line = _Line(content)
    ask, match, step = line.ask, HunsMatch(line.to_its_end()), Step(None, [])
    if ask.level is not None and ask.level not in bots.NAMES:
        raise Refused("bad_message", f"level must be one of: {', '.join(bots.NAMES)}.")
    if ask.move is not None or ask.level is not None:
        if (mover := match.to_move) is None:
            raise Refused("game_over", "The game is over.")
        name = match.bot_job(ask.level, ask.seed + len(ask.actions))() if ask.level else ask.move
        step = match.act(Move(mover, name or ""), Moment(0, [Occupant(ask.level)] * ask.players))
    seats = [seat for seat in [match.to_move if ask.seat is None else ask.seat] if seat is not None]
    events: Any = step.events
    answer = Continuation(action=step.action, events=events, view=match.view(seats, 0), legal=match.legal(seats))
    return orjson.dumps(answer)


def record(content: bytes) -> Json:
    """As a review takes it."""
    line = _Line(content)
    steps = [{"action": step.action, "events": step.events} for step in line.steps()]
    whole: Json = orjson.loads(orjson.dumps({**line.head, "bots": line.ask.bots, "steps": steps}))
    return {**whole, "result": result_of(line.game.state)}
