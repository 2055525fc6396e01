"""A room's file, as a browser saved it, on each kind of database."""

import gzip
import json
from pathlib import Path

import pytest

SAMPLE = Path(__file__).parents[1] / "fixtures" / "room-1.json.gz"


@pytest.mark.every_database
def test_the_sample_becomes_a_new_room_each_time(server):
    file = gzip.decompress(SAMPLE.read_bytes())
    first, second = (server.post("/api/rooms/import", content=file).raise_for_status().json() for _ in range(2))
    assert len({json.loads(file)["key"], first["key"], second["key"]}) == 3
    token = first["members"][0]["token"]
    server.post(f"/api/rooms/{first['id']}/delete", {"token": token}).raise_for_status()

    room = server.get(f"/api/rooms/{second['id']}").json()
    assert ([each["name"] for each in room["members"]], room["games_played"]) == (["Zoé", "Max"], 1)
    assert sorted(server.record(room["tables"][0]["id"])["names"]) == ["Max", "Zoé"]
