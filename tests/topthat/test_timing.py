import math
import random

import pytest

from tablee import topthat
from tablee.core.match import Call, Occupant
from tests.topthat.driver import ABSENT, PERSON, WRONG, Table, bot

SLOW_LINK = Occupant(allowance_ms=750)


def racing(*occupants, after_ms=2000, **options):
    table = Table(*occupants, **options).until("building")
    table.wait(after_ms)
    return table


@pytest.mark.parametrize(
    ("claim", "counted"),
    [(1850.4, 1850), (1700, 1700), (0, 1700), (-5, 1700), (-math.inf, 1700), (9e99, 2000), (math.inf, 2000),
     (math.nan, 2000)],
)  # fmt: skip
def test_a_claim_gains_the_allowance_at_most(claim, counted):
    table = racing()
    table.call(0, claims=claim)
    assert table.view(0)["calls"][0]["elapsed_ms"] == counted


def test_a_time_is_never_negative():
    table = racing(after_ms=100)
    table.call(0, claims=-500)
    assert table.view(0)["calls"][0]["elapsed_ms"] == 0


def test_fetching_the_card_late_gains_no_more():
    table = racing(after_ms=9000)
    table.act(Call(0, 1, str(topthat.solve(table.view()["card"])[0]), elapsed_ms=400, observed_ms=450))
    assert table.view(0)["calls"][0]["elapsed_ms"] == 8700


def test_the_quicker_player_wins_although_their_call_arrives_later():
    table = racing(PERSON, SLOW_LINK)
    table.call(0, claims=1990)
    table.wait(500)
    table.call(1, claims=1960)
    assert table.view()["outcome"]["winner"] == 1


def test_a_tie_goes_to_the_call_that_arrived_first():
    table = racing()
    table.call(1)
    table.call(0)
    assert [seat["cards"] for seat in table.view()["seats"]] == [0, 1]


def test_the_round_closes_at_the_best_time_plus_the_largest_allowance_in_play():
    table = racing(PERSON, PERSON, SLOW_LINK)
    table.call(0, claims=1900)
    assert table.match.wakes_at == table.card_at + 1900 + 750
    table.call(2, WRONG)
    assert table.match.wakes_at == table.card_at + 1900 + 300
    table.wake()
    assert table.view()["outcome"]["winner"] == 0


@pytest.mark.parametrize("other", [ABSENT, bot()])
def test_the_round_closes_at_once_when_nobody_else_can_beat_the_call(other):
    table = racing(PERSON, other)
    table.call(0)
    assert table.view()["phase"] == "result"


def test_a_call_made_in_time_counts_although_it_arrives_after_the_limit():
    table = racing(after_ms=5200, time_limit_ms=5000)
    table.refuses("too_late", table.call, 0, claims=5100)
    table.call(1, claims=4950)
    assert table.until("result").view()["outcome"]["winner"] == 1


def test_the_quickest_honest_player_always_wins_whatever_the_delays_within_the_allowance():
    rng = random.Random(1)
    for _ in range(200):
        occupants = [Occupant(allowance_ms=rng.randint(250, 750)) for _ in range(4)]
        times = rng.sample(range(3000, 3400), 4)
        arrivals = sorted((times[seat] + rng.randrange(occupants[seat].allowance_ms), seat) for seat in range(4))
        table = racing(*occupants, cards=2)
        for arrives, seat in arrivals:
            table.wait(table.card_at + arrives - table.now)
            if table.match.timed_round:
                table.call(seat, claims=times[seat])
        assert table.until("result").view()["outcome"]["winner"] == times.index(min(times))
