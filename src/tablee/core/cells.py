"""Users' text in a CSV file, which a spreadsheet must not run or rewrite."""

import re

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
