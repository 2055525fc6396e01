"""The `tablee` command."""

import io
import sys

import click

from tablee import _ENGINE
from tablee.cli._hosting import serve
from tablee.cli._huns import huns
from tablee.cli._packs import pack
from tablee.cli._topthat import topthat
from tablee.cli._upkeep import backup, prune, transfer

__all__ = ["main"]

huns.add_command(pack)


@click.group(
    commands=[serve, backup, transfer, prune, huns, topthat], context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(package_name="tablee", message=f"tablee %(version)s (Huns engine: {_ENGINE})")
def main() -> None:
    """Tablée: Huns and Top That!, served from this computer."""
    # On Windows, redirected output takes the local code page, which may have no "é".
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.encoding.lower().startswith("utf"):
        sys.stdout.reconfigure(errors="replace")
