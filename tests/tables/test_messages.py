"""Who may send what to a table, and when."""

import random

from tests.support.client import play_huns, seated


def test_the_view_is_null_before_the_start_and_only_the_host_starts(server):
    host, guest = seated(server, start=False)
    assert (host.view, host.state["legal"]) == (None, [])
    assert guest.refused("start") == "not_host"
    assert host.refused("move", version=host.version, move="end") == "not_started"
    host.do("start")
    assert host.refused("start") == "started"


def test_a_game_cannot_start_with_an_open_seat(server):
    table = server.create("huns", ["open", "open"])
    assert server.connect(table, server.join(table, "Zoé")["token"]).refused("start") == "seats_open"


def test_a_television_hosts_without_a_seat(server):
    table = server.create("topthat", ["open", "bot:normal"])
    joined = server.post(f"/api/tables/{table}/join", {"watch": True}).json()
    assert (joined["seat"], server.join(table, "Zoé")["seat"]) == (None, 0)
    television = server.connect(table, joined["token"])
    television.do("start")
    assert television.state["you"] == {"seats": [], "host": True}


def test_a_device_with_two_seats_names_the_one_that_moves(server):
    table = server.create("huns", ["open", "open"])
    token = server.join(table, "Zoé")["token"]
    assert server.join(table, "Léa", token) == {"seat": 1, "token": token}
    tablet = server.connect(table, token)
    tablet.do("start")
    assert tablet.refused("move", version=tablet.version, move=tablet.state["legal"][0]) == "seat_needed"
    play_huns([tablet], random.Random(2), moves=20)
    assert {event["seat"] for entry in tablet.log for event in entry["events"] if event["type"] == "die"} == {0, 1}


def test_a_seat_acts_only_as_itself_and_a_spectator_not_at_all(server):
    first, second = seated(server)
    spectator = server.connect(first.table)
    move = {"version": first.version, "move": first.state["legal"][0]}
    assert second.refused("move", **move)
    assert second.refused("move", **move, seat=0) == "not_your_seat"
    assert second.refused("resign", seat=0) == "not_your_seat"
    assert spectator.refused("move", **move, seat=0) == "spectator"
    assert spectator.refused("resign") == "spectator"
    assert spectator.refused("stand_in", seat=0) == "not_host"
    assert (first.errors, server.connect(first.table).version) == ([], move["version"])


def test_hello_comes_first_and_needs_a_known_token(server):
    client = server.connect(server.create("huns", ["open", "open"]), hello=False)
    assert client.refused("start") == "hello_first"
    assert client.refused("hello", token="guess") == "bad_token"
