"""Cards and stacks, and the text that names them. Malformed text raises ValueError."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Self

from tablee.topthat.shapes import PieceName
from tablee.topthat.stacking.pieces import PIECES, Piece

Mouth = Literal["up", "down"]

_MOUTHS: dict[str, Mouth] = {"up": "up", "down": "down"}
_QUOTED_LETTERS = 20


@dataclass(frozen=True, slots=True)
class Drop:
    """A piece let go above the stack. Only the hat and the cup have a mouth."""

    piece: PieceName
    mouth: Mouth | None = None

    def __str__(self) -> str:
        return f"{self.piece}:{self.mouth}" if self.mouth else self.piece


@dataclass(frozen=True, slots=True, repr=False)
class Stack:
    """Pieces in the order dropped."""

    drops: tuple[Drop, ...]

    @classmethod
    def parse(cls, text: str) -> Self:
        """Reads text such as `tube cup:down hat:up`."""
        drops = tuple(_drop(word) for word in _words(text, "stack"))
        _check_distinct([drop.piece for drop in drops], "stack")
        return cls(drops)

    @property
    def pieces(self) -> frozenset[PieceName]:
        return frozenset(drop.piece for drop in self.drops)

    def __str__(self) -> str:
        return " ".join(map(str, self.drops))

    def __repr__(self) -> str:
        return f"Stack.parse({str(self)!r})"


@dataclass(frozen=True, slots=True, repr=False)
class Card:
    """The pieces drawn on a card, those of them in grey, and those with stars."""

    pieces: frozenset[PieceName]
    grey: frozenset[PieceName] = frozenset()
    starred: frozenset[PieceName] = frozenset()

    @classmethod
    def parse(cls, text: str) -> Self:
        """Reads text such as `hat cup* ~tube`, in any order."""
        words = _words(text, "card")
        names = [_drawn(word) for word in words]
        _check_distinct(names, "card")
        drawn = list(zip(names, words, strict=True))
        return cls(
            frozenset(names),
            grey=frozenset(name for name, word in drawn if word.startswith("~")),
            starred=frozenset(name for name, word in drawn if word.endswith("*")),
        )

    def __str__(self) -> str:
        return " ".join(
            "~" * (name in self.grey) + name + "*" * (name in self.starred) for name in PIECES if name in self.pieces
        )

    def __repr__(self) -> str:
        return f"Card.parse({str(self)!r})"


def as_card(card: Card | str) -> Card:
    return card if isinstance(card, Card) else Card.parse(card)


def as_stack(stack: Stack | str) -> Stack:
    return stack if isinstance(stack, Stack) else Stack.parse(stack)


def _words(text: object, what: str) -> list[str]:
    if not isinstance(text, str):
        raise TypeError(f"a {what} is written as text, not as {type(text).__name__}")
    words = text.split(maxsplit=len(PIECES))
    if not words:
        raise ValueError(f"the {what} is empty: it needs at least one piece")
    if len(words) > len(PIECES):
        raise ValueError(f"the {what} has more than {len(PIECES)} pieces")
    return words


def _piece(name: str, word: str, what: str) -> Piece:
    for piece in PIECES.values():
        if piece.name == name:
            return piece
    raise ValueError(f"unknown piece {_quoted(word)} in the {what}: the pieces are {', '.join(PIECES)}")


def _drop(word: str) -> Drop:
    name, colon, mouth = word.partition(":")
    piece = _piece(name, word, "stack")
    if not piece.has_mouth:
        if colon:
            raise ValueError(f"the {name} has no way up: write {name!r}, not {_quoted(word)}")
        return Drop(piece.name)
    if mouth not in _MOUTHS:
        raise ValueError(f"the {name} needs a way up: write '{name}:up' or '{name}:down', not {_quoted(word)}")
    return Drop(piece.name, _MOUTHS[mouth])


def _drawn(word: str) -> PieceName:
    name, colon, _ = word.removeprefix("~").removesuffix("*").partition(":")
    piece = _piece(name, word, "card")
    if colon:
        raise ValueError(f"a card shows no way up: write {name!r}, not {_quoted(word)}")
    if word.endswith("*") and not piece.is_hollow:
        raise ValueError(f"the {name} is solid, so it cannot have stars")
    return piece.name


def _check_distinct(names: Sequence[PieceName], what: str) -> None:
    for name in names:
        if names.count(name) > 1:
            raise ValueError(f"the {what} has the {name} twice")


def _quoted(word: str) -> str:
    return repr(word if len(word) <= _QUOTED_LETTERS else word[:_QUOTED_LETTERS] + "…")
