"""A device that asks for patches knows, after each, all that a whole state would have told it."""

import random

from tablee import topthat
from tests.support.client import play_huns, seated


def twins_of(server, clients):
    tokens = [client.token for client in clients] + [None]
    return [[server.connect(clients[0].table, token, patches=each) for each in (False, True)] for token in tokens]


def assert_alike(twins):
    for whole, patched in twins:
        assert patched.states == whole.states
        assert whole.is_over
        assert sum(text.startswith('{"type":"state"') for text in patched.raw) == 2  # the lobby and the deal
        assert not any(text.startswith('{"type":"patch"') for text in whole.raw)


def test_in_huns(server, seed):
    players = seated(server, seats=("open",) * 3, options={"turn_seconds": 600}, start=False)
    twins = twins_of(server, players)
    players[0].do("start")
    play_huns(players, random.Random(seed))
    assert_alike(twins)
    whole, patched = (sum(map(len, each.raw)) for each in twins[0])
    assert patched < whole / 3


def test_in_a_race(server):
    (player,) = seated(server, "topthat", ("open", "bot:hard"), start=False)
    twins = twins_of(server, [player])
    player.do("start")
    player.until(lambda: player.view["phase"] == "building")
    player.do("call", round=player.view["round"], stack=str(topthat.solve(player.view["card"])[0]), elapsed_ms=1)
    server.skip(900_000)
    assert_alike(twins)
