"""Huns as a table knows it."""

import json
from collections.abc import Callable, Collection, Sequence
from datetime import date
from functools import lru_cache, partial
from typing import Any

from tablee import _ENGINE, _build
from tablee.core.match import (
    Json,
    Moment,
    Move,
    Refused,
    Resign,
    Result,
    Rules,
    Start,
    Step,
    TurnBased,
    TurnRequest,
)
from tablee.core.rng import Rng
from tablee.core.work import Work
from tablee.huns import bots, coach
from tablee.huns._game import Game
from tablee.huns.coach.shapes import Hint, Review
from tablee.huns.packs.numbering import numbered_from_json
from tablee.huns.records.agreement import disagreement
from tablee.huns.records.format import GAME, head_of, pack_of_head, state_of_head
from tablee.huns.records.recorded_game import RecordedGame
from tablee.huns.records.steps import StepWriter, can_resign, is_unstarted, replay_step
from tablee.huns.rules import codes as c
from tablee.huns.rules.names import PLAYERS
from tablee.huns.rules.score import scores, winners
from tablee.huns.rules.state import State
from tablee.huns.table.opening_options import check_opening, opening_option, pack_and_opening, road_option
from tablee.huns.table.pack_options import EARLIER, checked_pack, pack_options
from tablee.huns.table.pad import tally
from tablee.huns.views.loading import ALL
from tablee.huns.views.shapes import Material, View
from tablee.huns.views.view import Views, material

_SEARCHING = bots.LEVELS[bots.LEVELS.index("normal") + 1 :]

_material = lru_cache(maxsize=32)(material)  # tables with one pack share one copy


class HunsMatch(TurnBased):
    def __init__(self, game: RecordedGame) -> None:
        self._game = game
        self._views: Views | None = None

    @property
    def _state(self) -> State:
        return self._game.state

    @property
    def to_move(self) -> int | None:
        return self._state.seat if self._state.legal else None

    @property
    def turn(self) -> tuple[int, int, int]:
        return self._state.round, self._state.turn, self._state.seat

    @property
    def is_aside(self) -> bool:
        return self._state.round > 0 and self.to_move not in (None, self._state.active)

    @property
    def result(self) -> Result | None:
        state = self._state
        return Result(scores(state), winners(state), {"lead": state.lead + 1}) if state.ask == c.OVER else None

    def copy(self) -> "HunsMatch":
        return HunsMatch(self._game.copy())

    def act(self, request: TurnRequest, moment: Moment) -> Step:
        state = self._state
        if isinstance(request, Start) and is_unstarted(state):
            writer = StepWriter(self._game)
            writer.start()
        elif isinstance(request, Move) and request.name == "undo":
            if request.seat != self.to_move or not self._game.earlier:
                raise Refused(
                    "illegal_move",
                    "Nothing can be taken back: undo stays within your own turn, and never crosses a reveal, a roll"
                    " or another seat's decision.",
                )
            writer = StepWriter(self._game)
            writer.undo()
        elif isinstance(request, Move):
            action = self._checked(request)
            writer = StepWriter(self._game)
            (writer.load_all if request.name.endswith(ALL) else writer.move)(action)
            if state.legal == [c.END] and moment.occupants[state.seat].bot is not None:
                writer.move(c.END)
        elif isinstance(request, Resign) and not is_unstarted(state) and can_resign(state, request.seat):
            writer = StepWriter(self._game)
            writer.resign(request.seat, request.ends_game)
        else:
            raise Refused("illegal_move", "That cannot be done in this game of Huns.")
        self._views = None
        return writer.finish()

    def replay(self, action: Any) -> Sequence[Json]:
        _, step = replay_step(self._game, action)
        self._views = None
        return step.events

    def view(self, seats: Sequence[int], now_ms: int) -> View:
        if self._views is None:
            self._views = Views(self._state, self._game.standings, can_undo=bool(self._game.earlier))
        return self._views.of(seats)

    def legal(self, seats: Sequence[int]) -> list[str]:
        names = self._state.pack.action_names
        return [names[action] for action in self._state.legal] if self.to_move in seats else []

    def bot_job(self, level: str, seed: int) -> Callable[[], Work[str]]:
        if self._game.deal is not None:  # everyone who makes the same moves gets the same replies
            state = self._state
            seed = self._game.deal << 24 | state.round << 16 | state.turn << 8 | state.ask
        return partial(_think, self._as_seen(seed), level, seed)

    def hint_job(self, seed: int) -> Callable[[], Work[Hint]]:
        if len(self._state.legal) < 2:
            raise Refused("no_choice", "There is only one move, so there is nothing to advise.")
        return partial(coach.hint, self._as_seen(seed), seed)

    def _as_seen(self, seed: int) -> Game:
        """A copy that is dealt again, so that neither the game's seed nor the decks' order reaches a worker."""
        return Game._as_seen(self._state, self._state.seat, Rng(seed))

    def _checked(self, move: Move) -> int:
        if move.seat != self.to_move:
            raise Refused("not_your_turn", "It is not this seat's turn to decide.")
        name = move.name.removesuffix(ALL) if move.name.startswith("load ") else move.name
        action = self._state.pack.actions.get(name, c.NONE)
        if action not in self._state.legal:
            legal = ", ".join(self.legal([move.seat]))
            raise Refused("illegal_move", f"That move is not legal now. This seat can play: {legal}.")
        return action


def _think(game: Game, name: str, seed: int) -> Work[str]:
    level, _, style = name.partition(":")
    return game.action_name((yield from bots.make_bot(level, seed, style or None).choosing(game)))


def _day(given: Any) -> date:
    try:
        return date.fromisoformat(given)
    except (TypeError, ValueError):
        raise Refused("bad_options", "daily must be a day, such as 2027-01-31.") from None


class Huns(Rules):
    name = GAME
    players = PLAYERS
    bot_styles: Sequence[str] = bots.STYLES
    bots: Sequence[str] = bots.NAMES
    own_packs = tuple(EARLIER)
    uneven_options = ("opening", "road")

    @property
    def light_bots(self) -> Sequence[str]:
        return () if _ENGINE == "compiled" or _build.is_ready() else _SEARCHING

    def options(self, given: Json) -> Json:
        for key in given:
            if key not in ("hints", "lead", "pack", "banned", "daily", "opening", "road"):
                raise Refused("bad_options", f"Huns has no option {key[:40]!r}.")
        if not isinstance(hints := given.get("hints"), bool | None):
            raise Refused("bad_options", "hints must be true, false, or null for only when one person plays bots.")
        if (lead := given.get("lead", "first")) not in ("first", "lot"):
            raise Refused("bad_options", "lead must be first, for the first seat, or lot.")
        if given.get("daily") is not None:
            return {"hints": False, "lead": "lot", **pack_options({}), "daily": _day(given["daily"]).isoformat()}
        if given.get("road") is not None:
            return {"hints": hints, "lead": "lot", **pack_options({}), "road": road_option(given["road"])}
        return {"hints": hints, "lead": lead, **pack_options(given), **opening_option(given)}

    def check_pack(self, options: Json) -> None:
        checked_pack(options)
        if "road" in options or "opening" in options:
            check_opening(*pack_and_opening(options))

    def setup(self, players: int, options: Json, seed: int, carry: Json) -> Json:
        if players not in PLAYERS:
            raise Refused("bad_seats", f"Huns is for {PLAYERS[0]} to {PLAYERS[-1]} players.")
        if "daily" in options:
            seed, carry = _day(options["daily"]).toordinal(), {}
        lead = carry.get("lead", seed) % players if options.get("lead") == "lot" else 0
        pack, opening = pack_and_opening(options)
        # Through the same cache as `open`, which then has nothing left to read.
        head = head_of(numbered_from_json(json.dumps(pack.to_json()), players), seed, lead)
        head["options"] |= {key: options[key] for key in ("daily", "road") if key in options}
        if opening is not None:
            if len(opening["camps"]) != players:
                raise Refused("bad_seats", f"This opening is for {len(opening['camps'])} players.")
            head["options"]["opening"] = opening
        return head

    def open(self, setup: Json) -> HunsMatch:
        state, deal = state_of_head(setup), setup["seed"] if "daily" in setup["options"] else None
        return HunsMatch(RecordedGame(state, Rng(setup["seed"]), deal))

    def agrees(self, stored: Sequence[Json], replayed: Sequence[Json]) -> bool:
        return disagreement(stored, replayed) is None

    def material(self, setup: Json) -> Material:
        return _material(pack_of_head(setup))

    def review(self, record: Json, stand_in_steps: Collection[int]) -> Work[Review]:
        return coach.review(record, stand_in_steps)

    def tally(self, sheets: Sequence[Json]) -> Result:
        return tally(sheets)


RULES = Huns()
