import pytest

from tablee import topthat
from tablee.core.match import Refused, Resign, Result, Resume, Start, Tick
from tablee.topthat.table.match import RULES
from tests.topthat.driver import ABSENT, PERSON, WRONG, Table, bot, stand_in


def test_a_round_is_a_countdown_a_card_and_a_result():
    table = Table()
    assert table.sees("round", "phase", "card", "left_ms", "deck_left") == (1, "countdown", None, 3000, 55)
    assert (table.match.timed_round, table.match.is_shown_to([0])) == (None, False)
    table.wait(3500)
    assert table.sees("phase", "card", "left_ms", "deck_left") == (
        "building",
        table.setup["deck"][0]["card"],
        59500,
        54,
    )
    assert (table.match.timed_round, table.match.is_shown_to([0]), table.match.is_shown_to([])) == (1, True, False)
    table.win(1)
    assert [seat["cards"] for seat in table.view()["seats"]] == [0, 1]
    assert table.until("countdown").sees("round", "card", "outcome", "calls") == (2, None, None, [])


@pytest.mark.parametrize("pause_ms", [0, 1, 50, 7000, 60_000])
def test_the_pause_is_the_whole_gap_between_rounds(pause_ms):
    table = Table(pause_ms=pause_ms)
    table.win(0)
    ended_at = table.now
    assert table.until("building").now - ended_at == pause_ms


def test_any_right_stack_wins():
    card = Table().setup["deck"][0]["card"]
    assert len(topthat.solve(card)) > 1
    for stack in map(str, topthat.solve(card)):
        table = Table().until("building")
        table.call(0, stack)
        assert table.until("result").view()["outcome"]["stack"] == stack


def test_a_wrong_call_puts_the_caller_out_of_this_round_only():
    table = Table().until("building")
    table.call(0, WRONG)
    assert [seat["out"] for seat in table.view()["seats"]] == [True, False]
    table.refuses("already_called", table.call, 0)
    table.win(1)
    table.win(0)
    assert [seat["cards"] for seat in table.view()["seats"]] == [1, 1]


def test_only_the_caller_sees_a_stack_before_the_result():
    table = Table().until("building")
    table.call(0, WRONG)
    assert table.view(0)["calls"][0]["faults"][0] == {"kind": "topples", "piece": "coin"}
    assert table.view(1)["calls"] == table.view()["calls"] == []
    table.win(1)
    assert [call["seat"] for call in table.view()["calls"]] == [0, 1]


def test_when_everyone_is_out_a_right_stack_is_shown_and_the_card_goes_under_the_deck():
    table = Table(cards=2).until("building")
    table.call(0, WRONG)
    table.call(1, WRONG)
    card, outcome = table.sees("card", "outcome")
    assert (outcome["end"], outcome["winner"], outcome["fate"]) == ("all_out", None, "under_deck")
    assert topthat.judge(card, outcome["stack"]).ok
    table.win(0)
    assert table.view()["card"] != card
    assert table.until("building").view()["card"] == card


def test_a_card_that_nobody_wins_twice_leaves_the_game():
    table = Table(cards=1)
    outcomes = [table.until("building").until("result", "over").view()["outcome"] for _ in range(2)]
    assert [(each["end"], each["fate"]) for each in outcomes] == [("time_up", "under_deck"), ("time_up", "leaves_game")]
    assert table.sees("phase", "deck_left", "winners") == ("over", 0, [0, 1])


def test_the_time_limit_can_be_switched_off():
    table = Table(time_limit_ms=None).until("building")
    table.wait(10**9)
    assert table.sees("phase", "left_ms") == ("building", None)
    table.win(0)
    assert table.view()["outcome"]["winner"] == 0


@pytest.mark.parametrize(("options", "target"), [({}, 5), ({"target": 2}, 2)])
def test_the_first_to_the_target_wins(options, target):
    table = Table(**options)
    for seat in [0] + [1] * target:
        assert table.match.result is None
        table.win(seat)
    assert table.match.result == Result([1, target], [1])
    assert (table.view()["ending"], table.match.wakes_at) == ("target", None)
    table.refuses("game_over", table.call, 0)
    assert table.act(Tick()) is table.act(Resume()) is None


def test_with_the_whole_deck_most_cards_wins():
    table = Table(target=None)
    for card in range(55):
        table.win(card % 2)
    assert (table.match.result, table.view()["ending"]) == (Result([28, 27], [0]), "deck")


def test_equal_counts_share_the_win_when_the_deck_runs_out():
    table = Table(PERSON, PERSON, PERSON, cards=2)
    table.win(0)
    table.win(2)
    assert table.match.result == Result([1, 0, 1], [0, 2])


def test_a_refused_request_changes_nothing():
    table = Table(PERSON, bot())
    table.refuses("too_early", table.call, 0, WRONG)
    table.until("building")
    table.now += 50_000  # the bot's call is overdue, and a refusal must not play it
    assert "hat needs a way up" in table.refuses("bad_stack", table.call, 0, "hat")
    table.refuses("bad_stack", table.call, 0, "")
    table.refuses("too_early", table.call, 0, round=2)
    table.refuses("too_late", table.call, 0, round=-1)
    table.refuses("bad_seat", table.call, -1)
    table.refuses("already_started", table.act, Start())
    table.until("result").refuses("too_late", table.call, 0)


@pytest.mark.parametrize(
    "options",
    [{"target": 0}, {"target": 56}, {"target": True}, {"target": "5"}, {"pause_ms": -1}, {"pause_ms": None},
     {"pause_ms": 1.5}, {"time_limit_ms": 0}, {"speed": 1}],
)  # fmt: skip
def test_a_bad_option_is_refused_by_name(options):
    with pytest.raises(Refused, match=next(iter(options))) as refusal:
        RULES.options(options)
    assert refusal.value.code == "bad_options"


@pytest.mark.parametrize("players", [1, 13])
def test_the_game_is_for_two_to_twelve(players):
    with pytest.raises(Refused, match="2 to 12 players"):
        RULES.setup(players, {}, 1, {})


def test_the_seed_shuffles_the_deck():
    one, again, other = ([entry["card"] for entry in Table(seed=seed).setup["deck"]] for seed in (1, 1, 2))
    assert one == again != other
    assert sorted(one) == sorted(map(str, topthat.standard_deck()))


def test_a_leader_who_resigns_does_not_win():
    table = Table()
    table.win(0)
    table.until("building").act(Resign(0, ends_game=True))
    assert table.match.result == Result([1, 0], [1])
    assert table.sees("ending", "card", "deck_left") == ("resignation", None, 54)


def test_the_others_play_on_after_a_resignation_until_one_is_left():
    table = Table(PERSON, PERSON, PERSON).until("building")
    table.call(0)
    table.act(Resign(0, ends_game=False))
    table.refuses("resigned", table.call, 0)
    table.refuses("resigned", table.act, Resign(0, ends_game=False))
    table.win(2)
    table.act(Resign(2, ends_game=False))
    assert table.match.result == Result([0, 0, 1], [1])


def test_a_round_that_was_cut_off_starts_again_with_another_card():
    table = Table(cards=2).until("building")
    card = table.view()["card"]
    table.call(0, WRONG)
    table.now += 10**8
    assert table.act(Resume()).events == [{"type": "round_cut_off", "round": 1}]
    assert table.sees("phase", "left_ms", "deck_left") == ("countdown", 3000, 2)
    assert table.until("building").view()["card"] != card
    table.refuses("too_late", table.call, 1, round=1)
    table.win(0)
    assert table.until("building").until("result").view()["outcome"]["fate"] == "under_deck"


def test_a_right_call_survives_a_restart():
    table = Table().until("building")
    table.call(1)
    table.act(Resume())
    assert table.view()["outcome"]["winner"] == 1


@pytest.mark.parametrize("phase", ["countdown", "result"])
def test_time_that_the_server_was_down_never_counts(phase):
    table = Table().until(phase)
    before = table.view()
    table.now += 10**8
    table.act(Resume())
    assert table.view() == before


@pytest.mark.parametrize("away", [ABSENT, stand_in()])
def test_a_table_with_no_person_present_waits_between_rounds(away):
    table = Table(PERSON, bot()).until("building")
    table.sit(0, away)
    table.wait(10**8)
    assert table.sees("round", "phase", "waiting", "left_ms") == (2, "countdown", True, None)
    assert table.act(Tick()) is table.act(Resume()) is None
    table.sit(0, PERSON)
    assert table.sees("waiting", "left_ms") == (False, 3000)


def test_the_countdown_stops_when_the_last_person_leaves():
    table = Table()
    table.sit(0, ABSENT)
    assert not table.view()["waiting"]
    table.sit(1, ABSENT)
    assert (table.view()["waiting"], table.match.wakes_at) == (True, None)


def test_an_absent_player_keeps_those_who_are_out_waiting_five_seconds():
    table = Table(PERSON, ABSENT, time_limit_ms=None).until("building")
    table.call(0, WRONG)
    table.wait(4999)
    table.sit(1, PERSON)
    table.wait(60_000)
    table.sit(1, ABSENT)
    table.wait(4999)
    assert table.view()["phase"] == "building"
    table.wait(1)
    assert table.view()["outcome"]["end"] == "all_out"
