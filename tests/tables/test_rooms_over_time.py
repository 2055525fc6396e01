"""What hours and weeks do to a room."""

from tests.support.rooms import Room

HOUR = 3_600_000
DAY = 24 * HOUR


def test_a_room_goes_on_without_its_host(server):
    room = Room(server, "Zoé", "Max")
    code, max_ = room.info()["code"], room.ids["Max"]
    assert server.post("/api/codes", {"code": code}).json() == {"id": room.id, "room": True}
    assert room.refused("Max", "stand-in") == "dealer_present"
    server.skip(100_000)
    assert (room.info()["code"], server.post("/api/codes", {"code": code}).status_code) == (None, 404)
    assert room.do("Max", "stand-in")["code"] not in (None, code)
    room.do("Max", "tables", game="huns", members=[max_])
    assert room.refused("Max", "delete") == room.refused("Max", "host", member=max_) == "not_host"

    server.jump(31 * DAY)
    room.join("Stranger")
    assert room.refused("Stranger", "host", member=room.ids["Stranger"]) == "not_host"
    back = room.attend("Max")
    back.until(lambda: back.room["room"]["heir"] == max_)
    assert room.do("Max", "host", member=max_)["dealer"] == max_


def test_an_evening_ends_with_a_long_break(server):
    room = Room(server, "Zoé", "Max")
    room.play("Zoé", "Max")
    server.jump(7 * HOUR)
    assert room.info()["evening"]["is_now"] is False
    room.play("Max", "Zoé")
    evening = room.info()["evening"]
    assert [(line["played"], line["wins"]) for line in evening["standings"]["huns"]] == [(1, 1), (1, 0)]
    assert (evening["is_now"], room.standings()["Max"]) == (True, (2, 1))
