"""What each database keeps of lobbies and seats, and tells of who is present."""

import random

import pytest

from tests.support.client import Client, catch_up, play_huns, seated
from tests.support.server import wait_until


@pytest.mark.every_database
def test_a_short_code_finds_its_table_only_in_the_lobby(server):
    host, _ = seated(server, start=False)
    code = host.info["code"]
    assert server.post("/api/codes", {"code": f" {code[:4]}-{code[4:]} "}).json() == {"id": host.table}
    host.do("start")
    assert host.info["code"] is None
    assert server.post("/api/codes", {"code": code}).json()["code"] == "no_code"


@pytest.mark.every_database
def test_everyone_sees_who_is_present(server):
    first, second = seated(server)
    Client(server, first.table)
    second.close()
    first.until(lambda: first.presence == {"type": "presence", "seats": [True, False], "spectators": 1})


@pytest.mark.every_database
def test_the_next_player_becomes_host_when_the_host_has_left(server):
    host, guest = seated(server, start=False)
    host.close()
    guest.until(lambda: not guest.presence["seats"][0])
    wait_until(lambda: server.skip(10_000) or guest.state["you"]["host"])
    guest.do("configure", version=guest.version, seats=["bot:normal", 1], options={})
    guest.do("start")
    assert guest.notices == [("host", 1)]


@pytest.mark.every_database
def test_a_bot_minds_an_absent_players_seat_until_they_return(server):
    host, guest = seated(server)
    assert host.refused("stand_in", seat=1) == "seat_present"
    guest.close()
    host.until(lambda: not host.presence["seats"][1])
    host.do("stand_in", seat=1)
    while host.view["round"] < 2:
        play_huns([host], random.Random(4), moves=1)
    back = Client(server, guest.table, guest.token)
    back.until(lambda: back.info["seats"][1]["bot"] is None)
    assert back.notices == [("stand_in", 1), ("back", 1)]


@pytest.mark.every_database
def test_a_rematch_keeps_the_seats_and_starts_once_everyone_is_there(server):
    first, second = seated(server, "topthat", options={"target": 7})
    assert first.refused("rematch") == "started"
    first.do("resign")
    catch_up([first, second])
    second.do("rematch")
    again = [Client(server, second.info["rematch"], player.token) for player in (first, second)]
    again[0].until(lambda: again[0].view)
    assert (again[0].info["options"]["target"], again[0].info["seats"][0]["resigned"]) == (7, False)
    assert [player.state["you"]["seats"] for player in again] == [[0], [1]]


@pytest.mark.every_database
def test_summaries_tell_running_games_from_finished_ones(server):
    (running, _), (finished, _) = seated(server), seated(server)
    finished.do("resign")
    lines = server.post("/api/summaries", {"ids": [running.table, "gone", finished.table]}).json()
    assert {line["id"]: (line["status"], line["to_move"]) for line in lines} == {
        running.table: ("playing", 0),
        finished.table: ("over", None),
    }


FAMILY = "👨‍👩‍👧‍👦"


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        *((name, name) for name in ("<b>Léa</b>", "=1+1", "'; DROP TABLE tables;--", "ليلى", FAMILY * 24)),
        ("  Zoe\u0301 \n B ", "Zoé B"),
        ("\u202eLéa", "Léa"),
    ],
)
@pytest.mark.every_database
def test_a_name_is_kept_as_text(server, typed, kept):
    table = server.create("huns", ["open", "open"])
    server.join(table, typed)
    assert server.get(f"/api/tables/{table}").json()["seats"][0]["name"] == kept


@pytest.mark.every_database
def test_a_seat_link_that_was_sent_before_a_rematch_moves_the_seat_there_too(server):
    first, _ = seated(server)
    ask = (f"/api/tables/{first.table}/seat-link", {"token": first.token, "seat": 0, "replace": False})
    key = server.post(*ask).json()["key"]
    assert server.post(*ask).json()["code"] == "link_exists"
    first.do("resign")
    first.do("rematch")
    token = server.post(f"/api/tables/{first.table}/claim", {"key": key}).json()["token"]
    again = server.connect(first.info["rematch"], token)
    assert (again.state["you"]["seats"], again.info["earlier"]) == ([0], [first.table])


@pytest.mark.every_database
def test_a_long_timer_runs_out_after_a_restart_with_nobody_there(own_server):
    first, _ = seated(own_server, options={"turn_seconds": 3600})
    own_server.kill()
    own_server.start()
    own_server.get(f"/api/tables/{own_server.create('huns', ['open', 'open'])}")  # by now it has read the timers

    def is_minded():
        own_server.skip(600_000)
        return own_server.post("/api/summaries", {"ids": [first.table]}).json()[0]["seats"][0]["bot"]

    assert wait_until(is_minded) == "normal"
