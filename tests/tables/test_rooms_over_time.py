"""What time and failures do to a room."""

import random

import pytest

from tablee.rooms import members
from tablee.tables.store import StorageError
from tests.support.client import play_huns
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
    code = server.post(f"/api/rooms/{room.id}/knock", {"member": room.ids["Zoé"]}).json()["code"]
    asks = {"delete": {}, "host": {"member": max_}, "merge": {"member": max_, "other": room.ids["Zoé"]}}
    asks["admit"] = {"member": room.ids["Zoé"], "code": code}
    assert {room.refused("Max", action, **body) for action, body in asks.items()} == {"not_host"}

    server.jump(31 * DAY)
    room.join("Stranger")
    assert room.refused("Stranger", "host", member=room.ids["Stranger"]) == "not_host"
    back = room.attend("Max")
    back.until(lambda: back.room["room"]["heir"] == max_)
    assert room.do("Max", "host", member=max_)["dealer"] == max_


def test_a_request_to_be_let_in_expires_and_is_limited_in_rate(server):
    room = Room(server, "Zoé", "Max")
    answers = [server.post(f"/api/rooms/{room.id}/knock", {"member": room.ids["Max"]}) for _ in range(6)]
    assert [each.status_code for each in answers] == [200] * 5 + [429]
    assert room.info()["members"][1]["knocks"] == [each.json()["knock"] for each in answers[2:5]]
    server.skip(301_000)
    assert room.info()["members"][1]["knocks"] == []
    assert room.refused("Zoé", "admit", member=room.ids["Max"], code=answers[4].json()["code"]) == "wrong_code"


def test_with_no_host_there_the_players_are_in_charge(server):
    room = Room(server, "Zoé", "Max", "Lou")
    (table,) = room.deal("topthat", "Max", "Lou")
    pupil = room.sit(table)["Max"]
    assert pupil.refused("pause") == "not_host"
    server.skip(95_000)
    pupil.do("pause")
    room.attend("Zoé")
    pupil.until(lambda: not pupil.state["you"]["host"])


@pytest.mark.parametrize(("own_moves", "counts"), [(0, False), (60, True)])
def test_a_game_that_a_bot_mostly_played_is_not_the_members(server, own_moves, counts):
    room = Room(server, "Zoé", "Max")
    devices, rng = room.sit(*room.deal("huns")), random.Random(1)
    play_huns(list(devices.values()), rng, moves=own_moves)
    devices["Max"].do("stand_in", seat=devices["Max"].state["you"]["seats"][0])
    play_huns([devices["Zoé"]], rng, moves=10)
    devices["Zoé"].do("resign")
    assert room.standings() == ({"Max": (1, 1)} if counts else {}) | {"Zoé": (1, 0)}
    assert ("stand-in" in room.get("/games.csv").text) != counts


def test_a_full_disk_does_not_silence_the_room(server):
    async def fail(*_):
        raise StorageError("full")

    room = Room(server, "Zoé", "Max")
    server.room_store.save = fail
    server.skip(40_000)
    zoe = room.attend("Zoé")
    room.attend("Max")
    zoe.until(lambda: all(each["present"] for each in zoe.room["room"]["members"]))
    server.room_store.find = fail
    zoe.until(lambda: zoe.errors)
    assert zoe.errors[0]["code"] == "storage_failed"


def test_a_removal_writes_nothing_to_finished_games_and_is_finished_after_a_kill(server):
    room = Room(server, "Zoé", "Maximilien")
    past = room.play("Zoé", "Maximilien")
    (table,) = room.deal("huns")
    room.sit(table)
    before = list(server.store.entries[past])
    server.jump(0)
    opened = server.run(server.home.rooms.room(room.id))
    server.run(opened.change(lambda state: members.remove(state, room.tokens["Zoé"], room.ids["Maximilien"])))
    server.jump(0)
    assert "Maximilien" not in repr([vars(server.store), vars(server.room_store)])
    assert room.standings() == {"Zoé": (2, 2)}
    assert server.store.entries[past] == before


def test_a_deal_that_races_a_deletion_leaves_no_table(server):
    room, save = Room(server, "Zoé", "Max"), server.room_store.save

    async def delete_first(stored, new_tables):
        await server.room_store.delete(stored.key)
        await save(stored, new_tables)

    server.room_store.save = delete_first
    assert room.refused("Zoé", "tables", game="huns", members=list(room.ids.values())) == "no_room"
    assert server.store.headers == {}


def test_an_evening_ends_with_a_long_break(server):
    room = Room(server, "Zoé", "Max")
    room.play("Zoé", "Max")
    server.jump(7 * HOUR)
    assert room.info()["evening"]["is_now"] is False
    room.play("Max", "Zoé")
    evening = room.info()["evening"]
    assert [(line["played"], line["wins"]) for line in evening["standings"]["huns"]] == [(1, 1), (1, 0)]
    assert (evening["is_now"], room.standings()["Max"]) == (True, (2, 1))


def test_a_damaged_room_leaves_its_games_in_a_list(server):
    table = Room(server, "Zoé", "Max").play("Zoé", "Max")
    stored = server.run(server.room_store.find(server.store.headers[table].room_key))
    server.run(server.room_store.save(stored._replace(version=stored.version + 1, state="{}")))
    server.jump(0)
    assert server.get(f"/api/rooms/{stored.link}").json()["code"] == "damaged"
    assert [each["id"] for each in server.post("/api/summaries", {"ids": [table]}).json()] == [table]


def test_a_pause_outlasts_a_long_break_and_leaves_an_abandoned_race_alone(server):
    room = Room(server, "Teacher", "Ana", "Bob")
    room.sit(*room.deal("topthat", "Ana", "Bob"))
    room.do("Teacher", "pause")
    server.jump(DAY)
    (table,) = room.deal("topthat", "Ana", "Bob")
    room.sit(table)
    assert [each["live"] for each in room.do("Teacher", "pause")["tables"]] == [False, True]
    server.jump(HOUR)
    assert room.info()["paused"]
    info = room.do("Teacher", "pause", paused=False)
    assert (info["paused"], [each["live"] for each in info["tables"]]) == (False, [False, True])
    assert not room.at(table, "Ana").view["paused"]
