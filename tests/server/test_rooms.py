"""Rooms, over HTTP and WebSocket, on real databases."""

from tests.support.rooms import Room
from tests.tables.test_members import *  # noqa: F403
from tests.tables.test_rooms import *  # noqa: F403


def test_a_room_has_a_page_to_share(server):
    assert "<html" in server.get(f"/r/{Room(server).id}").text
