"""What is allowed on a card, but is surely not what its designer meant."""

from collections.abc import Container, Iterator
from functools import cache

from tablee.huns.packs.messages import Message, both, quoted
from tablee.huns.packs.pack import standard_pack
from tablee.huns.packs.pictures import file_and_id
from tablee.huns.rules.names import PLAYERS
from tablee.huns.words import Card


@cache
def drawings() -> set[str]:
    """The pages draw these and no others."""
    return {card.picture for card in standard_pack().cards(PLAYERS[-1])}


def cautions(card: Card, own_pictures: Container[str] = ()) -> Iterator[Message]:
    name = both(card.name("en"), card.name("fr"))
    possible: dict[str, set[int]] = {}
    for read, values in filter(None, (condition.demands() for condition in card.conditions)):
        possible[read] = possible.get(read, set(values)).intersection(values)
    if not all(possible.values()):
        yield Message("never-acts", name=quoted(name))
    is_own = card.picture in own_pictures or file_and_id(card.picture)[1]
    if card.picture and not is_own and card.picture not in drawings():
        yield Message("unknown-picture", name=quoted(name), picture=quoted(card.picture))
