"""Users' text in a CSV file, which a spreadsheet must not run or rewrite."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

# A formula, also where a reader that splits on another separator and trims spaces would begin a cell; or a date.
_PLACES = r"""(?:^|(?<=[;,\t\n])){0}(?=["']*[=+@-]|["' ]*=)|^{0}(?='*\d+/\d+/\d+$)"""
_RISKY, _GUARD = re.compile(_PLACES.format("")), re.compile(_PLACES.format("'"))
_MONTHS = "jan|f[eé][bv]|mar|a[pv]r|ma[iy]|jui?[nl]|aug|ao[uû]|sep|oct|nov|d[eé]c"
_VALUE = re.compile(rf"[\d.,(#$€£']|(true|false|vrai|faux)$|({_MONTHS})\w*\W*\d+$", re.IGNORECASE)


def guarded(cell: str) -> str:
    """With an apostrophe at each risky place."""
    return _RISKY.sub("'", cell)


def unguarded(cell: str) -> str:
    """Any other cell is returned itself, so it keeps its class."""
    return _GUARD.sub("", cell) if _GUARD.search(cell) else cell


def as_text(cell: str) -> str:
    """For a name, which must not become a number, a date or a truth value either."""
    safe = guarded(cell)
    return f"'{safe}" if _VALUE.match(safe) and not _RISKY.match(cell) else safe


def sheet_of(rows: Iterable[Sequence[str | int | None]], separator: str) -> bytes:
    text = io.StringIO()
    # Text is quoted, so that a reader that splits on both separators keeps a name in one cell.
    csv.writer(text, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel misreads accents
