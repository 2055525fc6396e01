"""Rooms in the Web Worker, on IndexedDB: the same tests as on a server."""

import json
import random
from pathlib import Path

import pytest

from tablee.core.match import Refused
from tablee.huns.workshop._pack_jobs import read_upload
from tests.support.client import play_huns, seated
from tests.support.rooms import Room
from tests.support.static_host import StaticHost
from tests.support.worker_home import WorkerHome
from tests.tables.test_box_games import *  # noqa: F403
from tests.tables.test_class import *  # noqa: F403
from tests.tables.test_members import *  # noqa: F403
from tests.tables.test_rooms import *  # noqa: F403
from tests.tables.test_talk import *  # noqa: F403


@pytest.fixture(scope="module")
def home(browser, tmp_path_factory):
    with StaticHost(tmp_path_factory.mktemp("site")) as host, browser.new_context(base_url=f"{host.url}/") as context:
        yield WorkerHome(context.new_page())


@pytest.fixture
def server(home):
    yield home
    home.hang_up_all()


def test_a_request_or_a_message_meets_a_servers_checks(server):
    assert server.post("/api/rooms", {"name": 7}).json() == {"code": "bad_message", "message": "name: it must be text"}
    assert server.post("/api/rooms", {"name": "x" * 20_000}).json()["code"] == "too_large"
    assert server.post("/api/rooms", {"name": "\u3164\u200b"}).json()["code"] == "name_empty"
    assert server.post("/api/rooms/import").json()["code"] == "needs_server"
    player, _ = seated(server)
    assert player.refused("move", version="3", move="end") == "bad_message"
    assert player.refused_raw("[" * 9 + "]" * 9)["code"] == "too_deep"


def test_a_room_and_its_standings_outlast_the_worker(server):
    room = Room(server, "Zoé", "Max")
    room.play("Zoé", "Max")
    (table,) = room.deal("huns")
    room.sit(table)
    server.restart()
    room.sit(table)["Zoé"].do("resign")
    assert room.standings() == {"Max": (2, 1), "Zoé": (2, 1)}


def test_a_slow_game_and_a_players_choice_outlast_the_worker(server):
    room = Room(server, "Zoé", "Max")
    (table,) = room.deal("huns", options={"pace": "slow"}, tables=[[*room.ids.values()]])
    server.connect(table["id"], room.tokens["Max"]).do("defaults", on=True)
    server.restart()
    assert [(each["is_slow"], each["to_move"]) for each in room.info()["tables"]] == [(True, room.ids["Zoé"])]
    guest = server.as_guest(room.info()["key"], "phone")
    assert guest.connect(table["id"], room.tokens["Max"]).state["you"]["defaults"]


def test_a_guest_reaches_only_its_room_and_breaks_nothing(server):
    room, other = Room(server, "Zoé"), Room(server, "Léa")
    guest = server.as_guest(room.info()["key"], "phone")
    assert guest.get(f"/api/rooms/{other.id}").json() == server.get(f"/api/rooms/{'a' * 26}").json()
    assert guest.post("/api/rooms", {"name": "Lundi"}).json()["code"] == "not_owner"
    assert guest.connect(room.id, kind="chairs").errors[0]["code"] == "bad_message"
    socket = guest.connect(room.id, hello=False, kind="rooms")
    assert socket.refused_raw('{"type":"hello","tokens":["\ud800"]}')["code"] == "bad_message"
    assert socket.refused_raw(None)["code"] == "internal"
    assert guest.post(f"/api/rooms/{room.id}/join", {"name": "Max"}).is_success


def test_a_bot_thinks_in_a_second_worker_while_a_guest_is_here(server):
    room = Room(server, "Zoé")
    (table,) = room.deal("huns", tables=[[room.ids["Zoé"], "bot:hard"]])
    player = server.as_guest(room.info()["key"], "phone").connect(table["id"], room.tokens["Zoé"])
    while server.thoughts() < 3:  # the first is its start
        play_huns([player], random.Random(1), 1)
        assert not player.is_over
    player.do("resign")


def samples():
    fixtures = Path(__file__).parents[1] / "fixtures"
    for format in ("csv", "toml", "xlsx", "ods"):
        yield f"pack.{format}", (fixtures / f"pack.{format}").read_bytes()
    french = "deck;fr;effects\nraid;Épée dérobée à l’été;voler 2 rouge\nraid;Forêt gelée;voler 2 rouje\n"
    yield "excel.csv", french.encode("windows-1252")
    yield "cut.xlsx", (fixtures / "pack.xlsx").read_bytes()[:2000]


def read_here(name, content):
    try:
        read = read_upload(content, name, "fr")
    except Refused as why:
        return why.problem
    return read.view | {"notices": read.notices}


def test_a_file_gives_the_same_pack_or_the_same_mistakes_as_on_a_server(server):
    verdicts = []
    for name, content in samples():
        is_granted, answer = server.ask("POST huns/packs", json.dumps({"name": name, "language": "fr"}), content)
        assert json.loads(answer) | {"id": None} == read_here(name, content) | {"id": None}, name
        verdicts.append(is_granted)
    assert verdicts == [True] * 4 + [False] * 2
