"""A pack's words and headings in French, for its files and for what its designer is told."""

import re
from collections.abc import Iterable, Mapping
from typing import Final

from tablee.huns.packs import spelling
from tablee.huns.packs.messages import Spelled, both

HEADINGS: Final = {
    **{"id": "identifiant", "deck": "pioche", "en": "nom anglais", "fr": "nom", "copies": "exemplaires"},
    **{"players": "joueurs", "slots": "cases", "trigger": "déclencheur", "who": "qui", "condition": "condition"},
    **{"effects": "effets", "picture": "image", "text_en": "texte anglais", "text_fr": "texte"},
    **{"flavour": "ambiance", "symbol": "symbole"},
}
_PARTS: Final = {"name": "nom", "cards": "cartes", "wagons": "chariots", "own-columns": "colonnes-personnelles"}
_WORDED: Final = ("deck", "slots", "trigger", "who", "condition", "effects", "symbol")
_ONLY_FRENCH: Final = {spelling.keyword(each) for each in HEADINGS.values()} - {"condition", "image"} | {"effet"}


def in_french(words: str) -> str:
    """A cell in its one spelling, or a word of it. `spelling.cell` undoes this."""
    french = spelling.french_words()
    return re.sub(r"[\w-]+", lambda word: french.get(word[0], word[0]), words)


def french_row(row: Mapping[str, str]) -> dict[str, str]:
    """Its cells in French, under the same keys."""
    return {column: in_french(cell) if column in _WORDED else cell for column, cell in row.items()}


def spelled(*words: str) -> Spelled:
    return both(", ".join(words), in_french(", ".join(words)))


def heading(*columns: str) -> Spelled:
    """Of a row's columns, or of the parts of a pack."""
    names = (HEADINGS.get(each) or _PARTS.get(each.replace("_", "-"), each) for each in columns)
    return both(", ".join(columns), ", ".join(names))


def are_french(headings: Iterable[object]) -> bool:
    return any(spelling.keyword(str(each)) in _ONLY_FRENCH for each in headings)
