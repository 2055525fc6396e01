"""Where dropped pieces come to rest, and which end up inside which."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from tablee.topthat.shapes import PieceName
from tablee.topthat.stacking.notation import Drop, Stack
from tablee.topthat.stacking.pieces import PIECES


class Placed(NamedTuple):
    """A piece at rest, in mm above the table."""

    piece: PieceName
    bottom: int
    top: int


@dataclass(frozen=True, slots=True)
class Layout:
    """A stack once built. If it topples, `placed` ends with `toppled_by`, the piece that landed on the rabbit."""

    placed: tuple[Placed, ...]
    toppled_by: PieceName | None
    hidden: frozenset[PieceName]
    full: frozenset[PieceName]

    @property
    def stands(self) -> bool:
        return self.toppled_by is None


class _Ring(NamedTuple):
    """Solid matter between two diameters and two heights. A disc is a ring whose `inner` is 0."""

    inner: int
    outer: int
    bottom: int
    top: int

    def lines_up_with(self, other: "_Ring") -> bool:
        return self.inner < other.outer and other.inner < self.outer


def _rings(drop: Drop, bottom: int) -> list[_Ring]:
    piece = PIECES[drop.piece]
    top = bottom + piece.height
    rings = [_Ring(piece.bore, piece.width, bottom, top)]
    if drop.mouth == "up":
        rings.append(_Ring(0, piece.bore, bottom, bottom + piece.floor))
    elif drop.mouth == "down":
        rings.append(_Ring(0, piece.bore, top - piece.floor, top))
    return rings


def _landing(drop: Drop, below: list[tuple[PieceName, _Ring]]) -> tuple[int, set[str]]:
    """The height at which a falling piece stops, and everything that it then rests on."""
    stops: list[tuple[int, str]] = [(0, "table")]
    for falling in _rings(drop, 0):
        stops += [(ring.top - falling.bottom, name) for name, ring in below if ring.lines_up_with(falling)]
    bottom = max(height for height, _ in stops)
    return bottom, {name for height, name in stops if height == bottom}


def _is_inside(a: Placed, b: Placed) -> bool:
    return PIECES[b.piece].bore > PIECES[a.piece].width and min(a.top, b.top) > max(a.bottom, b.bottom)


@cache
def lay_out(stack: Stack) -> Layout:
    placed: list[Placed] = []
    below: list[tuple[PieceName, _Ring]] = []
    for drop in stack.drops:
        bottom, rests_on = _landing(drop, below)
        placed.append(Placed(drop.piece, bottom, bottom + PIECES[drop.piece].height))
        if rests_on == {"rabbit"}:
            return Layout(tuple(placed), drop.piece, frozenset(), frozenset())
        below += [(drop.piece, ring) for ring in _rings(drop, bottom)]
    nested = [(a.piece, b.piece) for a in placed for b in placed if _is_inside(a, b)]
    return Layout(tuple(placed), None, frozenset(a for a, _ in nested), frozenset(b for _, b in nested))
