"""A room's members add cards to its own pack, which its next games use."""

from copy import copy

import pytest

from tests.support.local import LocalServer
from tests.support.rooms import Room
from tests.tables.test_room_files import load, merge, save

FEAST = {"deck": "raid", "en": "Feast", "effects": "gain 2 any"}
SONG = {"deck": "raid", "en": "Song", "text_en": "Everyone sings."}


def card(number):
    return f"room-{number:012x}"


def put(room, name, number, row=FEAST):
    return room.do(name, "huns/card", card=card(number), row=row)


def made(room):
    return [(*room.names([it["maker"]]), it["row"]["en"]) for it in room.do(room.host, "huns/pack")["cards"]]


def test_only_its_maker_or_a_host_changes_or_removes_a_card(server):
    room = Room(server, "Ana", "Zoé", "Max")
    put(room, "Zoé", 1)
    assert room.refused("Max", "huns/card", card=card(1), row=SONG) == "not_host"
    assert room.refused("Max", "huns/remove", card=card(1)) == "not_host"
    assert room.refused("Max", "huns/base", pack="standard-1") == "not_host"
    before = room.info()["packs"]
    put(room, "Ana", 1, SONG)
    assert made(room) == [("Zoé", "Song")]
    assert room.info()["packs"] != before
    room.do("Zoé", "huns/remove", card=card(1))
    assert room.refused("Zoé", "huns/card", card=card(1), row=FEAST) == "card_removed"
    assert (made(room), room.do("Max", "huns/pack")["played"]) == ([], None)


@pytest.mark.every_database
def test_a_deal_takes_the_playable_cards_and_its_pack_stays_as_it_was(server):
    room = Room(server, "Ana", "Zoé")
    room.do("Ana", "huns/base", pack="standard-1")
    put(room, "Zoé", 1)
    put(room, "Zoé", 2, SONG)
    pack = room.do("Ana", "huns/pack")
    assert pack["base"]
    assert (card(1) in pack["playable"], card(2) in pack["playable"]) == (True, False)
    (table,) = room.deal("huns", options={"pack": pack["played"]})
    room.do("Zoé", "huns/remove", card=card(1))
    assert card(1) not in room.do("Ana", "huns/pack")["playable"]
    assert room.sit(table)["Zoé"].info["options"]["pack"] == pack["played"]
    assert card(1) in [row["id"] for row in server.get(f"/api/huns/packs/{pack['played']}").json()["cards"]]


def test_a_rooms_file_carries_the_pack_and_two_copies_join(server, seed):
    room = Room(server, "Ana", "Zoé")
    put(room, "Zoé", 1)
    put(room, "Zoé", 2)
    with LocalServer(seed + 1) as home:
        there = copy(room)
        there.server = home
        load(home, save(room))
        put(there, "Zoé", 2, SONG)
        put(there, "Ana", 3)
        room.do("Zoé", "huns/remove", card=card(1))
        assert [merge(room, there)["is_new"] for _ in range(2)] == [True, False]
    assert sorted(made(room)) == [("Ana", "Feast"), ("Zoé", "Song")]


def test_a_bad_card_and_one_too_many_are_refused(server):
    room = Room(server, "Ana")
    for row, code in [({"effects": "fly"}, "bad_card"), ({"copies": "4"}, "too_many_copies")]:
        assert room.refused("Ana", "huns/card", card=card(1), row=FEAST | row) == code
    assert room.refused("Ana", "huns/card", card="lasso", row=FEAST) == "bad_message"
    for number in range(40):
        put(room, "Ana", number, FEAST | {"copies": "3"})
    assert room.refused("Ana", "huns/card", card=card(40), row=FEAST) == "room_pack_full"
    assert len(made(room)) == 40
