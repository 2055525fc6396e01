import json

import pytest
from websockets.sync.client import connect

from tablee import huns
from tests.huns.playing import ODD_PACK
from tests.huns.recorded import ENDINGS, load
from tests.support.server import Server


def played(game, moves):
    bot = huns.make_bot("random", seed=1)
    while moves and not game.is_over:
        game.apply(bot.choose(game))
        moves -= 1
    return game


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_recorded_game_replays_event_for_event(ending):
    record = load(ending)
    game = huns.replay(record)
    assert game.view()["outcome"]["ending"]["reason"] == ending
    assert {"scores": game.scores(), "winners": game.winners()} == record["result"]
    assert game.record()["steps"] == record["steps"]


def test_a_game_in_progress_resumes_with_its_pack_and_the_same_future():
    game = played(huns.Game(4, 3, ODD_PACK), 80)
    resumed = huns.replay(json.loads(json.dumps(game.record())))
    assert resumed.pack == ODD_PACK
    assert played(resumed, 10_000).record() == played(game, 10_000).record()


def test_a_replay_can_stop_at_any_step():
    record = played(huns.Game(2, 3), 50).record()
    assert huns.replay(record, steps=21).view(0) == played(huns.Game(2, 3), 20).view(0)
    with pytest.raises(huns.RecordError, match="no step 52"):
        huns.replay(record, steps=52)


def test_a_replay_takes_chance_from_the_record_and_not_from_the_seed():
    record = load("deck")
    assert huns.replay({**record, "seed": 12345}).scores() == record["result"]["scores"]


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (["game"], "topthat", "'game' is 'topthat'"),
        (["format"], 99, "'format' is 99"),
        (["rules"], 99, "'rules' is 99"),
        (["players"], "2", "'players' must be"),
        (["seed"], None, "'seed' must be"),
        (["pack"], [], "no 'pack'"),
        (["pack", "cards", 0, "effects"], "mroe 1", "pack is damaged.*saddlebags"),
        (["steps"], [], "no 'steps'"),
        (["steps", 3], 7, "step 4 .* not an object"),
        (["steps", 3, "action"], None, "step 4 .* not an object"),
        (["steps", 3, "action"], {"moves": [], "chance": []}, "step 4 .* do not match"),
        (["steps", 3, "action", "moves"], [3], "step 4 .* not a list of names"),
        (["steps", 1, "action", "moves"], ["flee"], "step 2 .* 'flee' is not a legal move"),
        (["steps", 0, "action", "chance"], [], "step 1 .* missing or impossible"),
        (["steps", 0, "action", "chance", -1], "roll 4", "step 1 .* missing or impossible"),
        (["steps", 0, "events", -1, "seat"], 1, "step 1 .* events"),
        (["steps", -1, "action", "resign"], 7, "cannot resign"),
        (["steps", slice(-1, None)], [], "'result'"),
        (["result", "winners"], [0], "'result'"),
    ],
)
def test_a_damaged_record_says_where(path, value, message):
    place = record = load("resigned")
    for key in path[:-1]:
        place = place[key]
    place[path[-1]] = value
    with pytest.raises(huns.RecordError, match=message):
        huns.replay(record)


def test_text_is_not_a_record():
    with pytest.raises(huns.RecordError, match="JSON object"):
        huns.replay("{}")


def test_a_tables_download_replays_and_has_the_keys_of_a_games_record(tmp_path):
    with Server(tmp_path) as server:
        table = server.create("huns", ["open", "bot:normal"])
        token = server.join(table, "Zoé")["token"]
        with connect(f"ws://127.0.0.1:{server.port}/api/tables/{table}/ws", proxy=None) as socket:
            socket.send(json.dumps({"type": "hello", "token": token}))
            socket.send(json.dumps({"type": "start"}))
            while not ((message := json.loads(socket.recv(60))).get("view") or {}).get("over"):
                assert message["type"] != "error", message
                if message["type"] == "ping":
                    socket.send(json.dumps({"type": "pong", "id": message["id"]}))
                elif message.get("legal"):
                    socket.send(
                        json.dumps({"type": "move", "version": message["version"], "move": message["legal"][0]})
                    )
        record = server.get(f"/api/tables/{table}/record").json()
    game = huns.replay(record)
    assert game.view() == message["view"]
    assert game.record().keys() == record.keys()
