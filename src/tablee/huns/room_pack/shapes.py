"""A room's pack, as its members see it."""

from typing_extensions import TypedDict

from tablee.huns.views.shapes import CardFace


class RoomCard(TypedDict):
    id: str
    maker: str  # a member, who may have left
    made_ms: int
    row: dict[str, str]
    face: CardFace | None  # None if it came in a room's file and cannot be read. It is then in no game


class RoomPack(TypedDict):
    base: str | None  # the name of the pack that it starts from, unless that is the standard one
    cards: list[RoomCard]  # the members', the oldest first
    whole: str  # the id of a stored pack, to print or copy
    played: str | None  # the same less the cards that are only text, as a table's option `pack`
    playable: list[str]  # the ids of that one's cards
