"""What every word has."""

from dataclasses import dataclass
from typing import TypeVar

from tablee.core.i18n import Text


@dataclass(frozen=True)
class Word:
    """A word that takes nothing after it. `kinds.Phrase` describes these parts, which it has too."""

    id: str
    french: str
    help: Text
    signs: str


W = TypeVar("W", bound=Word)


def by_id(*words: W) -> dict[str, W]:
    return {word.id: word for word in words}
