"""Players' names: tidied, bounded, and otherwise kept as typed."""

import unicodedata

import regex

from tablee.core.match import Refused

MAX_CHARACTERS = 24
MAX_CODE_POINTS_EACH = 16  # a family emoji needs 11; an endless pile of accents would spill over other lines

_UNSAFE = regex.compile(r"[\p{Cc}\p{Cs}\p{Bidi_Control}\uFEFF\u200B]")
_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Cf}\u2800\s]")


def clean_name(typed: str) -> str:
    spaced = " ".join(typed.split())
    name = " ".join(unicodedata.normalize("NFC", _UNSAFE.sub("", spaced)).split())
    if not regex.search(r"\P{M}", _INVISIBLE.sub("", name)):
        raise Refused("name_empty", "A name needs at least one visible character.")
    characters = regex.findall(r"\X", name)
    if len(characters) > MAX_CHARACTERS or any(len(each) > MAX_CODE_POINTS_EACH for each in characters):
        raise Refused("name_too_long", f"A name has {MAX_CHARACTERS} characters at most.")
    return name


def likeness(name: str) -> str:
    return _INVISIBLE.sub("", unicodedata.normalize("NFKC", name)).casefold()
