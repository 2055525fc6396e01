"""What a table may agree before the game."""

from tablee.core.match import Json, Refused

from ._deck import DECK_SIZE
from .shapes import Options

_DEFAULTS = Options(target=5, pause_ms=7000, time_limit_ms=60_000)


def read_options(given: Json) -> Options:
    for name in given:
        if name not in _DEFAULTS:
            raise Refused("bad_options", f"Unknown option {name[:40]!r}: the options are {', '.join(_DEFAULTS)}.")
    chosen = {**_DEFAULTS, **given}
    return Options(
        target=_number_or_null(chosen, "target", 1, DECK_SIZE, "to play the whole deck"),
        pause_ms=_number(chosen, "pause_ms", 0, 60_000),
        time_limit_ms=_number_or_null(chosen, "time_limit_ms", 100, 3_600_000, "for no limit"),
    )


def _number(chosen: Json, name: str, lowest: int, highest: int, otherwise: str = "") -> int:
    value = chosen[name]
    if type(value) is not int or not lowest <= value <= highest:
        raise Refused("bad_options", f"{name} must be a whole number from {lowest} to {highest}{otherwise}.")
    return value


def _number_or_null(chosen: Json, name: str, lowest: int, highest: int, meaning: str) -> int | None:
    return None if chosen[name] is None else _number(chosen, name, lowest, highest, f", or null {meaning}")
