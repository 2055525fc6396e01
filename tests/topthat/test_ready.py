"""A result that stays until everyone is ready."""

from tablee.core.match import Pause, Ready, Resign, Resume
from tests.topthat.driver import ABSENT, PERSON, Table, bot


def at_a_result(*occupants):
    table = Table(*occupants, wait_for_ready=True)
    table.win(0)
    return table


def awaited(table):
    return [at for at, seat in enumerate(table.view()["seats"]) if seat["awaited"]]


def test_it_waits_for_each_person_who_is_there_and_for_nobody_else():
    table = at_a_result(PERSON, PERSON, ABSENT, bot("easy"))
    table.wait(600_000)
    table.act(Resume())
    table.act(Ready([0], 1))
    assert (table.sees("phase", "left_ms"), awaited(table)) == (("result", None), [1])
    table.act(Ready([1], 1))
    assert table.sees("phase", "round") == ("countdown", 2)


def test_it_goes_on_when_the_last_one_leaves_or_resigns():
    for leave in (lambda it: it.sit(2, ABSENT), lambda it: it.act(Resign(2, ends_game=False))):
        table = at_a_result(PERSON, PERSON, PERSON)
        table.act(Ready([0, 1], 1))
        leave(table)
        assert table.view()["phase"] == "countdown"


def test_a_lone_player_who_reloads_finds_the_result_again():
    table = at_a_result(PERSON, bot("easy"))
    table.sit(0, ABSENT)
    table.wait(2000)
    table.sit(0, PERSON)
    table.wait(600_000)
    assert awaited(table) == [0]
    table.sit(0, ABSENT)
    assert table.until("countdown").view()["waiting"]


def test_a_late_or_second_tap_does_nothing():
    table = at_a_result()
    table.act(Ready([0], 1))
    assert table.act(Ready([0], 1)) is None
    table.act(Ready([1], 1))
    table.win(0)
    assert table.act(Ready([0, 1], 1)) is None


def test_a_pause_holds_those_who_are_ready_and_its_end_hurries_nobody():
    table = at_a_result()
    table.act(Pause(True))
    table.act(Pause(False))
    assert awaited(table) == [0, 1]
    table.act(Pause(True))
    table.act(Ready([0, 1], 1))
    assert table.view()["phase"] == "result"
    table.act(Pause(False))
    assert table.view()["phase"] == "countdown"
