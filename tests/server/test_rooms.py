"""Rooms, over HTTP and WebSocket, on real databases."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.rooms import Room
from tests.tables.test_box_games import *  # noqa: F403
from tests.tables.test_members import *  # noqa: F403
from tests.tables.test_rooms import *  # noqa: F403


def test_a_room_has_a_page_to_share(server):
    assert "<html" in server.get(f"/r/{Room(server).id}").text


@pytest.mark.every_database
def test_a_box_game_that_is_sent_several_times_at_once_counts_once(server):
    room = Room(server, "Zoé", "Max")
    request = {**room.box_game(Zoé=1, Max=2), "retry": "a secret that the pad keeps"}
    with ThreadPoolExecutor(4) as pool:
        games = list(pool.map(lambda _: room.do("Zoé", "results", **request), range(4)))
    assert games == room.get("/games").json()["games"] * 4
