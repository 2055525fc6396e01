from statistics import mean

from tablee import topthat
from tablee.core.rng import Rng
from tablee.topthat.race.bots import attempt, near_misses
from tablee.topthat.table.match import RULES
from tests.topthat.driver import PERSON, Table, bot, stand_in

CARD = topthat.Card.parse("hat cup* ~tube coin rabbit")


def attempts(level, difficulty):
    rng = Rng(1)
    return [attempt(level, CARD, difficulty, rng) for _ in range(500)]


def test_harder_cards_and_weaker_bots_take_longer():
    times = [[mean(each.takes_ms for each in attempts(level, d)) for d in range(1, 6)] for level in RULES.bots]
    assert all(row == sorted(set(row)) for row in times)
    assert all(easy > normal > hard for easy, normal, hard in zip(*times, strict=True))


def test_times_vary_and_stay_human():
    quickest = [each.takes_ms for each in attempts("hard", 1)]
    assert min(quickest) > 2000
    assert len(set(quickest)) > 300
    assert max(each.takes_ms for each in attempts("easy", 5)) < 35_000


def test_weaker_bots_slip_more_often():
    easy, normal, hard = (sum(not topthat.judge(CARD, a.stack) for a in attempts(level, 3)) for level in RULES.bots)
    assert 125 > easy > normal > hard > 0


def test_a_slip_stands_and_uses_the_right_pieces():
    for card in topthat.standard_deck():
        assert near_misses(card)
        for stack in near_misses(card):
            kinds = {fault.kind for fault in topthat.judge(card, stack).faults}
            assert kinds
            assert kinds <= {"should_be_hidden", "should_be_visible", "should_be_full"}


def test_bots_alone_play_to_the_end_and_the_stronger_wins():
    bots = bot("easy", watched=True), bot("hard", watched=True)
    winners = [Table(*bots, seed=seed).until("over").view()["winners"] for seed in range(10)]
    assert winners == [[1]] * 10


def test_a_bot_that_takes_over_starts_from_nothing():
    table = Table().until("building")
    table.wait(20_000)
    table.sit(1, stand_in("hard"))
    table.wake()
    assert table.view(1)["calls"][0]["elapsed_ms"] == table.now - table.card_at > 22_000


def test_a_bot_gives_the_seat_back_in_mid_round():
    table = Table(PERSON, stand_in()).until("building")
    table.wait(1000)
    table.sit(1, PERSON)
    table.wait(50_000)
    assert not table.view()["seats"][1]["called"]
    table.win(1)
    assert table.view()["outcome"]["winner"] == 1


def test_a_person_on_a_slow_link_beats_a_bot_that_was_slower():
    table = Table(PERSON, bot()).until("building")
    table.wake()
    (call,) = table.view(1)["calls"]
    assert not call["faults"]
    table.wait(200)
    table.call(0, claims=call["elapsed_ms"] - 30)
    assert table.view()["outcome"]["winner"] == 0


def test_a_late_tick_does_not_cost_a_bot_its_call():
    table = Table(PERSON, bot()).until("building")
    table.now = table.match.wakes_at + 1000
    table.call(0, claims=0)
    assert table.view()["outcome"]["winner"] == 1
