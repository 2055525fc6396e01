"""The columns that a designer adds, such as notes or an artist's name. No game reads them, and files keep them."""

import re
from collections.abc import Iterable, Mapping
from typing import Final

from tablee.huns.packs import spelling
from tablee.huns.packs.messages import quoted
from tablee.huns.packs.problems import Mistake

MAX_OWN_COLUMNS: Final = 80
MAX_HEADING: Final = 200
MAX_NOTE: Final = 4000
_MAX_IN_ALL: Final = 200_000  # characters, so that an export is never too big to be read


def as_text(value: object) -> str:
    """Whatever a cell holds, as text that every format can write."""
    text = f"{value:.15g}" if isinstance(value, float) else str(value).removesuffix(" 00:00:00")
    lines = re.split(r"(?:_x000D_|\r)\n?|\n", text.upper() if isinstance(value, bool) else text)
    return "\n".join(spelling.UNWRITABLE.sub(" ", line) for line in lines).strip()


def headings(given: object) -> tuple[str, ...]:
    if not isinstance(given, list) or not all(isinstance(each, str) and each.strip() for each in given):
        raise Mistake("not-headings")
    if len(given) > MAX_OWN_COLUMNS:
        raise Mistake("too-many-own-columns", limit=MAX_OWN_COLUMNS)
    for heading in given:
        if len(heading) > MAX_HEADING or heading != as_text(heading) or spelling.keyword(heading) in spelling.COLUMNS:
            raise Mistake("bad-heading", found=quoted(heading))
    return tuple(dict.fromkeys(given))


def own_cell(value: object) -> str:
    if isinstance(value, list | dict | None):
        raise Mistake("not-text")
    if len(text := as_text(value)) > MAX_NOTE:
        raise Mistake("too-long", limit=MAX_NOTE)
    return text


def check_size(rows: Iterable[Mapping[str, object]], own: Iterable[str]) -> None:
    cells = ((heading, row[heading]) for row in rows for heading in own if heading in row)
    if sum(len(heading) + (len(cell) if isinstance(cell, str) else 1) for heading, cell in cells) > _MAX_IN_ALL:
        raise Mistake("own-columns-too-long", limit=_MAX_IN_ALL).alone_in("pack")
