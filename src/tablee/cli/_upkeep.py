"""Commands that look after the database. Each imports what it needs itself, so that the others start quickly."""

import time
from pathlib import Path

import click

from tablee.cli._serve import chosen_database, database_option


def _tables(count: int) -> str:
    return f"{count} {'table' if count == 1 else 'tables'}"


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@database_option
def backup(file: Path, database: str | None) -> None:
    """Copy the SQLite database to FILE. Games can go on meanwhile."""
    from tablee import storage

    with chosen_database(database) as url:
        click.echo(f"Copied {_tables(storage.back_up(url, file))} to {file}.")


@click.command()
@click.argument("target")
@database_option
def transfer(target: str, database: str | None) -> None:
    """Move all games to the database at the URL TARGET.

    Stop the server first, then start it with --database TARGET. The old database is left as it was.
    """
    from tablee import storage

    with chosen_database(database) as url:
        click.echo(f"Copied {_tables(storage.transfer(url, target))}. Start the server on the new database.")


@click.command()
@click.option("--days", type=click.IntRange(1, 100_000), required=True, help="How long a table must have been idle.")
@click.option("--unfinished", is_flag=True, help="Also delete games that were left half-way.")
@click.option("--yes", is_flag=True, help="Do not ask first.")
@database_option
def prune(days: int, unfinished: bool, yes: bool, database: str | None) -> None:
    """Delete old finished games, lobbies and unused packs. Games can go on meanwhile."""
    from tablee import storage

    before_ms = int(1000 * (time.time() - days * 86_400))
    with chosen_database(database) as url:
        ids = storage.idle_tables(url, ["over", "lobby", *(["playing"] if unfinished else [])], before_ms)
        if not yes:
            click.confirm(f"Delete {_tables(len(ids))}, and unused packs as old, for good?", abort=True)
        click.echo(f"Deleted {_tables(storage.prune(url, ids, before_ms))}.")
