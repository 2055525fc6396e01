"""Every operation holds its request to the shape that it declares."""

import json

import pytest

from tests.support.routed import OPERATIONS

TABLE = {"game": "huns", "seats": ["open", "open"]}


@pytest.mark.parametrize(
    ("name", "request_", "message"),
    [
        ("POST tables", {}, "game: it is missing; seats: it is missing"),
        ("POST tables", {**TABLE, "seats": "open"}, "seats: it must be a list"),
        ("POST tables", {**TABLE, "seats": ["open", 1]}, "seats[1]: it must be text"),
        ("POST tables", {**TABLE, "options": []}, "options: it must be an object"),
        ("POST tables/{id}/join", {"id": "", "watch": 1}, "watch: it must be true or false"),
        ("POST tables/{id}/join", {"id": "", "name": 7}, "name: it must be text"),
        ("POST tables/{id}/join", {"id": "", "retry": "secret"}, "retry: its length must be at least 24"),
        ("POST tables/{id}/hint", {"id": "", "token": "", "version": True}, "version: it must be an integer"),
        ("POST tables/{id}/hint", {"id": "", "token": "", "version": 1.0}, "version: it must be an integer"),
        ("POST summaries", {"ids": [None] * 201}, "ids: its length must be at most 200"),
        ("GET huns/cards", {"players": 5}, "players: it must be at most 4"),
        ("GET huns/cards", {"players": 1}, "players: it must be at least 2"),
        ("GET topthat/puzzles", {"stars": ["full"]}, "stars: it must be in ['full', 'empty']"),
        ("GET server", [], "message: it must be an object"),
    ],
)
def test_a_request_of_the_wrong_shape_is_refused_with_its_cause(server, name, request_, message):
    is_granted, answer = server.ask(name, json.dumps(request_), b"")
    assert (is_granted, json.loads(answer)) == (False, {"code": "bad_message", "message": message})


def test_a_field_of_a_later_version_is_ignored(server):
    assert server.post("/api/tables", {**TABLE, "call": 1, "file": "x"}).status_code == 201


@pytest.mark.parametrize("name", OPERATIONS)
def test_no_operation_takes_a_file_past_its_limit(server, name):
    _, answer = server.ask(name, "{}", bytes(OPERATIONS[name].file_bytes + 1))
    assert json.loads(answer)["code"] == "too_large"
