import pytest

from tests.huns.positions import Position, pack_with

NEARLY_FULL = {0: ["bow 3 blue, 2 red: 3 blue, 1 red", "5 red"]}


@pytest.mark.parametrize("face", [1, 2, 3])
def test_a_plunder_takes_as_many_cubes_as_the_die(face):
    p = Position(dice=f"{face} red").play("plunder red")
    assert (p.holding, p.reserve["red"]) == ({"red": face}, 20 - face)


def test_a_short_reserve_gives_what_it_has():
    assert Position(dice="3 red", reserve="2 red").play("plunder red").holding == {"red": 2}


def test_an_empty_colour_may_still_be_plundered():
    assert Position(reserve="0 red").play("plunder red").legal == ["end"]


def test_a_handful_may_be_shared_between_wagons():
    p = Position(dice="3 red", wagons={0: ["5 red", "5 red"]}).play("plunder red, load 1, load 0, load 1")
    assert p.loads(0) == [{"red": 1}, {"red": 2}]


def test_cubes_go_on_free_slots_of_their_colour_and_the_surplus_goes_back():
    p = Position(dice="3 red", wagons={0: ["2 red, 3 blue: 1 red", "5 green"]}).play("plunder red")
    assert (p.loads(0), p.reserve["red"], p.legal) == ([{"red": 2}, {}], 18, ["end"])


def test_cubes_that_fit_must_be_placed():
    p = Position(dice="2 red", wagons={0: ["5 red", "5 red"]}).play("plunder red")
    assert p.legal == p.play("load 0").legal == ["load 0", "load 1"]


def test_a_die_may_be_wasted_on_wagons_where_nothing_fits():
    p = Position(cards={0: "smith:waiting"}, wagons={0: ["5 blue", "5 blue"]}).play("plunder red")
    assert p.legal == ["return", "fill smith"]
    assert (p.play("return").reserve["red"], p.cubes_on("smith")) == (20, {})


def test_only_ones_own_unfilled_cards_take_cubes():
    p = Position(cards={0: "smith:waiting, archer, fog, rats:lifted, rust:fled", 1: "trader:waiting"})
    assert p.play("plunder red").legal == ["load 0", "load 1", "fill smith", "fill fog"]


def test_a_handful_goes_on_one_card_and_its_surplus_goes_back():
    p = Position(dice="3 red", cards={0: "archer:waiting, fog"}).play("plunder red, fill archer")
    assert (p.cubes_on("archer"), p.cubes_on("fog"), p.loads(0)) == ({"red": 2}, {}, [{}, {}])
    assert (p.reserve["red"], p.legal) == (18, ["end"])


def test_a_handful_begun_on_wagons_cannot_go_on_a_card():
    p = Position(dice="3 red", cards={0: "smith:waiting"}).play("plunder red, load 0")
    assert (p.loads(0), p.cubes_on("smith"), p.legal) == ([{"red": 1}, {"red": 1}], {}, ["end"])


def test_slots_of_one_colour_take_no_other():
    pack = pack_with({"en": "Plague", "deck": "curse", "slots": "2 red", "effects": "no-raids"})
    assert "fill plague" in Position(pack=pack, cards={0: "plague"}).play("plunder red").legal
    assert "fill plague" not in Position(pack=pack, cards={0: "plague"}).play("plunder blue").legal


def test_a_full_wagon_is_dispatched_at_once_to_the_zone_of_its_symbol():
    p = Position(dice="3 red", wagons=NEARLY_FULL).play("plunder red, load 0")
    camp = p.game.view(None)["seats"][0]
    assert camp["dispatched"] == ["bow"]
    assert {zone: cubes for zone, cubes in camp["stash"].items() if cubes} == {"bow": {"blue": 3, "red": 2}}
    assert (p.holding, p.legal) == ({"red": 2}, ["wagon 0", "wagon 1", "wagon 2", "wagon 3", "wagon pile"])


def test_a_wagon_from_the_display_takes_the_old_ones_place_and_is_replaced():
    p = Position(wagons=NEARLY_FULL).play("plunder red, load 0")
    before, after = p.game.view(None), p.play("wagon 2").game.view(None)
    taken = after["seats"][0]["wagons"][0]
    assert {"symbol": taken["symbol"], "slots": taken["slots"]} == before["display"][2]
    assert [old == new for old, new in zip(before["display"], after["display"], strict=True)] == [1, 1, 0, 1]
    assert after["pile"] == before["pile"] - 1


def test_a_wagon_from_the_pile_leaves_the_display_alone():
    p = Position(wagons=NEARLY_FULL).play("plunder red, load 0")
    before, after = p.game.view(None), p.play("wagon pile").game.view(None)
    assert (after["display"], after["pile"], p.loads(0)) == (before["display"], before["pile"] - 1, [{}, {}])


def test_after_a_dispatch_the_rest_may_go_on_any_wagon_or_back_but_not_on_a_card():
    p = Position(dice="3 red", cards={0: "smith:waiting"}, wagons=NEARLY_FULL).play("plunder red, load 0, wagon 0")
    assert p.legal == ["return", "load 0", "load 1"]
    assert (p.play("load 0, return").loads(0), p.reserve["red"]) == ([{"red": 1}, {}], 17)


def test_one_handful_can_dispatch_two_wagons():
    p = Position(dice="2 red", wagons={0: ["bow 5 red: 4 red", "sun 5 red: 4 red"]})
    p.play("plunder red, load 0, wagon 0, load 1, wagon 1")
    assert (p.game.view(None)["seats"][0]["dispatched"], p.loads(0)) == (["bow", "sun"], [{}, {}])


def test_the_display_shrinks_once_the_pile_is_empty():
    p = Position(wagons=NEARLY_FULL, pile=0).play("plunder red, load 0")
    assert p.legal == ["wagon 0", "wagon 1", "wagon 2", "wagon 3"]
    assert len(p.play("wagon 1").game.view(None)["display"]) == 3


def test_play_goes_on_with_fewer_wagons_once_none_is_left():
    p = Position(wagons=NEARLY_FULL, pile=0, display=0).play("plunder red, load 0")
    assert (p.loads(0), p.legal) == ([{}], ["end"])
