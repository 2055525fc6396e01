"""A game over several days, in which being absent is normal."""

from random import Random

import pytest

from tablee.rooms.dealing import MAX_LISTED, MAX_SLOW
from tablee.tables._table.history import bodies_of, stand_in_steps
from tests.support.client import catch_up, seated
from tests.support.rooms import Room

SECOND = 1000
MINUTE = 60 * SECOND
SLOW = {"pace": "slow"}


def summary(server, table):
    """It does not open the table."""
    return server.post("/api/summaries", {"ids": [table]}).json()[0]


def is_aside(view):
    return view["round"] > 0 and view["to_move"] not in (None, view["active"])


def until_an_aside(server):
    """Two players, the first of whom is asked something in the other's turn."""
    rng = Random(0)
    while True:
        players = seated(server, options=SLOW)
        while not players[0].is_over:
            mover = players[players[0].view["to_move"]]
            if is_aside(mover.view):
                return mover, players[1 - mover.view["to_move"]]
            legal = mover.state["legal"]
            mover.move("draw black" if "draw black" in legal else rng.choice(legal))
            catch_up(players)


@pytest.mark.parametrize(("game", "pace", "word"), [("topthat", "slow", "race"), ("huns", "fast", "live or slow")])
def test_a_pace_that_cannot_be_is_refused(server, game, pace, word):
    problem = server.post("/api/tables", {"game": game, "seats": ["open"] * 2, "options": {"pace": pace}}).json()
    assert problem["code"] == "bad_options"
    assert word in problem["message"]


def test_an_absent_host_stays_host_and_nobody_is_replaced(server):
    host, guest = seated(server, options=SLOW)
    host.close()
    server.skip(5 * MINUTE)
    assert (guest.state["you"]["host"], guest.notices) == (False, [])
    guest.close()
    back = server.connect(host.table, host.token)
    assert back.refused("stand_in", seat=1) == "not_your_seat"


def test_a_full_lobby_starts_without_its_host_and_so_does_the_rematch(server):
    host, guest = seated(server, options=SLOW, start=False)
    server.skip(MINUTE)
    assert guest.info["status"] == "lobby"
    host.close()
    server.skip(10 * SECOND)
    guest.do("resign")
    guest.do("rematch")
    again = server.connect(guest.info["rematch"], guest.token)
    again.until(lambda: again.info["status"] == "playing")
    assert again.info["options"]["pace"] == "slow"


def test_a_bot_moves_after_a_restart_with_nobody_there(server, monkeypatch):
    async def never(self):
        pass

    with monkeypatch.context() as patch:
        patch.setattr("tablee.tables._keeping._scheduler.Scheduler._move_bot", never)
        [player] = seated(server, seats=("bot:easy", "open"), options=SLOW)
        assert player.view["to_move"] == 0
        server.stop()
    server.start()
    server.skip(MINUTE)
    assert (summary(server, player.table)["to_move"], len(server.tables)) == (1, 0)


def test_even_a_short_timer_runs_with_nobody_there_and_across_a_restart(server):
    first, _ = seated(server, options={**SLOW, "turn_seconds": 300})
    server.stop()
    server.start()
    server.skip(4 * MINUTE)
    assert summary(server, first.table)["to_move"] == 0
    server.skip(2 * MINUTE)
    now = summary(server, first.table)
    assert (now["seats"][0]["bot"], now["to_move"]) == ("normal", 1)


def test_a_default_answers_only_in_the_turns_of_others_and_is_no_stand_in(server):
    asked, other = until_an_aside(server)
    [seat], version = asked.state["you"]["seats"], asked.version
    asked.do("defaults", on=True)
    other.until(lambda: other.version > version + 1 and not is_aside(other.view))
    assert set(other.notices) == {("default", seat)}
    assert (asked.state["you"]["defaults"], other.state["you"]["defaults"]) == (True, False)
    assert not other.view["can_undo"]

    server.stop()
    server.start()
    players = [server.connect(each.table, each.token) for each in (asked, other)]
    rng, own_moves = Random(1), 0
    while not players[0].is_over:
        players[0].until(lambda: players[0].is_over or players[1].state["legal"] or not is_aside(players[0].view))
        catch_up(players)
        for mover in [each for each in players if each.state["legal"]]:
            own_moves += mover is players[0]
            mover.move(rng.choice(mover.state["legal"]))
    assert own_moves > 0
    assert players[0].info["seats"][seat]["bot"] is None
    _, entries = server.run(server.tables.services.store.read(asked.table))
    bodies = list(bodies_of(server.tables.services.json.loads, entries))
    assert len(stand_in_steps(bodies, entries)) == len(players[0].notices)
    assert not server.run(server.tables.table(asked.table)).history.was_minded(seat)


def test_choosing_defaults_makes_no_move_stale_and_can_be_taken_back(server):
    first, second = seated(server, options=SLOW)
    version = first.version
    second.do("defaults", on=True)
    second.do("defaults", on=False)
    first.do("move", version=version, move=first.state["legal"][0])
    assert second.state["you"]["defaults"] is False
    assert server.connect(first.table).refused("defaults", on=True) == "spectator"
    assert seated(server)[0].refused("defaults", on=True) == "illegal_move"


def test_a_room_deals_slow_games_to_the_absent_and_they_hold_nobody_back(server):
    room = Room(server, "Zoé", "Max", "Lou")
    zoe, max_, _ = room.ids.values()
    (live,) = room.deal("huns", "Zoé", "Lou")
    room.sit(live)
    room.attend("Zoé", "Max")
    room.do("Lou", "sit-out", out=True)
    room.deal("huns", "Zoé", "Max", options=SLOW, tables=[[zoe, max_]])
    assert not any(each["sits_out"] for each in room.info()["members"])
    room.deal("huns", "Max", "Lou", options=SLOW, tables=[[max_, room.ids["Lou"]]])
    info = room.info()
    slow = [(it["status"], it["live"], it["to_move"]) for it in info["tables"] if it["is_slow"]]
    assert slow == [("playing", False, zoe), ("playing", False, max_)]
    assert [each["table"] for each in info["members"]] == [live["id"], None, live["id"]]
    room.do("Zoé", f"tables/{live['id']}/cancel")
    assert room.info()["ready"] == [zoe, max_]
    assert len(room.deal("topthat", "Zoé")) == 1


def test_a_room_lists_a_slow_game_until_it_ends_and_only_so_many(server):
    room = Room(server, "Zoé", "Max")

    def deal(**body):
        server.skip(MINUTE)
        return room.deal("huns", **body)[0]["id"]

    slow = [deal(options=SLOW) for _ in range(MAX_SLOW)]
    body = {"game": "huns", "members": [*room.ids.values()], "options": SLOW}
    assert room.refused("Zoé", "tables", **body) == "too_many_slow_games"
    room.do("Zoé", f"tables/{slow[0]}/cancel")
    live = [deal() for _ in range(MAX_LISTED)]
    assert [each["id"] for each in room.info()["tables"]] == slow[1:] + live
