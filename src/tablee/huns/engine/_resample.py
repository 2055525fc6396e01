"""Another history that looks the same to one seat."""

from typing import Final, NamedTuple

from tablee.core.rng import Generator
from tablee.huns.rules import codes as c
from tablee.huns.rules.numbered_pack import NumberedPack

FIRST_CARD: Final = 3  # among chance's outcomes


class Draw(NamedTuple):
    seat: int
    deck: int
    cards: tuple[int, ...]  # from the top; fewer than were asked for while chance is dealing them
    kept: int  # NONE until then


def other_history(
    pack: NumberedPack, every_draw: list[Draw], history: list[tuple[bool, int]], seat: int, rng: Generator
) -> list[int]:
    orders = []
    for deck, cards in enumerate(pack.decks):
        draws = [draw for draw in every_draw if draw.deck == deck]
        while (order := _guess_order(cards, draws, seat, rng)) is None:
            pass
        orders.append(iter(order))
    return [
        FIRST_CARD + next(orders[pack.cards[action - FIRST_CARD].deck])
        if by_chance and 0 <= action - FIRST_CARD < len(pack.cards)
        else action
        for by_chance, action in history
    ]


def _guess_order(cards: list[int], draws: list[Draw], seat: int, rng: Generator) -> list[int] | None:
    """The deck as it was shuffled, or None if a guess about another seat's draw clashes with what was seen later."""
    order = [c.NONE] * len(cards)
    queue = list(range(len(cards)))  # places in `order`
    for draw in draws:
        places, queue = queue[: len(draw.cards)], queue[len(draw.cards) :]
        if draw.seat == seat:
            for place, card in zip(places, draw.cards, strict=True):
                if order[place] != card and (order[place] != c.NONE or card in order):
                    return None
                order[place] = card
        if draw.kept == c.NONE:
            break
        if draw.kept not in order:
            free = [place for place in places if order[place] == c.NONE]
            if not free:
                return None
            order[free[rng.below(len(free))]] = draw.kept
        if order.index(draw.kept) not in places:
            return None
        queue += [place for place in places if order[place] != draw.kept]
    rest = [card for card in cards if card not in order]
    rng.shuffle(rest)
    return [rest.pop() if card == c.NONE else card for card in order]
