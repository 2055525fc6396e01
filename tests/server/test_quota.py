"""A full server takes nothing new, and loses nothing."""

import asyncio
import random
import shutil
from types import SimpleNamespace

import pytest
import sqlalchemy as sa

from tablee.core.match import Refused
from tablee.rooms.store import StoredRoom
from tablee.storage import SqlStore, _quota
from tablee.tables.store import Entry, Header
from tests.support.client import play_huns, seated
from tests.support.rooms import Room
from tests.support.server import Server, run_tablee
from tests.support.talk import say

MB = 1_000_000
NEW_TABLE = {"game": "huns", "seats": ["open", "open"]}


def fill(url):
    """As another process would, with an old pack that cannot be compressed."""
    engine = sa.create_engine(url.replace("postgresql:", "postgresql+psycopg:"))
    with engine.begin() as connection:
        body = random.Random(1).randbytes(MB + MB // 2).hex()
        connection.execute(sa.text("INSERT INTO packs (id, body) VALUES ('filler', :body)"), {"body": body})
    engine.dispose()


@pytest.mark.every_database
def test_at_the_quota_new_things_are_refused_and_a_game_goes_on(tmp_path, database_url):
    with Server(tmp_path, "--quota-mb", "2", database_url=database_url) as server:
        players, room = seated(server), Room(server, "Zoé", "Léa")
        room.do("Léa", "huns/card", card="room-0123456789ab", row={"deck": "raid", "en": "Dog", "text_en": "Woof"})
        pack = room.do("Zoé", "huns/pack")
        fill(database_url)
        answers = [
            server.post("/api/tables", NEW_TABLE),
            server.post("/api/rooms", {"name": "Jeudi"}),
            room.post("Zoé", "tables", game="huns", members=list(room.ids.values())),
        ]
        assert [(each.status_code, each.json()["code"]) for each in answers] == [(507, "server_full")] * 3
        room.join("Max")
        say(players[0], "Still here")
        room.do("Zoé", "results", **room.box_game(Zoé=1, Max=2))
        assert room.do("Zoé", "huns/pack") == pack
        play_huns(players, random.Random(1))
        assert players[0].is_over
        assert players[0].refused("rematch") == "server_full"
        assert server.log.read_text().count("reached their quota") == 1

        server.stop()
        server.start()
        assert server.log.read_text().count("Raise it with --quota-mb") == 2
        assert server.get(f"/api/tables/{players[0].table}/record").is_success
        if database_url.startswith("sqlite"):
            assert run_tablee("prune", "--days", "30", "--packs", "--yes", "--database", database_url).returncode == 0
            assert server.post("/api/tables", NEW_TABLE).is_success


def on_a_store(tmp_path, work):
    """With one table, `t`, and a quota of 2 MB."""

    async def run():
        store = SqlStore(url := f"sqlite:///{tmp_path / 'games.db'}", 2)
        try:
            await store.append(Entry("t", 0, 0, None, "{}"), Header("t", "huns", "playing", None, "{}"))
            await work(store, url)
        finally:
            await store.close()

    asyncio.run(run())


def test_a_nearly_full_disk_refuses_packs_and_room_files_but_not_moves(tmp_path, monkeypatch, caplog):
    async def work(store, _):
        monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(total=50_000 * MB, free=400 * MB))
        with pytest.raises(Refused, match="takes nothing new"):
            await store.add_pack("p", "{}", 0)
        with pytest.raises(Refused, match="takes nothing new"):
            await store.rooms.receive(StoredRoom("k", "l", None, 0, 0, "{}"), [], [])
        await store.append(Entry("t", 1, 0, None, "{}"))
        assert "The disk is nearly full" in caplog.text

    on_a_store(tmp_path, work)


def test_a_table_made_before_the_quota_cannot_grow_without_end(tmp_path, monkeypatch):
    monkeypatch.setattr(_quota, "HEADROOM", MB)
    monkeypatch.setattr(_quota, "MEASURE_SECONDS", 0)

    async def grow(store):
        for version in range(1, 100):
            await store.append(Entry("t", version, 0, None, "x" * 100_000))
            await store.quota.close()  # waits for the measure

    async def work(store, url):
        fill(url)
        with pytest.raises(Refused, match="games wait"):
            await grow(store)
        _, entries = await store.read("t")
        assert 10 <= len(entries) <= 14

    on_a_store(tmp_path, work)
