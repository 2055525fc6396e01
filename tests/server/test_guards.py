"""Limits, origins and headers."""

import json
import re
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.support.client import Client, seated
from tests.support.server import Server


@pytest.mark.parametrize(
    ("text", "code", "status"),
    [
        pytest.param(json.dumps({"name": "x" * 20_000}), "too_large", 413, id="large"),
        pytest.param("[" * 9 + "]" * 9, "too_deep", 400, id="deep"),
        pytest.param("[" * 5000 + "]" * 5000, "too_deep", 400, id="very deep"),
    ],
)
def test_a_message_past_a_limit_is_refused_and_the_table_goes_on(server, text, code, status):
    first, second = seated(server)
    assert second.refused_raw(text)["code"] == code
    second.until(lambda: second.is_closed)
    answer = server.http.post(f"{server.url}/api/tables/{first.table}/join", content=text)
    assert (answer.status_code, answer.json()["code"]) == (status, code)
    first.move()


def test_a_body_that_states_no_length_is_still_bounded(server):
    answer = server.http.post(f"{server.url}/api/tables", content=(b" " * 1000 for _ in range(40)))
    assert answer.status_code == 413


def test_a_huge_frame_closes_its_socket_unread(server):
    first, second = seated(server)
    second.socket.send("x" * 300_000)
    second.until(lambda: second.is_closed)
    assert second.socket.close_code == 1009
    first.move()


def test_a_flood_closes_only_its_own_socket(server):
    (first, flooder), (elsewhere, _) = seated(server), seated(server)
    with suppress(ConnectionClosed):
        while not flooder.errors:
            flooder.send("pong", id=0)
    flooder.until(lambda: flooder.is_closed)
    assert flooder.errors[0]["code"] == "too_fast"
    first.move()
    elsewhere.move()


def test_a_crowd_of_spectators_cannot_keep_a_player_out(server):
    first, _ = seated(server)
    crowd = [Client(server, first.table) for _ in range(101)]
    assert [bool(each.errors) for each in crowd] == [False] * 100 + [True]
    assert crowd[-1].errors[0]["code"] == "too_many_sockets"
    Client(server, first.table, first.token).move()
    for each in crowd:
        each.close()


def test_a_devices_oldest_socket_gives_way(server):
    oldest, _ = seated(server)
    tabs = [Client(server, oldest.table, oldest.token) for _ in range(8)]
    oldest.until(lambda: oldest.is_closed)
    assert oldest.errors[0]["code"] == "too_many_tabs"
    tabs[-1].move()


def test_one_address_has_a_limit_of_tables_sockets_and_guesses(tmp_path):
    with Server(tmp_path, "--tables-per-hour", "3", "--sockets-per-address", "2") as server:
        host, _ = seated(server, start=False)
        body = {"game": "huns", "seats": ["open", "open"]}
        assert [server.post("/api/tables", body).status_code for _ in range(3)] == [201, 201, 429]
        third = Client(server, host.table, hello=False)
        third.until(lambda: third.errors)
        assert third.errors[0]["code"] == "too_many_sockets"
        answers = [server.post("/api/codes", {"code": "wrong"}).json()["code"] for _ in range(120)]
        assert answers[:100] == ["no_code"] * 100
        assert "too_many_guesses" in answers
        neighbour = {"x-forwarded-for": "127.0.0.9"}
        assert server.post("/api/tables", body, headers=neighbour).status_code == 201
        assert server.post("/api/codes", {"code": host.info["code"]}, headers=neighbour).status_code == 200


def test_a_classroom_of_forty_behind_one_address_meets_no_limit(own_server):
    pupils = []
    for _ in range(40):
        (pupil,) = seated(own_server, seats=("open", "bot:random"), start=False)
        codes = ["00000000", "1234", pupil.info["code"]]  # each mistypes twice
        assert [own_server.post("/api/codes", {"code": code}).status_code for code in codes] == [404, 404, 200]
        pupils += [pupil, Client(own_server, pupil.table, pupil.token)]
    pupils += [Client(own_server, pupils[0].table) for _ in range(40)]
    assert [pupil.errors for pupil in pupils] == [[]] * 120


@pytest.mark.parametrize("origin", ["http://elsewhere.test", "null", "http://127.0.0.1:1", "http://127.0.0.1.test"])
def test_another_sites_page_is_refused(server, origin):
    table = server.create("huns", ["open", "open"])
    answer = server.post(f"/api/tables/{table}/join", {"name": "Eve"}, headers={"origin": origin})
    assert (answer.status_code, answer.json()["code"]) == (403, "bad_origin")
    with pytest.raises(InvalidStatus, match="403"):
        Client(server, table, origin=origin)
    assert Client(server, table, origin=server.url).info["seats"][0]["kind"] == "open"


@pytest.mark.parametrize(("accepted", "used"), [("gzip, deflate, br", "br"), ("gzip, deflate", "gzip"), ("", None)])
def test_a_script_is_compressed_only_as_the_browser_allows(server, accepted, used):
    script = re.search(r"assets/[\w-]+\.js", server.get("/").text)[0]
    with server.http.stream("GET", f"{server.url}/{script}", headers={"accept-encoding": accepted}) as answer:
        assert (answer.headers.get("content-encoding"), answer.headers["x-content-type-options"]) == (used, "nosniff")


@pytest.mark.parametrize("path", ["/", "/t/anything", "/api/health", "/api/nothing"])
def test_every_answer_has_a_strict_content_security_policy(server, path):
    policy = server.get(path).headers["content-security-policy"]
    assert policy.startswith("default-src 'none'; script-src 'self';")
    assert "unsafe" not in policy


def test_only_the_bundles_own_files_are_served(server):
    assert server.get("/favicon.svg").status_code == 200
    assert server.get("/%2e%2e/_app.py").status_code == 404
