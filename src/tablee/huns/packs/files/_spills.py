"""Finds where a CSV cell lacks its quotation marks, so that its end has landed in the next column."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from tablee.huns.packs import phrases, spelling
from tablee.huns.packs.grammar import phrases_of
from tablee.huns.packs.problems import Mistake
from tablee.huns.rules.names import COLOURS, PLAYERS
from tablee.huns.words import CONDITIONS, EFFECTS


def spilt_at(row: Sequence[str], header: Mapping[int, str], width: int, *, is_ours: bool) -> int | None:
    """The position of the cell that was cut. Cells have their leading spaces; `width` is that of the header's row.

    `is_ours` says that the header has every column of an export, whose rows are all as wide.
    """
    filled = [at for at, cell in enumerate(row) if cell.strip()]
    for at in filled:
        if at - 1 in filled and _goes_on(header.get(at - 1), cell := row[at]):
            # A name or a note may read as an effect, and so may the one word of an exported picture.
            is_meant = at not in header or not cell.islower() or (is_ours and len(row) == width and " " not in cell)
            if len(row) > width or cell.startswith(" ") or not is_meant:
                return at - 1
    if len(row) > width:
        spaced = [at for at in filled[1:] if row[at].startswith(" ")]
        if 0 < len(spaced) < len(filled) - 1:
            return spaced[0] - 1
        if filled and filled[-1] >= width:
            return width - 1
    return None


def _goes_on(column: str | None, cell: str) -> bool:
    """Whether the cell could be one more phrase of that column."""
    if column not in ("effects", "condition", "slots"):
        return False
    with suppress(Mistake):
        phrase = spelling.cell(column, cell).partition(",")[0]
        first, *rest = phrase.split(" ")
        if column == "effects" and first in EFFECTS:
            return bool(phrases.effect(phrases_of(phrase)[0], None, None, PLAYERS[0]))
        if column == "condition" and first in CONDITIONS:
            return bool(phrases.condition(phrases_of(phrase)[0], None, PLAYERS[0]))
        if column == "slots" and rest and (first.isdigit() or first in COLOURS):
            return bool(phrases.wagon_slots(phrase))
    return False
