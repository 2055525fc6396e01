"""Lobbies, invitations, and what happens to a seat when its player leaves."""

import random

import pytest

from tests.support.client import catch_up, play_huns, seated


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


def test_one_seat_works_in_two_tabs_and_stays_present_when_one_closes(server):
    tab, other = seated(server)
    second_tab = server.connect(tab.table, tab.token)
    tab.move("plunder red")
    catch_up([tab, second_tab])
    second_tab.move()
    tab.close()
    server.connect(tab.table)
    other.until(lambda: other.presence["spectators"] == 1)
    assert other.presence["seats"] == [True, True]


def test_a_private_link_moves_a_seat_once(server):
    phone, other = seated(server)
    key = server.post(f"/api/tables/{phone.table}/seat-link", {"token": phone.token, "seat": 0}).json()["key"]
    claimed = server.post(f"/api/tables/{phone.table}/claim", {"key": key}).json()
    laptop = server.connect(phone.table, claimed["token"])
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


FAMILY = "👨‍👩‍👧‍👦"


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


def test_one_screen_holds_four_of_twelve_seats(server):
    table, token = server.create("topthat", ["open"] * 12), None
    for name in "ABCD":
        token = server.join(table, name, token)["token"]
    assert server.post(f"/api/tables/{table}/join", {"name": "E", "token": token}).json()["code"] == "screen_full"
