"""Everyone finishes: a round goes on after its first right call, and a wrong one may be mended."""

from tablee.core.match import Pass, Resign, Resume
from tests.topthat.driver import ABSENT, PERSON, WRONG, Table, bot


def everyone(*occupants, **options):
    return Table(*occupants, scoring="everyone", **options).until("building")


def scores(table):
    return [seat["cards"] for seat in table.view()["seats"]]


def test_each_right_stack_scores_one_and_the_quickest_two_whichever_arrives_first():
    table = everyone(PERSON, PERSON, PERSON)
    table.wait(2000)
    table.call(0)
    table.call(1, claims=1900)
    table.wait(20_000)
    assert (table.view()["phase"], scores(table)) == ("building", [0, 0, 0])
    table.call(2)
    assert (table.view()["outcome"]["winner"], scores(table)) == (1, [1, 2, 1])


def test_a_wrong_call_is_explained_to_its_player_alone_and_may_be_mended():
    table = everyone()
    table.wait(1000)
    table.call(0, WRONG)
    seat = table.view()["seats"][0]
    assert (seat["out"], seat["called"], seat["tries"]) == (False, False, 1)
    assert table.view(0)["calls"][0]["faults"]
    table.call(0, claims=800)
    assert [(call["faults"], call["tries"], call["elapsed_ms"]) for call in table.view(0)["calls"]] == [([], 2, 1000)]
    assert table.view(1)["calls"] == table.view()["calls"] == []
    table.refuses("already_called", table.call, 0)


def test_the_time_limit_ends_a_round_and_those_who_finished_score():
    table = everyone(time_limit_ms=10_000)
    table.call(1)
    table.call(0, WRONG)
    assert table.until("result").now - table.card_at == 10_000 + PERSON.allowance_ms
    assert scores(table) == [0, 2]
    assert table.until("building").until("result").view()["outcome"]["fate"] == "under_deck"


def test_a_pass_an_absence_or_a_resignation_ends_the_wait_for_a_player():
    for leave in (lambda it: it.act(Pass(2, 1)), lambda it: it.sit(2, ABSENT), lambda it: it.act(Resign(2, False))):
        table = everyone(PERSON, PERSON, PERSON, time_limit_ms=None)
        table.call(0)
        table.call(1)
        leave(table)
        assert scores(table.until("result")) == [2, 1, 0]


def test_the_game_ends_after_the_round_that_passes_the_target():
    table = everyone(target=3)
    for first, second in (0, 1), (0, 1):
        table.until("building").call(first)
        assert table.match.result is None
        table.call(second)
    assert (table.match.result.scores, table.match.result.winners) == ([4, 2], [0])


def test_a_small_deck_allows_a_target_of_two_points_a_card():
    assert everyone(deck=["hat cup", "hat coin"], target=10).view()["target"] == 4


def test_bots_mend_their_wrong_calls():
    table = everyone(PERSON, bot("easy"), target=None, time_limit_ms=None, cards=30)
    calls = []
    while not table.match.result:
        table.until("building").call(0)
        calls.append(table.until("result", "over").view()["calls"][1])
    assert table.match.result.scores == [60, 30]
    assert {call.get("tries", 1) for call in calls} == {1, 2}


def test_the_handicap_learns_from_the_quickest():
    table = everyone(auto_handicap=True)
    table.wait(4000)
    table.call(1)
    table.call(0)
    slow, quick = table.until("building").view()["seats"]
    assert slow["delay_ms"] == 0 < quick["delay_ms"]


def test_after_a_restart_the_others_may_still_finish_but_not_be_quicker():
    table = everyone()
    table.wait(4000)
    table.call(0)
    table.now += 10**7
    table.act(Resume())
    assert table.sees("phase", "left_ms") == ("building", 56_000)
    table.call(1, claims=0)
    assert scores(table) == [2, 1]
