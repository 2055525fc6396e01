"""A card and a wagon, as one player count reads them."""

from dataclasses import dataclass

from tablee.core.i18n import Language
from tablee.huns.rules.names import Colour, Symbol
from tablee.huns.words.kinds import Condition, Effect


@dataclass(frozen=True)
class Card:
    """Further copies of `smith` are `smith_2`, `smith_3`…"""

    id: str
    deck: Colour
    name_en: str
    name_fr: str
    min_players: int
    slots: int
    slot_colour: Colour | None
    trigger: str
    who: str
    conditions: tuple[Condition, ...]
    effects: tuple[Effect, ...]
    picture: str = ""  # a drawing of the page's library; the page makes one up for any other name
    text_en: str = ""  # its owner's wording, which no game reads
    text_fr: str = ""
    flavour: str = ""

    @property
    def is_only_text(self) -> bool:
        """It can be printed, but not played. A treasure's conditions are enough to play it."""
        return bool(self.text("en")) and not self.effects and not (self.deck == "yellow" and self.conditions)

    def name(self, language: Language) -> str:
        """Falls back on the other language."""
        return (self.name_fr or self.name_en) if language == "fr" else (self.name_en or self.name_fr)

    def text(self, language: Language) -> str:
        """Its owner's wording, if any. Falls back on the other language."""
        return (self.text_fr or self.text_en) if language == "fr" else (self.text_en or self.text_fr)


@dataclass(frozen=True)
class Wagon:
    symbol: Symbol
    slots: tuple[int, ...]  # in the order of the colours
