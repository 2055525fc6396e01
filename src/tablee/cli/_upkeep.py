"""Commands that look after the database. Each imports what it needs itself, so that the others start quickly."""

import time
from pathlib import Path
from typing import TYPE_CHECKING

import click

from tablee.cli._serve import chosen_database, database_option

if TYPE_CHECKING:
    from tablee.storage import Stale

_NAMES = {
    "finished": ("finished game", "finished games"),
    "lobbies": ("lobby", "lobbies"),
    "unfinished": ("unfinished game", "unfinished games"),
    "rooms": ("room with no results", "rooms with no results"),
    "packs": ("uploaded pack, whose link may have been shared", "uploaded packs, whose links may have been shared"),
    "pictures": ("uploaded picture", "uploaded pictures"),
}


def _counted(count: int, one: str, several: str) -> str:
    return f"{count} {one if count == 1 else several}"


def _copied(tables: int) -> str:
    return f"Copied {_counted(tables, 'table', 'tables')} and every room and pack"


def _in_words(stale: "Stale", with_rooms: bool) -> str:
    names = _NAMES | ({"rooms": ("room with all that it keeps", "rooms with all that they keep")} if with_rooms else {})
    parts = [_counted(len(ids), *names[kind]) for kind, ids in stale._asdict().items() if ids]
    return ", ".join([*parts[:-2], " and ".join(parts[-2:])]) or "nothing"


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@database_option
def backup(file: Path, database: str | None) -> None:
    """Copy the SQLite database to FILE. Games can go on meanwhile."""
    from tablee import storage

    with chosen_database(database) as url:
        click.echo(f"{_copied(storage.back_up(url, file))} to {file}.")


@click.command()
@click.argument("target")
@database_option
def transfer(target: str, database: str | None) -> None:
    """Move all games to the database at the URL TARGET.

    Stop the server first, then start it with --database TARGET. The old database keeps its games.
    """
    from tablee import storage

    with chosen_database(database) as url:
        click.echo(f"{_copied(storage.transfer(url, target))}. Start the server on the new database.")


@click.command()
@click.option("--days", type=click.IntRange(1, 100_000), required=True, help="For how long each must have been idle.")
@click.option("--unfinished", is_flag=True, help="Also delete games that were left half-way.")
@click.option(
    "--packs",
    is_flag=True,
    help="Also delete uploaded packs and pictures that no table uses. Links to them stop working.",
)
@click.option("--rooms", is_flag=True, help="Also delete rooms that have standings, a class's sets or their own pack.")
@click.option("--yes", is_flag=True, help="Do not ask first.")
@database_option
def prune(days: int, unfinished: bool, packs: bool, rooms: bool, yes: bool, database: str | None) -> None:
    """Delete old finished games, lobbies, and rooms with no results. Games can go on meanwhile."""
    from tablee import storage

    before_ms = int(1000 * (time.time() - days * 86_400))
    with chosen_database(database) as url:
        listed = storage.stale(url, before_ms, with_unfinished=unfinished, with_packs=packs, with_rooms=rooms)
        if any(listed) and not yes:
            click.confirm(f"Delete {_in_words(listed, rooms)}, for good?", abort=True)
        click.echo(f"Deleted {_in_words(storage.prune(url, listed, before_ms), rooms)}.")
