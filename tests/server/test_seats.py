"""Lobbies, invitations, and what happens to a seat when its player leaves."""

import random

import pytest

from tests.support.client import Client, catch_up, play_huns, seated
from tests.support.server import wait_until

pytestmark = pytest.mark.every_database


def test_a_short_code_finds_its_table_only_in_the_lobby(server):
    host, _ = seated(server, start=False)
    code = host.info["code"]
    assert server.post("/api/codes", {"code": f" {code[:4]}-{code[4:]} "}).json() == {"id": host.table}
    host.do("start")
    assert host.info["code"] is None
    assert server.post("/api/codes", {"code": code}).json()["code"] == "no_code"


def test_the_host_sets_seats_bots_and_options(server):
    host, guest = seated(server, "topthat", start=False)
    change = {"version": host.version, "seats": [1, "bot:hard", 0, "open"], "options": {"target": 3}}
    assert guest.refused("configure", **change) == "not_host"
    assert host.refused("configure", **{**change, "seats": [0, 0]}) == "bad_seats"
    host.do("configure", **change)
    assert [seat["name"] or seat["bot"] for seat in host.info["seats"]] == ["Player 1", "hard", "Player 0", None]
    assert (host.state["you"]["seats"], host.info["options"]["target"]) == ([2], 3)
    assert host.refused("configure", **change) == "stale"


def test_a_host_who_gives_up_their_seat_passes_the_table_on(server):
    host, guest = seated(server, start=False)
    host.do("leave")
    catch_up([host, guest])
    assert (guest.info["seats"][0]["kind"], guest.state["you"]["host"]) == ("open", True)


def test_everyone_sees_who_is_present(server):
    first, second = seated(server)
    Client(server, first.table)
    second.close()
    first.until(lambda: first.presence == {"type": "presence", "seats": [True, False], "spectators": 1})


def test_one_seat_works_in_two_tabs_and_stays_present_when_one_closes(server):
    tab, other = seated(server)
    second_tab = Client(server, tab.table, tab.token)
    tab.move("plunder red")
    catch_up([tab, second_tab])
    second_tab.move()
    tab.close()
    Client(server, tab.table)
    other.until(lambda: other.presence["spectators"] == 1)
    assert other.presence["seats"] == [True, True]


def test_the_next_player_becomes_host_when_the_host_has_left(server):
    host, guest = seated(server, start=False)
    host.close()
    guest.until(lambda: not guest.presence["seats"][0])
    wait_until(lambda: server.skip(10_000) or guest.state["you"]["host"])
    guest.do("configure", version=guest.version, seats=["bot:normal", 1], options={})
    guest.do("start")
    assert guest.notices == [("host", 1)]


def test_a_private_link_moves_a_seat_once(server):
    phone, other = seated(server)
    key = server.post(f"/api/tables/{phone.table}/seat-link", {"token": phone.token, "seat": 0}).json()["key"]
    claimed = server.post(f"/api/tables/{phone.table}/claim", {"key": key}).json()
    laptop = Client(server, phone.table, claimed["token"])
    laptop.move()
    catch_up([phone, other, laptop])
    assert (phone.state["you"], laptop.state["you"]) == ({"seats": [], "host": False}, {"seats": [0], "host": True})
    assert server.post(f"/api/tables/{phone.table}/claim", {"key": key}).json()["code"] == "bad_link"


def test_the_host_issues_a_link_for_an_absent_player_in_sight_of_the_table(server):
    host, lost, witness = seated(server, seats=("open",) * 3)

    def ask(client):
        return server.post(f"/api/tables/{host.table}/seat-link", {"token": client.token, "seat": 1}).json()

    assert ask(host)["code"] == "seat_present"
    lost.close()
    host.until(lambda: not host.presence["seats"][1])
    assert ask(witness)["code"] == "not_host"
    assert server.post(f"/api/tables/{host.table}/claim", ask(host)).json()["seat"] == 1
    witness.until(lambda: witness.notices == [("new_link", 1), ("moved", 1)])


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


@pytest.mark.parametrize("game", ["huns", "topthat"])
def test_resigning_ends_a_game_of_two(server, game):
    first, second = seated(server, game)
    first.do("resign")
    second.until(lambda: second.is_over)
    assert second.info["result"]["winners"] == [1]
    assert second.refused("resign") == "game_over"


def test_a_larger_game_goes_on_without_the_player_who_resigned(server):
    quitter, stayer = seated(server, seats=("open", "open", "bot:random"))
    quitter.do("resign")
    catch_up([quitter, stayer])
    assert quitter.refused("move", version=quitter.version, move="end") == "resigned"
    play_huns([stayer], random.Random(5))
    assert 0 not in stayer.info["result"]["winners"]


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
def test_a_name_is_kept_as_text(server, typed, kept):
    table = server.create("huns", ["open", "open"])
    server.join(table, typed)
    assert server.get(f"/api/tables/{table}").json()["seats"][0]["name"] == kept


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        *((name, "name_empty") for name in ("", "   ", "\u200b\u3164", None)),
        *((name, "name_too_long") for name in ("a" * 500, FAMILY * 25, "e" + "\u0301" * 40)),
    ],
)
def test_an_empty_or_long_name_is_refused(server, typed, code):
    table = server.create("huns", ["open", "open"])
    assert server.post(f"/api/tables/{table}/join", {"name": typed}).json()["code"] == code
    assert server.join(table, "Zoé")["seat"] == 0


def test_twins_can_be_told_apart(server):
    table = server.create("huns", ["open"] * 3)
    for name in ("Léa", "Zoé", "LÉA"):
        server.join(table, name)
    assert [seat["twin"] for seat in server.get(f"/api/tables/{table}").json()["seats"]] == [1, 1, 2]


def test_a_request_whose_answer_was_lost_can_be_repeated(server):
    table = server.create("huns", ["open", "bot:easy"])

    def twice(route, body):
        first, second = (server.post(f"/api/tables/{table}/{route}", body).raise_for_status().json() for _ in "12")
        assert first == second
        return first

    token = twice("join", {"name": "Zoé", "retry": "a" * 24})["token"]
    key = server.post(f"/api/tables/{table}/seat-link", {"token": token, "seat": 0}).json()["key"]
    moved = twice("claim", {"key": key, "retry": "b" * 24})["token"]
    assert [server.connect(table, each).state["you"]["seats"] for each in (token, moved)] == [[], [0]]
    assert server.post(f"/api/tables/{table}/claim", {"key": key, "retry": "c" * 24}).json()["code"] == "bad_link"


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


def test_one_screen_holds_four_of_twelve_seats(server):
    table, token = server.create("topthat", ["open"] * 12), None
    for name in "ABCD":
        token = server.join(table, name, token)["token"]
    assert server.post(f"/api/tables/{table}/join", {"name": "E", "token": token}).json()["code"] == "screen_full"


def test_a_long_timer_runs_out_after_a_restart_with_nobody_there(own_server):
    first, _ = seated(own_server, options={"turn_seconds": 3600})
    own_server.kill()
    own_server.start()
    own_server.get(f"/api/tables/{own_server.create('huns', ['open', 'open'])}")  # by now it has read the timers

    def is_minded():
        own_server.skip(600_000)
        return own_server.post("/api/summaries", {"ids": [first.table]}).json()[0]["seats"][0]["bot"]

    assert wait_until(is_minded) == "normal"
