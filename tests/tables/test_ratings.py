"""How a result moves the ratings of a room."""

import random
from itertools import permutations

import pytest

from tablee.rooms import RoomState
from tablee.rooms._ledger import Ledger
from tablee.tables.store import RoomResult


def play(ledger, scores, resigned=()):
    seats = range(len(scores))
    best = max(scores[seat] for seat in seats if seat not in resigned)
    outcome = {
        "members": [str(seat) for seat in seats],
        "bots": [None for _ in seats],
        "scores": scores,
        "winners": [seat for seat in seats if scores[seat] == best and seat not in resigned],
        "resigned": resigned,
        "carry": {},
    }
    ledger.add(RoomResult("table", "room", "game", 0, ""), outcome)
    return ledger.past[-1]["seats"]


@pytest.mark.parametrize("players", range(2, 13))
@pytest.mark.parametrize("earlier_draws", [0, 200])
def test_among_equals_a_better_place_gains_more_and_a_tie_the_same(players, earlier_draws):
    rng = random.Random(players)
    for _ in range(3 if earlier_draws else 100):
        ledger = Ledger({}, RoomState("", ""))
        for _ in range(earlier_draws):
            play(ledger, [0] * players)
        scores = [rng.randrange(5) for _ in range(players)]
        resigned = rng.sample(range(players), rng.randrange(min(players, 3)))
        places = [-1 if seat in resigned else score for seat, score in enumerate(scores)]
        gains = [seat["change"] for seat in play(ledger, scores, resigned)]
        for (place, gain), (other_place, other_gain) in permutations(zip(places, gains, strict=True), 2):
            assert (gain > other_gain) == (place > other_place), (places, gains)


def test_a_rating_never_goes_below_zero():
    ledger = Ledger({}, RoomState("", ""))
    assert min(play(ledger, list(range(12)))[0]["rating"] for _ in range(100)) == 0
