"""A room's results: each counts once, whatever happens to the server."""

import sqlite3
import threading
import time
from contextlib import closing, suppress

import pytest

from tablee import topthat
from tablee.storage._upkeep import prune, stale
from tests.support.client import Client
from tests.support.rooms import Room
from tests.support.server import Server, run_tablee

RACE = {"target": 1, "pause_ms": 0, "time_limit_ms": None}


def win_race(devices, name):
    winner = devices[name]
    winner.until(lambda: winner.view["card"] and not winner.view["seats"][winner.state["you"]["seats"][0]]["wait_ms"])
    time.sleep(0.3)
    winner.send("call", round=winner.view["round"], stack=str(topthat.solve(winner.view["card"])[0]), elapsed_ms=300)
    winner.until(lambda: winner.is_over)


def test_head_starts_and_handicaps_follow_the_person(own_server):
    room = Room(own_server, "Zoé", "Max", "Lou")
    room.deal("topthat", "Zoé", "Lou", options={"head_starts_ms": [0, 2000]})
    win_race(room.sit(*room.deal("topthat", "Zoé", "Max", options=RACE | {"auto_handicap": True})), "Zoé")
    own_server.kill()
    own_server.start()

    def delays(*names, **options):
        (table,) = room.deal("topthat", *names, options=options)
        seats = room.sit(table)["Max"].view["seats"]
        return {name: seat["delay_ms"] for name, seat in zip(room.names(table["members"]), seats, strict=True)}

    assert delays("Max", "Lou") == {"Max": 2000, "Lou": 0}
    learnt = delays("Max", "Zoé", auto_handicap=True)
    assert learnt["Zoé"] > learnt["Max"] == 0


@pytest.mark.every_database
def test_a_result_counts_once_whenever_the_server_is_killed(own_server):
    room = Room(own_server, "Zoé", "Max")
    tables = [room.deal("huns")[0] for _ in range(12)]
    losers = [room.sit(table)["Max"] for table in tables]

    def resign_everywhere():
        with suppress(Exception):  # once the server is dead
            for loser in losers:
                loser.send("resign")
                time.sleep(0.002)

    threading.Thread(target=resign_everywhere).start()
    losers[3].until(lambda: losers[3].is_over)
    own_server.kill()
    own_server.start()
    over = sum(own_server.get(f"/api/tables/{table['id']}").json()["status"] == "over" for table in tables)
    assert room.standings() == {"Zoé": (over, over), "Max": (over, 0)}
    for table in tables:
        loser = Client(own_server, table["id"], room.tokens["Max"])
        loser.send("resign")
        loser.until(lambda loser=loser: loser.is_over)
    assert room.standings() == {"Zoé": (12, 12), "Max": (12, 0)}


@pytest.mark.every_database
def test_prune_keeps_a_room_that_has_only_a_classs_work_or_a_card_unless_asked(tmp_path, database_url):
    with Server(tmp_path, database_url=database_url) as server:
        empty, lesson, inventors = (Room(server, "Zoé", "Max") for _ in range(3))
        lesson.do("Zoé", "topthat/give", count=1)
        inventors.do("Max", "huns/card", card="room-0123456789ab", row={"deck": "raid", "en": "Dog", "text_en": "Woof"})
        players = Room(server, "Zoé", "Max")
        players.do("Zoé", "results", **players.box_game(Zoé=1, Max=2))
        empty.do("Max", "rename", name="given_ms")
        key = empty.info()["key"]
    assert stale(database_url, 2**46, with_unfinished=True, with_packs=False).rooms == [key]
    everything = stale(database_url, 2**46, with_unfinished=True, with_packs=False, with_rooms=True)
    assert len(prune(database_url, everything, 2**46).rooms) == 4


def test_standings_outlive_prune_backup_and_transfer(own_server, postgres, tmp_path):
    room = Room(own_server, "Zoé", "Max")
    pruned = room.play("Zoé", "Max")
    room.play("Max", "Zoé")
    (unfinished,) = room.deal("huns")
    room.sit(unfinished)
    before = room.info()["standings"]
    own_server.stop()
    with closing(sqlite3.connect(own_server.database)) as database, database:
        database.execute("UPDATE entries SET at_ms = 0 WHERE table_id = ?", [pruned])
    backup, moved = tmp_path / "backup.db", postgres.new_database()
    for command in (
        ["prune", "--days", "30", "--yes", "--database", own_server.database_url],
        ["backup", str(backup), "--database", own_server.database_url],
        ["transfer", moved, "--database", f"sqlite:///{backup}"],
    ):
        done = run_tablee(*command)
        assert done.returncode == 0, done.stderr
    with Server(tmp_path / "moved", database_url=moved) as room.server:
        past = room.get("/games").json()
        assert (room.info()["standings"], len(past["games"]), len(past["kept"])) == (before, 2, 1)
        loser = room.sit(unfinished)["Max"]
        loser.do("resign")
        assert room.standings() == {"Zoé": (3, 2), "Max": (3, 1)}
