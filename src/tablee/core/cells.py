"""Users' text in a CSV file, which a spreadsheet must not run or rewrite."""

import re

# A spreadsheet would take these for a formula or a date, so they are written after an apostrophe.
_RISKY = re.compile(r"'*([=+@-]|\d+/\d+/\d+$)")


def guarded(cell: str) -> str:
    return f"'{cell}" if _RISKY.match(cell) else cell


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _RISKY.match(cell) else cell
