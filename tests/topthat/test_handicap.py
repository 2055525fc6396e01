import pytest

from benchmarks.topthat_handicap import SPREADS, win_rates
from tablee.core.match import Call, Occupant, Refused, Resign
from tablee.topthat import solve
from tablee.topthat.table.match import RULES
from tests.topthat.driver import PERSON, Table, bot

OTHER = Occupant(allowance_ms=300, device=1)


def delays(table):
    return [seat["delay_ms"] for seat in table.view()["seats"]]


def call(table, seat, claimed, observed):
    view = table.view(seat)
    return table.act(Call(seat, view["round"], str(solve(view["card"])[0]), claimed, observed))


def test_nobody_is_delayed_by_default():
    table = Table(PERSON, OTHER, target=2)
    table.win(0)
    assert delays(table.until("building")) == [0, 0]
    table.win(0)
    assert table.match.result.carry == {}


def test_a_head_start_keeps_the_card_from_the_others_and_from_spectators():
    table = Table(PERSON, OTHER, head_starts_ms=[2000])
    assert delays(table) == [0, 2000]
    table.until("building").wait(1999)
    card = table.view(0)["card"]
    assert card
    assert (table.match.is_shown_to([0]), table.match.is_shown_to([1])) == (True, False)
    for view in table.view(1), table.view():
        assert (view["card"], view["difficulty"], view["seats"][1]["wait_ms"]) == (None, None, 1)
    table.refuses("too_early", table.call, 1, str(solve(card)[0]))
    table.wait(1)
    assert table.view(1)["card"] == table.view()["card"] == card
    assert (table.match.is_shown_to([1]), table.view()["seats"][1]["wait_ms"]) == (True, 0)


@pytest.mark.parametrize(("claimed", "counted", "winner"), [(990, 2990, 1), (1010, 3010, 0), (0, 2800, 1)])
def test_a_delay_is_added_to_the_time(claimed, counted, winner):
    table = Table(PERSON, OTHER, head_starts_ms=[2000]).until("building")
    table.wait(3100)
    call(table, 0, 3000, 3100)
    call(table, 1, claimed, 1100)
    assert {each["seat"]: each["elapsed_ms"] for each in table.view()["calls"]} == {0: 3000, 1: counted}
    assert table.view()["outcome"]["winner"] == winner


def test_a_shared_screen_shows_the_card_and_locks_the_delayed_seat():
    table = Table(PERSON, PERSON, head_starts_ms=[2000]).until("building")
    view = table.view(0, 1)
    assert [seat["wait_ms"] for seat in view["seats"]] == [0, 2000]
    table.refuses("too_early", table.call, 1, str(solve(view["card"])[0]))
    table.wait(2100)
    call(table, 1, 0, 2100)
    call(table, 0, 2050, 2100)
    assert [(each["seat"], each["elapsed_ms"]) for each in table.view()["calls"]] == [(1, 2000), (0, 2050)]


def test_a_delayed_bot_calls_that_much_later():
    plain, delayed = (Table(PERSON, bot(), head_starts_ms=[ms]).until("result") for ms in (0, 4000))
    assert delayed.view()["calls"][0]["elapsed_ms"] == plain.view()["calls"][0]["elapsed_ms"] + 4000


def test_the_last_to_begin_has_the_whole_time_limit():
    table = Table(PERSON, OTHER, head_starts_ms=[5000], time_limit_ms=1000).until("building")
    table.wait(6000)
    call(table, 1, 1000, 1000)
    assert table.until("result").view()["outcome"]["winner"] == 1


def test_nobody_waits_for_a_seat_that_resigned():
    table = Table(PERSON, OTHER, OTHER, head_starts_ms=[5000, 1000], time_limit_ms=100)
    table.act(Resign(0, ends_game=False))
    assert delays(table.until("result").until("countdown")) == [0, 0, 1000]


@pytest.mark.parametrize(("given", "expected"), [([], [0, 0, 0]), ([500], [0, 500, 500]), ([1, 2, 3, 9000], [2, 1, 0])])
def test_head_starts_suit_any_number_of_seats(given, expected):
    assert delays(Table(PERSON, OTHER, bot(), head_starts_ms=given)) == expected


@pytest.mark.parametrize(
    "options",
    [
        *({"head_starts_ms": bad} for bad in (None, 5, "12", [-1], [30_001], [True], [0.5], [0] * 13)),
        {"auto_handicap": 1},
        {"min_difficulty": 0},
        {"max_difficulty": 6},
        {"max_difficulty": 2, "min_difficulty": 3},
    ],
)
def test_a_bad_option_is_named(options):
    with pytest.raises(Refused, match=next(iter(options))):
        RULES.options(options)


def test_the_deck_keeps_the_chosen_difficulties_and_may_run_out():
    table = Table(PERSON, OTHER, min_difficulty=1, max_difficulty=1, target=20)
    assert [card["difficulty"] for card in table.setup["deck"]] == [1] * 9
    for card in range(9):
        table.win(card % 2)
    assert table.sees("target", "ending", "winners") == (9, "deck", [0])
    assert {card["difficulty"] for card in Table(min_difficulty=4).setup["deck"]} == {4, 5}


def test_the_handicap_replays_and_carries_over_while_it_is_on():
    table = Table(PERSON, OTHER, auto_handicap=True, target=2)
    table.win(0)
    table.until("building")
    assert delays(table)[0] > delays(table)[1] == 0
    table.wait(delays(table)[0] + 1000)
    call(table, 0, 1000, 1000)
    carry = table.until("over").match.result.carry

    replayed = RULES.open(table.setup)
    for step in table.steps:
        replayed.replay(step["action"])
    assert replayed == table.match

    on, off = (RULES.open(RULES.setup(2, {"auto_handicap": each}, 2, carry)) for each in (True, False))
    assert on.state.handicap == table.match.state.handicap
    assert off.state.handicap.seats_ms == (0, 0)


@pytest.mark.slow
@pytest.mark.parametrize("spread", SPREADS)
@pytest.mark.parametrize("slowness", [(1, 2), (1, 1.33, 1.67, 2)])
def test_a_player_half_as_fast_wins_near_an_even_share(spread, slowness):
    _, *later = win_rates(slowness, SPREADS[spread], evenings=120, games=5)
    assert sum(later) / len(later) == pytest.approx(1 / len(slowness), rel=0.2)
    assert win_rates(slowness, SPREADS[spread], evenings=50, games=1, handicap=False)[0] < 0.05
