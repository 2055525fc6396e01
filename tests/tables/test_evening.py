"""Who wins a room's evening, and a host's device as its television."""

from tests.support.rooms import Room

HOUR = 3_600_000


def overall(room):
    evening = room.info()["evening"]
    places = {room.names([it["member"]])[0]: (it["place"], it["wins"], it["played"]) for it in evening["overall"]}
    return sorted(room.names(evening["winners"])), places


def test_the_most_wins_over_both_games_take_the_evening_and_a_tie_is_shared(server):
    room = Room(server, "Zoé", "Max", "Lou", "Noé")
    room.play("Zoé", "Max", "Lou")
    room.play("Max", "Zoé", game="topthat")
    assert overall(room) == (["Max", "Zoé"], {"Zoé": (1, 1, 2), "Max": (1, 1, 2), "Lou": (3, 0, 1)})
    last = room.play("Max", "Lou")
    assert overall(room) == (["Max"], {"Max": (1, 2, 3), "Zoé": (2, 1, 2), "Lou": (3, 0, 2)})
    room.do("Zoé", "void", table=last, void=True)
    assert overall(room)[0] == ["Max", "Zoé"]
    server.jump(7 * HOUR)
    room.play("Noé", "Max")
    assert overall(room) == (["Noé"], {"Noé": (1, 1, 1), "Max": (2, 0, 1)})


def test_nobody_wins_an_evening_in_which_no_member_has_won(server):
    room = Room(server, "Zoé", "Max")
    room.play("Max", "Zoé")
    room.do("Zoé", "remove", member=room.ids["Max"])
    assert overall(room) == ([], {"Zoé": (1, 0, 1)})


def test_a_host_s_television_keeps_them_in_charge_without_dealing_them_in(server):
    room = Room(server, "Zoé", "Max")
    server.jump(HOUR)
    room.attend("Max")
    assert room.info()["dealer"] is None
    television = server.connect(room.id, hello=False, kind="rooms")
    television.room = None
    television.send("hello", tokens=[room.tokens["Zoé"]], television=True)
    television.until(lambda: television.room and room.info()["dealer"] == room.ids["Zoé"])
    assert room.info()["code"] is not None
    assert room.names(room.info()["ready"]) == ["Max"]
    room.attend("Zoé")
    assert room.names(room.info()["ready"]) == ["Zoé", "Max"]
