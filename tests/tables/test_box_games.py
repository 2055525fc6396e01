"""A game played with the real box counts in a room. The server's and the browser's tests run these too."""

import pytest

from tests.support.rooms import BLANK_SHEET, Room

PAD_SECRET = "a secret that the pad keeps"


@pytest.mark.every_database
def test_a_box_game_counts_as_a_tables_does_and_has_no_table(server):
    online, room = Room(server, "Zoé", "Max"), Room(server, "Zoé", "Max")
    online.play("Max", "Zoé")
    game = room.do("Zoé", "results", **room.box_game(Zoé=3, Max=7))
    assert [(seat["score"], seat["won"]) for seat in game["seats"]] == [(3, False), (7, True)]
    info = room.info()
    ratings = [
        [line["rating"] for line in each["standings"]["huns"]] for each in (info, info["evening"], online.info())
    ]
    assert ratings[0] == ratings[1] == ratings[2]
    assert room.standings() == {"Max": (1, 1), "Zoé": (1, 0)}
    assert room.get("/games").json() == {"games": [game], "kept": [], "more": False}
    assert '"huns","Max","",7,1,0' in room.get("/games.csv").text
    assert room.do("Zoé", "void", table=game["table"])["standings"]["huns"] == []


def test_the_home_adds_up_the_sheets_and_equal_points_share_the_win(server):
    room = Room(server, "Zoé", "Max", "Lou")
    request = room.box_game(Zoé=0, Max=17, Lou=0)
    request["sheets"][0] |= {"raids": 2, "mercenaries": 1, "unfilled": 1, "treasures": 1, "fled": 1}
    request["sheets"][0] |= {"bow": 2, "horse": 1, "sun": 1}
    request["sheets"][2] |= {"fled": 2}
    seats = room.do("Zoé", "results", **request)["seats"]
    assert [(seat["score"], seat["won"]) for seat in seats] == [(17, True), (17, True), (-6, False)]


@pytest.mark.every_database
def test_a_box_game_that_is_sent_again_counts_once_and_can_be_corrected_once_voided(server):
    room = Room(server, "Zoé", "Max")
    wrong, right = ({**room.box_game(Zoé=points, Max=5), "retry": PAD_SECRET} for points in (9, 1))
    first = room.do("Zoé", "results", **wrong)
    assert room.do("Zoé", "results", **wrong) == first
    assert room.refused("Zoé", "results", **right) == "already_counted"
    room.do("Zoé", "void", table=first["table"])
    assert room.do("Zoé", "results", **right) == room.do("Zoé", "results", **right)
    assert room.do("Zoé", "results", **wrong)["voided"]
    assert room.standings() == {"Max": (1, 1), "Zoé": (1, 0)}
    other = Room(server, "Zoé", "Max")
    assert other.do("Zoé", "results", **other.box_game(Zoé=1, Max=5), retry=PAD_SECRET)["number"] == 1


def test_a_bad_box_game_counts_for_nothing(server):
    room = Room(server, "Zoé", "Max")
    good, zoe = room.box_game(Zoé=1, Max=2), room.ids["Zoé"]
    assert room.refused("Max", "results", **good) == "not_host"
    for change, code in [
        ({"game": "chess"}, "unknown_game"),
        ({"game": "topthat"}, "bad_request"),
        (room.box_game(Zoé=1), "bad_seats"),
        ({"sheets": [BLANK_SHEET] * 3}, "bad_seats"),
        ({"members": [zoe, zoe]}, "bad_seats"),
        ({"members": [zoe, "nobody"]}, "no_member"),
        ({"sheets": [BLANK_SHEET, {}]}, "bad_message"),
        *((room.box_game(Zoé=count, Max=2), "bad_message") for count in (-1, 100, 1.5, "3", True)),
    ]:
        assert room.refused("Zoé", "results", **good | change) == code
    assert room.post("Zoé", "results", **room.box_game(Zoé=1, Max=100)).json()["message"].startswith("sheets[1].raids")
    assert room.info()["games_played"] == 0


def test_a_member_with_no_device_plays_with_the_box_and_can_be_merged_or_removed(server):
    room = Room(server, "Zoé", "Max")
    assert room.refused("Max", "members", name="Mamie") == "not_host"
    for _ in range(2):
        room.ids["Mamie"] = room.do("Zoé", "members", name="Mamie", retry=PAD_SECRET)["id"]
    assert [each["devices"] for each in room.info()["members"]] == [1, 1, 0]
    request = {**room.box_game(Mamie=9, Max=2, Zoé=1), "retry": PAD_SECRET}
    room.do("Zoé", "results", **request)
    room.join("Jeanne")
    room.do("Zoé", "merge", member=room.ids["Jeanne"], other=room.ids["Mamie"])
    room.do("Zoé", "remove", member=room.ids["Max"])
    room.do("Zoé", "results", **request)
    assert room.standings() == {"Jeanne": (1, 1), "Zoé": (1, 0)}
    assert room.refused("Zoé", "results", **room.box_game(Mamie=1, Jeanne=2)) == "bad_seats"
    assert room.refused("Zoé", "results", **room.box_game(Zoé=1, Max=2)) == "no_member"
