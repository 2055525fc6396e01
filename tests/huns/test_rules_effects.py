from itertools import permutations

import pytest

from tests.huns.positions import Position, pack_with

ROOMY = ["4 blue, 4 red, 4 green", "6 black, 6 yellow"]  # one place for each cube, so no question is asked


def equipment(name, trigger, effects, **more):
    return {"en": name, "deck": "equipment", "trigger": trigger, "effects": effects, **more}


def test_a_gain_is_placed_like_plundered_cubes():
    p = Position(cards={0: "forge, smith:waiting"}).play("raid forge")
    assert p.legal == ["load 0", "load 1", "fill smith"]


def test_a_gain_is_not_a_plunder():
    p = Position(cards={0: "mint, scales, quartermaster, shaman, fog"}, wagons={0: ROOMY}).play("raid mint, load 1")
    assert p.loads(0) == [{}, {"yellow": 3}]


def test_a_gain_from_a_short_reserve_gives_what_it_has():
    assert Position(cards={0: "forge"}, reserve="2 blue").play("raid forge").holding == {"blue": 2}


def test_a_colour_that_has_run_out_is_not_offered():
    p = Position(cards={0: "market-day"}, reserve="0 blue, 0 red, 0 black").play("raid market-day")
    assert p.legal == ["colour green", "colour yellow"]


@pytest.mark.parametrize(
    ("theirs", "left"),
    [
        (["5 red: 2 red", "2 red, 3 blue: 2 red, 1 blue"], [{"red": 2}, {"blue": 1}]),
        (["5 red: 2 red", "5 red: 2 red"], [{}, {"red": 2}]),
        (["5 red: 2 red", "1 red, 4 blue: 1 red, 3 blue"], [{"red": 1}, {"blue": 3}]),
    ],
)
def test_a_theft_takes_from_the_fuller_wagon_then_the_earlier(theirs, left):
    p = Position(cards={0: "night-raid"}, wagons={1: theirs}).play("raid night-raid")
    if "colour red" in p.legal:
        p.play("colour red")
    assert (p.holding, p.loads(1)) == ({"red": 2}, left)


def test_stolen_cubes_that_do_not_fit_go_to_the_reserve():
    p = Position(cards={0: "night-raid"}, wagons={0: ["5 blue"] * 2, 1: ["5 red: 2 red", "5 red"]})
    assert (p.play("raid night-raid").loads(1), p.reserve["red"]) == ([{}, {}], 20)


@pytest.mark.parametrize("raid", ["night-raid", "tribute"])
def test_a_theft_with_no_victim_is_skipped_and_spares_cards_and_stash(raid):
    p = Position(3, cards={0: raid, 1: "smith"}, stash={2: {"bow": "5 red"}}).play(
        "plunder red, load 0", f"raid {raid}"
    )
    assert (p.legal, p.status(raid), p.loads(0)) == (["end"], "used", [{"red": 1}, {}])


def test_a_gain_with_no_colour_left_is_skipped_and_the_next_effect_goes_on():
    assert Position(cards={0: "caravan"}, reserve="0 blue").play("raid caravan").holding == {"red": 1}


def test_a_loss_is_of_the_owners_choice():
    p = Position(tops="lasso", cards={0: "rats"}, wagons={0: ["3 red, 2 blue: 1 red, 1 blue", "5 red: 1 red"]})
    assert p.play("draw blue").legal == ["colour blue", "colour red"]
    assert p.play("colour red, unload 1").loads(0) == [{"blue": 1, "red": 1}, {}]


def test_a_loss_with_empty_wagons_is_skipped():
    assert Position(tops="lasso", cards={0: "rats"}).play("draw blue").legal == ["end"]


@pytest.mark.parametrize("order", [", ".join(cards) for cards in permutations(["famine", "lasso", "saddlebags"])])
def test_bonuses_come_before_penalties_whatever_the_order_played(order):
    assert Position(cards={0: order}).play("plunder red").holding == {"red": 2}


@pytest.mark.parametrize("order", ["fog, scouts-horn", "scouts-horn, fog"])
def test_limits_come_last(order):
    p = Position(dice="3 blue", tops="lasso", cards={0: order}).play("draw blue")
    assert (p.status("lasso"), p.legal) == ("active", ["end"])


def test_an_after_effect_waits_until_the_whole_handful_is_placed():
    p = Position(dice="2 red", cards={0: "spare-wheel"}, wagons={0: ["5 red: 4 red", "5 red"]})
    assert p.play("plunder red, load 0, wagon 0").legal == ["return", "load 0", "load 1"]
    assert p.play("load 1").legal[0] == "colour blue"


def test_after_effects_go_in_seat_order_from_the_active_player_and_their_owners_choose():
    pack = pack_with(*(equipment(f"Spy {seat}", "after-plunder", "gain 1 any", who="anyone") for seat in range(3)))
    p = Position(3, pack=pack, first=1, cards={seat: f"spy-{seat}" for seat in range(3)}).play("plunder red, load 0")
    for seat in (1, 2, 0):
        assert p.to_move == seat
        assert p.play("colour blue, load 1").loads(seat)[1] == {"blue": 1}
    assert (p.to_move, p.legal) == (1, ["end"])


@pytest.mark.parametrize(("order", "gains"), [("spare-wheel, wainwright", [1, 2]), ("wainwright, spare-wheel", [2, 1])])
def test_after_effects_in_one_camp_go_in_the_order_played(order, gains):
    p = Position(cards={0: f"{order}, trader:waiting"}, wagons={0: ["5 red: 4 red", "5 blue"]})
    p.play("plunder red, load 0, wagon 0")
    for gain in gains:
        assert p.play("colour blue").holding == {"blue": gain}
        p.play("fill trader")


def test_a_card_is_set_off_once_a_turn():
    p = Position(dice="2 red", cards={0: "spare-wheel"}, wagons={0: ["5 red: 4 red", "5 red: 4 red"]})
    assert p.play("plunder red, load 0, wagon 0, load 1, wagon 1, colour red, load 0").legal == ["end"]


def test_a_card_is_set_off_again_on_the_next_turn():
    pack = pack_with(equipment("Spy", "after-plunder", "gain 1 blue", who="anyone"))
    p = Position(pack=pack, cards={0: "spy"}, wagons={0: ROOMY, 1: ROOMY}).play("plunder black, end, plunder red, end")
    assert p.loads(0) == [{"blue": 2}, {"black": 1}]


def test_two_cards_that_set_each_other_off_act_once_each():
    pack = pack_with(*(equipment(name, "after-dispatch", "gain 1 red", who="opponent") for name in ("Ping", "Pong")))
    wagons = {0: ["1 red", "1 red"], 1: ["1 red", "1 red"]}
    p = Position(pack=pack, cards={0: "ping", 1: "pong"}, wagons=wagons, pile=0, display=0).play("plunder red, load 0")
    assert p.to_move == 1
    assert (p.play("load 0").legal, p.loads(0), p.loads(1)) == (["end"], [], [{}])


def test_a_card_is_not_set_off_by_the_draw_that_played_it():
    pack = pack_with(equipment("Quill", "after-draw", "gain 1 any"))
    assert Position(pack=pack, tops="quill").play("draw blue").legal == ["end"]


def test_a_mercenary_is_not_set_off_by_the_plunder_that_filled_it():
    assert Position(cards={0: "outrider:waiting:2"}).play("plunder red, fill outrider").legal == ["end"]


def test_a_mercenary_filled_by_a_raid_works_later_in_the_same_turn():
    p = Position(tops="lasso", cards={0: "forge, smith:waiting"}).play("raid forge, fill smith, draw blue")
    assert p.holding == {"blue": 1}


def test_a_switched_off_mercenary_still_scores():
    assert Position(cards={0: "smith, mutiny"}).scores == [1, 0]


def test_cards_work_again_once_the_curse_is_lifted():
    p = Position(cards={0: "forge, lasso, rust:active:1"}).play("raid forge, fill rust, plunder red")
    assert p.holding == {"red": 2}


@pytest.mark.parametrize(
    ("card", "mistake"),
    [
        (equipment("Hex", "always", "switch-off mercenaries"), "for curses only"),
        ({"en": "Hex", "deck": "curse", "slots": 2, "effects": "switch-off curses"}, "'curses'"),
    ],
)
def test_only_curses_switch_cards_off_and_never_a_curse(card, mistake):
    with pytest.raises(ValueError, match=mistake):
        pack_with(card)
