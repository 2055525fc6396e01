"""Huns with bots that whoever started the server has named."""

from collections.abc import Callable, Mapping
from functools import cache, partial
from typing import Any

from tablee.core.match import Json, Refused
from tablee.core.work import Work, begin
from tablee.huns import Game, bots
from tablee.huns.bots.search import DEFAULT_SECONDS
from tablee.huns.records.recorded_game import RecordedGame
from tablee.huns.table.match import RULES, Huns, HunsMatch
from tablee.lab import BotError, enter, find_class


class _Match(HunsMatch):
    def __init__(self, game: RecordedGame, classes: Mapping[str, str]) -> None:
        super().__init__(game)
        self._classes = classes

    def copy(self) -> "_Match":
        return _Match(self._game.copy(), self._classes)

    def bot_job(self, level: str, seed: int) -> Callable[[], Work[str]]:
        if level in self._classes:
            return partial(begin, partial(_ask, self._classes[level], self._as_seen(seed)))
        return super().bot_job(level, seed)


@cache
def _bot(path: str) -> Any:
    """One for all tables, since a trained model is slow to load."""
    return enter(path, 0, DEFAULT_SECONDS, None)


def _ask(path: str, game: Game) -> str:
    try:
        return game.action_name(_bot(path).choose(game))
    except SystemExit as error:
        raise BotError(f"{path} tried to exit") from error


class WithOwnBots(Huns):
    """`classes` has a `module:Class` for each name. Raises `Refused`."""

    def __init__(self, classes: Mapping[str, str]) -> None:
        for name, path in classes.items():
            if name in bots.NAMES:
                raise Refused("bad_bot", f"{name} is one of our levels. Give your bot another name.")
            try:
                find_class(path)
            except BotError as error:
                raise Refused("bad_bot", str(error)) from None
        self._classes = classes
        self.bots = (*bots.NAMES, *classes)

    def has_bot(self, name: str) -> bool:
        """Only our own levels have styles."""
        return name in self._classes or RULES.has_bot(name)

    def open(self, setup: Json) -> HunsMatch:
        return _Match(super().open(setup)._game, self._classes)
