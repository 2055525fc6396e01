"""Talk on real databases: what is stored, and what is not."""

import time

import pytest
import sqlalchemy as sa

from tablee.storage import prune, stale, transfer
from tablee.storage._engine import open_engine
from tests.support.client import Client, seated
from tests.support.rooms import Room
from tests.support.server import Server
from tests.support.talk import hears, say
from tests.tables.test_talk import *  # noqa: F403


def stored(url):
    engine = open_engine(url)
    with engine.connect() as connection:
        texts = sorted(body.split('"')[3] for body in connection.scalars(sa.text("SELECT body FROM lines")))
    engine.dispose()
    return texts


@pytest.mark.every_database
def test_talk_outlasts_a_restart_and_a_transfer_and_goes_with_its_member_room_or_table(database_url, tmp_path):
    with Server(tmp_path, database_url=database_url) as server:
        room, (player, other) = Room(server, "Zoé", "Max"), seated(server)
        say(player, "free")
        for name, device in room.sit(room.deal("huns")[0]).items():
            say(device, f"{name} seated")
            say(room.attend(name), name)
        Client.hang_up_all()
        server.stop()
        transfer(database_url, copy := f"sqlite:///{tmp_path / 'copy.db'}")
        assert stored(copy) == ["Max", "Max seated", "Zoé", "Zoé seated", "free"]
        server.start()
        hears(server.connect(other.table, other.token), ("Player 0", "free"))
        room.do("Max", "remove", member=room.ids["Max"])
        assert stored(database_url) == ["Zoé", "Zoé seated", "free"]
        room.do("Zoé", "delete")
        assert stored(database_url) == ["free"]
        Client.hang_up_all()
    later_ms = int(1000 * time.time()) + 86_400_000
    prune(database_url, stale(database_url, later_ms, with_unfinished=True, with_packs=False), later_ms)
    assert stored(database_url) == []
