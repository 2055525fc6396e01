"""What a table does when nobody acts: the turn timer, presence, a change of host, and leaving memory."""

import gc
import weakref

from tests.support.client import seated

SECOND = 1000
MINUTE = 60 * SECOND


def test_the_turn_timer_hands_a_seat_to_a_bot(server):
    slow, other = seated(server, options={"turn_seconds": 30})
    server.skip(30 * SECOND - 1)
    assert slow.notices == []
    server.skip(1)
    assert slow.notices == [("timed_out", 0)]
    assert other.state["legal"]
    assert slow.refused("move", version=slow.version, move="end") == "seat_with_bot"
    slow.do("take_back")
    assert slow.info["seats"][0]["bot"] is None


def test_moving_and_undoing_does_not_hold_the_turn_timer_off(server):
    player, _ = seated(server, options={"turn_seconds": 600})
    server.skip(100 * SECOND)
    player.move("plunder blue")
    player.move("undo")
    assert player.info["turn_left_ms"] == 500 * SECOND


def test_the_turn_timer_does_not_count_time_that_the_server_was_down(server):
    first, _ = seated(server, options={"turn_seconds": 5})
    server.stop()
    server.skip(7 * 24 * 3600 * SECOND)
    server.start()
    back = server.connect(first.table, first.token)
    assert (back.info["turn_left_ms"], back.info["seats"][0]["bot"]) == (5 * SECOND, None)


def test_a_long_timer_runs_on_through_a_reload_and_with_nobody_there(server):
    slow, other = seated(server, options={"turn_seconds": 3600})
    other.close()
    server.skip(MINUTE)
    slow.close()
    reloaded = server.connect(slow.table, slow.token)
    assert reloaded.info["turn_left_ms"] == 59 * MINUTE
    reloaded.close()
    server.skip(58 * MINUTE)
    assert len(server.tables) == 0
    server.skip(2 * MINUTE)
    assert ("timed_out", 0) in server.connect(other.table).notices


def test_a_long_timer_stands_still_while_the_server_is_down(server):
    first, second = seated(server, options={"turn_seconds": 3600})
    first.close()
    second.close()
    server.skip(20 * MINUTE)
    server.stop()
    server.skip(7 * 24 * 60 * MINUTE)
    server.start()
    assert 40 * MINUTE <= server.connect(first.table, first.token).info["turn_left_ms"] <= 40 * MINUTE + 10 * SECOND


def test_the_next_player_becomes_host_until_the_host_is_back(server):
    host, guest = seated(server, start=False)
    host.close()
    server.skip(10 * SECOND - 1)
    assert not guest.state["you"]["host"]
    server.skip(1)
    assert guest.state["you"]["host"]
    assert server.connect(host.table, host.token).state["you"]["host"]
    assert guest.notices == [("host", 1), ("host", 0)]


def test_a_silent_device_shows_as_absent_and_is_back_when_it_speaks(server):
    other, sleeper = seated(server)
    sleeper.pongs = False
    server.skip(10 * SECOND)
    assert other.presence["seats"] == [True, True]
    server.skip(3 * SECOND)
    assert other.presence["seats"] == [True, False]
    other.move()
    sleeper.pongs = True
    server.skip(3 * SECOND)
    assert other.presence["seats"] == [True, True]


def test_a_device_that_stays_silent_is_sent_away(server):
    other, sleeper = seated(server)
    sleeper.pongs = False
    server.skip(63 * SECOND)
    assert (sleeper.errors[-1]["code"], sleeper.is_closed, other.is_closed) == ("too_slow", True, False)


def test_idle_tables_leave_memory_and_open_again(server):
    used = []
    for number in range(200):
        [player] = seated(server, "topthat", ("open", "bot:easy"))
        if number % 2:
            player.do("resign")
        used.append((player.table, weakref.ref(server.run(server.tables.table(player.table)))))
        player.close()
    watched, _ = seated(server)
    server.skip(20 * SECOND)
    assert len(server.tables) == 201
    server.skip(10 * SECOND)
    gc.collect()
    assert (len(server.tables), watched.is_closed) == (1, False)
    assert [table for table, alive in used if alive()] == []
    abandoned, ended = (server.connect(table).info for table, _ in used[:2])
    assert (abandoned["status"], ended["status"], ended["seats"][0]["name"]) == ("playing", "over", "Player 0")
