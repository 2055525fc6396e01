"""What a release stored must always open. Never regenerate tests/fixtures/: if a test fails, fix the code."""

import gzip
import json
import pickle
import random
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tablee import huns, topthat
from tablee.topthat.table.match import RULES
from tests.support.client import Client, catch_up, play_huns
from tests.support.server import Server, seed  # noqa: F401
from tests.support.talk import hears

FIXTURES = Path(__file__).parents[1] / "fixtures"


def stored(name):
    return json.loads((FIXTURES / name).read_bytes())


TABLES = stored("games.json")


def trimmed(now, then):
    """`now` without the keys that have been added since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: trimmed(value, then[key]) for key, value in now.items() if key in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(trimmed, now, then))
    return now


def assert_kept(now, then, but=()):
    then = {key: value for key, value in then.items() if key not in but}
    assert trimmed(now, then) == then


@pytest.mark.parametrize("name", ["pack.toml", "pack.csv", "pack.xlsx"])
def test_a_pack_opens_whole_and_plays(name):
    notices = []
    pack = huns.load_pack(FIXTURES / name, notices)
    assert_kept(pack.to_json(), stored("pack.json"))
    assert (notices, pack.unplayable) == ([], ("song",))
    game = huns.Game(4, 1, pack.without(pack.unplayable))
    game.play_out(1)
    assert game.winners()


def test_a_huns_record_replays_to_its_result():
    record = stored("huns-record.json")
    game = huns.replay(record)
    assert {"scores": game.scores(), "winners": game.winners()} == record["result"]
    assert_kept(game.view(0), TABLES["huns finished"]["view"])


def test_a_huns_record_keeps_its_opening_through_a_replay_and_a_copy():
    record = json.loads(gzip.decompress((FIXTURES / "huns-record-opening.json.gz").read_bytes()))
    again = pickle.loads(pickle.dumps(huns.replay(record).clone())).record()
    assert again["options"]["opening"] == record["options"]["opening"]
    assert again["result"] == record["result"]


def test_a_top_that_record_replays_to_its_result():
    record = stored("topthat-record.json")
    match = RULES.open(record)
    for step in record["steps"]:
        assert trimmed(match.replay(step["action"]), step["events"]) == step["events"]
    assert {"scores": match.result.scores, "winners": match.result.winners} == record["result"]


@pytest.fixture(scope="module", params=["0002", "0003"])
def server(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("stored")
    (folder / "games.db").write_bytes(gzip.decompress((FIXTURES / f"games-{request.param}.db.gz").read_bytes()))
    with Server(folder) as running:
        yield running
    assert "Traceback" not in running.log.read_text(encoding="utf-8")


def returning(server, name):
    """The table's devices, back in their seats."""
    table = TABLES[name]
    clients = [Client(server, table["id"], token) for token in table["tokens"]]
    assert [client.state["you"]["seats"] for client in clients] == [[seat] for seat in range(len(clients))]
    assert clients[0].version >= table["version"]
    assert_kept(clients[0].info, table["table"])
    return clients


def finish(server, clients):
    first = clients[0]
    if first.info["game"] == "huns":
        play_huns(clients, random.Random(1))
    while not first.is_over:
        first.until(lambda: first.is_over or first.view["phase"] == "building")
        if not first.is_over:
            won = first.view["seats"][0]["cards"]
            stack = str(topthat.solve(first.view["card"])[0])
            first.do("call", round=first.view["round"], stack=stack, elapsed_ms=1e9)
            first.until(lambda won=won: first.view["seats"][0]["cards"] > won)
    record = server.get(f"/api/tables/{first.table}/record").json()
    assert record["result"] == first.info["result"]
    assert record["result"]["winners"]
    return record


@pytest.mark.parametrize("name", ["huns lobby", "huns lobby with a pack", "topthat lobby"])
def test_a_lobby_is_found_by_its_code_and_starts(server, name):
    clients = returning(server, name)
    assert server.post("/api/codes", {"code": clients[0].info["code"]}).json() == {"id": TABLES[name]["id"]}
    clients[0].do("start")
    catch_up(clients)
    assert [client.info["status"] for client in clients] == ["playing"] * 2
    if name.endswith("pack"):
        cards = {card["id"] for card in clients[0].state["material"]["cards"]}
        assert cards & {"sum", "song", "lasso"} == {"sum"}


@pytest.mark.parametrize("name", ["huns running", "huns running with a pack"])
def test_a_running_game_of_huns_goes_on_to_its_end(server, name):
    clients = returning(server, name)
    assert_kept(clients[0].view, TABLES[name]["view"], but=("previews", "unavailable"))
    assert clients[0].state["legal"] == TABLES[name]["legal"]
    record = finish(server, clients)
    assert huns.replay(record).scores() == record["result"]["scores"]


def test_a_running_race_goes_on_to_its_end(server):
    clients = returning(server, "topthat running")
    assert [seat["cards"] for seat in clients[0].view["seats"]] == [1, 0]
    assert finish(server, clients)["result"] == {"scores": [2, 0], "winners": [0]}


@pytest.mark.parametrize("game", ["huns", "topthat"])
def test_a_finished_game_shows_its_end_and_gives_its_record(server, game):
    first, *_ = returning(server, f"{game} finished")
    assert_kept(first.view, TABLES[f"{game} finished"]["view"])
    assert_kept(server.get(f"/api/tables/{first.table}/record").json(), stored(f"{game}-record.json"))


def test_the_replay_page_takes_a_huns_record(server):
    answer = server.http.post(f"{server.url}/api/huns/recordings", content=(FIXTURES / "huns-record.json").read_bytes())
    assert len(answer.json()["steps"]) == len(stored("huns-record.json")["steps"])


def test_a_room_keeps_its_members_its_standings_and_its_game_under_way(tmp_path):
    room = stored("rooms.json")
    # Ratings are not stored. Today's model works them out from the same results.
    for line in (line for lines in room["standings"].values() for line in lines):
        line.update({"rating": 1105, "change": 105} if line["wins"] else {"rating": 947, "change": -53})
    (tmp_path / "games.db").write_bytes(gzip.decompress((FIXTURES / "rooms-0005.db.gz").read_bytes()))
    with Server(tmp_path) as server:
        assert_kept(server.get(f"/api/rooms/{room['id']}").json(), room, but=("tokens", "table"))
        player = Client(server, room["table"], room["tokens"]["Zoé"])
        assert player.info["turn_left_ms"] > 23 * 3_600_000
        player.do("resign")
        assert server.get(f"/api/rooms/{room['id']}").json()["games_played"] == 3
        path, host = f"/api/rooms/{room['id']}", {"token": room["tokens"]["Zoé"]}
        guest = room["members"][1]
        server.post(f"{path}/remove", {**host, "member": guest["member"]}).raise_for_status()
    with closing(sqlite3.connect(tmp_path / "games.db")) as database:
        states = database.execute("SELECT room FROM tables UNION ALL SELECT state FROM rooms").fetchall()
    assert guest["name"] not in str([json.loads(state) for (state,) in states]), "a name stored at a table is erased"


def test_a_room_keeps_its_faces_hosts_links_and_what_its_hosts_decided(tmp_path):
    sample = stored("rooms-0006.json")
    (tmp_path / "games.db").write_bytes(gzip.decompress((FIXTURES / "rooms-0006.db.gz").read_bytes()))
    with Server(tmp_path) as server:
        answer = server.post(f"/api/rooms/{sample['earlier_link']}/member", {"token": sample["token"]})
        assert_kept(answer.json()["room"], sample["room"])
        assert server.get(f"/api/tables/{sample['cancelled']}").json()["cancelled"]
        Client(server, sample["table"], sample["token"]).do("resign")


def test_talk_keeps_its_messages_and_stays_off(tmp_path):
    sample = stored("talk-0008.json")
    (tmp_path / "games.db").write_bytes(gzip.decompress((FIXTURES / "talk-0008.db.gz").read_bytes()))
    with Server(tmp_path) as server:
        member = Client(server, sample["room"], kind="rooms", hello=False)
        member.send("hello", tokens=[sample["dealt"][1]])
        hears(member, ("Max", "À jeudi !"))
        hears(Client(server, *sample["dealt"]), ("Max", "Bien joué 👏"))
        hears(Client(server, *sample["free"]), ("Player 0", "Good luck"))
        assert Client(server, *sample["quiet"]).refused("say", text="Hi") == "talk_off"


def test_pictures_open_from_a_zip_and_from_a_database(tmp_path):
    exported, sample = huns.load_pack(FIXTURES / "pack.zip"), stored("pictures-0009.json")
    assert list(exported.pictures) == ["dragon.png", "art/dog.jpg"]
    (tmp_path / "games.db").write_bytes(gzip.decompress((FIXTURES / "pictures-0009.db.gz").read_bytes()))
    with Server(tmp_path) as server:
        kept = huns.read_pack(server.get(f"/api/huns/packs/{sample['pack']}/zip").content, "kept.zip")
        assert kept == exported
        assert kept.pictures.keys() == exported.pictures.keys()
        assert len(server.post("/api/huns/pictures/mine", {"token": sample["token"]}).json()["ids"]) == 2
