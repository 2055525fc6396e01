"""Real pieces, everyone finishing and waiting for the ready, at a table and in a room."""

import pytest

from tablee import topthat
from tests.support.client import catch_up, seated
from tests.support.rooms import Room

QUICK = {"pause_ms": 0, "time_limit_ms": None}
REAL = QUICK | {"pieces": "real"}


def reach(phase, *devices):
    for device in devices:
        device.until(lambda device=device: device.view and device.view["phase"] == phase)


@pytest.mark.parametrize("options", [{"scoring": "all"}, {"pieces": None}, {"pieces": []}, {"wait_for_ready": 1}])
def test_an_unknown_way_to_play_is_refused_by_name(server, options):
    problem = server.post("/api/tables", {"game": "topthat", "seats": ["open"] * 2, "options": options}).json()
    assert (problem["code"], problem["message"].split()[0]) == ("bad_options", *options)


def test_no_bot_gets_a_seat_with_real_pieces(server):
    asked = {"game": "topthat", "seats": ["open", "bot:easy"], "options": REAL}
    assert server.post("/api/tables", asked).json()["code"] == "no_bots"
    host, _ = seated(server, "topthat", options=REAL, start=False)
    assert host.refused("configure", version=host.version, seats=[0, "bot:easy"], options=REAL) == "no_bots"
    host.do("start")
    assert host.refused("stand_in", seat=0) == "no_bots"
    room = Room(server, "Zoé")
    assert room.refused("Zoé", "tables", game="topthat", members=[room.ids["Zoé"]], options=REAL) == "no_bots"


@pytest.mark.every_database
def test_a_check_survives_a_crash_and_its_time_does_not_count(server):
    first, second = seated(server, "topthat", options=REAL)
    reach("building", first, second)
    server.skip(2000)
    first.do("buzz", round=1, elapsed_ms=2000)
    reach("checking", first)
    server.kill()
    server.start()
    second, spectator = server.connect(second.table, second.token), server.connect(second.table)
    server.skip(30_000)
    assert spectator.refused("rule", round=1, right=True) == "spectator"
    second.do("rule", round=1, right=False)
    server.skip(1000)
    second.do("buzz", round=1, elapsed_ms=1e9)
    reach("checking", second)
    assert 3000 <= second.view["checking"]["elapsed_ms"] < 4000


@pytest.mark.every_database
def test_members_who_share_one_phone_play_with_real_pieces_and_it_counts(server):
    room = Room(server, "Hôte", "Zoé", "Léo")
    (table,) = room.deal("topthat", "Zoé", "Léo", options=REAL | {"target": 1})
    phone, host = room.at(table, "Zoé", "Léo"), room.at(table, "Hôte")
    reach("building", phone)
    phone.do("buzz", round=1, elapsed_ms=0, seat=room.names(table["members"]).index("Léo"))
    reach("checking", host)
    host.do("rule", round=1, right=True)
    assert room.standings("topthat") == {"Léo": (1, 1), "Zoé": (1, 0)}


def test_in_a_room_only_a_host_goes_on_without_those_who_are_not_ready(server):
    room = Room(server, "Zoé", "Léo")
    (table,) = room.deal("topthat", options=QUICK | {"scoring": "everyone", "wait_for_ready": True})
    devices = room.sit(table)
    host, guest = devices["Zoé"], devices["Léo"]
    reach("building", host, guest)
    guest.do("call", round=1, stack=str(topthat.solve(guest.view["card"])[0]), elapsed_ms=0)
    catch_up([host, guest])
    host.do("pass", round=1)
    reach("result", host, guest)
    host.do("ready", round=1)
    assert guest.refused("ready", round=1, everyone=True) == "not_host"
    assert (host.view["phase"], sorted(seat["cards"] for seat in host.view["seats"])) == ("result", [0, 2])
    host.do("ready", round=1, everyone=True)
    reach("building", guest)
