"""A record's file as the replay page takes it."""

from collections.abc import Sequence
from typing import Any, get_args

from tablee.core.match import Json, Refused
from tablee.core.record_file import cut_short, damaged, labels_in, record_in
from tablee.core.work import Work, listed
from tablee.topthat import Card, Stack, judge
from tablee.topthat.race.options import PLAYERS
from tablee.topthat.race.state import State
from tablee.topthat.shapes import CallInfo, CardFate, FaultInfo, Outcome, Recording, RoundEnd, RoundEnded, Ruling, Stars
from tablee.topthat.stacking.deck import DECK_SIZE
from tablee.topthat.table.match import RULES, RULES_VERSION

_NUMBERS = range(1 << 31)
# A file may hold anything anywhere.
_MALFORMED = (AssertionError, AttributeError, LookupError, RecursionError, TypeError, ValueError)


def recording_of_file(content: bytes) -> Work[Recording]:
    """Its rounds come from its replay, so no event or key of a later version reaches the page. Raises `Refused`."""
    record = record_in(content, RULES.name, RULES_VERSION)
    try:
        state = _before_the_game(record)
    except (*_MALFORMED, Refused) as error:
        raise damaged(f"Its set-up: {_cause(error)}.") from None
    stars, steps = state.options["stars"], record.get("steps")
    rounds: list[RoundEnded] = []
    if not isinstance(steps, list) or not steps:
        raise damaged("It has no 'steps'.")
    for number, step in enumerate(steps, 1):
        try:
            made = yield from listed(_applied(state, change) for change in step["action"]["changes"])
            events = [event for some in made for event in some]
            if not RULES.agrees(step["events"], events):
                raise ValueError("its moves or scores differ from the replay's")
            ended = (event for event in events if event["type"] == "round_ended")
            rounds += yield from listed(_checked(event, state.seats, stars) for event in ended)
        except _MALFORMED as error:
            raise damaged(f"Step {number}: {_cause(error)}.") from None
    if result := record.get("result"):
        if state.phase != "over":
            raise cut_short(len(steps))
        stated = [result.get("scores"), result.get("winners")] if isinstance(result, dict) else None
        if stated != [list(state.won), list(state.winners)]:
            raise damaged("Its 'result' is not what its steps lead to.")
    return Recording(names=labels_in(record, "names"), bots=labels_in(record, "bots"), stars=stars, rounds=rounds)


def _cause(error: Exception) -> str:
    if isinstance(error, KeyError):
        return f"{error} is missing"
    if isinstance(error, Refused):
        return error.message.rstrip(".")
    return str(error) if isinstance(error, ValueError) else "a value is of the wrong kind, or out of its place"


def _before_the_game(record: Json) -> State:
    """A replay needs no option but the meaning of the stars, so it does not mind those of a later version."""
    _one_of(PLAYERS, record, "players")
    return RULES.open({**record, "options": {"stars": record["options"].get("stars", "full")}, "handicap": None}).state


def _applied(state: State, change: Json) -> list[Any]:
    """A state that stays small keeps each change cheap."""
    if "seat" in change:
        _one_of(state.seats, change, "seat")
    if len(change.get("seats", ())) > len(state.seats) or not set(change.get("seats", ())) <= set(state.seats):
        raise ValueError("'seats' names a seat that the table lacks")
    events = state.apply(change, 0)
    if max(len(state.calls), len(state.rulings)) > len(state.seats) or len(state.deck) > DECK_SIZE:
        raise ValueError("there are more calls than players, or more cards than a deck holds")
    return events


def _checked(event: Json, seats: range, stars: Stars) -> RoundEnded:
    card, outcome = Card.parse(event["card"]), event["outcome"]
    calls = [_checked_call(call, card, seats, stars) for call in event["calls"]]
    rulings = [_checked_ruling(ruling, seats) for ruling in event.get("rulings", ())]
    right = [call["seat"] for call in calls if not call["faults"]] + [it["seat"] for it in rulings if it["right"]]
    winner = _one_of([None, *right], outcome, "winner")
    ended = RoundEnded(
        type="round_ended",
        round=event["round"],
        card=str(card),
        difficulty=_one_of(_NUMBERS, event, "difficulty"),
        calls=calls,
        outcome=Outcome(
            end=_one_of(get_args(RoundEnd), outcome, "end"),
            winner=winner,
            stack=str(Stack.parse(outcome["stack"])),
            elapsed_ms=None if winner is None else _one_of(_NUMBERS, outcome, "elapsed_ms"),
            fate=_one_of(get_args(CardFate), outcome, "fate"),
        ),
    )
    if rulings:
        ended["rulings"] = rulings
    if "points" in outcome:
        points = zip(seats, outcome["points"], strict=True)
        ended["outcome"]["points"] = [_one_of(range(3), {"points": each}, "points") for _, each in points]
    return ended


def _checked_ruling(ruling: Json, seats: range) -> Ruling:
    return Ruling(
        seat=_one_of(seats, ruling, "seat"),
        elapsed_ms=_one_of(_NUMBERS, ruling, "elapsed_ms"),
        right=_one_of((True, False), ruling, "right"),
        tries=_one_of(_NUMBERS, ruling, "tries"),
    )


def _checked_call(call: Json, card: Card, seats: range, stars: Stars) -> CallInfo:
    stack = Stack.parse(call["stack"])
    faults = [FaultInfo(kind=fault.kind, piece=fault.piece) for fault in judge(card, stack, stars).faults]
    if bool(faults) != bool(call["faults"]):
        raise ValueError(f"the stack '{stack}' was misjudged for the card '{card}'")
    seat, elapsed_ms = _one_of(seats, call, "seat"), _one_of(_NUMBERS, call, "elapsed_ms")
    checked = CallInfo(seat=seat, stack=str(stack), elapsed_ms=elapsed_ms, faults=faults)
    return {**checked, "tries": _one_of(_NUMBERS, call, "tries")} if "tries" in call else checked


def _one_of(allowed: Sequence[object], within: Json, key: str) -> Any:
    value = within[key]
    if type(value) not in {type(allowed[0]), type(allowed[-1])} or value not in allowed:  # 1.0 and True equal 1
        raise ValueError(f"'{key}' cannot be {value!r:.40}")
    return value
