"""Several processes on one PostgreSQL database."""

import random
import re
import signal
import ssl
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from types import SimpleNamespace

import psycopg
import pytest
from websockets.exceptions import ConnectionClosed, WebSocketException

from tablee import topthat
from tests.support.client import Client, catch_up, play_huns, seated
from tests.support.nginx import nginx
from tests.support.postgres import Postgres
from tests.support.rooms import Room
from tests.support.server import ROOT, Server, clocks_stopped, wait_until
from tests.support.talk import hears, say


@pytest.fixture(scope="module")
def pair(tmp_path_factory, postgres):
    """They start together, on an empty database."""
    url = postgres.new_database()
    servers = [Server(tmp_path_factory.mktemp("process"), database_url=url) for _ in range(2)]
    with ThreadPoolExecutor() as pool:
        list(pool.map(Server.start, servers))
    yield servers
    for server in servers:
        server.stop()
        assert "Traceback" not in server.log.read_text()


def across(pair, game="huns", seats=("open", "open"), options=None):
    """A started table, kept by the first process, with one player at each. Each joined through the other."""
    table = pair[0].create(game, list(seats), options)
    pair[0].get(f"/api/tables/{table}")
    tokens = [pair[1 - seat].join(table, f"Player {seat}")["token"] for seat in range(2)]
    players = [Client(pair[seat], table, tokens[seat]) for seat in range(2)]
    players[0].until(lambda: all(players[0].presence["seats"]))
    players[0].do("start")
    catch_up(players)
    return players


def events_of(client, kind):
    return [event for entry in client.log for event in entry["events"] if event["type"] == kind]


def test_processes_that_start_together_migrate_once(postgres):
    url = postgres.new_database(default_transaction_isolation="repeatable read")
    opening = f"import sys; from tablee.storage import SqlStore as S; print(flush=True); sys.stdin.read(); S({url!r})"
    racers = [subprocess.Popen([sys.executable, "-c", opening], stdin=-1, stdout=-1) for _ in range(3)]
    for racer in racers:
        racer.stdout.readline()
    for racer in racers:
        racer.stdin.close()
    assert [racer.wait() for racer in racers] == [0, 0, 0]
    with psycopg.connect(url) as connection:
        assert connection.execute("SELECT count(*) FROM alembic_version").fetchall() == [(1,)]


def test_players_at_two_processes_finish_one_game(pair):
    players = across(pair)
    play_huns(players, random.Random(1))
    assert players[0].view == players[1].view
    assert players[0].is_over
    for player in players:
        versions = [state["version"] for state in player.states if state["view"]]
        assert versions == list(range(versions[0], versions[-1] + 1))
    records = [server.get(f"/api/tables/{players[0].table}/record").json() for server in pair]
    assert records[0] == records[1]


def test_presence_crosses_processes(pair):
    first, second = across(pair)
    second.until(lambda: second.presence["seats"] == [True, True])
    assert second.refused("stand_in", seat=0) == "not_host"
    assert first.refused("stand_in", seat=1) == "seat_present"
    Client(pair[1], first.table)
    second.close()
    first.until(lambda: (first.presence["seats"], first.presence["spectators"]) == ([True, False], 1))


def test_one_move_sent_to_both_processes_is_played_once(pair):
    for _ in range(5):
        here, _ = across(pair)
        there, version = Client(pair[1], here.table, here.token), here.version
        for tab in (here, there):
            tab.send("move", version=version, move="draw blue")
        wait_until(lambda here=here, there=there: here.errors + there.errors)
        assert [error["code"] for error in here.errors + there.errors] == ["stale"]
        assert Client(pair[0], here.table).version == version + 1


def test_simultaneous_joins_get_different_seats(pair):
    table = pair[0].create("huns", ["open"] * 4)
    with ThreadPoolExecutor(4) as pool:
        seats = pool.map(lambda number: pair[number % 2].join(table, "Zoé")["seat"], range(4))
    assert sorted(seats) == [0, 1, 2, 3]


def test_timers_and_bots_fire_once(pair):
    slow, other = across(pair, options={"turn_seconds": 1})
    other.until(lambda: other.state["legal"])
    assert other.notices == [("timed_out", 0)]
    assert [event["seat"] for event in events_of(other, "die")] == [0]
    with psycopg.connect(pair[0].database_url) as connection:
        claim = "(classid::bigint << 32 | objid::bigint) = hashtextextended(%s, 0) AND objsubid = 1"
        assert connection.execute(f"SELECT count(*) FROM pg_locks WHERE {claim}", [slow.table]).fetchall() == [(1,)]


@pytest.mark.parametrize("quicker", [0, 1])
def test_the_quicker_call_wins_at_either_process_though_it_arrives_last(pair, quicker):
    with clocks_stopped(pair):
        players = across(pair, "topthat", options={"target": 1, "pause_ms": 0})
        fast, slow = players[quicker], players[1 - quicker]
        for player in players:
            player.until(lambda player=player: player.view["phase"] == "building")
        stack = str(topthat.solve(fast.view["card"])[0])
        fast.send("progress", round=1, pieces=2)
        slow.until(lambda: any(each["type"] == "progress" for each in slow.messages))
        for server in pair:
            server.skip(300)
        # The slower player claims all the time that the server saw, and the quicker one as little as it will believe.
        slow.do("call", round=1, stack=stack, elapsed_ms=1e6)
        catch_up(players)
        fast.do("call", round=1, stack=stack, elapsed_ms=0)
    players[0].until(lambda: players[0].is_over)
    catch_up(players)
    assert [player.info["result"]["winners"] for player in players] == [[quicker]] * 2


def test_opening_a_table_elsewhere_does_not_cut_its_round_off(pair):
    table = pair[0].create("topthat", ["open", "open"], {"pause_ms": 0, "time_limit_ms": None})
    first, second = (Client(pair[0], table, pair[0].join(table, name)["token"]) for name in ("Zoé", "Léa"))
    first.do("start")
    first.until(lambda: first.view["phase"] == "building")
    second.close()
    moved = Client(pair[1], table, second.token)
    moved.do("call", round=1, stack=str(topthat.solve(moved.view["card"])[0]), elapsed_ms=1e6)
    first.until(lambda: first.view["seats"][1]["cards"] == 1)
    assert events_of(first, "round_cut_off") == []


def test_a_frozen_process_loses_its_tables_to_a_peer(pair):
    _, other = across(pair, "topthat", options={"pause_ms": 100, "time_limit_ms": 100})
    pair[0].process.send_signal(signal.SIGSTOP)
    try:
        stuck = other.view["round"]
        other.until(lambda: other.view["round"] > stuck + 2)
    finally:
        pair[0].process.send_signal(signal.SIGCONT)
    thawed = Client(pair[0], other.table).log
    other.until(lambda: len(other.log) >= len(thawed))
    assert other.log[: len(thawed)] == thawed


def test_a_frozen_process_is_no_longer_sent_the_news(postgres, tmp_path):
    url = postgres.new_database()
    sessions = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND query = 'SELECT 1'"
    with Server(tmp_path, database_url=url) as server, psycopg.connect(url, autocommit=True) as connection:

        def listeners():
            connection.execute("""NOTIFY tablee, '{"table": "none"}'""")
            return connection.execute(sessions).fetchone()[0]

        wait_until(listeners)
        server.process.send_signal(signal.SIGSTOP)
        try:
            wait_until(lambda: not listeners())
        finally:
            server.process.send_signal(signal.SIGCONT)
        wait_until(listeners)


def test_a_postgresql_that_hangs_gets_moves_refused_until_it_is_back(tmp_path):
    with Postgres() as postgres, Server(tmp_path, database_url=postgres.new_database()) as server:
        players = seated(server)
        with postgres.frozen():
            assert players[0].refused("move", version=players[0].version, move="draw blue") == "storage_failed"
        play_huns(players, random.Random(1), moves=5)
        assert Client(server, players[0].table, players[0].token).log == players[0].log
        assert "has not answered" in server.log.read_text()


class Player(threading.Thread):
    """Plays one seat through the proxy, reconnects as a page does, and keeps the log of every connection."""

    def __init__(self, proxy, table, token):
        super().__init__(daemon=True)
        self.proxy, self.table, self.token = proxy, table, token
        self.connections, self.done = [], threading.Event()
        self.start()

    @property
    def version(self):
        return max((client.version for client in self.connections), default=0)

    def run(self):
        trusting = ssl.create_default_context()
        trusting.check_hostname, trusting.verify_mode = False, ssl.CERT_NONE
        while not self.done.wait(0.2):
            with suppress(OSError, WebSocketException):
                client = Client(self.proxy, self.table, self.token, ssl=trusting)
                if client.state:
                    self.connections.append(client)
                    self._play(client)

    def _play(self, client):
        rng = random.Random(2)
        while not client.is_closed and not self.done.wait(0.25):
            state = client.state
            if state["view"] is None:
                client.send("start")
            elif state["legal"]:
                # Plundering alone makes a long game, which must outlast the failures.
                slow = [name for name in state["legal"] if not name.startswith("draw")]
                client.send("move", version=state["version"], move=rng.choice(slow))


def test_tables_outlive_a_killed_process_and_a_restart_of_postgresql(tmp_path):
    with Postgres() as postgres:
        url = postgres.new_database()
        with Server(tmp_path / "a", database_url=url) as doomed, Server(tmp_path / "b", database_url=url) as survivor:
            upstream = f"upstream tablee {{ server 127.0.0.1:{doomed.port}; server 127.0.0.1:{survivor.port}; }}"
            location = """location / { proxy_pass http://tablee; proxy_http_version 1.1;
                proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection upgrade; }"""
            with nginx(tmp_path, location, upstream) as port:
                proxy, players = SimpleNamespace(url=f"https://127.0.0.1:{port}"), []
                race = {"target": None, "pause_ms": 1000, "time_limit_ms": 1000}
                kinds = [("huns", ["open", "open"], None), ("huns", ["open", "bot:random"], None)]
                for game, seats, options in [*kinds, ("topthat", ["open", "open"], race)]:
                    for keeper in (doomed, survivor):
                        table = keeper.create(game, seats, options)
                        tokens = [keeper.join(table, "Zoé")["token"] for _ in range(seats.count("open"))]
                        players += [Player(proxy, table, token) for token in tokens]

                def all_go_on(after):
                    began, before = time.monotonic(), [player.version for player in players]
                    wait_until(lambda: all(p.version > v + 3 for p, v in zip(players, before, strict=True)), what=after)
                    print(f"Every table made four more steps within {time.monotonic() - began:.1f} s of {after}.")

                all_go_on("the start")
                doomed.kill()
                all_go_on("killing a process")
                postgres.crash()
                postgres.start()
                all_go_on("restarting PostgreSQL")
                for player in players:
                    player.done.set()
                    player.join()
                    now = Client(survivor, player.table, player.token)
                    for seen in player.connections:
                        log = seen.log
                        now.until(lambda now=now, log=log: len(now.log) >= len(log))
                        assert now.log[: len(log)] == log
                assert any(len(player.connections) > 1 for player in players)
                assert "Traceback" not in survivor.log.read_text()


def test_the_manuals_nginx_sends_a_tables_players_to_one_process(pair, tmp_path):
    manual = (ROOT / "docs/reference/server.md").read_text(encoding="utf-8")
    upstream = re.search(r"^map .*?^upstream .*?^\}", manual, re.M | re.S)[0]
    for port, server in zip((8001, 8002), pair, strict=True):
        upstream = upstream.replace(f":{port};", f":{server.port};")
    location = "location / { proxy_pass http://tablee; add_header X-Process $upstream_addr always; }"
    with nginx(tmp_path, location, upstream) as port:

        def process(path):
            return pair[0].http.get(f"https://127.0.0.1:{port}{path}").headers["x-process"]

        paths = ("/api/tables/{}", "/api/tables/{}/ws", "/games/api/tables/{}/review", "/api/huns/recordings/{}")
        tables = [pair[0].create("huns", ["open", "open"]) for _ in range(24)]
        served = {frozenset(process(path.format(table)) for path in paths) for table in tables}
    assert served == {frozenset([f"127.0.0.1:{server.port}"]) for server in pair}


def test_a_room_is_one_room_at_two_processes(pair):
    room = Room(pair[0], "Zoé", "Max")
    zoe, max_ = room.attend("Zoé"), room.attend("Max", server=pair[1])
    for device in (zoe, max_):
        device.until(lambda device=device: len(device.room["room"]["ready"]) == 2)
    with ThreadPoolExecutor() as pool:
        path = f"/api/rooms/{room.id}/join"
        list(pool.map(lambda number: pair[number % 2].post(path, {"name": f"P{number}"}).raise_for_status(), range(8)))
    max_.until(lambda: len(max_.room["room"]["members"]) == 10)
    for _ in range(3):
        (table,) = room.deal("huns")
        players = [Client(server, table["id"], token) for server, token in zip(pair, room.tokens.values(), strict=True)]
        for player in players:
            player.until(lambda player=player: player.view)
        for player in players:
            player.send("resign")
    for device in (zoe, max_):
        device.until(lambda device=device: device.room["room"]["games_played"] == 3)
        lines = device.room["room"]["standings"]["huns"]
        assert ([line["played"] for line in lines], sum(line["wins"] for line in lines)) == ([3, 3], 3)
    room.do("Zoé", "reissue", member=room.ids["Max"])
    players[1].until(lambda: players[1].is_closed)


def test_a_token_that_one_process_withdraws_acts_at_no_other(pair):
    room = Room(pair[0], "Zoé", "Max")
    (table,) = room.deal("huns")
    devices = room.sit(table, pair[1])
    room.do("Zoé", "reissue", member=room.ids["Max"])
    with suppress(ConnectionClosed):
        devices["Max"].send("resign")
    devices["Max"].until(lambda: devices["Max"].is_closed)
    room.do("Zoé", "rename", name="Zoë")
    devices["Zoé"].until(lambda: "Zoë" in [seat["name"] for seat in devices["Zoé"].info["seats"]])
    assert not devices["Zoé"].is_over


def test_deals_that_race_a_deletion_in_another_process_leave_no_table(pair):
    for _ in range(10):
        room = Room(pair[0], "Zoé", "Max")
        deal = {"token": room.tokens["Zoé"], "game": "huns", "members": list(room.ids.values())}
        with ThreadPoolExecutor() as pool:
            deals = [pool.submit(pair[1].post, f"/api/rooms/{room.id}/tables", deal) for _ in range(4)]
            room.do("Zoé", "delete")
        dealt = [table["id"] for each in deals for table in each.result().json().get("tables", ())]
        assert pair[0].post("/api/summaries", {"ids": dealt}).json() == []


def test_talk_crosses_processes(pair):
    room = Room(pair[0], "Zoé", "Max")
    host, guest = room.attend("Zoé"), room.attend("Max", server=pair[1])
    say(guest, "Hi")
    say(host, "Hello")
    hears(guest, ("Max", "Hi"), ("Zoé", "Hello"))
    guest.send("react", reaction="wow")
    host.until(lambda: hasattr(host, "reaction"))
    host.send("allow_talk", on=False)
    guest.until(lambda: not guest.talk["on"])
    assert guest.refused("say", text="Hi") == "talk_off"
    host.send("allow_talk", on=True)
    guest.until(lambda: guest.talk["on"])
    elsewhere = room.attend("Zoé", server=pair[1])
    room.do("Zoé", "remove", member=room.ids["Max"])
    hears(elsewhere, ("Zoé", "Hello"))
