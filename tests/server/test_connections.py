"""One slow socket, bot or table must not be felt by the others."""

import asyncio
import json
import random
import socket
import sys
import tracemalloc
import weakref
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from websockets.sync.client import connect

from tablee import topthat
from tablee.operations.sockets._connection import MAX_QUEUED_BYTES, Connection
from tablee.server._process.garbage import collecting_on_growth
from tests.support.client import Client, catch_up, play_huns, seated
from tests.support.local import LocalServer
from tests.support.server import wait_until


def test_a_socket_that_never_reads_holds_nobody_up(server):
    players = seated(server, seats=("open",) * 4)
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    narrow.connect(("127.0.0.1", server.port))
    url = f"ws://127.0.0.1:{server.port}/api/tables/{players[0].table}/ws"
    deaf = connect(url, sock=narrow, max_queue=1, ping_interval=None, close_timeout=0).__enter__()
    deaf.send(json.dumps({"type": "hello"}))
    players[0].until(lambda: players[0].presence["spectators"] == 1)
    play_huns(players, random.Random(14))
    assert players[0].is_over
    players[0].until(lambda: players[0].presence["spectators"] == 0)


def test_what_waits_for_a_socket_that_never_reads_is_bounded():
    connection = Connection(None, LocalServer(0).services)  # nothing runs its `write`, so nothing ever leaves
    tracemalloc.start()
    for number in range(5000):
        connection.send(b"%d" % number + b" " * 10_000)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert connection.closing.is_set()
    assert peak < 3_000_000


def test_a_first_state_over_the_limit_of_the_queue_does_not_close_the_socket():
    connection = Connection(None, LocalServer(0).services)
    connection.send(b" " * 2 * MAX_QUEUED_BYTES)
    connection.ping()
    assert not connection.closing.is_set()


def workers_of(server):
    children = psutil.Process(server.process.pid).children()
    return [child for child in children if child.status() != "zombie" and "spawn_main" in " ".join(child.cmdline())]


def test_a_stuck_bot_holds_up_no_other_table_and_moves_after_its_worker_dies(own_server):
    (alone,), others, rng = seated(own_server, seats=("open", "bot:normal")), seated(own_server), random.Random(15)
    while alone.view["round"] < 2:
        play_huns([alone], rng, moves=1)
    alone.until(lambda: alone.state["legal"])
    workers = workers_of(own_server)
    for worker in workers:
        worker.suspend()
    while alone.state["legal"]:
        alone.move()
    play_huns(others, rng, moves=30)
    assert alone.view["to_move"] == 1
    for worker in workers:
        worker.kill()
    play_huns([alone], rng)
    assert alone.is_over


def test_workers_do_not_outlive_a_killed_server(own_server):
    (alone,) = seated(own_server, seats=("open", "bot:normal"))
    play_huns([alone], random.Random(16), moves=12)
    workers = workers_of(own_server)
    assert workers
    own_server.kill()
    wait_until(lambda: not any(each.is_running() and each.status() != "zombie" for each in workers), what="workers")


@pytest.mark.every_database
def test_many_tables_write_at_once(server):
    tables = [seated(server) for _ in range(30)]
    with ThreadPoolExecutor(len(tables)) as pool:
        list(pool.map(lambda players: play_huns(players, random.Random(17), moves=20), tables))
    assert [(players[0].version, players[0].errors, players[1].errors) for players in tables] == [(23, [], [])] * 30


def test_two_right_calls_at_once_on_the_last_card_give_one_winner(server):
    for _ in range(10):
        players = seated(server, "topthat", options={"target": 1, "pause_ms": 0})
        screens = [*players, Client(server, players[0].table)]
        players[0].until(lambda players=players: players[0].view["phase"] == "building")
        stack = str(topthat.solve(players[0].view["card"])[0])
        for player in players:
            player.send("call", round=1, stack=stack, elapsed_ms=2)
        players[0].until(lambda players=players: players[0].is_over)
        catch_up(screens)
        assert sorted(players[0].info["result"]["scores"]) == [0, 1]
        assert all(screen.view == players[0].view for screen in screens)
        assert [event["type"] for entry in players[0].log for event in entry["events"]].count("game_over") == 1


def test_reference_cycles_are_freed_once_the_heap_has_grown():
    class Cycle:
        def __init__(self, blocks):
            self.itself, self.weight = self, [[] for _ in range(blocks)]

    async def scenario():
        async with collecting_on_growth(), asyncio.timeout(60):
            await asyncio.sleep(0)
            garbage = weakref.ref(Cycle(sys.getallocatedblocks()))
            assert garbage() is not None
            while garbage() is not None:
                await asyncio.sleep(0.05)

    asyncio.run(scenario())
