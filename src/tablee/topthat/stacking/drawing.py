"""A stack as text, for a terminal."""

from tablee.topthat.shapes import PieceName
from tablee.topthat.stacking.layout import Layout, lay_out
from tablee.topthat.stacking.notation import Drop, Stack
from tablee.topthat.stacking.pieces import PIECES

__all__ = ["draw"]

_WIDTH = 21
_HALF_WIDTHS: dict[PieceName, int] = {"hat": 10, "cup": 7, "coin": 5, "tube": 4, "rabbit": 2}


def draw(stack: Stack) -> str:
    """The stack cut open, not to scale, beside its pieces in the order dropped. One that topples is only listed."""
    layout = lay_out(stack)
    legend = [f"{number}. {_describe(drop, layout)}" for number, drop in enumerate(stack.drops, 1)]
    if not layout.stands:
        return "\n".join(legend)
    rows = _section(stack, layout)
    rows = [" " * _WIDTH] * (len(legend) - len(rows)) + rows
    legend = [""] * (len(rows) - len(legend)) + legend
    return "\n".join(f"{row}   {line}".rstrip() for row, line in zip(rows, legend, strict=True))


def _describe(drop: Drop, layout: Layout) -> str:
    name = f"{drop.piece}, mouth {drop.mouth}" if drop.mouth else drop.piece
    if not layout.stands:
        return f"{name}: lands on the rabbit" if drop.piece == layout.toppled_by else name
    state = "hidden" if drop.piece in layout.hidden else "visible"
    return f"{name}: {state}, full" if drop.piece in layout.full else f"{name}: {state}"


def _section(stack: Stack, layout: Layout) -> list[str]:
    """One row for each band between two heights at which something begins or ends, top first."""
    cuts = {height for placed in layout.placed for height in (placed.bottom, placed.top)}
    for drop, placed in zip(stack.drops, layout.placed, strict=True):
        if drop.mouth:
            floor = PIECES[drop.piece].floor
            cuts.add(placed.bottom + floor if drop.mouth == "up" else placed.top - floor)
        if drop.piece == "rabbit":
            cuts |= {placed.bottom + 10, placed.bottom + 20}
    lows = sorted(cuts, reverse=True)[1:]
    rows = {low: [" "] * _WIDTH for low in lows}
    for drop, placed in zip(stack.drops, layout.placed, strict=True):
        own = [low for low in lows if placed.bottom <= low < placed.top]
        for low, text in zip(own, _slices(drop, [low - placed.bottom for low in own]), strict=True):
            for column, letter in enumerate(text.center(_WIDTH)):
                if letter != " ":
                    rows[low][column] = letter
    return ["".join(row) for row in rows.values()]


def _slices(drop: Drop, heights: list[int]) -> list[str]:
    """A piece at each of these heights above its own base, which run downwards."""
    piece, inner = PIECES[drop.piece], 2 * _HALF_WIDTHS[drop.piece] - 1
    if drop.piece == "rabbit":
        return ["(\\_/)", "(o.o)", *["(   )"] * (len(heights) - 3), "(___)"]
    if drop.piece == "coin":
        return [f"[{'coin'.center(inner, '=')}]"] * len(heights)
    floor = range(piece.floor) if drop.mouth == "up" else range(piece.height - piece.floor, piece.height)
    return [f"+{drop.piece.center(inner, '-')}+" if height in floor else f"|{' ' * inner}|" for height in heights]
