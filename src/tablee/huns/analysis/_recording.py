"""A record as the replay page takes it: its stored events, held to the shapes and sizes that the page can draw."""

from typing import Annotated, Any

from annotated_types import MinLen
from typing_extensions import TypedDict

from tablee.core.checks import Malformed, by_type, checked
from tablee.core.match import Json
from tablee.core.record_file import cut_short, damaged, labels_in, record_in
from tablee.core.work import Work
from tablee.huns.analysis import _line
from tablee.huns.analysis.shapes import Line, Recording
from tablee.huns.events.shapes import Event
from tablee.huns.records.format import GAME, RULES_VERSION, RecordError, reading, state_of_head
from tablee.huns.records.steps import known_part
from tablee.huns.table.match import RULES

MAX_NUMBER = 2000  # far above any count or score, and small enough to draw

_SHAPES = by_type(Event)
_SEAT_KEYS = {"seat", "victim", "only", "first", "active", "cursed_by", "winners"}
_CARD_KEYS = {"card", "cards", "curse", "off", "id"}
_BY_SEAT_KEYS = {"seats", "scores"}


class _Step(TypedDict):
    events: list[dict[str, Any]]


class _Shown(TypedDict):
    steps: Annotated[list[_Step], MinLen(1)]


def recording_of(record: Json) -> Work[Recording]:
    """Applies no rule, unless an event has lost a key or has a value that is new to this version. Raises `Refused`."""
    try:
        material: Any = RULES.material(record)
        shown = checked(_Shown, record)
        line = _line_of(record)
    except (RecordError, Malformed) as error:
        raise damaged(f"{error}.") from None
    names, cards = labels_in(record, "names"), {card["id"] for card in material["cards"]}
    steps: list[Any] = []
    for number, step in enumerate(shown["steps"], 1):
        try:
            steps.append(_shaped(step["events"]))
            _check_values("", steps[-1], record["players"], cards)
        except ValueError as error:
            raise damaged(f"Step {number}: {error}.") from None
        yield None
    if None in steps:
        yield from _check_replay(record)
        replayed = yield from _line.steps(line)
        steps = [step["events"] if own is None else own for own, step in zip(steps, replayed, strict=True)]
    if not steps[0] or steps[0][0]["type"] != "start":
        raise damaged("Step 1: the deal is missing.")
    _recount_undos(steps)
    return {"material": material, "names": names, "bots": line["bots"], "steps": steps, "line": line}


def recording_of_file(content: bytes) -> Work[Recording]:
    """Raises `Refused`."""
    record = record_in(content, GAME, RULES_VERSION)
    recording = yield from recording_of(record)
    steps = recording["steps"]
    if record.get("result") and not any(event["type"] == "over" for events in steps for event in events):
        raise cut_short(len(steps))
    yield from _check_replay(record)
    return recording


def _check_replay(record: Json) -> Work[None]:
    try:
        yield from reading(record, None)
    except RecordError as error:
        raise damaged(str(error)) from None


def _line_of(record: Json) -> Line:
    actions = [known_part(it) if isinstance(it := step.get("action"), dict) else {} for step in record["steps"]]
    lead, bots = state_of_head(record).lead, labels_in(record, "bots")
    line = Line(players=record["players"], lead=lead, pack=record["pack"], bots=bots, actions=actions)
    if isinstance(options := record.get("options"), dict) and "opening" in options:
        line["opening"] = options["opening"]
    return line


def _shaped(stored: list[dict[str, Any]]) -> list[Any] | None:
    """Leaves out the types and keys that this version lacks, so that no free text remains but the ids of cards.

    None if an event does not fit its type.
    """
    if not all(isinstance(event.get("type"), str) for event in stored):
        raise ValueError("an event has no 'type'")
    try:
        return [checked(_SHAPES[it["type"]], it) for it in stored if it["type"] in _SHAPES]
    except Malformed:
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
