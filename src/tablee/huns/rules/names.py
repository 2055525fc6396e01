"""The names of the things in the box, in the order of their numbers."""

from typing import Final, Literal, get_args

# A deck goes by its colour.
Colour = Literal["blue", "red", "green", "black", "yellow"]
Symbol = Literal["horse", "bow", "yurt", "sun"]

COLOURS: Final[tuple[Colour, ...]] = get_args(Colour)
DECKS: Final = ("equipment", "raid", "mercenary", "curse", "treasure")
SYMBOLS: Final[tuple[Symbol, ...]] = get_args(Symbol)
PLAYERS: Final = range(2, 5)
