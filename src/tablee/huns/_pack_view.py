"""A whole pack as pages draw it, whether or not a game could take it."""

from tablee.huns._pack import Pack
from tablee.huns._view import card_face
from tablee.huns._vocabulary import COLOURS, PLAYERS, Wagon
from tablee.huns.shapes import Counts, PackView, WagonFace


def _wagon_face(wagon: Wagon) -> WagonFace:
    slots: Counts = {}
    for colour, count in zip(COLOURS, wagon.slots, strict=True):
        if count:
            slots[colour] = count
    return {"symbol": wagon.symbol, "slots": slots}


def view_of_pack(pack: Pack, pack_id: str | None) -> PackView:
    wagons: list[WagonFace] = [_wagon_face(wagon) for wagon in pack.wagons]
    return {
        "id": pack_id,
        "name": pack.name,
        "games": [
            {"players": n, "cards": [card_face(card) for card in pack.cards(n, unplayable=True)], "wagons": wagons}
            for n in PLAYERS
        ],
        "unplayable": list(pack.unplayable),
    }
