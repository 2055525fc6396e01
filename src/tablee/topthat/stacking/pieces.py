"""The five pieces. All are round, and sizes are in mm."""

from dataclasses import dataclass

from tablee.topthat.shapes import PieceName


@dataclass(frozen=True, slots=True)
class Piece:
    name: PieceName
    width: int
    height: int
    bore: int = 0
    floor: int = 0

    @property
    def is_hollow(self) -> bool:
        return self.bore > 0

    @property
    def has_mouth(self) -> bool:
        """Closed at one end, so it matters which way up it goes."""
        return self.floor > 0


# In the order in which a card's notation lists them.
PIECES: dict[PieceName, Piece] = {
    piece.name: piece
    for piece in (
        Piece("hat", width=52, height=58, bore=44, floor=4),
        Piece("cup", width=40, height=46, bore=34, floor=4),
        Piece("tube", width=28, height=34, bore=22),
        Piece("coin", width=30, height=8),
        Piece("rabbit", width=18, height=30),
    )
}
