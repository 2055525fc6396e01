"""Pauses, progress and handicaps, on real sockets."""

import time

from tablee import topthat
from tests.support.client import Client, catch_up, seated

QUICK = {"pause_ms": 0, "time_limit_ms": None}


def see_card(*clients, round=1):
    for client in clients:
        client.until(lambda client=client: client.view and client.view["card"] and client.view["round"] == round)


def call(client):
    client.do("call", round=client.view["round"], stack=str(topthat.solve(client.view["card"])[0]), elapsed_ms=1e9)


def progress(client):
    return [(each["seat"], each["pieces"]) for each in client.messages if each["type"] == "progress"]


def test_a_pause_survives_a_restart_and_anyone_seated_ends_it(own_server):
    first, second = seated(own_server, "topthat", options=QUICK)
    see_card(first, second)
    second.do("pause")
    catch_up([first, second])
    call(first)
    first.until(lambda: first.view["phase"] == "result")
    own_server.kill()
    own_server.start()
    back = Client(own_server, first.table, first.token)
    assert (back.view["phase"], back.view["paused"], back.view["left_ms"]) == ("result", True, None)
    back.do("resume")
    see_card(back, round=2)


def test_a_hosting_screen_can_pause_and_other_spectators_cannot(server):
    table = server.create("topthat", ["bot:easy", "bot:easy"])
    host, guest = (
        Client(server, table, server.post(f"/api/tables/{table}/join", {"watch": True}).json()["token"]) for _ in "12"
    )
    assert host.refused("pause") == "not_started"
    host.do("start")
    host.do("pause")
    host.until(lambda: host.view["paused"])
    for spectator in guest, Client(server, table):
        assert spectator.refused("resume") == spectator.refused("progress", round=1, pieces=1) == "spectator"


def test_huns_has_no_pause_and_no_progress(server):
    player, _ = seated(server)
    assert player.refused("pause") == player.refused("progress", round=1, pieces=1) == "illegal_move"


def test_a_table_waits_while_only_a_spectator_is_there(server):
    [player] = seated(server, "topthat", ("open", "bot:easy"), {"pause_ms": 1000, "time_limit_ms": 100})
    spectator = Client(server, player.table)
    player.close()
    spectator.until(lambda: spectator.view["waiting"])
    see_card(Client(server, player.table, player.token), round=spectator.view["round"])


def test_progress_is_thinned_out_ends_on_the_last_word_and_is_not_saved(server):
    first, second = seated(server, "topthat", options=QUICK)
    see_card(first, second)
    version = second.version
    first.send("progress", round=2, pieces=4)
    for pieces in [1, 2] * 100 + [3]:
        first.send("progress", round=1, pieces=pieces)
    second.until(lambda: progress(second)[-1:] == [(0, 3)])
    assert len(progress(second)) < 50
    assert (0, 4) not in progress(second)
    assert (second.progress, first.errors) == ({"type": "progress", "round": 1, "seat": 0, "pieces": 3}, [])
    late = Client(server, first.table)
    late.until(lambda: progress(late) == [(0, 3)])
    assert late.version == version
    assert first.refused("progress", round=1, pieces=6) == "bad_message"
    assert first.refused("progress", round=1, pieces=1, seat=1) == "not_your_seat"


def test_a_bot_shows_progress(server):
    [player] = seated(server, "topthat", ("open", "bot:hard"), {**QUICK, "max_difficulty": 1})
    player.until(lambda: progress(player))
    assert progress(player)[0][0] == 1


def test_a_delayed_seat_is_sent_the_card_later_and_timed_from_the_start(server):
    _, second = seated(server, "topthat", options={**QUICK, "head_starts_ms": [1000], "target": 1})
    see_card(second)
    held = next(state for state in second.states if state["view"] and state["view"]["phase"] == "building")
    assert second.view["card"] not in str(held)
    call(second)
    second.until(lambda: second.is_over)
    assert second.view["outcome"]["elapsed_ms"] >= 1000


def test_head_starts_follow_their_seats_in_the_lobby(server):
    options = {"head_starts_ms": [0, 1000, 2000]}
    host, *_ = seated(server, "topthat", ("open",) * 3, options, start=False)
    host.do("configure", version=host.version, seats=[2, "open", 0], options=options)
    assert host.info["options"]["head_starts_ms"] == [2000, 0, 0]
    host.do("configure", version=host.version, seats=[2, 0], options={"head_starts_ms": [7, 8]})
    assert host.info["options"]["head_starts_ms"] == [7, 8]


def test_the_handicap_carries_over_a_rematch(server):
    first, second = seated(server, "topthat", options={**QUICK, "auto_handicap": True, "target": 1})
    see_card(first)
    time.sleep(0.1)  # a win in no time would teach the handicap nothing
    call(first)
    first.until(lambda: first.is_over)
    first.do("rematch")
    again, _ = (Client(server, first.info["rematch"], client.token) for client in (first, second))
    again.until(lambda: again.view)
    winner, loser = again.view["seats"]
    assert winner["delay_ms"] > loser["delay_ms"] == 0
