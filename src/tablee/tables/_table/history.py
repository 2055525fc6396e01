"""A table's stored entries: what each holds, and rebuilding a game from them."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from typing_extensions import TypedDict

from tablee.core.match import Coaching, Json, Match, Rules
from tablee.core.work import Work, begin, listed
from tablee.tables._table.state import TableState
from tablee.tables.services import JsonCodec
from tablee.tables.shapes import Notice
from tablee.tables.store import Entry


class StoredStep(TypedDict):
    action: Any
    events: Sequence[Json]


class Body(TypedDict, total=False):
    """An entry with none of these marks a change of the table's state alone."""

    setup: Json
    step: StoredStep
    notice: Notice
    final_view: Json  # so that a finished game opens with no rule applied


class History:
    """What a table keeps of its past while it is in memory. The log is held as JSON, ready to send."""

    def __init__(self, json: JsonCodec) -> None:
        self._json = json
        self.version = -1
        self.game_version = 0  # of the last step: a move that answers an older version is stale
        self.final_view: Json | None = None
        self._steps = 0
        self._with_stand_in: set[int | None] = set()
        self._minded_steps = Counter[int | None]()
        self._lines: list[tuple[bytes, dict[int, bytes]]] = []

    def __len__(self) -> int:
        return len(self._lines)

    def add(self, body: Body) -> None:
        self.version += 1
        self.final_view = body.get("final_view", self.final_view)
        events = body["step"]["events"] if "step" in body else ()
        if "step" in body:
            self.game_version, self._steps = self.version, self._steps + 1
            for seat in self._with_stand_in:
                self._minded_steps[seat] += 1
        _note_stand_ins(self._with_stand_in, body)
        if events or "notice" in body:
            seats = {event["only"] for event in events if "only" in event}
            self._lines.append((self._line(body, events, None), {s: self._line(body, events, s) for s in seats}))

    def was_minded(self, seat: int) -> bool:
        """Whether a stand-in held that seat for most of the game."""
        return 2 * self._minded_steps[seat] > self._steps

    def log(self, seats: Sequence[int], start: int) -> bytes:
        """The lines from `start` on, as a device with these seats may read them."""
        lines = (
            next((private[seat] for seat in seats if seat in private), public)
            for public, private in self._lines[start:]
        )
        return b"[" + b",".join(lines) + b"]"

    def _line(self, body: Body, events: Sequence[Json], seat: int | None) -> bytes:
        seen = [event for event in events if event.get("only", seat) == seat]
        line = self._json.dumps({"version": self.version, "events": seen, "notice": body.get("notice")})
        return bytes(memoryview(line))  # an encoder's own result may keep kilobytes to spare


def bodies_of(loads: Callable[[str], Any], entries: Sequence[Entry], first: int = 0) -> Iterator[Body]:
    if not entries or [entry.version for entry in entries] != list(range(first, first + len(entries))):
        raise ValueError("an entry is missing")
    return (loads(entry.body) for entry in entries)


def replay(rules: Rules, body: Body, match: Match[Any] | None) -> Match[Any] | None:
    """Plays the entry's step, if it has one, on that match or on the one that it sets up."""
    if "setup" in body:
        match = rules.open(body["setup"])
    if "step" in body:
        if match is None:
            raise ValueError("the set-up is missing")
        if not rules.agrees(body["step"]["events"], match.replay(body["step"]["action"])):
            raise ValueError("a step does not replay as it was played")
    return match


def replayed(rules: Rules, bodies: Sequence[Body], before: Match[Any] | None) -> Match[Any] | None:
    """The match after these entries, or None if they hold no step. `before` is left as it was."""
    if not any("step" in body for body in bodies):
        return None
    match = None if before is None else before.copy()
    for body in bodies:
        match = replay(rules, body, match)
    return match


def stand_in_steps(bodies: Sequence[Body], entries: Sequence[Entry]) -> set[int]:
    """The steps of the record, from 1, that came while a stand-in held the seat to move, or that a default made."""
    with_stand_in: set[int | None] = set()
    found, step = set(), 0
    for body, before in zip(bodies[1:], entries, strict=False):
        if "step" in body:
            step += 1
            if before.to_move in with_stand_in or ("notice" in body and body["notice"]["kind"] == "default"):
                found.add(step)
        _note_stand_ins(with_stand_in, body)
    return found


def _note_stand_ins(seats: set[int | None], body: Body) -> None:
    if (notice := body.get("notice")) is not None:
        if notice["kind"] in ("stand_in", "timed_out", "resigned"):
            seats.add(notice["seat"])
        elif notice["kind"] == "back":
            seats.discard(notice["seat"])


def record_of(state: TableState, bodies: Sequence[Body]) -> Json:
    return {
        **next(body["setup"] for body in bodies if "setup" in body),
        "names": [seat.name for seat in state.seats],
        "bots": [seat.bot if seat.device is None else None for seat in state.seats],
        "steps": [body["step"] for body in bodies if "step" in body],
        "result": state.result,
    }


def on_record(
    make: Callable[[Json], object],
    loads: Callable[[str], Any],
    dumps: Callable[[Any], bytes],
    state: TableState,
    entries: Sequence[Entry],
) -> Work[bytes]:
    """A worker's job, which spares the server from parsing the entries."""
    bodies = yield from listed(bodies_of(loads, entries))
    return dumps((yield from begin(partial(make, record_of(state, bodies)))))


def reviewed(rules: Coaching, loads: Callable[[str], Any], state: TableState, entries: Sequence[Entry]) -> Work[Json]:
    """Likewise."""
    bodies = yield from listed(bodies_of(loads, entries))
    return (yield from rules.review(record_of(state, bodies), stand_in_steps(bodies, entries)))
