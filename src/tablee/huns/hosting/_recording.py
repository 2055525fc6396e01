"""A record as the replay page takes it: its stored events, held to the shapes and sizes that the page can draw."""

import gzip
from functools import cache
from typing import Any, get_args, get_type_hints

import orjson
from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from tablee.core.match import Json
from tablee.core.record_file import cut_short, damaged, labels_in
from tablee.core.work import Work
from tablee.huns.hosting import _analysis
from tablee.huns.hosting._record_file import check_replay, line_of, record_in
from tablee.huns.hosting.match import RULES
from tablee.huns.records.format import RecordError
from tablee.huns.shapes import Event, Recording

MAX_NUMBER = 2000  # far above any count or score, and small enough to draw

_SHAPES = {name: shape for shape in get_args(Event) for name in get_args(get_type_hints(shape)["type"])}
_SEAT_KEYS = {"seat", "victim", "only", "first", "active", "cursed_by", "winners"}
_CARD_KEYS = {"card", "cards", "curse", "off", "id"}
_BY_SEAT_KEYS = {"seats", "scores"}


class _Step(BaseModel, strict=True):
    events: list[dict[str, Any]] = Field(fail_fast=True)


class _Shown(BaseModel, strict=True):
    steps: list[_Step] = Field(min_length=1, fail_fast=True)


def recording_of(record: Json) -> Work[Recording]:
    """Applies no rule, unless an event has lost a key or has a value that is new to this version. Raises `Refused`."""
    try:
        material: Any = RULES.material(record)
        shown = _Shown.model_validate(record)
        line = line_of(record)
    except (RecordError, ValidationError) as error:
        raise damaged(f"{_cause(error)}.") from None
    names, cards = labels_in(record, "names"), {card["id"] for card in material["cards"]}
    steps: list[Any] = []
    for number, step in enumerate(shown.steps, 1):
        try:
            steps.append(_shaped(step.events))
            _check_values("", steps[-1], record["players"], cards)
        except ValueError as error:
            raise damaged(f"Step {number}: {error}.") from None
        yield None
    if None in steps:
        yield from check_replay(record)
        replayed = yield from _analysis.steps(line)
        steps = [step["events"] if own is None else own for own, step in zip(steps, replayed, strict=True)]
    if not steps[0] or steps[0][0]["type"] != "start":
        raise damaged("Step 1: the deal is missing.")
    _recount_undos(steps)
    return {"material": material, "names": names, "bots": line["bots"], "steps": steps, "line": line}


def recording_of_file(content: bytes) -> Work[bytes]:
    """As JSON. Raises `Refused`."""
    record = record_in(content)
    recording = yield from recording_of(record)
    steps = recording["steps"]
    if record.get("result") and not any(event["type"] == "over" for events in steps for event in events):
        raise cut_short(len(steps))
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


def _shaped(stored: list[dict[str, Any]]) -> list[Any] | None:
    """Leaves out the types and keys that this version lacks, so that no free text remains but the ids of cards.

    None if an event does not fit its type.
    """
    if not all(isinstance(event.get("type"), str) for event in stored):
        raise ValueError("an event has no 'type'")
    try:
        return [_adapter(it["type"]).validate_python(it, strict=True) for it in stored if it["type"] in _SHAPES]
    except ValidationError:
        return None


def _recount_undos(steps: list[list[Any]]) -> None:
    """An undo takes back one step, which it gives as a number of events: that must not count those left out."""
    standing: list[int] = []
    for events in steps:
        undo = next((event for event in events if event["type"] == "undo"), None)
        if undo is None:
            standing.append(len(events))
        elif standing:
            undo["events"] = standing.pop()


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
