"""What a table may agree before the game."""

from typing import Any, get_args

from tablee.core.match import BySeat, Json, Refused
from tablee.topthat.shapes import Options, Pieces, Scoring, Stars
from tablee.topthat.stacking.deck import DECK_SIZE
from tablee.topthat.stacking.judge import as_stars
from tablee.topthat.stacking.notation import Card
from tablee.topthat.stacking.solver import MAX_DIFFICULTY, solve

PLAYERS = range(2, 13)  # the box is for 2 to 4
_LONGEST_HEAD_START_MS = 30_000

_DEFAULTS = Options(
    target=5,
    pause_ms=7000,
    time_limit_ms=60_000,
    min_difficulty=1,
    max_difficulty=MAX_DIFFICULTY,
    head_starts_ms=[],
    auto_handicap=False,
    stars="full",
    deck=None,
    scoring="first",
    pieces="screen",
    wait_for_ready=False,
)


def read_options(given: Json) -> Options:
    for name in given:
        if name not in _DEFAULTS:
            raise Refused("bad_options", f"Unknown option {name[:40]!r}: the options are {', '.join(_DEFAULTS)}.")
    chosen = {**_DEFAULTS, **given}
    easiest = _number(chosen, "min_difficulty", 1, MAX_DIFFICULTY)
    try:
        stars = as_stars(chosen["stars"])
        deck = None if chosen["deck"] is None else _deck(chosen["deck"], stars)
    except ValueError as error:
        raise Refused("bad_options", f"{error}.") from None
    return Options(
        target=_number_or_null(chosen, "target", 1, DECK_SIZE, "to play the whole deck"),
        pause_ms=_number(chosen, "pause_ms", 0, 60_000),
        time_limit_ms=_number_or_null(chosen, "time_limit_ms", 100, 3_600_000, "for no limit"),
        min_difficulty=easiest,
        max_difficulty=_number(chosen, "max_difficulty", easiest, MAX_DIFFICULTY),
        head_starts_ms=_head_starts(chosen["head_starts_ms"]),
        auto_handicap=_switch(chosen, "auto_handicap"),
        stars=stars,
        deck=deck,
        scoring=_word(chosen, "scoring", get_args(Scoring)),
        pieces=_word(chosen, "pieces", get_args(Pieces)),
        wait_for_ready=_switch(chosen, "wait_for_ready"),
    )


def _deck(texts: object, stars: Stars) -> list[str]:
    if not isinstance(texts, list) or not 0 < len(texts) <= DECK_SIZE or any(type(each) is not str for each in texts):
        raise ValueError(f"deck must be a list of 1 to {DECK_SIZE} cards, or null for the standard deck")
    cards = list(map(Card.parse, texts))
    for card in cards:
        if not solve(card, stars):
            raise ValueError(f"deck holds {str(card)!r}, which has no right stack when stars mean {stars}")
        if cards.count(card) > 1:
            raise ValueError(f"deck holds {str(card)!r} twice")
    return list(map(str, cards))


def _head_starts(value: object) -> list[int]:
    """Of any length that a table can have, so that adding or removing a seat never spoils the options."""
    if (
        not isinstance(value, list)
        or len(value) > PLAYERS[-1]
        or any(type(each) is not int or not 0 <= each <= _LONGEST_HEAD_START_MS for each in value)
    ):
        raise Refused(
            "bad_options",
            f"head_starts_ms must be a list of up to {PLAYERS[-1]} whole numbers from 0 to {_LONGEST_HEAD_START_MS}.",
        )
    return BySeat(value)


def _word(chosen: Json, name: str, words: tuple[str, ...]) -> Any:
    if chosen[name] not in words:
        raise Refused("bad_options", f"{name} must be {' or '.join(words)}.")
    return chosen[name]


def _switch(chosen: Json, name: str) -> bool:
    value = chosen[name]
    if not isinstance(value, bool):
        raise Refused("bad_options", f"{name} must be true or false.")
    return value


def _number(chosen: Json, name: str, lowest: int, highest: int, otherwise: str = "") -> int:
    value = chosen[name]
    if type(value) is not int or not lowest <= value <= highest:
        raise Refused("bad_options", f"{name} must be a whole number from {lowest} to {highest}{otherwise}.")
    return value


def _number_or_null(chosen: Json, name: str, lowest: int, highest: int, meaning: str) -> int | None:
    return None if chosen[name] is None else _number(chosen, name, lowest, highest, f", or null {meaning}")
