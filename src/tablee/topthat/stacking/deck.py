"""Our own 55 cards, easiest first."""

from tablee.topthat.stacking.notation import Card

_CARDS = (
    "hat cup ~tube",
    "hat cup tube",
    "hat ~tube ~coin",
    "tube coin rabbit",
    "cup tube coin ~rabbit",
    "hat tube coin ~rabbit",
    "cup coin ~rabbit",
    "hat coin ~rabbit",
    "hat ~cup ~rabbit",
    "hat cup ~tube ~rabbit",
    "cup* ~tube coin",
    "hat* cup ~coin",
    "hat* ~cup tube",
    "cup ~tube rabbit",
    "hat cup tube coin",
    "hat ~cup rabbit",
    "hat ~cup* ~coin",
    "hat ~cup* ~tube",
    "hat ~cup tube ~rabbit",
    "hat ~cup tube coin",
    "hat ~tube coin ~rabbit",
    "hat ~cup ~coin ~rabbit",
    "cup tube* ~coin ~rabbit",
    "cup* ~tube coin ~rabbit",
    "hat* ~cup* ~tube ~coin",
    "hat ~cup coin ~rabbit",
    "hat ~cup ~coin rabbit",
    "hat* cup tube ~coin",
    "hat* cup tube ~rabbit",
    "hat* cup ~tube coin",
    "hat* cup* ~tube ~coin",
    "cup ~tube coin rabbit",
    "hat ~cup coin rabbit",
    "hat ~tube coin rabbit",
    "hat* ~tube ~coin rabbit",
    "hat cup coin rabbit",
    "hat ~cup ~tube* ~coin ~rabbit",
    "hat* ~cup* tube ~coin",
    "hat* ~cup* ~tube coin",
    "hat* ~cup ~tube coin ~rabbit",
    "hat cup ~tube* coin ~rabbit",
    "hat* cup tube coin ~rabbit",
    "hat ~cup ~tube ~coin rabbit",
    "hat cup* ~coin rabbit",
    "hat* cup ~tube rabbit",
    "hat ~cup* tube coin ~rabbit",
    "hat cup* tube* ~coin ~rabbit",
    "hat* cup* ~tube* ~coin ~rabbit",
    "hat ~cup* tube* ~coin ~rabbit",
    "hat* cup ~tube ~coin rabbit",
    "hat cup tube coin rabbit",
    "hat ~cup tube ~coin rabbit",
    "hat* ~cup tube coin rabbit",
    "hat cup* ~tube coin rabbit",
    "hat* ~cup* ~tube coin rabbit",
)

DECK_SIZE = len(_CARDS)


def standard_deck() -> list[Card]:
    """The 55 cards, easiest first."""
    return [Card.parse(text) for text in _CARDS]
