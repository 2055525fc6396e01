"""The part of `static_site` that runs in the site's Web Worker. A bot plays one game against `normal`."""

import time
from functools import partial

from tablee import huns
from tablee.core import crew
from tablee.core.work import Work
from tablee.tables.work._slices import run_slice

_HELPERS = crew.tell_helpers


def game_of(level: str) -> Work[str]:
    game, bot, other = huns.Game(2, 1), huns.make_bot(level, 1), huns.make_bot("normal", 1)
    seconds = decisions = 0.0
    while not game.is_over:
        if game.to_move == 0 and len(game.legal_actions()) > 1:
            began = time.perf_counter()
            game.apply((yield from bot.choosing(game)))
            seconds, decisions = seconds + time.perf_counter() - began, decisions + 1
        else:
            game.apply(other.choose(game))
    return f"{1000 * seconds / decisions:.0f} ms a decision, {bot.simulations / seconds:.0f} simulations a second"


def begin(level: str, is_helped: bool) -> None:
    """The level must search, so that its game outlasts a slice."""
    crew.tell_helpers = _HELPERS if is_helped else None
    run_slice(time.perf_counter, 0, partial(game_of, level), False)


def go_on() -> str:
    """For one slice, as at a table. Empty until the game is over."""
    done = run_slice(time.perf_counter, 0, None, False)
    return done.value if done.is_last else ""
