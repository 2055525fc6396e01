"""The bots of a contest, by name: one of our levels, `level:style`, or anyone's class as `module:Class`."""

import importlib
import inspect
import os
import sys
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from tablee import huns
from tablee.huns.engine import BOT_NAMES

_PACKAGE = os.path.dirname(os.path.dirname(__file__)) + os.sep


class BotError(Exception):
    """A bot cannot be found, crashed or chose an illegal action. The message is whole without a traceback."""


@contextmanager
def blamed(what: str) -> Iterator[None]:
    """Reports whatever a bot's code raises, with the last line of that code that ran."""
    try:
        yield
    except (Exception, SystemExit) as error:
        frames = [
            frame
            for frame in traceback.extract_tb(error.__traceback__)
            if os.path.isabs(frame.filename)
            and not frame.filename.startswith((_PACKAGE, os.path.dirname(inspect.__file__)))
        ]
        where = f" ({frames[-1].filename}, line {frames[-1].lineno})" if frames else ""
        raise BotError(f"{what}: {type(error).__name__}: {error!s:.500}{where}") from None


def enter(entrant: str | type, seed: int, seconds: float | None, iterations: int | None) -> Any:
    """A new bot. A class is given those of `seed`, `seconds`, `iterations` and `clock` that it names as parameters."""
    name, make = (entrant, _maker(entrant)) if isinstance(entrant, str) else (entrant.__name__, entrant)
    # CPU time, so that a busy machine does not weaken a bot.
    offered = {"seed": seed, "seconds": seconds, "iterations": iterations, "clock": time.process_time}
    with blamed(f"{name} could not be created"):
        wanted = inspect.signature(make).parameters
        bot = make(**{key: value for key, value in offered.items() if key in wanted and value is not None})
    if not callable(getattr(bot, "choose", None)):
        raise BotError(f"{name} has no method choose(game)")
    return bot


def _maker(name: str) -> Any:
    level, _, style = name.partition(":")
    is_ours = name in BOT_NAMES or (level in BOT_NAMES and style.islower())  # a class has a capital
    return partial(huns.make_bot, level, style=style or None) if is_ours else find_class(name)


def find_class(name: str) -> Any:
    module_name, _, class_name = name.partition(":")
    if not module_name or not class_name:
        raise BotError(f"no bot is named {name!r:.60}; give one of {', '.join(BOT_NAMES)}, or your own as module:Class")
    if module_name.endswith(".py") or os.sep in module_name:
        raise BotError(f"{name} names a file; for the class Mine in ./bots/mine.py, give bots.mine:Mine")
    if os.getcwd() not in sys.path:
        sys.path.insert(0, os.getcwd())
    with blamed(f"{name} could not be imported from {os.getcwd()}"):
        module = importlib.import_module(module_name)
    if not hasattr(module, class_name):
        raise BotError(f"the module {module_name} has no class {class_name}")
    return getattr(module, class_name)
