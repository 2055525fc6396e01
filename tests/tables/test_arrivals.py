"""A game from a progress file never takes the place of a move that is stored here."""

import random
from copy import deepcopy
from types import SimpleNamespace

import pytest

from tablee.core.match import Refused
from tablee.tables.arrivals import arrival
from tests.support.client import play_huns, seated
from tests.support.local import LocalServer

TOKEN = "a token of the device that loads the file"


@pytest.fixture(scope="module")
def saved():
    with LocalServer(1) as server:
        play_huns(seated(server, seats=("open", "bot:random")), random.Random(1), moves=10)
        [header], [entries] = server.store.headers.values(), server.store.entries.values()
        return SimpleNamespace(header=header, entries=deepcopy(entries))


def load(server, header, entries):
    found = server.run(arrival(server.tables, header, entries, TOKEN))
    server.store.headers[found.header.id] = found.header
    server.store.entries.setdefault(found.header.id, []).extend(found.entries)
    return found


def test_a_new_game_opens_with_the_new_token_alone(server, saved):
    assert load(server, saved.header, saved.entries).seats == [0]
    assert server.connect(saved.header.id, TOKEN).state["you"] == {"seats": [0], "host": True}


@pytest.mark.parametrize("lengths", [(-3, None), (None, -3), (None, None)])
def test_of_two_copies_the_longer_stands(server, saved, lengths):
    for length in lengths:
        load(server, saved.header, saved.entries[:length])
    assert server.store.entries == {saved.header.id: saved.entries}


def test_two_copies_that_parted_are_both_kept_once(server, saved):
    other = [*saved.entries[:-1], saved.entries[-1]._replace(body="{}")]
    for entries in (saved.entries, other, other):
        load(server, saved.header, entries)
    assert [each[-1].body for each in server.store.entries.values()] == [saved.entries[-1].body, "{}"]


def test_a_sequel_that_does_not_replay_leaves_ours_alone(server, saved):
    last = saved.entries[-1]
    spoilt = last._replace(version=last.version + 1, body='{"step": {"action": "?", "events": []}}')
    for entries in (saved.entries, [*saved.entries, spoilt]):
        load(server, saved.header, entries)
    assert server.store.entries[saved.header.id] == saved.entries


@pytest.mark.parametrize("change", [{"state": "{}"}, {"game": "chess"}, {"id": "../x"}])
def test_a_damaged_game_is_refused(server, saved, change):
    with pytest.raises(Refused, match="damaged"):
        load(server, saved.header._replace(**change), saved.entries)
