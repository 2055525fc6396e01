"""Nothing that a player has seen is lost."""

import random
import re
import resource
import shutil
import sqlite3
import sys
import threading
import time
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import psutil
import pytest
import sqlalchemy as sa
from websockets.exceptions import ConnectionClosed

import tablee
from tablee import topthat
from tablee.storage._engine import open_engine
from tablee.storage._schema import archives, entries
from tests.support.client import Client, play_huns, seated
from tests.support.rooms import Room
from tests.support.server import Server, run_tablee, wait_until

GONE = (ConnectionError, ConnectionClosed)


def reconnect(server, clients):
    return [Client(server, client.table, client.token) for client in clients]


def race(clients):
    player = clients[0]
    while not player.is_over:
        player.until(lambda: player.is_over or (player.view["phase"] == "building" and not player.view["calls"]))
        view = player.view
        if view["phase"] == "building":
            player.send("call", round=view["round"], stack=str(topthat.solve(view["card"])[0]), elapsed_ms=1)
            player.until(lambda view=view: player.is_over or player.view["round"] > view["round"])


@contextmanager
def playing(tables, rng):
    """Plays at every table at once, until its game ends or the server goes."""
    failures = []

    def play(clients, rng):
        try:
            with suppress(*GONE):
                race(clients) if clients[0].info["game"] == "topthat" else play_huns(clients, rng)
        except Exception as error:
            failures.append(error)

    threads = [threading.Thread(target=play, args=(clients, random.Random(rng.random()))) for clients in tables]
    for thread in threads:
        thread.start()
    yield
    for thread in threads:
        thread.join()
    assert failures == []


def assert_holds_all_that_was_seen(now, before):
    assert now.version >= before.version
    assert now.log[: len(before.log)] == before.log
    if now.version == before.version and now.info["game"] == "huns":
        assert now.view == before.view


@pytest.mark.every_database
def test_every_move_seen_survives_many_kills(own_server):
    """A server that tells a move before it has saved it loses one in the first few."""
    rng = random.Random(7)
    kinds = [
        ("huns", ("open", "open"), None),
        ("huns", ("open",) * 4, None),
        ("huns", ("open", "bot:normal"), None),
        ("topthat", ("open", "bot:easy"), {"target": None, "pause_ms": 10}),
    ]
    tables, finished, moves = [seated(own_server, *kind) for kind in kinds], [], 0
    kills = 0
    while (kills := kills + 1) <= 25 or moves <= 100:  # a busy machine makes fewer moves between two kills
        start = sum(clients[0].version for clients in tables)
        with playing(tables, rng):
            time.sleep(rng.uniform(0.02, 0.4))
            own_server.kill()
        own_server.port = 0  # another program may take the old one
        own_server.start()
        moves += sum(clients[0].version for clients in tables) - start
        for number, before in enumerate(tables):
            tables[number] = reconnect(own_server, before)
            for now, then in zip(tables[number], before, strict=True):
                then.until(lambda then=then: then.is_closed)
                assert_holds_all_that_was_seen(now, then)
            if tables[number][0].is_over:
                finished.append(tables[number][0])
                tables[number] = seated(own_server, *kinds[number])
    for now, then in zip(reconnect(own_server, finished), finished, strict=True):
        assert (now.log, now.info["result"]) == (then.log, then.info["result"])


@pytest.mark.every_database
def test_a_round_that_was_cut_off_starts_again_with_another_card(own_server):
    players = seated(own_server, "topthat", options={"pause_ms": 0})
    players[0].until(lambda: players[0].view["phase"] == "building")
    own_server.kill()
    own_server.start()
    back, _ = reconnect(own_server, players)
    back.until(lambda: back.view["phase"] == "building")
    assert back.view["card"] != players[0].view["card"]
    assert [seat["cards"] for seat in back.view["seats"]] == [0, 0]


@contextmanager
def full_disk(server):
    """No file of the server's can grow, as on a full disk."""
    process = psutil.Process(server.process.pid)
    before = process.rlimit(resource.RLIMIT_FSIZE)
    process.rlimit(resource.RLIMIT_FSIZE, (4096, before[1]))
    yield
    process.rlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def database_held_by_another_program(server):
    with closing(sqlite3.connect(server.database, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@pytest.mark.parametrize(
    ("failure", "cause"),
    [
        pytest.param(full_disk, "disk full", marks=pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")),
        (database_held_by_another_program, "another program has locked it"),
    ],
)
def test_a_move_that_cannot_be_saved_is_refused_and_play_goes_on_later(own_server, failure, cause):
    first, second = players = seated(own_server)
    version = first.version
    with failure(own_server):
        assert first.refused("move", version=version, move="draw blue") == "storage_failed"
        assert own_server.post("/api/tables", {"game": "huns", "seats": ["open", "open"]}).status_code == 503
    assert cause in first.errors[0]["message"]
    assert (first.version, second.version) == (version, version)
    play_huns(players, random.Random(8), moves=10)
    own_server.kill()
    own_server.start()
    assert reconnect(own_server, [first])[0].view == first.view


def test_a_race_goes_on_by_itself_once_the_database_is_back(own_server):
    player, _ = seated(own_server, "topthat", options={"pause_ms": 100, "time_limit_ms": 100})
    with database_held_by_another_program(own_server):
        wait_until(lambda: "Cannot write" in own_server.log.read_text(), what="a failed write")
        stuck = player.view["round"]
    player.until(lambda: player.view["round"] > stuck + 1)


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE entries SET body = '{oops' WHERE table_id = ? AND version = 5",
        "DELETE FROM entries WHERE table_id = ? AND version = 5",
        "UPDATE entries SET body = replace(body, '\"face\":', '\"face\":1') WHERE table_id = ?",
        "UPDATE tables SET room = '[]' WHERE id = ?",
    ],
)
def test_a_damaged_record_breaks_only_its_own_table(own_server, damage):
    broken, whole = seated(own_server), seated(own_server)
    play_huns(broken, random.Random(9), moves=8)
    own_server.stop()
    with closing(sqlite3.connect(own_server.database)) as database, database:
        assert database.execute(damage, [broken[0].table]).rowcount
    own_server.start()
    assert reconnect(own_server, broken)[0].errors[0]["code"] == "damaged"
    assert own_server.post("/api/summaries", {"ids": [broken[0].table, whole[0].table]}).status_code == 200
    reconnect(own_server, whole)[0].move()


def test_a_backup_taken_during_play_opens_with_every_move_seen_before_it(own_server, tmp_path):
    tables = [seated(own_server, "topthat", ("open", "bot:easy"), {"pause_ms": 10, "target": None})]
    tables += [seated(own_server) for _ in range(3)]
    copy = Server(tmp_path / "copy")
    copy.directory.mkdir()
    with playing(tables, random.Random(10)):
        tables[1][0].until(lambda: tables[1][0].version > 10)
        seen = [clients[0].log for clients in tables]
        said = run_tablee("backup", copy.database, "--database", f"sqlite:///{own_server.database}")
    assert (said.returncode, "4 tables" in said.stdout) == (0, True)
    with copy:
        for log, clients in zip(seen, tables, strict=True):
            assert reconnect(copy, clients)[0].log[: len(log)] == log


def test_the_main_file_alone_holds_everything_once_the_server_is_idle(own_server, tmp_path):
    copy = Server(tmp_path / "copy")
    copy.directory.mkdir()

    def rooms_in_a_copy():
        shutil.copy(own_server.database, copy.database)
        with suppress(sqlite3.DatabaseError), closing(sqlite3.connect(copy.database)) as database:  # it may be torn
            return database.execute("SELECT count(*) FROM rooms WHERE version = 1").fetchone()[0]

    players = seated(own_server)
    play_huns(players, random.Random(1), moves=5)
    rooms = [Room(own_server, "Zoé") for _ in range(6)]
    wait_until(lambda: rooms_in_a_copy() == 6, what="a checkpoint")
    rooms.append(Room(own_server, "Zoé"))
    own_server.kill()
    own_server.start()
    wait_until(lambda: rooms_in_a_copy() == 7, what="a checkpoint of what the last server left")
    own_server.kill()
    shutil.copy(own_server.database, copy.database)
    with copy:
        assert all(copy.get(f"/api/rooms/{room.id}").is_success for room in rooms)
        assert reconnect(copy, players)[0].log == players[0].log


def restart_with(server, python_path):
    server.stop()
    server.prefix = ("env", f"PYTHONPATH={python_path}")
    server.start()


def test_a_game_of_huns_is_picked_up_a_week_later(own_server, tmp_path):
    players = seated(own_server, options={"turn_seconds": 600})
    play_huns(players, random.Random(11), moves=12)
    (tmp_path / "sitecustomize.py").write_text("import time\nnow = time.time\ntime.time = lambda: now() + 7 * 86400\n")
    restart_with(own_server, tmp_path)
    again = reconnect(own_server, players)
    assert (again[0].view, again[0].notices) == (players[0].view, [])
    play_huns(again, random.Random(11))
    (summary,) = own_server.post("/api/summaries", {"ids": [players[0].table]}).json()
    assert summary["status"] == "over"
    assert summary["played_ms"] / 1000 > time.time() + 6 * 86400


@pytest.fixture
def later_version(tmp_path):
    """A copy of the package's sources, to edit."""
    return shutil.copytree(
        Path(tablee.__file__).parent, tmp_path / "later" / "tablee", ignore=shutil.ignore_patterns("*.so", "*.pyd")
    )


def test_a_running_game_keeps_its_cards_when_the_pack_is_tuned(own_server, later_version):
    players = seated(own_server)
    play_huns(players, random.Random(12), moves=40)
    pack = later_version / "huns" / "packs" / "standard.toml"
    pack.write_text(re.sub(r"gain [\d/]+", "gain 9", pack.read_text(encoding="utf-8")), encoding="utf-8")
    restart_with(own_server, later_version.parent)
    again = reconnect(own_server, players)
    material = next(state["material"] for state in players[0].states if state["material"])
    assert (again[0].view, again[0].log, again[0].state["material"]) == (players[0].view, players[0].log, material)
    assert seated(own_server)[0].state["material"] != material


def test_a_finished_game_opens_as_it_was_played_whatever_the_rules_become(own_server, later_version):
    players = seated(own_server)
    play_huns(players, random.Random(13))
    record = own_server.get(f"/api/tables/{players[0].table}/record").json()
    with (later_version / "huns" / "table" / "match.py").open("r+", encoding="utf-8") as rules:
        assert "RULES" in rules.read()
        rules.write("\ntype(RULES).open = None\n")  # no rule can be applied at all
    restart_with(own_server, later_version.parent)
    again = reconnect(own_server, players)[0]
    assert (again.view, again.log) == (players[0].view, players[0].log)
    assert own_server.get(f"/api/tables/{again.table}/record").json() == record


def test_a_second_server_on_one_file_is_refused_and_told_where_the_first_is(own_server, tmp_path):
    (player, _), alias = seated(own_server), tmp_path / "alias.db"
    alias.symlink_to(own_server.database)
    second = run_tablee("serve", "--port", "0", "--database", f"sqlite:///{alias}")
    assert (second.returncode, f"at {own_server.url}/" in second.stderr) == (1, True)
    player.move()


def test_a_bad_row_leaves_only_its_own_table_out_of_a_list(own_server):
    damages = [
        "UPDATE tables SET room = replace(room, '\"lobby\"', '\"loby\"') WHERE id = ?",
        "UPDATE tables SET room = replace(room, 'lobby', CAST(x'ff' AS TEXT)) WHERE id = ?",
        "UPDATE tables SET room = replace(room, '\"resigned\":false', '\"resigned\":[]') WHERE id = ?",
        "UPDATE tables SET game = CAST(x'ff' AS TEXT) WHERE id = ?",
        "UPDATE entries SET at_ms = 'noon' WHERE table_id = ?",
        "UPDATE entries SET to_move = 'me' WHERE table_id = ?",
    ]
    whole, *broken = ids = [own_server.create("huns", ["open", "open"]) for _ in range(len(damages) + 1)]
    with closing(sqlite3.connect(own_server.database)) as database, database:
        for damage, table in zip(damages, broken, strict=True):
            database.execute(damage, [table])
    assert [line["id"] for line in own_server.post("/api/summaries", {"ids": ids}).json()] == [whole]


@pytest.mark.every_database
def test_a_finished_game_is_stored_small_and_opens_whole(own_server):
    players = seated(own_server, seats=("open",) * 4)
    play_huns(players, random.Random(1))
    path = f"/api/tables/{players[0].table}/record"
    record = own_server.get(path)
    assert record.headers["content-encoding"] == "gzip"
    players[0].do("rematch")
    own_server.stop()
    with open_engine(own_server.database_url).connect() as connection:
        assert len(connection.scalar(sa.select(archives.c.entries))) < 40_000
        assert len(connection.execute(entries.select().filter_by(table_id=players[0].table)).all()) <= 2
    own_server.start()
    assert own_server.get(path).json() == record.json()
    assert_holds_all_that_was_seen(reconnect(own_server, players[:1])[0], players[0])
