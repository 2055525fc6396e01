"""`tablee site`."""

from collections.abc import Callable
from pathlib import Path
from urllib.parse import urlsplit

import click

from tablee.site import CannotWrite, IceServer, Services, read_address, read_ice_server, read_relay, write_site


def _url(read: Callable[[str], object]) -> Callable[[str], object]:
    def convert(value: str) -> object:
        try:
            return read(value)
        except ValueError as error:
            raise click.BadParameter(str(error)) from None

    return convert


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--relay",
    "relays",
    metavar="URL",
    type=_url(read_relay),
    multiple=True,
    help="A Nostr relay through which devices find each other, such as wss://relay.example.org. "
    "The site then uses only the relays and ICE servers that you name.",
)
@click.option(
    "--ice-server",
    "ice_servers",
    metavar="URL",
    type=_url(read_ice_server),
    multiple=True,
    help="A STUN or TURN server to use instead of the public ones, such as turn:user:password@host:3478. "
    "The site publishes that password.",
)
@click.option(
    "--address",
    metavar="URL",
    type=_url(read_address),
    help="The site's public address. Most chats need it to show a picture with an invitation.",
)
def site(folder: Path, relays: tuple[str, ...], ice_servers: tuple[IceServer, ...], address: str | None) -> None:
    """Write a site that plays with no server.

    Put FOLDER on any static host. Over HTTPS, a device that has opened it once can play with no network.
    You may repeat --relay and --ice-server.
    """
    try:
        size = write_site(folder, Services(relays, ice_servers), address)
    except CannotWrite as error:
        raise click.ClickException(str(error)) from None
    click.echo(f"Wrote {size / 1e6:.0f} MB to {folder}. Put that folder on any static host.")
    for server in ice_servers:
        if "credential" in server:
            click.echo(f"The site publishes the password of {server['urls']}: anyone who opens it can read and use it.")
    if relays and not ice_servers:
        click.echo("No ICE server is named, so devices may meet only on the same network. Add one with --ice-server.")
    for relay in map(urlsplit, relays):
        if relay.scheme == "ws" and relay.hostname not in ("localhost", "127.0.0.1"):
            click.echo(f"Browsers will refuse ws://{relay.netloc} if the site is served over HTTPS. Use wss:// there.")
