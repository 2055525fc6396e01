"""`tablee serve`. It imports what it needs itself, so that the other commands start quickly."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

import click
from click.core import ParameterSource

Command = TypeVar("Command", bound=Callable[..., None])


def _setting(flag: str, **details: Any) -> Callable[[Command], Command]:
    """A flag such as `--root-path`, which can also be given as `TABLEE_ROOT_PATH`."""
    return click.option(flag, envvar="TABLEE" + flag[1:].upper().replace("-", "_"), show_envvar=True, **details)


database_option = _setting(
    "--database",
    metavar="URL",
    help="sqlite:///games.db, or postgresql://host/name.  [default: a file in your data directory]",
)


@contextmanager
def chosen_database(url: str | None) -> Iterator[str]:
    """The URL given, or the default one. A failure of the database becomes one clear message."""
    from tablee import storage
    from tablee.tables.store import StorageError

    try:
        yield url or storage.default_url()
    except StorageError as error:
        raise click.ClickException(str(error)) from None


def _root_path(_: click.Context, __: click.Parameter, value: str) -> str:
    path = "/" + value.strip("/") if value.strip("/") else ""
    if not re.fullmatch(r"(/[\w~-][\w.~-]*)*", path, re.ASCII):
        raise click.BadParameter("use letters, digits and dashes, such as /games.")
    return path


def _public_url(_: click.Context, __: click.Parameter, value: str | None) -> str | None:
    if value is not None and not re.fullmatch(r"https?://[\w.:-]+(/[\w./~-]*)?", value):
        raise click.BadParameter("give a whole address, such as https://example.org/games.")
    return value and value.rstrip("/") + "/"


def _push_hosts(_: click.Context, __: click.Parameter, values: tuple[str, ...]) -> tuple[str, ...]:
    from tablee.server import origin_of

    origins = [origin_of(value) for value in values if value.rstrip("/").count("/") == 2]
    if len(origins) < len(values) or None in origins:
        raise click.BadParameter("give an origin with no path, such as https://push.example.org.")
    return tuple(filter(None, origins))


def _bots(_: click.Context, __: click.Parameter, values: tuple[str, ...]) -> dict[str, str]:
    found = [re.fullmatch(r"(\w[\w-]{0,23})=(.+:.+)", value) for value in values]
    classes = {each[1]: each[2] for each in found if each}
    if len(classes) < len(values):
        raise click.BadParameter("give each bot its own name, of 24 letters or digits at most, as in Mine=mybot:Mine.")
    return classes


@click.command(context_settings={"show_default": True})
@_setting("--lan", is_flag=True, help="Let other devices on your network join.")
@_setting("--open", is_flag=True, help="Open the home page in your browser.")
@_setting("--host", help="The address to listen on.  [default: 127.0.0.1]")
@_setting("--port", type=click.IntRange(0, 65535), default=8000, help="0 picks a free one.")
@database_option
@click.option(  # with no variable: only the command line names code to load
    "--bot", multiple=True, metavar="NAME=module:Class", callback=_bots, help="Offer your own bot for any seat."
)
@_setting("--root-path", default="", metavar="PATH", callback=_root_path, help="A proxy's prefix, such as /games.")
@_setting("--public-url", metavar="URL", callback=_public_url, help="The address to put in invitations.")
@_setting(
    "--push-host", multiple=True, metavar="ORIGIN", callback=_push_hosts, help="One more push service for alerts."
)
@_setting("--trusted-proxies", default="127.0.0.1,::1", metavar="LIST", help="Whose X-Forwarded-For is believed.")
@_setting("--tables-per-hour", type=click.IntRange(1), default=1000, help="New tables from one address.")
@_setting("--sockets-per-address", type=click.IntRange(1), default=2500, help="Open sockets from one address.")
@_setting("--quota-mb", type=click.IntRange(0), default=2000, help="Refuse new games past this size. 0 for no limit.")
@_setting("--log-format", type=click.Choice(["text", "json"]), default="text", help="For the log, on standard error.")
@_setting("--log-level", type=click.Choice(["info", "warning", "error"]), default="warning", help="The least to log.")
def serve(lan: bool, host: str | None, database: str | None, **settings: Any) -> None:
    """Start the server."""
    from tablee import _build, server

    if lan and host:
        source = click.get_current_context().get_parameter_source
        if source("lan") == source("host"):
            raise click.UsageError("Give --lan or --host, not both.")
        lan = source("lan") == ParameterSource.COMMANDLINE
    # pip and uv hide what a build says.
    if settings["log_format"] == "text" and not (
        _build.is_built() or _build.is_under_way() or _build.is_plain_forced()
    ):
        click.echo(_build.NOT_COMPILED, err=True)
    host = "0.0.0.0" if lan else host or "127.0.0.1"
    try:
        with chosen_database(database) as url:
            server.serve(server.Settings(url, host, **settings))
    except server.CannotServe as error:
        raise click.ClickException(str(error)) from None
