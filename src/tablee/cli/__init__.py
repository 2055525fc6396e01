"""The `tablee` command."""

import click

from tablee.cli._hosting import backup, serve
from tablee.cli._topthat import topthat

__all__ = ["main"]


@click.group(commands=[serve, backup, topthat], context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="tablee", message="tablee %(version)s")
def main() -> None:
    """Tablée: Huns and Top That!, served from this computer."""
