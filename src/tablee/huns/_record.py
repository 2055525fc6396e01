"""A game's record: its head, which holds the whole pack, then each step with its events."""

import json
from typing import Any, Final

from tablee.core.match import RECORD_FORMAT, Json
from tablee.core.rng import Generator, Rng
from tablee.huns import _codes as c
from tablee.huns._course import Course
from tablee.huns._kit import Kit, kit_from_json
from tablee.huns._pack import PackError
from tablee.huns._score import scores, winners
from tablee.huns._state import State, new_state
from tablee.huns._steps import RESIGNATION, UNDO, BadStep, Scribe, replay_step
from tablee.huns._vocabulary import PLAYERS

GAME: Final = "huns"
RULES_VERSION: Final = 1


class RecordError(ValueError):
    """Says where a record is damaged, or why this version cannot read it."""


def head_of(kit: Kit, seed: int) -> dict[str, Any]:
    return {
        "format": RECORD_FORMAT,
        "game": GAME,
        "rules": RULES_VERSION,
        "players": kit.players,
        "options": {},
        "seed": seed,
        "pack": kit.pack.to_json(),
    }


def kit_of_head(head: Json) -> Kit:
    """Checks a record's head. Raises `RecordError`."""
    for key, expected in (("game", GAME), ("format", RECORD_FORMAT), ("rules", RULES_VERSION)):
        if head.get(key) != expected:
            raise RecordError(f"the record's '{key}' is {head.get(key)!r:.40}; this version reads {expected!r}")
    if type(head.get("players")) is not int or head["players"] not in PLAYERS:
        raise RecordError(f"the record's 'players' must be from {PLAYERS[0]} to {PLAYERS[-1]}")
    if type(head.get("seed")) is not int:
        raise RecordError("the record's 'seed' must be a whole number")
    if not isinstance(head.get("pack"), dict):
        raise RecordError("the record has no 'pack'")
    try:
        return kit_from_json(json.dumps(head["pack"]), head["players"])
    except (PackError, TypeError, RecursionError) as error:
        raise RecordError(f"the record's pack is damaged: {error}") from error


def _result(state: State) -> dict[str, list[int]] | None:
    return {"scores": scores(state), "winners": winners(state)} if state.ask == c.OVER else None


def write_record(kit: Kit, seed: int, history: list[int]) -> dict[str, Any]:
    """Plays the game again to learn its events, which spares `Game` from noting them as it goes."""
    plays: list[tuple[int, list[int]]] = [(c.NONE, [])]
    for entry in history:
        if entry < 0:
            plays[-1][1].append(~entry)
        else:
            plays.append((entry, []))
    course = Course(new_state(kit), Rng(seed))
    steps = []
    for entry, outcomes in plays:
        scribe = Scribe(course, outcomes)
        if entry == c.NONE:
            scribe.start()
        elif entry == UNDO:
            scribe.undo()
        elif entry >= RESIGNATION:
            scribe.resign((entry - RESIGNATION) // 2, entry % 2 == 1)
        else:
            scribe.move(entry)
        step = scribe.finish()
        steps.append({"action": step.action, "events": step.events})
    nobody = [None] * kit.players
    record = {**head_of(kit, seed), "names": nobody, "bots": nobody, "steps": steps, "result": _result(course.state)}
    unshared: dict[str, Any] = json.loads(json.dumps(record))
    return unshared


def read_record(record: Json, count: int | None) -> tuple[State, Generator, int, list[int]]:
    """The state, generator, seed and history after `count` steps. Each step must give the events that it holds."""
    if not isinstance(record, dict):
        raise RecordError("a record is a JSON object, as json.load returns it")
    course = Course(new_state(kit_of_head(record)), Rng(record["seed"]))
    steps = record.get("steps")
    if not isinstance(steps, list) or not steps:
        raise RecordError("the record has no 'steps'")
    if count is not None and not 1 <= count <= len(steps):
        raise RecordError(f"the record has steps 1 to {len(steps)}; there is no step {count}")
    history: list[int] = []
    for number, stored in enumerate(steps[:count], 1):
        try:
            if not isinstance(stored, dict):
                raise BadStep("it is not an object")
            scribe, step = replay_step(course, stored.get("action"))
            if step.events != stored.get("events"):
                raise BadStep("its events are not those that the rules give")
        except BadStep as error:
            raise RecordError(f"step {number} of the record is damaged: {error}") from None
        history += scribe.history
    if count is None and record.get("result") != _result(course.state):
        raise RecordError("the record's 'result' is not what its steps lead to: some may be missing")
    return course.state, course.rng, record["seed"], history
