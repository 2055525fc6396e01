"""The options that belong to the table rather than to its game."""

from collections.abc import Sequence
from typing import Any, Protocol, runtime_checkable

from tablee.core.match import Json, Refused, Rules
from tablee.tables._table.state import TableState

TURN_SECONDS = range(1, 7 * 24 * 3600 + 1)


@runtime_checkable
class Uneven(Protocol):
    """Rules with options that favour some seats, so that such a game has no place in a room's standings."""

    uneven_options: Sequence[str]


def uneven_option(rules: Rules, options: Json) -> str | None:
    names = rules.uneven_options if isinstance(rules, Uneven) else ()
    return next((name for name in names if options.get(name) is not None), None)


def require_even(rules: Rules, options: Json) -> None:
    if name := uneven_option(rules, options):
        raise Refused("bad_options", f"A game with the option {name} cannot count in a room.")


def check_bots(rules: Rules, state: TableState) -> None:
    if any(seat.bot for seat in state.seats):
        rules.check_bots(state.options)


def checked_options(rules: Rules, given: Json) -> dict[str, Any]:
    """All of a table's options, with defaults filled in."""
    seconds = given.get("turn_seconds")
    if seconds is not None and (type(seconds) is not int or seconds not in TURN_SECONDS):
        raise Refused("bad_options", f"turn_seconds must be null or a whole number from 1 to {TURN_SECONDS[-1]}.")
    if (pace := given.get("pace", "live")) not in ("live", "slow"):
        raise Refused("bad_options", "pace must be live or slow.")
    if pace == "slow" and not rules.has_turns:
        raise Refused("bad_options", "pace must be live in a race, since everyone plays at once.")
    return {**rules.options(game_options(given)), "turn_seconds": seconds, "pace": pace}


def game_options(options: Json) -> Json:
    return {key: value for key, value in options.items() if key not in ("turn_seconds", "pace")}
