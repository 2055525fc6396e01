"""Real pieces: the first buzz stops the clock, and the table says yes or no."""

import pytest

from tablee import topthat
from tablee.core.match import Buzz, Occupant, Pause, Resign, Resume, Rule
from tests.topthat.driver import PERSON, Table, bot

PHONES = [Occupant(allowance_ms=300, device=at) for at in range(3)]


def real(*occupants, **options):
    table = Table(*occupants, pieces="real", **options).until("building")
    table.wait(5000)
    return table


def checked(table):
    return table.until("checking").view()["checking"]


def test_a_yes_wins_the_card_and_only_then_are_the_right_stacks_shown():
    table = real()
    table.buzz(1)
    assert table.sees("phase", "answers", "outcome") == ("checking", [], None)
    table.rule(right=True)
    view = table.view()
    assert [seat["cards"] for seat in view["seats"]] == [0, 1]
    assert view["answers"] == list(map(str, topthat.solve(view["card"])))


def test_the_quickest_buzz_is_checked_whichever_arrives_first():
    table = real(*PHONES)
    table.buzz(0)
    table.refuses("nothing_to_check", table.rule, right=True)
    table.wait(100)
    table.buzz(1, claims=4900)
    table.refuses("clock_stopped", table.buzz, 2)
    assert checked(table) == {"seat": 1, "elapsed_ms": 4900, "number": 1}


def test_a_lie_gains_the_allowance_at_most():
    table = real(*PHONES)
    table.buzz(0, claims=0)
    assert checked(table)["elapsed_ms"] == 4700


def test_a_no_puts_that_player_out_and_the_clock_goes_on_from_where_it_stopped():
    table = real(time_limit_ms=10_000)
    table.buzz(0)
    table.wait(600_000)
    assert table.sees("phase", "left_ms") == ("checking", 5000)
    table.rule(right=False)
    assert table.sees("phase", "left_ms", "answers") == ("building", 5000, [])
    table.refuses("already_called", table.buzz, 0)
    table.wait(2000)
    table.buzz(1)
    assert checked(table) == {"seat": 1, "elapsed_ms": 7000, "number": 2}
    table.rule(right=False)
    assert table.view()["outcome"]["end"] == "all_out"


def test_double_and_late_taps_change_nothing():
    table = real(PERSON, PERSON, PERSON)
    table.buzz(0)
    for seat in 0, 1:
        table.refuses("clock_stopped", table.buzz, seat)
    table.act(Rule(1, False, 1))
    table.refuses("nothing_to_check", table.rule, right=False)
    table.buzz(1)
    table.refuses("nothing_to_check", table.act, Rule(1, False, 1))
    table.rule(right=True)
    table.refuses("nothing_to_check", table.rule, right=True)
    table.refuses("too_late", table.buzz, 2)
    table.until("building").buzz(2)
    table.refuses("nothing_to_check", table.act, Rule(1, True))


def test_calls_and_buzzes_belong_to_their_own_kind_of_table():
    table, on_screens = real(), Table().until("building")
    table.refuses("illegal_move", table.call, 0)
    on_screens.refuses("illegal_move", on_screens.act, Buzz(0, 1, 0, 0))


def test_when_everyone_finishes_each_buzz_is_checked_and_a_no_may_be_mended():
    table = real(scoring="everyone")
    for seat, right in (0, False), (1, True), (0, True):
        assert table.view()["answers"] == []
        table.buzz(seat)
        table.rule(right=right)
    assert table.view()["outcome"]["points"] == [1, 2]


def test_a_delayed_player_gets_the_card_to_check_a_stack_and_may_then_buzz():
    table = real(*PHONES[:2], head_starts_ms=[20_000])
    assert table.view(1)["card"] is None
    table.buzz(0)
    assert table.until("checking").view(1)["card"]
    table.rule(right=False)
    table.buzz(1)
    assert checked(table)["seat"] == 1


@pytest.mark.parametrize("request_", [Resume(), Pause(True)])
def test_a_check_outlasts_a_restart_and_a_pause(request_):
    table = real()
    table.buzz(0)
    table.now += 10**7
    table.act(request_)
    table.rule(right=True)
    assert table.view()["outcome"]["elapsed_ms"] == 5000


def test_the_round_goes_on_when_the_player_who_buzzed_resigns():
    table = real(PERSON, PERSON, PERSON)
    table.buzz(0)
    table.act(Resign(0, ends_game=False))
    assert table.sees("phase", "checking") == ("building", None)


def test_a_bot_that_a_room_left_in_a_seat_never_calls_nor_holds_a_round():
    table = real(PERSON, bot(), time_limit_ms=None)
    table.wait(600_000)
    table.buzz(0)
    table.until("checking").rule(right=False)
    assert (table.until("result").view()["calls"], table.view()["outcome"]["winner"]) == ([], None)
