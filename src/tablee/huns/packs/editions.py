"""What the first edition's vocabulary holds. A pack that keeps to it keeps its action numbers and observations."""

from collections.abc import Iterable
from typing import Final

from tablee.huns.rules.names import COLOURS
from tablee.huns.words import Card

_FIRST_EFFECTS: Final = (
    *("more", "fewer", "minimum", "maximum", "gain", "gain-die", "curser-gains", "steal", "steal-each", "lose"),
    *("wild", "extra-wagons", "no-theft", "switch-off", "no-raids", "one-wagon", "blind-wagons", "no-load"),
)
_FIRST_WORDS: Final = (*_FIRST_EFFECTS, "die", "colour", "last-die", "first-turn", "most", "at-least", "at-most")
_FIRST_MEASURES: Final = (
    *(*COLOURS, "each-colour", "zones", "one-zone", "wagons"),
    *("equipment", "raids", "mercenaries", "curses", "fled", "treasures"),
)


def is_extended(cards: Iterable[Card]) -> bool:
    return any(map(_goes_further, cards))


def _goes_further(card: Card) -> bool:
    if card.trigger in ("use", "once-filled") or (card.deck == "red" and card.trigger != "activate"):
        return True
    return any(
        each.id not in _FIRST_WORDS
        or (each.measure is not None and each.measure.id not in _FIRST_MEASURES)
        or each.otherwise is not None
        or len(each.amounts) > 1
        or (each.id == "lose" and len(each.named) > 0)
        for each in (*card.conditions, *card.effects)
    )
