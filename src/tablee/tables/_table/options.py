"""The options that belong to the table rather than to its game."""

from typing import Any

from tablee.core.match import Json, Refused, Rules

TURN_SECONDS = range(1, 7 * 24 * 3600 + 1)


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
