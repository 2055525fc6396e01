"""The analysis board's routes, which take any finished table's or file's line."""

import json
import time

import pytest

from tablee import huns
from tests.support.server import wait_until


@pytest.fixture(scope="module")
def record():
    game, bots = huns.Game(2, 3), [huns.make_bot("random", 1), huns.make_bot("easy", 1)]
    while not game.is_over:
        game.apply(bots[game.to_move].choose(game))
    return game.record() | {"bots": [None, "easy"]}


@pytest.fixture
def line(server, record):
    return server.http.post(f"{server.url}/api/huns/recordings", content=json.dumps(record)).json()["line"]


def ask(server, what, line, steps=None, **more):
    return server.post(f"/api/huns/analysis/{what}", {**line, "actions": line["actions"][:steps], **more}).json()


def test_the_curve_runs_from_doubt_to_the_result(server, line, record):
    curve = ask(server, "curve", line)
    first, *_, last = curve["odds"]
    assert 0.25 < first["chances"][0] < 0.75
    assert (record["result"]["winners"], last) == ([1], {"step": len(record["steps"]), "chances": [0, 1]})
    assert all(sum(each["chances"]) == pytest.approx(1, abs=0.01) for each in curve["odds"])
    by_step = {each["step"]: each["chances"] for each in curve["odds"]}
    assert (
        [by_step[it["step"]][it["seat"]] for it in curve["turning_points"]]
        == [it["before"] for it in curve["turning_points"]]
        != []
    )
    assert (curve["last_rounds"][0], bool(curve["last_rounds"][-2])) == (None, True)


def test_every_legal_move_has_a_value_whatever_came_after(server, line, record):
    game, moves = huns.replay(record, 1), ask(server, "valuation", line, 1)["moves"]
    assert sorted(each["move"]["action"] for each in moves) == sorted(map(game.action_name, game.legal_actions()))
    assert [each["points"] for each in moves] == sorted((each["points"] for each in moves), reverse=True)
    assert (moves[0]["is_worse"], moves[-1]["is_worse"]) == (False, True)
    assert ask(server, "valuation", line)["code"] == "game_over"


def test_a_line_goes_on_with_another_move_and_with_bots(server, line):
    line = {**line, "actions": line["actions"][:1]}
    assert ask(server, "continuation", line, move="end")["code"] == "illegal_move"
    reached = ask(server, "continuation", line, move="draw yellow", seat=0, seed=7)
    assert reached["action"]["moves"] == ["draw yellow"]
    while reached["view"]["to_move"] == 0:
        line["actions"].append(reached["action"])
        reached = ask(server, "continuation", line, level="easy", seat=0, seed=7)
    assert (reached["view"]["to_move"], reached["legal"]) == (1, [])


def test_a_files_review_names_mistakes_with_reasons(server, line):
    review = wait_until(lambda: time.sleep(0.2) or ask(server, "review", line)["review"], 300)
    (person,) = review["seats"]
    assert [bool(each["merits"]) for each in person["mistakes"]] == [True] * 3


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"players": 9}, "unreviewable"),
        ({"pack": {}}, "unreviewable"),
        ({"actions": [{"moves": ["end"], "chance": []}]}, "unreviewable"),
        ({"actions": []}, "bad_message"),
        ({"bots": []}, "bad_message"),
        ({"level": "os:system"}, "bad_message"),
    ],
)
def test_a_bad_line_is_refused(server, line, change, code):
    assert ask(server, "continuation", line | change)["code"] == code
