"""A browser hosts a room, and other devices come through its door."""

import json
import random
from copy import copy

import pytest

from tablee.browser import _thinker, think
from tablee.operations import every_operation, playing_operations, workshop_operations
from tablee.rooms._room_state import DESERTED_MS
from tests.support.client import play_huns
from tests.support.local_host import LocalHost
from tests.support.rooms import Room

NOWHERE = "a" * 26


@pytest.fixture
def host():
    with LocalHost() as host:
        yield host


def visit(room, device="phone"):
    """The same room, from another device."""
    seen = copy(room)
    seen.server = room.server.as_guest(room.info()["key"], device)
    return seen


def code_of(home, name, request):
    is_granted, content = home.ask(name, request if isinstance(request, str) else json.dumps(request))
    return None if is_granted else json.loads(content)["code"]


def test_a_guest_joins_plays_and_reads_the_rooms_games(host):
    room = Room(host, "Zoé")
    guest = visit(room)
    guest.join("Max")
    table = room.play("Zoé", "Max")
    for path in (
        "server",
        "huns/packs/standard",
        "topthat/puzzles",
        f"tables/{table}/record",
        f"huns/recordings/{table}",
        f"tables/{table}/review",
    ):
        assert guest.server.get(f"/api/{path}").is_success, path
    assert guest.standings() == {"Zoé": (1, 1), "Max": (1, 0)}
    room.do("Zoé", "link")
    assert guest.do("Max", "member")["you"] == [room.ids["Max"]]


def test_another_id_is_answered_as_an_unknown_one_and_is_not_opened(host):
    room, other = Room(host, "Zoé", "Max"), Room(host, "Zoé", "Léa")
    (own,), (theirs,), lone = room.deal("huns"), other.deal("huns"), host.create("huns", ["open", "open"])
    guest, token = visit(room).server, other.tokens["Zoé"]
    given = {"token": token, "name": "Max", "member": other.ids["Léa"], "other": "", "key": "", "seat": 0, "version": 0}
    given |= {"game": "huns", "members": [], "table": theirs["id"], "out": True, "code": "", "sheet": "results"}
    strange = [other.id, other.info()["key"], theirs["id"], lone]
    host.shelf.opened.clear()
    for name in (name for name, it in playing_operations().items() if "{id}" in name and not it.is_public):
        unknown = guest.ask(name, json.dumps({**given, "id": NOWHERE}))
        assert not unknown[0]
        assert {guest.ask(name, json.dumps({**given, "id": id})) for id in strange} == {unknown}, name
    for kind, code in (("tables", "no_table"), ("rooms", "no_room")):
        assert {guest.connect(id, kind=kind).errors[0]["code"] for id in (*strange, NOWHERE)} == {code}
    assert visit(room).refused("Zoé", f"tables/{theirs['id']}/cancel") == "no_table"
    assert [it["id"] for it in guest.post("/api/summaries", {"ids": [*strange, own["id"]]}).json()] == [own["id"]]
    assert host.shelf.opened == []


def test_a_guest_asks_nothing_else(host):
    guest = visit(Room(host, "Zoé")).server
    names = {name for name in every_operation() if "{id}" not in name} - {
        "GET server",
        "POST summaries",
        "GET topthat/puzzles",
        "GET topthat/journey",
    }
    for name in (
        *names,
        *workshop_operations(),
        "POST arrivals/room",
        "POST arrivals/game",
        "POST tables/{id}/room",
        "\ud800",
    ):
        assert code_of(guest, name, {}) == "not_owner", name


def test_a_guest_is_not_the_first_to_join(host):
    room = Room(host)
    assert visit(room).server.post(f"/api/rooms/{room.id}/join", {"name": "Max"}).json()["code"] == "no_room"


def test_a_guest_neither_inherits_the_room_nor_deletes_it(host):
    room = Room(host, "Zoé", "Max")
    host.jump(DESERTED_MS)
    guest, ids = visit(room), room.ids
    guest.do("Max", "stand-in")
    assert room.info()["heir"] == ids["Max"]
    assert guest.refused("Max", "host", member=ids["Max"]) == "not_host"
    room.do("Zoé", "host", member=ids["Max"])
    assert guest.refused("Max", "delete") == "not_owner"
    assert guest.refused("Max", "merge", member=ids["Max"], other=ids["Zoé"]) == "not_owner"
    for action in ("remove", "host", "reissue"):
        assert guest.refused("Max", action, member=ids["Zoé"], host=False) == "not_owner"
    assert guest.do("Max", "name", name="Lundi")["name"] == "Lundi"


@pytest.mark.parametrize("text", ["{", "[]", '{"name":"\ud800"}', r'{"name":"\udc00"}', '{"name":1e999}', "x" * 99_999])
def test_a_bad_request_or_message_is_refused(host, text):
    room = Room(host, "Zoé")
    guest, code = visit(room), "too_large" if len(text) > 100 else "bad_message"
    text = text.replace('{"', f'{{"id":"{room.id}","type":"hello","')
    assert code_of(guest.server, "POST rooms/{id}/join", text) == code
    assert guest.server.connect(room.id, hello=False, kind="rooms").refused_raw(text)["code"] == code


def test_an_unknown_kind_of_socket_is_refused(host):
    for home in (host, visit(Room(host, "Zoé")).server):
        socket = home.connect(NOWHERE, kind="chairs")
        assert (socket.errors[0]["code"], socket.is_closed) == ("bad_message", True)


def test_sockets_are_few_and_so_are_their_unread_messages(host):
    room = Room(host, "Zoé")
    guests = [visit(room, f"phone {number}") for number in range(4)]
    held = [[guest.attend() for _ in range(17)] for guest in guests]
    assert [sum(not each.is_closed for each in sockets) for sockets in held] == [16, 16, 16, 2]
    flood = held[0][5]
    for _ in range(601):
        host.host.hear(flood.number, '{"type":"pong","id":1}')
    assert (flood.errors[-1]["code"], flood.is_closed) == ("too_fast", True)
    host.skip(3000)
    assert guests[3].attend().errors == []


def test_a_flood_from_new_connections_delays_neither_the_owner_nor_a_seated_player(host):
    room = Room(host, "Zoé", "Max")
    (table,), key, answered = room.deal("huns"), room.info()["key"], []

    async def flood(device):
        answered.append((await host.as_guest(key, device).answer("GET server", "{}"))[0])

    for number in range(1000):
        host.spawn(flood(f"phone {number // 25}"))
    host.skip(1000)
    assert len(answered) <= 310
    began = host.clock.now_ms()
    back = visit(room, "a new connection")
    back.do("Max", "member")
    assert back.at(table, "Max").state["you"]["seats"]
    assert host.clock.now_ms() - began < 100
    visit(room, "a newcomer").join("Léa")


def test_those_who_join_and_leave_share_one_limit(host):
    room, codes = Room(host, "Zoé"), []
    for number in range(82):
        guest = visit(room, f"phone {number}")
        codes.append((answer := guest.server.post(f"/api/rooms/{room.id}/join", {"name": "Max"}).json()).get("code"))
        if "token" in answer:
            guest.server.post(f"/api/rooms/{room.id}/remove", answer).raise_for_status()
    assert codes == [None] * 80 + ["too_fast"] * 2


def test_twelve_guests_in_a_race_and_a_television_never_wait(host):
    room, began = Room(host, "Zoé"), host.clock.now_ms()
    guests = {f"Guest {number}": visit(room, f"phone {number}") for number in range(12)}
    for name, guest in guests.items():
        guest.info()
        guest.join(name)
        guest.attend(name)
    assert host.clock.now_ms() - began < 1500  # a room gathers its news for a moment
    (table,) = room.deal("topthat", *guests, options={"time_limit_ms": None})
    racers = [guest.at(table, name) for name, guest in guests.items()]
    screens = [visit(room, "television").at(table) for _ in range(10)]
    racers[0].until(lambda: racers[0].view["phase"] == "building")
    for step in range(150):
        for racer in racers:
            racer.send("progress", round=racer.view["round"], pieces=step % 2)
        host.skip(200)
    assert [each.errors for each in (*racers, *screens)] == [[]] * 22
    version = racers[0].version
    racers[0].send("call", round=racers[0].view["round"], stack="coin", elapsed_ms=30_000)
    assert racers[0].version > version


def test_bots_think_in_a_second_worker_once_guests_are_here_and_outlive_it(monkeypatch):
    monkeypatch.setattr(_thinker, "LONG_SECONDS", 0)
    calls = []

    async def aside(call):
        calls.append(call)
        return "" if len(calls) == 3 else think(call)

    with LocalHost(aside) as host:
        room = Room(host, "Zoé")
        (table,) = room.deal("huns", tables=[[room.ids["Zoé"], "bot:easy"]])
        players = [*room.sit(table).values()]
        play_huns(players, random.Random(1), 15)
        assert calls == []
        visit(room).attend()
        play_huns(players, random.Random(1), 30)
    assert len(calls) > 5
    assert (calls[3], calls[4]) == (calls[0], calls[2])  # it was started again, and given the same job
