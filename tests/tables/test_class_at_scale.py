"""A whole class, at its limits, over the holidays, and in a room's file."""

import gzip
import json
from copy import copy
from pathlib import Path

import pytest

from tablee import topthat
from tablee.core.match import Refused
from tablee.rooms import assignments
from tablee.rooms._room_state import DESERTED_MS
from tablee.topthat.lessons import _marking
from tests.support.lessons import NO_TUBE, RIGHT, SHOWN, Class
from tests.support.local import LocalServer
from tests.support.local_host import LocalHost
from tests.tables.test_class import FOR_HOSTS
from tests.tables.test_room_files import load, merge, save, upload, with_state

SAMPLE = Path(__file__).parents[1] / "fixtures" / "room-1-class.json.gz"
PUPILS = [f"Pupil {number}" for number in range(30)]


def solve_ten_cards(room, devices):
    room.give(cards=None, count=10)
    for number, card in enumerate(room.grid()["cards"]):
        for name, device in devices.items():
            device.lesson = room.lesson
            device.tries(name, number, "rabbit", str(topthat.solve(card)[0]))
    assert room.results() == dict.fromkeys(PUPILS, (10, 20, 100))
    assert {(each["solved"], each["mistake"]["kind"]) for each in room.grid()["totals"]} == {(30, "missing")}


def test_thirty_pupils_behind_one_address_solve_ten_cards(server):
    room = Class(server, "Prof", *PUPILS)
    solve_ten_cards(room, dict.fromkeys(PUPILS, room))


def test_thirty_pupils_are_guests_of_the_teachers_phone():
    with LocalHost() as phone:
        room, other = Class(phone, "Prof"), Class(phone, "Léa")
        devices = {name: copy(room) for name in PUPILS}
        for name, device in devices.items():
            device.server = phone.as_guest(room.info()["key"], name)
            device.join(name)
        solve_ten_cards(room, devices)
        assert {device.refusal(name, action) for action in FOR_HOSTS} == {"not_host"}
        other.give()
        other.server = device.server
        assert other.refusal("Léa", "grid") == "no_room"


def test_tries_send_nobody_a_message(server):
    room = Class(server, "Prof", "Zoé", "Max")
    room.give()
    devices = [room.attend("Max"), room.attend()]
    server.skip(2000)
    before = [device.room for device in devices]
    room.tries("Zoé", 0, SHOWN, RIGHT[0])
    server.skip(2000)
    assert [device.room is last for device, last in zip(devices, before, strict=True)] == [True, True]


def test_a_stand_in_is_no_host_and_no_pupil_inherits_the_results(server):
    room = Class(server, "Prof", "Zoé")
    room.give()
    server.jump(DESERTED_MS)
    assert room.do("Zoé", "stand-in")["dealer"] == room.ids["Zoé"]
    assert {room.refusal("Zoé", action) for action in FOR_HOSTS} == {"not_host"}
    assert room.refused("Zoé", "host", member=room.ids["Zoé"]) == "not_host"


def test_one_pupils_flood_holds_up_no_other(server):
    room = Class(server, "Prof", "Zoé", "Max")
    room.give()
    room.tries("Zoé", 0, *[SHOWN] * 60)
    assert room.refusal("Zoé", "try", card=0, stack=SHOWN, seconds=1) == "too_fast"
    assert room.tries("Max", 0, RIGHT[0])["faults"] == []


def test_past_the_most_tries_a_pupil_can_still_solve_a_card(server, monkeypatch):
    monkeypatch.setattr(_marking, "MAX_TRIES", 2)
    room = Class(server, "Prof", "Zoé")
    room.give()
    assert room.tries("Zoé", 0, SHOWN, NO_TUBE, "coin")["faults"]
    room.tries("Zoé", 0, RIGHT[0])
    assert room.results() == {"Zoé": (1, 3, 10)}


def test_a_set_is_given_only_if_a_full_room_has_space_for_all_its_tries(server, monkeypatch):
    longest = 40 * (_marking.MAX_TRIES + 55) * len("54HCtor3600 ") + 55 * len("~hat* ~cup* ~tube* ~coin ~rabbit,")
    assert assignments.MAX_CLOSED_SIZE + longest < assignments.MAX_SIZE
    monkeypatch.setattr(assignments, "MAX_CLOSED_SIZE", 10)
    room = Class(server, "Prof")
    room.give()
    assert room.refusal("Prof", "give") == "too_many_assignments"


def test_a_rooms_file_carries_the_results_and_two_copies_lose_none(server, seed):
    room = Class(server, "Prof", "Zoé", "Max")
    first = room.give()
    room.tries("Zoé", 0, SHOWN)
    with LocalServer(seed + 1) as home:
        there = copy(room)
        there.server = home
        load(home, save(room))
        there.tries("Zoé", 0, RIGHT[0])
        there.tries("Max", 0, RIGHT[0])
        second = there.give()
        room.tries("Zoé", 1, RIGHT[1])
        room.do("Prof", "remove", member=room.ids["Max"])
        assert [merge(room, there)["is_new"] for _ in range(2)] == [True, False]
    assert room.results() == {"Zoé": (2, 3, 20)}
    assert {each["lesson"] for each in room.ask("Prof", "lessons")} == {first, second}
    assert room.ids["Max"] not in json.dumps(json.loads(save(room)["state"])["assignments"])


def test_an_edited_file_breaks_nothing(server):
    room = Class(server, "Prof", "Zoé")
    room.give()
    file = save(room)
    (given,) = json.loads(file["state"])["assignments"]
    for bad in ([given] * 2, [given | {"work": {"nobody": ""}}], [given | {"task": 1}], [given | {"given_ms": 10**30}]):
        with pytest.raises(Refused, match=r"its state|assignments|at most"):
            load(server, with_state(file, assignments=bad))
    odd = [given | {"work": {room.ids["Zoé"]: "x 9t1 0tt1 0Hh1 0T1 0th7"}}, given | {"id": "b", "task": "full,dove"}]
    arrived = upload(server, with_state(file, assignments=odd))
    room.id, room.tokens["Prof"] = arrived["id"], arrived["members"][0]["token"]
    assert (room.results(), room.refusal("Prof", "grid", lesson="b")) == ({"Zoé": (1, 1, 7)}, "bad_deck")


def test_the_sample_opens_with_its_results(server):
    arrived = upload(server, json.loads(gzip.decompress(SAMPLE.read_bytes())))
    room = Class(server)
    room.id, room.tokens["Prof"] = arrived["id"], arrived["members"][0]["token"]
    room.ids = {each["name"]: each["member"] for each in room.info()["members"]}
    room.lesson, earlier = (each["lesson"] for each in room.ask("Prof", "lessons"))
    assert (room.results(), room.info()["assignment"]["id"]) == ({"Zoé": (1, 3, 25), "Max": (0, 0, 0)}, room.lesson)
    room.lesson = earlier
    assert room.results() == {"Zoé": (0, 0, 0), "Max": (1, 2, 12)}
