"""A record as the replay page takes it: its stored events, held to the shapes and sizes that the page can draw."""

import gzip
from functools import cache
from typing import Annotated, Any, get_args, get_type_hints

import orjson
from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from tablee.core.match import Json, Refused
from tablee.core.work import Work
from tablee.huns.hosting._record_file import check_replay, damaged, record_in
from tablee.huns.hosting.match import RULES
from tablee.huns.records.format import RecordError, state_of_head
from tablee.huns.shapes import Event, Line, Recording

MAX_NUMBER = 2000  # far above any count or score, and small enough to draw

_SHAPES = {name: shape for shape in get_args(Event) for name in get_args(get_type_hints(shape)["type"])}
_SEAT_KEYS = {"seat", "victim", "only", "first", "active", "cursed_by", "winners"}
_CARD_KEYS = {"card", "cards", "curse", "off", "id"}
_BY_SEAT_KEYS = {"seats", "scores"}

_Names = Annotated[list[Annotated[str, Field(max_length=1000)] | None], Field(fail_fast=True)]


class _Step(BaseModel, strict=True):
    action: Any = None
    events: list[dict[str, Any]] = Field(fail_fast=True)


class _Shown(BaseModel, strict=True):
    names: _Names
    bots: _Names
    steps: list[_Step] = Field(min_length=1, fail_fast=True)


def recording_of(record: Json) -> Work[Recording]:
    """Applies no rule. Raises `Refused`."""
    try:
        material: Any = RULES.material(record)
        lead = state_of_head(record).lead
        shown = _Shown.model_validate(record)
    except (RecordError, ValidationError) as error:
        raise damaged(f"{_cause(error)}.") from None
    players, cards = record["players"], {card["id"] for card in material["cards"]}
    if not len(shown.names) == len(shown.bots) == players:
        raise damaged(f"'names' and 'bots' must each list {players} players.")
    steps = []
    for number, step in enumerate(shown.steps, 1):
        try:
            steps.append([_shaped(event) for event in step.events])
            _check_values("", steps[-1], players, cards)
        except ValueError as error:
            raise damaged(f"Step {number}: {_cause(error)}.") from None
        yield None
    if not steps[0] or steps[0][0]["type"] != "start":
        raise damaged("Step 1: the deal is missing.")
    line = Line(
        players=players, lead=lead, pack=record["pack"], bots=shown.bots, actions=[s.action for s in shown.steps]
    )
    return {"material": material, "names": shown.names, "bots": shown.bots, "steps": steps, "line": line}


def recording_of_file(content: bytes) -> Work[bytes]:
    """As JSON. Raises `Refused`."""
    record = record_in(content)
    recording = yield from recording_of(record)
    steps = recording["steps"]
    if record.get("result") and not any(event["type"] == "over" for events in steps for event in events):
        raise Refused("record_truncated", f"The game has a result, but its steps stop at step {len(steps)}.")
    yield from check_replay(record)
    return orjson.dumps(recording)


def zipped_recording(record: Json) -> Work[bytes]:
    """Compressed here, once for all who are waiting for it."""
    return gzip.compress(orjson.dumps((yield from recording_of(record))), 4)


def _cause(error: ValueError) -> str:
    if not isinstance(error, ValidationError):
        return str(error)
    finding = error.errors(include_input=False)[0]
    return f"'{'.'.join(map(str, finding['loc']))}': {finding['msg']}"


@cache
def _adapter(kind: str) -> TypeAdapter[Any]:
    return TypeAdapter(_SHAPES[kind])


def _shaped(stored: Json) -> Any:
    """Leaves out the keys that its type does not have. What remains holds no free text but the ids of cards."""
    kind = stored.get("type")
    if not isinstance(kind, str) or kind not in _SHAPES:
        raise ValueError("an event has no known 'type'")
    return _adapter(kind).validate_python(stored, strict=True)


def _check_values(key: str, value: object, players: int, cards: set[str]) -> None:
    if isinstance(value, dict):
        for inner, each in value.items():
            _check_values(inner, each, players, cards)
    elif isinstance(value, list):
        if key in _BY_SEAT_KEYS and len(value) != players:
            raise ValueError(f"'{key}' must list {players} players")
        for each in value:
            _check_values(key, each, players, cards)
    elif isinstance(value, str) and key in _CARD_KEYS and value not in cards:
        raise ValueError(f"the pack has no card {value[:40]!r}")
    elif isinstance(value, int) and key in _SEAT_KEYS and not 0 <= value < players:
        raise ValueError(f"there is no seat {value!r:.40}")
    elif isinstance(value, int) and abs(value) > MAX_NUMBER:
        raise ValueError(f"'{key}' is beyond {MAX_NUMBER}")
