"""Players' names: tidied, bounded, and otherwise kept as typed."""

import re
import unicodedata
from collections.abc import Callable, Iterable

from tablee.core.match import Refused

MAX_CHARACTERS = 24
MAX_CODE_POINTS_EACH = 16  # a family emoji needs 11; an endless pile of accents would spill over other lines

# Controls, halves of a pair, and what changes the direction of the text around it.
_UNSAFE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")
# Unicode's default ignorable code points, beyond those of the category Cf, and a blank Braille cell.
_BLANK = re.compile(
    r"[\s\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\u2800\u3164\ufe00-\ufe0f\uffa0\ufff0-\ufff8"
    r"\U000e0000-\U000e0fff]"
)

Characters = Callable[[str], Iterable[str]]  # splits a text as a reader would, which the standard library cannot


def clean_name(typed: str, characters_of: Characters) -> str:
    name = tidied(typed)
    if is_blank(name):
        raise Refused("name_empty", "A name needs at least one visible character.")
    characters = list(characters_of(name))
    if len(characters) > MAX_CHARACTERS or any(len(each) > MAX_CODE_POINTS_EACH for each in characters):
        raise Refused("name_too_long", f"A name has {MAX_CHARACTERS} characters at most.")
    return name


def tidied(typed: str) -> str:
    """On one line, with nothing that could act on the text around it."""
    spaced = " ".join(typed.split())
    return " ".join(unicodedata.normalize("NFC", _UNSAFE.sub("", spaced)).split())


def is_blank(text: str) -> bool:
    return all(unicodedata.category(each).startswith("M") for each in _visible(text))


def likeness(name: str) -> str:
    """Equal for names that a reader would take for the same."""
    return _visible(unicodedata.normalize("NFKC", name)).casefold()


def _visible(text: str) -> str:
    return "".join(each for each in _BLANK.sub("", text) if unicodedata.category(each) != "Cf")
