"""A race's countdowns, pauses, progress, head starts and bots."""

from tablee import topthat
from tests.support.client import seated

QUICK = {"pause_ms": 0, "time_limit_ms": None}


def see_card(*clients, round=1):
    for client in clients:
        client.until(lambda client=client: client.view and client.view["card"] and client.view["round"] == round)


def call(client):
    client.do("call", round=client.view["round"], stack=str(topthat.solve(client.view["card"])[0]), elapsed_ms=1e9)


def progress(client):
    return [(each["seat"], each["pieces"]) for each in client.messages if each["type"] == "progress"]


def test_a_table_waits_while_only_a_spectator_is_there(server):
    [player] = seated(server, "topthat", ("open", "bot:easy"), {"pause_ms": 1000, "time_limit_ms": 100})
    spectator = server.connect(player.table)
    player.close()
    spectator.until(lambda: spectator.view["waiting"])
    see_card(server.connect(player.table, player.token), round=spectator.view["round"])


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
    late = server.connect(first.table)
    late.until(lambda: progress(late) == [(0, 3)])
    assert late.version == version
    assert first.refused("progress", round=1, pieces=6) == "bad_message"
    assert first.refused("progress", round=1, pieces=1, seat=1) == "not_your_seat"


def test_an_unfinished_stack_is_told_once_and_only_when_its_round_is_over(server):
    first, second = seated(server, "topthat", options=QUICK | {"target": 1})
    television = server.connect(first.table)
    see_card(first, second, television)
    second.send("progress", round=1, pieces=1, stack="coin")
    assert second.refused("progress", round=1, pieces=6) == "bad_message"
    call(first)
    second.until(lambda: second.is_over)
    assert second.refused("progress", round=1, pieces=1, stack="<b>") == "bad_stack"
    first.send("progress", round=1, pieces=1, stack="coin")
    for round, stack in ((2, "coin"), (1, "rabbit  tube"), (1, "tube")):
        second.send("progress", round=round, pieces=1, stack=stack)
    assert second.refused("progress", round=1, pieces=1, stack="coin", seat=0) == "not_your_seat"
    television.until(lambda: progress(television))
    told = [each for each in television.messages if each["type"] == "progress"]
    assert told == [{"type": "progress", "round": 1, "seat": 1, "pieces": 2, "stack": "rabbit tube"}]


def test_a_bot_s_plan_is_told_only_with_the_outcome(server):
    [player] = seated(server, "topthat", ("open", "bot:easy"), QUICK | {"target": 1})
    see_card(player)
    assert player.view["plans"] == [None, None]
    call(player)
    player.until(lambda: player.is_over)
    assert [bool(plan) for plan in player.view["plans"]] == [False, True]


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


def test_the_handicap_carries_over_a_rematch(server):
    first, second = seated(server, "topthat", options={**QUICK, "auto_handicap": True, "target": 1})
    see_card(first)
    server.skip(100)  # a win in no time would teach the handicap nothing
    call(first)
    first.until(lambda: first.is_over)
    first.do("rematch")
    again, _ = (server.connect(first.info["rematch"], client.token) for client in (first, second))
    again.until(lambda: again.view)
    winner, loser = again.view["seats"]
    assert winner["delay_ms"] > loser["delay_ms"] == 0


def test_a_game_of_turns_has_no_call_no_pause_and_no_progress(server):
    player, _ = seated(server)
    assert player.refused("call", round=1, stack="hat:up", elapsed_ms=1) == "illegal_move"
    assert player.refused("pause") == player.refused("progress", round=1, pieces=1) == "illegal_move"


def test_head_starts_follow_their_seats_in_the_lobby(server):
    options = {"head_starts_ms": [0, 1000, 2000]}
    host, *_ = seated(server, "topthat", ("open",) * 3, options, start=False)
    host.do("configure", version=host.version, seats=[2, "open", 0], options=options)
    assert host.info["options"]["head_starts_ms"] == [2000, 0, 0]
    host.do("configure", version=host.version, seats=[2, 0], options={"head_starts_ms": [7, 8]})
    assert host.info["options"]["head_starts_ms"] == [7, 8]


def test_a_race_has_no_moves(server):
    player, _ = seated(server, "topthat")
    assert player.refused("move", version=player.version, move="end") == "illegal_move"
    assert player.state["legal"] == []


def test_a_countdown_ends_on_time_and_a_pause_holds_it(server):
    player, _ = seated(server, "topthat")
    player.do("pause")
    server.skip(120_000)
    assert (player.view["phase"], player.view["left_ms"]) == ("countdown", None)
    player.do("resume")
    server.skip(player.view["left_ms"] - 1)
    assert player.view["card"] is None
    server.skip(1)
    assert player.view["phase"] == "building"


def test_a_bot_calls_at_the_time_that_it_planned(server):
    [player] = seated(server, "topthat", ("open", "bot:easy"), QUICK)
    see_card(player)
    began_ms = server.clock.now_ms()
    player.until(lambda: player.view["seats"][1]["called"])
    waited_ms = server.clock.now_ms() - began_ms
    player.do("resign")
    changes = [change for step in server.record(player.table)["steps"] for change in step["action"]["changes"]]
    planned_ms = next(change["elapsed_ms"] for change in changes if change["do"] == "plan")
    assert abs(waited_ms - planned_ms) <= 10


def test_a_top_that_card_is_not_sent_before_its_round(server):
    player, _ = seated(server, "topthat", options={"pause_ms": 400, "time_limit_ms": 100})
    player.until(lambda: player.view["round"] == 3)
    player.do("resign")
    player.until(lambda: player.is_over)
    record = server.record(player.table)
    deck, shown = {entry["card"] for entry in record["deck"]}, set()
    for text, message in zip(player.raw, player.messages, strict=True):
        view = message.get("view") or {}
        shown |= {view["card"]} if view.get("phase") == "building" else set()
        assert {card for card in deck if f'"card":"{card}"' in text} <= shown
        assert str(record["seed"]) not in text
    assert len(shown) >= 2
