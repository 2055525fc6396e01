"""Hints and reviews on a real server."""

import os
import random
import sqlite3
import zlib
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tablee.server._services.services import SPARE_NICENESS
from tests.server.test_connections import workers_of
from tests.support.client import catch_up, play_huns, seated
from tests.support.server import wait_until

SOLO = ("open", "bot:normal")


def hint(server, client, **changes):
    body = {"token": client.token, "version": client.version, **changes}
    return server.post(f"/api/tables/{client.table}/hint", body)


def refusal(answer):
    return answer.status_code, answer.json()["code"]


def review_path(client):
    return f"/api/tables/{client.table}/review"


def finished_review(server, client):
    def settled():
        state = server.get(review_path(client)).json()
        return state["status"] in ("done", "failed") and state

    return wait_until(settled, 180, "the review")


def short_game(server, moves=6):
    (alone,) = seated(server, seats=SOLO)
    play_huns([alone], random.Random(1), moves)
    alone.until(lambda: alone.state["legal"])
    alone.do("resign")
    return alone


def test_alone_against_bots_a_hint_is_legal_steady_and_limited_in_rate(server):
    (alone,) = seated(server, seats=SOLO)
    version, first = alone.version, hint(server, alone).json()
    assert first["move"]["action"] in alone.state["legal"]
    again = [hint(server, alone) for _ in range(60)]
    assert again[0].json() == first
    assert (429, "too_fast") in [refusal(answer) for answer in again if answer.is_error]
    assert alone.version == version


@pytest.mark.parametrize(
    ("game", "seats", "options"),
    [("huns", SOLO, {"hints": False}), ("huns", ("open", "open"), {}), ("topthat", SOLO, {})],
)
def test_a_table_without_hints_refuses(server, game, seats, options):
    assert refusal(hint(server, seated(server, game, seats, options)[0])) == (403, "no_hints")


def test_the_option_is_checked(server):
    answer = server.post("/api/tables", {"game": "huns", "seats": list(SOLO), "options": {"hints": 1}})
    assert refusal(answer) == (422, "bad_options")


def test_a_hint_is_only_for_the_seat_that_decides_now(server):
    mover, other = seated(server, options={"hints": True})
    assert refusal(hint(server, other)) == (409, "not_your_turn")
    assert refusal(hint(server, other, seat=0))[1] == "not_your_seat"
    assert refusal(hint(server, mover, token="guess")) == (403, "bad_token")
    old = mover.version
    mover.move("plunder red")
    assert refusal(hint(server, mover, version=old)) == (409, "stale")
    while mover.state["legal"] != ["end"]:
        mover.move()
    assert refusal(hint(server, mover))[1] == "no_choice"


def test_a_hint_that_is_overtaken_by_a_move_is_dropped(own_server):
    mover, _ = seated(own_server, options={"hints": True})
    with ThreadPoolExecutor(1) as thread:
        answer = thread.submit(hint, own_server, mover)
        (worker,) = wait_until(lambda: workers_of(own_server))
        worker.suspend()
        mover.move("plunder red")
        worker.resume()
        assert refusal(answer.result()) == (409, "stale")


def test_a_review_needs_a_finished_game_of_huns(server):
    assert refusal(server.post(review_path(seated(server)[0]), {})) == (409, "not_over")
    assert refusal(server.post(review_path(seated(server, "topthat", SOLO)[0]), {}))[1] == "no_review"


def test_a_stuck_review_holds_up_no_bot_and_survives_its_workers_death(own_server):
    first, second = short_game(own_server), short_game(own_server, 2)
    assert own_server.get(review_path(first)).json()["status"] == "unasked"
    bots = workers_of(own_server)
    assert own_server.post(review_path(first), {}).json()["status"] == "running"
    (worker,) = wait_until(
        lambda: [
            each for each in workers_of(own_server) if each not in bots and each.nice() == os.nice(0) + SPARE_NICENESS
        ]
    )
    worker.suspend()
    try:
        assert own_server.post(review_path(second), {}).json()["status"] == "running"
        (live,) = seated(own_server, seats=SOLO)
        while live.view["round"] < 3:
            play_huns([live], random.Random(2), moves=1)
        assert own_server.get(review_path(first)).json()["status"] == "running"
    finally:
        worker.kill()
    for client in (first, second):
        (seat,) = finished_review(own_server, client)["review"]["seats"]
        assert (seat["seat"], seat["decisions"] > 0) == (0, True)
    assert own_server.post(review_path(first), {}).json()["status"] == "done"


def test_a_stand_ins_moves_are_not_held_against_its_player(server):
    away, other = players = seated(server)
    away.do("stand_in", seat=0)
    other.until(lambda: other.view["active"] == 1 and other.state["legal"])
    other.move("plunder " + next(iter(other.view["dice"])))
    catch_up(players)
    other.do("resign")
    server.post(review_path(other), {})
    minded, present = finished_review(server, other)["review"]["seats"]
    assert (minded["decisions"], minded["mistakes"], present["decisions"]) == (0, [], 1)


def test_a_game_that_todays_rules_cannot_replay_gets_a_clear_message(server):
    alone = short_game(server, 1)
    with closing(sqlite3.connect(server.database)) as database, database:
        select = "SELECT entries FROM archives WHERE table_id = ?"
        (stored,) = wait_until(lambda: database.execute(select, [alone.table]).fetchone())
        older = zlib.compress(zlib.decompress(stored).replace(rb"moves\":[\"", rb"moves\":[\"old "))
        database.execute("UPDATE archives SET entries = ? WHERE table_id = ?", [older, alone.table])
    server.post(review_path(alone), {})
    problem = finished_review(server, alone)["problem"]
    assert problem["code"] == "unreviewable"
    assert "step 2" in problem["message"]
