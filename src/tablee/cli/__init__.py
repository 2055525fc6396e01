"""The `tablee` command."""

import io
import os
import sys
from collections.abc import MutableMapping
from functools import cached_property
from importlib import import_module
from typing import Any

import click

from tablee import _ENGINE, _build
from tablee.cli._rooms import rooms
from tablee.cli._serve import serve
from tablee.cli._site import site
from tablee.cli._upkeep import backup, prune, transfer
from tablee.games import GAMES, Game

__all__ = ["main"]


class _GameCommands(click.Group):
    """Stands for a game's own group until that is used, so that the help and the other commands load no game."""

    def __init__(self, game: Game, module: str) -> None:
        super().__init__(game.name, help=game.help)
        del self.commands  # uncovers the property
        self._module = module

    @cached_property
    def commands(self) -> MutableMapping[str, click.Command]:  # type: ignore[override]
        return self._load().commands

    def make_context(self, *arguments: Any, **keywords: Any) -> click.Context:
        return self._load().make_context(*arguments, **keywords)

    def _load(self) -> click.Group:
        group: click.Group = import_module(self._module).commands
        return group


class _Commands(click.Group):
    def main(self, *arguments: Any, **keywords: Any) -> Any:
        """What the system refuses, such as a write to a full disk, is one line for every command."""
        try:
            return super().main(*arguments, **keywords)
        except OSError as error:
            click.ClickException(
                ": ".join(str(part) for part in (error.filename, error.strerror or error) if part)
            ).show()
            os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # or Python tries again to flush it, and complains
            sys.exit(1)


@click.group(
    cls=_Commands,
    commands=[
        serve,
        site,
        rooms,
        backup,
        transfer,
        prune,
        *(_GameCommands(it, it.commands) for it in GAMES if it.commands),
    ],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="tablee", message=f"tablee %(version)s ({_build.NAME}: {_ENGINE})")
def main() -> None:
    """Tablée: tabletop games, served from this computer."""
    # On Windows, redirected output takes the local code page, which may have no "é".
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.encoding.lower().startswith("utf"):
        sys.stdout.reconfigure(errors="replace")
