"""Checks that a Huns record can be shown. It applies no rule, so a change of rules leaves old games as they were."""

from collections import Counter
from functools import cache
from typing import Annotated, Any, get_args, get_type_hints

from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from tablee.core.match import Json, Refused
from tablee.huns import RecordError
from tablee.huns.hosting._record_file import foreign
from tablee.huns.hosting.match import RULES as HUNS
from tablee.huns.shapes import Event, Recording

MAX_NUMBER = 2000  # far above any count or score, and small enough to draw

_SHAPES = {name: shape for shape in get_args(Event) for name in get_args(get_type_hints(shape)["type"])}
_SEAT_KEYS = {"seat", "victim", "only", "first", "active", "cursed_by", "winners"}
_CARD_KEYS = {"card", "cards", "curse", "off", "id"}
_BY_SEAT_KEYS = {"seats", "scores"}

_Name = Annotated[str, Field(max_length=1000)] | None


class _Step(BaseModel, strict=True):
    events: list[dict[str, Any]]


class _Result(BaseModel, strict=True):
    scores: list[int]
    winners: list[int]


class _Record(BaseModel, strict=True):
    format: int = Field(ge=1)
    rules: int = Field(ge=1)
    players: int = Field(ge=2, le=4)
    pack: dict[str, Any]
    names: list[_Name]
    bots: list[_Name]
    steps: list[_Step] = Field(min_length=1, fail_fast=True)
    result: _Result | None


class _Fault(ValueError):
    """What is wrong with one event."""


def _damaged(message: str) -> Refused:
    return Refused("record_damaged", message[:300])


def _first_finding(error: ValidationError) -> str:
    finding = error.errors(include_input=False)[0]
    return f"'{'.'.join(map(str, finding['loc']))}': {finding['msg']}"


def recording_of(record: Any) -> Recording:
    """Raises `Refused`, with a code for each cause."""
    checked = _checked_head(record)
    try:
        material: Any = HUNS.material({**HUNS.setup(checked.players, {}, 0, {}), "pack": checked.pack})
    except RecordError as error:
        raise _damaged(str(error)) from None
    audit = _Audit(checked.players, {card["id"] for card in material["cards"]})
    steps = []
    for number, step in enumerate(checked.steps, 1):
        try:
            steps.append([audit.read(event) for event in step.events])
        except _Fault as fault:
            raise _damaged(f"Step {number}: {fault}.") from None
    if not steps[0]:
        raise _damaged("Step 1: the deal is missing.")
    if checked.result and not audit.result:
        raise Refused("record_truncated", f"The game has a result, but its steps stop at step {len(steps)}.")
    if checked.result != audit.result:
        raise _damaged("The 'result' is not that of the last step.")
    return {"material": material, "names": checked.names, "bots": checked.bots, "steps": steps}


def _checked_head(record: Any) -> _Record:
    if not isinstance(record, dict) or not isinstance(record.get("game"), str) or "format" not in record:
        raise foreign()
    if record["game"] != HUNS.name:
        raise Refused("record_other_game", f"This is a record of {record['game'][:40]!r}, not of Huns.")
    ours = HUNS.setup(2, {}, 0, {})
    for key in ("format", "rules"):
        if type(record.get(key)) is int and record[key] > ours[key]:
            raise Refused("record_too_new", f"Its '{key}' is {record[key]}; this server reads up to {ours[key]}.")
    try:
        checked = _Record.model_validate(record)
    except ValidationError as error:
        raise _damaged(f"{_first_finding(error)}.") from None
    if not len(checked.names) == len(checked.bots) == checked.players:
        raise _damaged(f"'names' and 'bots' must each list {checked.players} players.")
    return checked


@cache
def _adapter(kind: str) -> TypeAdapter[Any]:
    return TypeAdapter(_SHAPES[kind])


class _Audit:
    """Reads events in order and keeps count of what they move, which shows up a step that is lost or doubled."""

    def __init__(self, players: int, cards: set[str]) -> None:
        self.result: _Result | None = None
        self._players, self._cards = players, cards
        self._started = False
        self._dice: set[str] = set()
        self._cubes: dict[str, Counter[str]] = {}
        self._looking = 0
        self._totals: list[int] = []

    def read(self, stored: Json) -> Any:
        kind = stored.get("type")
        if not isinstance(kind, str) or kind not in _SHAPES:
            raise _Fault("an event has no known 'type'")
        try:
            event = _adapter(kind).validate_python(stored, strict=True)
        except ValidationError as error:
            raise _Fault(_first_finding(error)) from None
        if self._started == (kind == "start"):
            raise _Fault("the deal must come first, and once")
        if self.result:
            raise _Fault("it follows the end of the game")
        self._check_values("", event)
        self._count(event)
        return event

    def _check_values(self, key: str, value: object) -> None:
        if isinstance(value, dict):
            for inner, each in value.items():
                self._check_values(inner, each)
        elif isinstance(value, list):
            if key in _BY_SEAT_KEYS and len(value) != self._players:
                raise _Fault(f"'{key}' must list {self._players} players")
            for each in value:
                self._check_values(key, each)
        elif isinstance(value, str) and key in _CARD_KEYS and value not in self._cards:
            raise _Fault(f"the pack has no card {value[:40]!r}")
        elif isinstance(value, int) and key in _SEAT_KEYS and not 0 <= value < self._players:
            raise _Fault(f"there is no seat {value}")
        elif isinstance(value, int) and abs(value) > MAX_NUMBER:
            raise _Fault(f"'{key}' is beyond {MAX_NUMBER}")

    def _count(self, event: Json) -> None:
        match event["type"]:
            case "start" | "undo":
                board = event["board"]
                self._started, self._dice, self._looking = True, set(board["dice"]), board["looking"]
                self._cubes = {"reserve": Counter(board["reserve"]), "hand": Counter(board["holding"])}
                self._totals = [camp["score"]["total"] for camp in board["seats"]]
            case "round":
                _expect(not self._dice, "dice")
                self._dice = set(event["dice"])
            case "turn":
                _expect(not self._cubes["hand"].total(), "cubes")
                _expect(not self._looking, "cards")
            case "die":
                _expect(event["colour"] in self._dice, "dice")
                self._dice.remove(event["colour"])
            case "cubes":
                for spot, sign in ((event["source"], -1), (event["target"], 1)):
                    if (heap := self._cubes.get(spot["at"])) is not None:
                        heap[event["colour"]] += sign * event["count"]
                        _expect(heap[event["colour"]] >= 0, "cubes")
            case "draw":
                self._looking = event["count"]
            case "keep":
                _expect(self._looking == event["returned"] + 1, "cards")
                self._looking = 0
            case "score":
                self._totals[event["seat"]] = event["score"]["total"]
            case "over":
                outcome = event["outcome"]
                _expect([score["total"] for score in outcome["scores"]] == self._totals, "scores")
                self.result = _Result(scores=self._totals, winners=outcome["winners"])


def _expect(holds: bool, things: str) -> None:
    if not holds:
        raise _Fault(f"the {things} do not add up, so a step is missing or changed")
