"""Running a server: its settings, its log, stopping it, and looking after its database."""

import json
import random
import sqlite3
import time
from contextlib import closing

import pytest
import sqlalchemy as sa
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.migration import MigrationContext

from tablee import storage
from tablee.server._services._clock import SystemClock
from tablee.storage._engine import open_engine, parse_url
from tablee.storage._schema import entries, metadata, packs, rooms
from tablee.storage._sole_server import as_sole_server
from tests.support.client import Client, play_huns, seated
from tests.support.packs import designed, upload
from tests.support.rooms import Room
from tests.support.server import Server, run_tablee


@pytest.mark.every_database
def test_the_migrations_give_the_schema_with_full_syncs(database_url, backend):
    with open_engine(database_url).connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        question, answer = ("PRAGMA synchronous", 2) if backend == "sqlite" else ("SHOW synchronous_commit", "on")
        assert connection.exec_driver_sql(question).scalar() == answer


@pytest.mark.every_database
def test_a_command_does_not_upgrade_the_database_of_an_earlier_server_that_is_running(database_url):
    engine, config = open_engine(database_url), Config()
    config.set_main_option("script_location", "tablee.storage:migrations")
    with engine.begin() as connection:
        metadata.drop_all(connection)
        connection.exec_driver_sql("DROP TABLE alembic_version")
        config.attributes["connection"] = connection
        command.upgrade(config, "0005")
    with as_sole_server(database_url), engine.connect() as connection:
        refused = run_tablee("rooms", "--database", database_url)
        assert (refused.returncode, "earlier version" in refused.stderr) == (1, True)
        assert MigrationContext.configure(connection).get_current_revision() == "0005"
    engine.dispose()
    assert run_tablee("rooms", "--database", database_url).returncode == 0


@pytest.mark.every_database
def test_a_database_from_a_newer_version_is_refused_untouched(database_url):
    engine = open_engine(database_url)
    with engine.begin() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = 'later'")
        connection.exec_driver_sql("DROP TABLE packs")
    refused = run_tablee("serve", "--port", "0", "--database", database_url)
    assert (refused.returncode, "newer version" in refused.stderr) == (1, True)
    with engine.connect() as connection:
        assert connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar() == "later"
        assert not sa.inspect(connection).has_table("packs")


def test_commits_wait_for_the_disk_whatever_postgresql_is_set_to(postgres):
    with open_engine(postgres.new_database(synchronous_commit="off")).connect() as connection:
        assert connection.exec_driver_sql("SHOW synchronous_commit").scalar() == "on"


def test_a_database_holds_any_name_or_is_refused(postgres, tmp_path):
    assert "LATIN1" in run_tablee("serve", "--port", "0", "--database", postgres.new_database("LATIN1")).stderr
    with Server(tmp_path, database_url=postgres.new_database("SQL_ASCII")) as server:
        table = server.create("huns", ["open", "open"])
        server.join(table, "Zoé 🐎")
        assert server.post("/api/summaries", {"ids": [table]}).json()[0]["seats"][0]["name"] == "Zoé 🐎"


def test_a_database_that_cannot_be_opened_is_named_without_its_password(postgres):
    url = postgres.new_database().replace("tablee@", "tablee:hunter2@") + "x"
    said = run_tablee("serve", "--port", "0", "--database", url).stderr
    assert "does not exist" in said
    assert "hunter2" not in said
    assert "SQLite" in run_tablee("serve", "--port", "0", "--database", "mysql://127.0.0.1/games").stderr


def test_all_games_move_from_sqlite_to_postgresql(own_server, postgres, tmp_path):
    running, finished, (lobby, _) = seated(own_server), seated(own_server), seated(own_server, start=False)
    play_huns(running, random.Random(1), moves=15)
    finished[0].do("resign")
    record = own_server.get(f"/api/tables/{finished[0].table}/record").json()
    own_server.stop()
    with open_engine(own_server.database_url).begin() as connection:
        connection.execute(packs.insert(), {"id": "ab", "body": "{}", "at_ms": 7})
    url = postgres.new_database()
    assert "Copied 3 tables" in run_tablee("transfer", url, "--database", own_server.database_url).stdout
    assert "already holds" in run_tablee("transfer", url, "--database", own_server.database_url).stderr
    with Server(tmp_path / "moved", database_url=url) as moved:
        again = [Client(moved, player.table, player.token) for player in running]
        assert (again[0].view, again[0].log) == (running[0].view, running[0].log)
        play_huns(again, random.Random(1), moves=5)
        assert moved.get(f"/api/tables/{finished[0].table}/record").json() == record
        assert moved.post("/api/codes", {"code": lobby.info["code"]}).json() == {"id": lobby.table}
    with open_engine(url).connect() as connection:
        assert connection.execute(packs.select()).all() == [("ab", "{}", 7)]


@pytest.mark.every_database
def test_prune_deletes_only_what_is_old(own_server):
    old_over, new_over, old_running = (seated(own_server)[0] for _ in range(3))
    old_lobby = seated(own_server, start=False)[0]
    everyone = {"old_over": old_over, "new_over": new_over, "old_running": old_running, "old_lobby": old_lobby}
    for player in (old_over, new_over):
        player.do("resign")
    old_pack, renewed_pack = (upload(own_server, designed(name=name)).json()["id"] for name in ("Old", "Renewed"))
    engine = open_engine(own_server.database_url)
    with engine.begin() as connection:
        aged = entries.update().where(entries.c.table_id != new_over.table)
        connection.execute(aged.values(at_ms=entries.c.at_ms - 20 * 86_400_000))
        connection.execute(packs.insert(), {"id": "cd", "body": "{}"})
        connection.execute(packs.update().values(at_ms=0))
        connection.execute(
            sa.text("""UPDATE tables SET room = replace(room, '"pack":' || 'null', '"pack":"cd"') WHERE id = :id"""),
            {"id": new_over.table},
        )

    upload(own_server, designed(name="Renewed"))
    new_pack = upload(own_server, designed(name="New")).json()["id"]

    def left_after(*arguments, typed=""):
        run_tablee("prune", "--database", own_server.database_url, *arguments, typed=typed)
        lines = own_server.post("/api/summaries", {"ids": [each.table for each in everyone.values()]}).json()
        return {name for name, each in everyone.items() if each.table in {line["id"] for line in lines}}

    assert left_after("--days", "10", typed="n\n") == left_after("--days", "30", "--yes") == set(everyone)
    assert left_after("--days", "10", typed="y\n") == {"new_over", "old_running"}
    assert own_server.get(f"/api/huns/packs/{old_pack}").is_success
    assert left_after("--days", "10", "--unfinished", "--packs", "--yes") == {"new_over"}
    assert old_running.refused("move", version=old_running.version, move="draw blue") == "no_table"
    with engine.connect() as connection:
        assert set(connection.scalars(sa.select(entries.c.table_id))) == {new_over.table}
        assert set(connection.scalars(sa.select(packs.c.id))) == {"cd", renewed_pack, new_pack}
    assert own_server.get(f"/api/huns/packs/{old_pack}").json()["code"] == "no_pack"


@pytest.mark.every_database
def test_prune_names_all_that_it_deletes(own_server):
    empty, dealt, played = (Room(own_server, "Zoé", "Max") for _ in range(3))
    pack = upload(own_server, designed(name="Old")).json()["id"]
    dealt.deal("huns", options={"pack": pack, "banned": ["song"]})
    played.play("Zoé", "Max")
    seated(own_server)
    own_server.stop()
    url = own_server.database_url
    with open_engine(url).begin() as connection:
        for table in (entries, rooms, packs):
            connection.execute(table.update().values(at_ms=0))

    def said(*arguments, typed):
        return run_tablee("prune", "--days", "1", "--database", url, *arguments, typed=typed).stdout

    assert said("--unfinished", "--packs", typed="n\n").startswith(
        "Delete 1 finished game, 1 lobby, 1 unfinished game, 2 rooms with no results "
        "and 1 uploaded pack, whose link may have been shared, for good?"
    )
    assert said(typed="y\n").count("1 finished game, 1 lobby and 2 rooms with no results") == 2
    assert said(typed="") == "Deleted nothing.\n"
    own_server.start()
    assert [room.get().status_code for room in (empty, dealt, played)] == [404, 404, 200]
    assert own_server.get(f"/api/huns/packs/{pack}").is_success


@pytest.mark.every_database
def test_prune_spares_what_was_not_listed_or_was_used_during_its_question(own_server):
    url, later_ms = own_server.database_url, 1000 * (int(time.time()) + 3600)
    dealt, _ = Room(own_server, "Zoé", "Max"), Room(own_server, "Lou")
    pack = upload(own_server, designed(name="Old")).json()["id"]
    listed = storage.stale(url, later_ms, with_unfinished=False, with_packs=True)
    assert (len(listed.rooms), listed.packs) == (2, [pack])
    dealt.deal("huns", options={"pack": pack, "banned": ["song"]})
    unlisted, other_pack = Room(own_server, "Léa"), upload(own_server, designed(name="New")).json()["id"]
    assert [len(ids) for ids in storage.prune(url, listed, later_ms)] == [0, 0, 0, 1, 0, 0]
    assert all(room.get().is_success for room in (dealt, unlisted))
    assert all(own_server.get(f"/api/huns/packs/{each}").is_success for each in (pack, other_pack))


@pytest.mark.every_database
def test_games_are_not_moved_from_under_a_server(own_server, tmp_path):
    seated(own_server)
    command = ("transfer", f"sqlite:///{tmp_path / 'new.db'}", "--database", own_server.database_url)
    assert "Stop the server first" in run_tablee(*command).stderr
    own_server.stop()
    assert "Copied 1 table" in run_tablee(*command).stdout


def test_a_backup_is_not_put_beside_another_files_log(tmp_path):
    open_engine(url := f"sqlite:///{tmp_path / 'games.db'}").dispose()
    (tmp_path / "copy.db-wal").touch()
    assert "copy.db-wal already exists" in run_tablee("backup", "copy.db", "--database", url, cwd=tmp_path).stderr


@pytest.mark.every_database
def test_settings_come_from_the_environment_and_sigterm_stops_cleanly(tmp_path, database_url):
    variables = ("TABLEE_LOG_FORMAT=json", "TABLEE_LOG_LEVEL=info", "TABLEE_TABLES_PER_HOUR=1", "TABLEE_LAN=1")
    with Server(tmp_path, "--host", "127.0.0.1", prefix=("env", *variables), database_url=database_url) as server:
        player, _ = seated(server)
        assert server.post("/api/tables", {"game": "huns", "seats": ["open", "open"]}).status_code == 429
        assert server.get("/api/server").json()["lan"] is False
    player.until(lambda: player.is_closed)
    assert (server.process.returncode, player.socket.close_code) == (0, 1012)
    said = server.log.read_text()
    events = [json.loads(line) for line in said.splitlines() if line.startswith("{")]
    assert [event["message"] for event in events] == [
        "The server started.",
        "A game changed state.",
        "The server stopped.",
    ]
    assert (events[1]["level"], events[1]["table"], events[1]["status"]) == ("info", player.table[:6], "playing")
    assert player.table not in said


@pytest.mark.parametrize("command", ["prune --days 1 --yes", "transfer sqlite:///new.db", "serve --port 0"])
@pytest.mark.parametrize("own", ["notes (text)", "alembic_version AS SELECT '0001' AS version_num"])
def test_another_programs_file_is_refused_untouched(tmp_path, command, own):
    with closing(sqlite3.connect(file := tmp_path / "other.db")) as database:
        database.execute(f"CREATE TABLE {own}")
    before = file.read_bytes()
    run = run_tablee(*command.split(), "--database", f"sqlite:///{file}", cwd=tmp_path)
    assert (run.returncode, "not a Tablée database" in run.stderr, file.read_bytes()) == (1, True, before)


def test_prune_makes_nothing_in_another_programs_postgresql(postgres):
    url = postgres.new_database()
    assert "not a Tablée database" in run_tablee("prune", "--days", "1", "--yes", "--database", url).stderr
    assert sa.inspect(sa.create_engine(parse_url(url), poolclass=sa.NullPool)).get_table_names() == []


@pytest.mark.parametrize("shrinks_by_itself", [True, False])
def test_prune_gives_the_space_back(tmp_path, shrinks_by_itself):
    url = f"sqlite:///{(file := tmp_path / 'games.db')}"
    if not shrinks_by_itself:
        file.touch()
    open_engine(url).dispose()
    empty = file.stat().st_size
    with (engine := open_engine(url)).begin() as connection:
        connection.execute(packs.insert(), [{"id": f"{number:x}", "body": "x" * 100_000} for number in range(20)])
    engine.dispose()
    assert file.stat().st_size > 2_000_000
    run_tablee("prune", "--days", "1", "--packs", "--yes", "--database", url)
    assert sum(each.stat().st_size for each in tmp_path.iterdir()) < empty + 40_000


def test_stored_dates_follow_a_clock_that_is_set_back(monkeypatch):
    monkeypatch.setattr(time, "time", lambda: 1_900_000_000)
    clock = SystemClock()
    monkeypatch.setattr(time, "time", lambda: 1_800_000_000)
    assert clock.date_ms() == 1_800_000_000_000


def test_a_tilde_is_the_home_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    open_engine("sqlite:///~/games.db").dispose()
    assert (tmp_path / "games.db").is_file()
