"""A class on real databases."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.lessons import RIGHT, SHOWN, Class
from tests.tables.test_class import *  # noqa: F403


@pytest.mark.every_database
def test_thirty_pupils_call_at_once_and_no_try_is_lost_or_doubled(server):
    pupils = [f"Pupil {number}" for number in range(30)]
    room = Class(server, "Prof", *pupils)
    room.give()
    with ThreadPoolExecutor(30) as pool:
        list(pool.map(lambda name: room.tries(name, 0, SHOWN, RIGHT[0]), pupils * 2))
    assert room.results() == dict.fromkeys(pupils, (1, 2, 10))
