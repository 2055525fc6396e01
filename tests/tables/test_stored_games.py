"""A running game is replayed when its table opens. What is checked is its moves, chance and scores."""

import json
import random

import pytest

from tablee import topthat
from tablee.tables._table import table as table_module
from tests.support.client import play_huns, seated


def win_a_round(player):
    player.until(lambda: player.view["phase"] == "building")
    won, stack = player.view["seats"][0]["cards"], str(topthat.solve(player.view["card"])[0])
    player.do("call", round=player.view["round"], stack=stack, elapsed_ms=1e9)
    player.until(lambda: player.view["seats"][0]["cards"] > won)


def half_played(server, game):
    if game == "huns":
        players, rng = seated(server), random.Random(1)
        while not any(event["type"] == "score" for entry in players[0].log for event in entry["events"]):
            play_huns(players, rng, moves=1)
    else:
        players = seated(server, game, options={"target": 3, "pause_ms": 0})
        win_a_round(players[0])
    return players


def reopened(server, players, edit):
    """The same devices after a restart, before which `edit` was given all the stored bodies."""
    server.stop()
    entries = server.store.entries[players[0].table]
    bodies = [json.loads(entry.body) for entry in entries]
    edit(bodies)
    assert bodies != [json.loads(entry.body) for entry in entries]
    entries[:] = [entry._replace(body=json.dumps(body)) for entry, body in zip(entries, bodies, strict=True)]
    server.start()
    return [server.connect(player.table, player.token) for player in players]


def steps(bodies):
    return [body["step"] for body in bodies if "step" in body]


def events(bodies, *kinds):
    return [event for step in steps(bodies) for event in step["events"] if event["type"] in kinds or not kinds]


def add_a_key(bodies):
    for event in events(bodies):
        for each in (event, *(value for value in event.values() if isinstance(value, dict) and "total" in value)):
            each["glitter"] = 1


def drop_a_key(bodies):
    for event in events(bodies):
        for key in ("seat", "round", "difficulty"):
            event.pop(key, None)


def add_an_event(bodies):
    for step in steps(bodies):
        step["events"].insert(0, {"type": "fanfare"})


@pytest.mark.parametrize("game", ["huns", "topthat"])
@pytest.mark.parametrize("edit", [add_a_key, drop_a_key, add_an_event])
def test_a_game_whose_events_have_since_changed_opens_and_plays_to_its_end(server, game, edit):
    players = reopened(server, half_played(server, game), edit)
    if game == "huns":
        play_huns(players, random.Random(2))
    else:
        win_a_round(players[0])
        win_a_round(players[0])
    assert players[0].is_over


def test_a_game_stored_before_an_event_existed_opens(server):
    def drop_turns(bodies):
        for step in steps(bodies):
            step["events"] = [event for event in step["events"] if event["type"] != "turn"]

    players = half_played(server, "huns")
    assert reopened(server, players, drop_turns)[0].view == players[0].view


def other_move(bodies):
    moves = steps(bodies)[1]["action"]["moves"]
    moves[0] = "plunder red" if moves[0] != "plunder red" else "plunder blue"


def other_roll(bodies):
    dice = events(bodies, "round")[0]["dice"]
    dice["red"] = dice["red"] % 3 + 1


def other_score(bodies):
    events(bodies, "score")[0]["score"]["total"] += 1


def changes(bodies, kind):
    return [change for step in steps(bodies) for change in step["action"]["changes"] if change["do"] == kind]


def other_caller(bodies):
    changes(bodies, "call")[0]["call"]["seat"] = 1


def other_stack(bodies):
    changes(bodies, "call")[0]["call"]["stack"] = "rabbit"


def other_card(bodies):
    next(body["setup"] for body in bodies if "setup" in body)["deck"].reverse()


def other_winner(bodies):
    changes(bodies, "end_round")[0]["outcome"]["winner"] = 1


@pytest.mark.parametrize(
    ("game", "edit"),
    [
        *(("huns", edit) for edit in (other_move, other_roll, other_score)),
        *(("topthat", edit) for edit in (other_caller, other_stack, other_card, other_winner)),
    ],
)
def test_a_changed_move_chance_outcome_or_score_is_found(server, game, edit):
    player, _ = reopened(server, half_played(server, game), edit)
    assert [error["code"] for error in player.errors] == ["damaged"]


def test_a_race_whose_log_is_full_opens_again_and_can_be_ended(server, monkeypatch):
    players = seated(server, "topthat", ("open",) * 3, options={"pause_ms": 0})
    players[0].until(lambda: players[0].view["phase"] == "building")
    server.stop()
    monkeypatch.setattr(table_module, "MAX_ENTRIES", 3)
    server.start()
    first, second = (server.connect(player.table, player.token) for player in players[:2])
    assert first.log == players[0].log
    assert first.refused("pause") == "too_many_entries"
    first.do("resign")
    second.do("resign")
    assert server.record(first.table)["result"]["winners"] == [2]
