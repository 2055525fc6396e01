"""A whole pack as pages draw it, whether or not a game could take it."""

from tablee.huns.packs import Pack
from tablee.huns.rules.names import PLAYERS
from tablee.huns.views.board import counts
from tablee.huns.views.shapes import PackView, WagonFace
from tablee.huns.views.view import card_face


def view_of_pack(pack: Pack, pack_id: str | None) -> PackView:
    wagons: list[WagonFace] = [{"symbol": wagon.symbol, "slots": counts(wagon.slots)} for wagon in pack.wagons]
    rows = pack.to_json()
    return {
        "id": pack_id,
        "name": pack.name,
        "games": [
            {"players": n, "cards": [card_face(card) for card in pack.cards(n, unplayable=True)], "wagons": wagons}
            for n in PLAYERS
        ],
        "unplayable": list(pack.unplayable),
        "missing": list(pack.missing),
        "cards": rows["cards"],
        "wagons": rows["wagons"],
    }
