"""A game with an opening favours a seat, so it stays out of rooms."""

import random

from tests.support.client import play_huns, seated


def test_a_finished_game_with_an_opening_cannot_found_a_room(server):
    players = seated(server, options={"opening": {"camps": [{"dispatched": ["sun"]}, {}], "reserve": {"red": 1}}})
    play_huns(players, random.Random(0))
    host = players[0]
    answer = server.post(f"/api/tables/{host.info['id']}/room", {"name": "Friday", "token": host.token}).json()
    assert answer["message"] == "A game with the option opening cannot count in a room."
