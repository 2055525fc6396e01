"""A room's pack on real databases."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.rooms import Room
from tests.tables.test_room_pack import (  # noqa: F401
    SONG,
    made,
    put,
    test_a_deal_takes_the_playable_cards_and_its_pack_stays_as_it_was,
)


@pytest.mark.every_database
def test_two_who_add_at_once_keep_their_cards_and_a_request_sent_twice_adds_one(server):
    room = Room(server, "Ana", "Zoé", "Max")
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda given: put(room, *given), [("Zoé", 1), ("Max", 2, SONG)] * 2))
    assert sorted(made(room)) == [("Max", "Song"), ("Zoé", "Feast")]
