"""A game's record: its head, which holds the whole pack, then each step with its events."""

import json
from typing import Any, Final

from tablee.core.match import RECORD_FORMAT, Json
from tablee.core.rng import Generator, Rng
from tablee.core.work import Work, finish
from tablee.huns.packs import PackError
from tablee.huns.packs.numbering import numbered_from_json, original
from tablee.huns.records.agreement import disagreement
from tablee.huns.records.history import History
from tablee.huns.records.recorded_game import RecordedGame
from tablee.huns.records.steps import RESIGNATION, UNDO, BadStep, StepWriter, replay_step
from tablee.huns.rules import codes as c
from tablee.huns.rules.names import PLAYERS
from tablee.huns.rules.numbered_pack import NumberedPack
from tablee.huns.rules.score import scores, winners
from tablee.huns.rules.state import State, new_state

GAME: Final = "huns"
RULES_VERSION: Final = 1


class RecordError(ValueError):
    """Says where a record is damaged, or why this version cannot read it."""


def head_of(pack: NumberedPack, seed: int, lead: int = 0) -> dict[str, Any]:
    return {
        "format": RECORD_FORMAT,
        "game": GAME,
        "rules": RULES_VERSION,
        "players": pack.players,
        "options": {"lead": lead} if lead else {},
        "seed": seed,
        "pack": original(pack).to_json(),
    }


def pack_of_head(head: Json) -> NumberedPack:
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
        return numbered_from_json(json.dumps(head["pack"]), head["players"])
    except (PackError, TypeError, RecursionError) as error:
        raise RecordError(f"the record's pack is damaged: {error}") from error


def state_of_head(head: Json) -> State:
    """The table before the deal. Raises `RecordError`."""
    pack = pack_of_head(head)
    options = head.get("options")
    lead = options.get("lead", 0) if isinstance(options, dict) else 0
    if type(lead) is not int or not 0 <= lead < pack.players:
        raise RecordError("the record's 'lead' must be one of its seats")
    return _laid(pack, lead, _opening_of(head))


def _opening_of(head: Json) -> object:
    return options.get("opening") if isinstance(options := head.get("options"), dict) else None


def _laid(pack: NumberedPack, lead: int, opening: object) -> State:
    state = new_state(pack, lead)
    if opening is not None:
        # Imported here, so that the engine alone does not load the library that checks it.
        from tablee.huns.records.opening import BadOpening, lay_opening

        try:
            lay_opening(state, opening)
        except BadOpening as error:
            raise RecordError(f"the record's 'opening' is damaged: {error}") from None
    return state


def result_of(state: State) -> dict[str, list[int]] | None:
    return {"scores": scores(state), "winners": winners(state)} if state.ask == c.OVER else None


def write_record(pack: NumberedPack, seed: int, lead: int, history: History) -> dict[str, Any]:
    """Plays the game again to learn its events, which spares `Game` from noting them as it goes."""
    head, state = head_of(pack, seed, lead), _laid(pack, lead, history.opening)
    if history.opening is not None:
        head["options"]["opening"] = history.opening
    plays: list[tuple[int, list[int]]] = [(c.NONE, [])]
    for entry in history.whole():
        if entry < 0:
            plays[-1][1].append(~entry)
        else:
            plays.append((entry, []))
    game = RecordedGame(state, Rng(seed))
    steps = []
    for entry, outcomes in plays:
        writer = StepWriter(game, outcomes)
        if entry == c.NONE:
            writer.start()
        elif entry == UNDO:
            writer.undo()
        elif entry >= RESIGNATION:
            writer.resign((entry - RESIGNATION) // 2, entry % 2 == 1)
        else:
            writer.move(entry)
        step = writer.finish()
        steps.append({"action": step.action, "events": step.events})
    nobody = [None] * pack.players
    record = {**head, "names": nobody, "bots": nobody, "steps": steps, "result": result_of(game.state)}
    unshared: dict[str, Any] = json.loads(json.dumps(record))
    return unshared


def read_record(record: Json, count: int | None) -> tuple[State, Generator, int, History]:
    """The state, generator, seed and history after `count` steps. Raises `RecordError`."""
    return finish(reading(record, count))


def reading(record: Json, count: int | None) -> Work[tuple[State, Generator, int, History]]:
    """The same, as work that can be paused."""
    if not isinstance(record, dict):
        raise RecordError("a record is a JSON object, as json.load returns it")
    game = RecordedGame(state_of_head(record), Rng(record["seed"]))
    steps = record.get("steps")
    if not isinstance(steps, list) or not steps:
        raise RecordError("the record has no 'steps'")
    if count is not None and not 1 <= count <= len(steps):
        raise RecordError(f"the record has steps 1 to {len(steps)}; there is no step {count}")
    history = History([], _opening_of(record))
    for number, stored in enumerate(steps[:count], 1):
        try:
            if not isinstance(stored, dict):
                raise BadStep("it is not an object")
            writer, step = replay_step(game, stored.get("action"))
            if cause := disagreement(stored.get("events"), step.events):
                raise BadStep(cause)
        except BadStep as error:
            raise RecordError(f"step {number} of the record is damaged: {error}") from None
        history.steps += writer.history
        yield None
    result = record.get("result")
    stated = {key: result.get(key) for key in ("scores", "winners")} if isinstance(result, dict) else result
    if count is None and stated != result_of(game.state):
        raise RecordError("the record's 'result' is not what its steps lead to: some may be missing")
    return game.state, game.rng, record["seed"], history
