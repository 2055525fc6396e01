"""A pack's own pictures, by the `picture` cell that names each. In a home, that cell is `file@id`."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Final

from tablee.core import pictures
from tablee.huns.packs.problems import Mistake

MAX_PICTURES: Final = 150  # as they are stored, that many fit in a ZIP
MAX_ALL_PIXELS: Final = 600_000_000

_STORED: Final = re.compile(r"(.*)@([0-9a-f]{32})")


def stored_cell(cell: str, id: str) -> str:
    return f"{file_and_id(cell)[0][-150:]}@{id}"


def file_and_id(cell: str) -> tuple[str, str | None]:
    found = _STORED.fullmatch(cell)
    return (found[1], found[2]) if found else (cell, None)


@contextmanager
def reading(cell: str) -> Iterator[None]:
    """Raises `PackError` in place of `BadPicture`."""
    try:
        yield
    except pictures.BadPicture as bad:
        jpeg, other = pictures.MAX_JPEG_PIXELS // 10**6, pictures.MAX_PIXELS // 10**6
        raise Mistake(bad.flaw, jpeg=jpeg, other=other).alone_in(cell) from None


def measure(originals: Mapping[str, bytes]) -> None:
    """Raises `PackError` for what is past a limit, having decoded nothing."""
    pixels = 0
    for cell, content in originals.items():
        with reading(cell):
            pixels += pictures.pixels_in(content)
    if pixels > MAX_ALL_PIXELS:
        raise Mistake("too-many-pixels-in-all", limit=MAX_ALL_PIXELS // 10**6).alone_in("pack")


def redrawn(originals: Mapping[str, bytes]) -> dict[str, bytes]:
    """Raises `PackError`."""
    measure(originals)
    small = {}
    for cell, content in originals.items():
        with reading(cell):
            small[cell] = pictures.redrawn(content)
    return small
