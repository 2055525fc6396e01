"""`tablee site`."""

from pathlib import Path

import click

from tablee.site import CannotWrite, write_site


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
def site(folder: Path) -> None:
    """Write a site that plays with no server.

    Put FOLDER on any static host. Over HTTPS, a device that has opened it once can play with no network.
    """
    try:
        size = write_site(folder)
    except CannotWrite as error:
        raise click.ClickException(str(error)) from None
    click.echo(f"Wrote {size / 1e6:.0f} MB to {folder}. Put that folder on any static host.")
