"""Our own 55 cards, easiest first."""

from tablee.topthat.shapes import Stars
from tablee.topthat.stacking.judge import as_stars
from tablee.topthat.stacking.notation import Card
from tablee.topthat.stacking.solver import effort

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

# Where stars mean empty, these replace the starred cards: as many of each difficulty, and no star is idle.
_STARRED_EMPTY = (
    "hat cup* ~coin",
    "hat* cup ~coin",
    "hat ~cup* ~coin",
    "hat cup* tube ~rabbit",
    "hat tube* coin ~rabbit",
    "hat cup* ~tube ~coin",
    "hat* cup* tube ~rabbit",
    "hat cup* coin ~rabbit",
    "hat ~cup* ~rabbit",
    "hat* cup ~tube coin",
    "hat* cup tube coin ~rabbit",
    "hat cup* ~coin ~rabbit",
    "hat ~cup ~tube* ~rabbit",
    "hat ~cup* ~tube ~coin",
    "hat cup tube* ~coin ~rabbit",
    "hat ~cup* ~tube rabbit",
    "hat* cup tube ~coin ~rabbit",
    "hat cup* ~tube rabbit",
    "hat* cup ~coin rabbit",
    "hat ~cup* ~tube coin ~rabbit",
    "hat cup* tube* coin ~rabbit",
    "hat* cup ~tube coin ~rabbit",
    "hat ~cup ~tube* ~coin ~rabbit",
    "hat ~cup ~tube* coin ~rabbit",
    "hat ~cup* ~tube ~coin ~rabbit",
    "hat cup* tube* ~coin ~rabbit",
    "hat cup* ~tube ~coin rabbit",
    "hat ~cup* tube* coin ~rabbit",
    "hat* cup ~tube coin rabbit",
)

DECK_SIZE = len(_CARDS)


def standard_deck(stars: Stars = "full") -> list[Card]:
    """The 55 cards, easiest first."""
    cards = [Card.parse(text) for text in _CARDS]
    if as_stars(stars) == "full":
        return cards
    cards = [*(card for card in cards if not card.starred), *map(Card.parse, _STARRED_EMPTY)]
    return sorted(cards, key=lambda card: effort(card, stars))
