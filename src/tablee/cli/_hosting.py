"""Commands for whoever runs the server. Each imports what it needs itself, so that the others start quickly."""

import re
from pathlib import Path
from typing import Any

import click

database_option = click.option(
    "--database", metavar="URL", help="Such as sqlite:///games.db.  [default: a file in your data directory]"
)


def _root_path(_: click.Context, __: click.Parameter, value: str) -> str:
    path = "/" + value.strip("/") if value.strip("/") else ""
    if not re.fullmatch(r"(/[\w~-][\w.~-]*)*", path, re.ASCII):
        raise click.BadParameter("use letters, digits and dashes, such as /games.")
    return path


def _public_url(_: click.Context, __: click.Parameter, value: str | None) -> str | None:
    if value is not None and not re.fullmatch(r"https?://[\w.:-]+(/[\w./~-]*)?", value):
        raise click.BadParameter("give a whole address, such as https://example.org/games.")
    return value and value.rstrip("/") + "/"


@click.command(context_settings={"show_default": True})
@click.option("--lan", is_flag=True, help="Let other devices on your network join.")
@click.option("--host", help="The address to listen on.  [default: 127.0.0.1]")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, help="0 picks a free one.")
@database_option
@click.option("--root-path", default="", metavar="PATH", callback=_root_path, help="A proxy's prefix, such as /games.")
@click.option("--public-url", metavar="URL", callback=_public_url, help="The address to put in invitations.")
@click.option("--trusted-proxies", default="127.0.0.1,::1", metavar="LIST", help="Whose X-Forwarded-For is believed.")
@click.option("--tables-per-hour", type=click.IntRange(1), default=1000, help="New tables from one address.")
@click.option("--sockets-per-address", type=click.IntRange(1), default=2500, help="Open sockets from one address.")
def serve(lan: bool, host: str | None, database: str | None, **settings: Any) -> None:
    """Start the server."""
    from tablee import server, storage

    if lan and host:
        raise click.UsageError("Give --lan or --host, not both.")
    host = "0.0.0.0" if lan else host or "127.0.0.1"
    try:
        server.serve(server.Settings(database or storage.default_url(), host, **settings))
    except (server.CannotServe, storage.StorageError) as error:
        raise click.ClickException(str(error)) from None


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@database_option
def backup(file: Path, database: str | None) -> None:
    """Copy the database to FILE. Games can go on meanwhile."""
    from tablee import storage

    try:
        count = storage.back_up(database or storage.default_url(), file)
    except storage.StorageError as error:
        raise click.ClickException(str(error)) from None
    click.echo(f"Copied {count} {'table' if count == 1 else 'tables'} to {file}.")
