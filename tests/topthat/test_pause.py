from tablee.core.match import Pause, Resume
from tests.topthat.driver import ABSENT, PERSON, Table, bot


def is_held(table, phase):
    table.wait(600_000)
    return table.sees("phase", "paused", "waiting", "left_ms") == (phase, True, False, None)


def test_a_pause_asked_during_a_round_holds_its_result():
    table = Table().until("building")
    table.act(Pause(True))
    table.win(0)
    assert is_held(table, "result")
    assert table.view()["outcome"]["winner"] == 0
    table.act(Pause(False))
    assert table.sees("round", "phase", "paused", "left_ms") == (2, "countdown", False, 3000)


def test_a_pause_can_be_called_off_before_it_takes_effect():
    table = Table().until("building")
    table.act(Pause(True))
    assert table.act(Pause(True)) is None
    table.act(Pause(False))
    table.win(0)
    assert table.until("building").sees("round") == (2,)


def test_a_paused_countdown_outlasts_comings_goings_and_restarts_then_starts_afresh():
    table = Table(PERSON, bot())
    table.wait(2000)
    table.act(Pause(True))
    table.sit(0, ABSENT)
    table.sit(0, PERSON)
    table.act(Resume())
    assert is_held(table, "countdown")
    table.act(Pause(False))
    assert table.sees("left_ms") == (3000,)


def test_resuming_with_nobody_present_still_waits():
    table = Table(PERSON, bot())
    table.act(Pause(True))
    table.sit(0, ABSENT)
    table.act(Pause(False))
    assert (table.sees("waiting"), table.match.wakes_at) == ((True,), None)


def test_a_pause_does_not_hold_back_the_end():
    table = Table(target=1).until("building")
    table.act(Pause(True))
    table.win(0)
    assert table.sees("phase", "paused") == ("over", False)
    table.refuses("game_over", table.act, Pause(True))
