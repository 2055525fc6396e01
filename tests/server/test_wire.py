"""The routes and messages that a program needs to play a game."""

import random

import pytest

from tablee import topthat
from tests.support.client import Client, catch_up, play_huns, seated


@pytest.mark.every_database
def test_a_game_of_huns_against_a_bot_ends_and_gives_its_record(server):
    (zoe,) = seated(server, seats=("open", "bot:normal"))
    running = server.get(f"/api/tables/{zoe.table}/record")
    assert (running.status_code, running.json()["code"]) == (409, "not_over")
    play_huns([zoe], random.Random(1))
    assert (zoe.view["over"], zoe.view["to_move"], zoe.state["legal"]) == (True, None, [])
    record = server.get(f"/api/tables/{zoe.table}/record").json()
    assert (record["game"], record["names"], record["bots"]) == ("huns", ["Player 0", None], [None, "normal"])
    assert record["result"] == zoe.info["result"]
    versions = [state["version"] for state in zoe.states]
    assert versions == list(range(versions[0], versions[-1] + 1))


@pytest.mark.every_database
def test_a_game_of_top_that_runs_to_its_target(server):
    quick, wrong = seated(server, "topthat", options={"target": 2, "pause_ms": 0})
    for number in (1, 2):
        quick.until(lambda number=number: quick.view["round"] == number and quick.view["phase"] == "building")
        wrong.send("call", round=number, stack="rabbit coin", elapsed_ms=1)
        quick.until(lambda: quick.view["seats"][1]["out"])
        quick.do("call", round=number, stack=str(topthat.solve(quick.view["card"])[0]), elapsed_ms=5)
    quick.until(lambda: quick.is_over)
    assert quick.info["result"] == {"scores": [2, 0], "winners": [0]}


@pytest.mark.every_database
def test_a_move_sent_twice_is_played_once(server):
    first, second = seated(server)
    version = first.version
    first.send("move", version=version, move="draw blue")
    assert first.refused("move", version=version, move="draw blue") == "stale"
    catch_up([first, second])
    assert second.version == version + 1


@pytest.mark.parametrize(
    ("text", "code", "cause"),
    [
        ("nonsense", "bad_message", "not JSON"),
        (b"\xff\x00", "bad_message", "not JSON"),
        ("[]", "bad_message", "an object"),
        ('{"type": "dance"}', "bad_message", "dance"),
        ('{"type": "move", "move": "end"}', "bad_message", "version"),
        ('{"type": "move", "version": "3", "move": "end"}', "bad_message", "integer"),
        ('{"type": "move", "version": 3, "move": "draw purple"}', "illegal_move", ""),
        ('{"type": "move", "version": 3, "move": "flee"}', "illegal_move", ""),
        ('{"type": "move", "version": 99, "move": "draw blue"}', "stale", "version"),
        ('{"type": "hello"}', "hello_twice", "hello"),
    ],
)
def test_a_bad_message_gets_a_clear_error_and_changes_nothing(server, text, code, cause):
    first, second = seated(server)
    assert first.version == 3
    error = first.refused_raw(text)
    assert error["code"] == code
    assert cause in error["message"]
    first.move()
    assert (first.version, second.errors) == (4, [])


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"game": "chess", "seats": ["open", "open"]}, "unknown_game"),
        ({"game": "huns", "seats": ["open"]}, "bad_seats"),
        ({"game": "huns", "seats": ["open"] * 5}, "bad_seats"),
        ({"game": "huns", "seats": ["open", "bot:genius"]}, "bad_seats"),
        ({"game": "huns", "seats": ["open", "open"], "options": {"colour": 1}}, "bad_options"),
        ({"game": "topthat", "seats": ["open", "open"], "options": {"target": 0}}, "bad_options"),
        ({"game": "huns", "seats": ["open", "open"], "options": {"turn_seconds": True}}, "bad_options"),
        ({"game": "huns"}, "bad_message"),
    ],
)
def test_a_bad_table_is_refused(server, body, code):
    answer = server.post("/api/tables", body)
    assert (answer.status_code, answer.json()["code"]) == (422, code)


@pytest.mark.every_database
def test_a_full_table_and_an_unknown_one_refuse_a_player(server):
    host, _ = seated(server, start=False)
    assert server.post(f"/api/tables/{host.table}/join", {"name": "Late"}).json()["code"] == "table_full"
    assert server.post(f"/api/tables/{'a' * 26}/join", {"name": "Lost"}).status_code == 404
    assert Client(server, "a" * 26).errors[0]["code"] == "no_table"


def test_a_table_has_a_page_to_share(server):
    page = server.get(f"/t/{server.create('huns', ['open', 'open'])}")
    assert (page.status_code, page.headers["content-type"]) == (200, "text/html; charset=utf-8")


@pytest.mark.every_database
def test_a_restart_resumes_the_game(own_server):
    players = seated(own_server)
    play_huns(players, random.Random(3), moves=25)
    own_server.stop()
    own_server.start()
    again = [Client(own_server, player.table, player.token) for player in players]
    assert [(each.view, each.log) for each in again] == [(each.view, each.log) for each in players]
    play_huns(again, random.Random(3))
    assert again[0].is_over
