"""No command replaces a file unless it is told to."""

from itertools import count
from pathlib import Path

import click


def refuse_to_replace(file: Path) -> None:
    """A pipe or a device has nothing to lose."""
    if file.is_file():
        raise click.ClickException(f"{file} already exists. Give another name, or --force to replace it.")


def unused_name(file: Path) -> Path:
    """`file`, or else the first of `file-2`, `file-3`… that is free."""
    names = (file.with_stem(f"{file.stem}-{number}") if number > 1 else file for number in count(1))
    return next(name for name in names if not name.is_file())
