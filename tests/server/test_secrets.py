"""What must never leave the server."""

import json
import random
from secrets import SystemRandom

from tablee.server import services_on
from tablee.storage import SqlStore
from tests.support.client import Client, catch_up, play_huns, seated
from tests.support.server import TABLEE, Server


def strings_in(value):
    if isinstance(value, dict):
        value = [*value, *value.values()]
    if isinstance(value, list):
        return {text for each in value for text in strings_in(each)}
    return set(value.split()) if isinstance(value, str) else set()


def test_no_byte_sent_during_a_game_of_huns_holds_a_secret(server):
    players = seated(server, seats=("open",) * 3)
    spectator, rng = Client(server, players[0].table), random.Random(6)
    fetched = []
    while not players[0].is_over:
        for player in players:
            if not player.state["legal"]:
                player.refused("move", version=player.version, move="keep nothing")
        fetched += [server.get(f"/api/tables/{spectator.table}{path}").text for path in ("", "/record")]
        play_huns(players, rng, moves=1)
    catch_up([*players, spectator])
    record = server.get(f"/api/tables/{spectator.table}/record").json()
    events = [event for step in record["steps"] for event in step["events"]]
    ids = {card["id"] for card in spectator.states[0]["material"]["cards"]}
    kept = {event["card"] for event in events if event["type"] == "keep"}
    drawn = [(event["seat"], card) for event in events if event["type"] == "drawn" for card in event["cards"]]
    assert {card for _, card in drawn} - kept, "nothing was put back, so this game shows nothing"

    for seat, client in [*enumerate(players), (None, spectator)]:
        running = [each for each in client.messages if each.get("table", {}).get("status") != "over"]
        assert str(record["seed"]) not in json.dumps(running) + "".join(fetched)
        known = set()
        for message in running:
            # A card may be named once this seat has drawn it or someone has played it, and no sooner.
            for event in (event for entry in message.get("log", ()) for event in entry["events"]):
                if event["type"] == "keep":
                    known.add(event["card"])
                elif event["type"] == "drawn":
                    assert event["seat"] == seat
                    known.update(event["cards"])
            assert strings_in({**message, "material": None}) & ids <= known
    assert not strings_in([json.loads(text) for text in fetched]) & ids


def test_the_faces_of_the_cards_say_nothing_of_their_order(server):
    (one, _), (other, _) = seated(server), seated(server)
    assert one.state["material"] is not None
    assert one.state["material"] == other.state["material"]


def test_tokens_are_neither_stored_nor_logged(own_server):
    player, _ = seated(own_server)
    key = own_server.post(f"/api/tables/{player.table}/seat-link", {"token": player.token, "seat": 0}).json()["key"]
    error = player.refused_raw(json.dumps({"type": "hello", "token": [player.token]}))
    own_server.kill()
    written = b"".join(path.read_bytes() for path in own_server.directory.iterdir())
    assert b"Player 0" in written
    assert player.token.encode() not in written
    assert key.encode() not in written
    assert player.token not in error["message"]
    assert player.table not in own_server.log.read_text()


def test_ids_and_tokens_are_long_and_share_no_pattern(server):
    tables = [server.create("huns", ["open", "open"]) for _ in range(30)]
    tokens = [server.join(table, "Zoé")["token"] for table in tables]
    for values, length in ((tables, 26), (tokens, 48)):
        assert {len(value) for value in values} == {length}
        assert all(len(set(column)) > 5 for column in zip(*values, strict=True))


def test_a_server_draws_its_secrets_and_seeds_from_the_system(tmp_path):
    services = services_on(SqlStore(f"sqlite:///{tmp_path / 'games.db'}"))
    assert type(services.secrets) is type(services.seeds("a table")) is SystemRandom


def first_seed(server):
    player, _ = seated(server)
    player.do("resign")
    return server.get(f"/api/tables/{player.table}/record").json()["seed"]


def test_only_the_tests_own_server_repeats_a_game(server, tmp_path):
    with Server(tmp_path / "twin") as twin, Server(tmp_path / "real", program=TABLEE) as real:
        assert first_seed(server) == first_seed(twin) != first_seed(real)
        assert first_seed(server) == first_seed(twin)
