"""The words that act on dice, wagons and cards, each as a position, a move and a result."""

import pytest

from tablee import huns
from tests.huns.positions import Position, pack_with


def holding(deck, trigger, effects, *, also="", status="", rival="", **given):
    """A position in which seat 0 holds the card `it`. A lone wagon gets a black one beside it."""
    cells = {key: given.pop(key) for key in ("condition", "who") if key in given}
    slots = 2 if deck in ("mercenary", "curse") else ""
    pack = pack_with({"en": "It", "deck": deck, "slots": slots, "trigger": trigger, "effects": effects, **cells})
    given["wagons"] = {seat: [*own, "9 black"][:2] for seat, own in given.get("wagons", {}).items()}
    return Position(pack=pack, cards={0: f"it{status and ':'}{status}, {also}", 1: rival}, **given)


def raid(effects, **given):
    return holding("raid", "activate", effects, **given)


def equipment(trigger, effects, **given):
    return holding("equipment", trigger, effects, **given)


def dice(position):
    return position.game.view()["dice"]


def reason(position, action):
    return next(each["reason"] for each in position.game.view(0)["unavailable"] if each["action"] == action)


# Dice.


def test_a_die_rolled_again_shows_any_face_and_no_other_die_changes():
    rolled = [dice(raid("reroll", seed=seed).play("raid it, colour red")) for seed in range(20)]
    assert {each.pop("red") for each in rolled} == {1, 2, 3}
    assert all(set(each.values()) == {1} for each in rolled)


def test_a_die_is_turned_to_a_face_that_it_does_not_show():
    p = raid("turn-die", dice="2 red").play("raid it, colour red")
    assert (p.legal, reason(p, "face 2")) == (["face 1", "face 3"], "same_face")
    assert dice(p.play("face 3"))["red"] == 3


def test_a_named_face_is_not_asked_for_and_a_die_that_is_gone_cannot_turn():
    p = raid("turn-die 3", dice="3 red", turn=2).play("raid it")
    assert p.legal == ["colour blue", "colour green"]
    assert dice(p.play("colour blue")) == {"blue": 3, "red": 3, "green": 1}


def test_an_extra_action_leaves_its_die_and_does_not_stand_for_the_turns_own():
    p = raid("extra-action", dice="2 red", wagons={0: ["5 red"]}).play("raid it, plunder red")
    assert (p.loads(0), dice(p)["red"]) == ([{"red": 2}, {}], 2)
    p.play("plunder red")
    assert (p.loads(0), p.legal) == ([{"red": 4}, {}], ["end"])


def test_an_extra_action_is_skipped_on_another_players_turn():
    p = equipment("after-plunder", "extra-action", who="opponent", turn=1, wagons={1: ["5 red"]}).play("plunder red")
    assert (p.to_move, p.legal) == (1, ["end"])


def test_a_neighbouring_colour_is_plundered_with_the_dies_value_and_the_row_does_not_wrap():
    p = equipment("always", "plunder-beside", dice="3 blue", wagons={0: ["5 red"]})
    assert [name for name in p.legal if name.startswith("plunder blue as")] == ["plunder blue as red"]
    assert p.play("plunder blue as red").loads(0) == [{"red": 3}, {}]
    assert "blue" not in dice(p)


def test_a_condition_reads_the_dies_colour_and_not_that_of_the_cubes():
    p = equipment("always", "plunder-as red", also="lasso", wagons={0: ["5 red"]})  # 1 more with the red die
    assert p.play("plunder yellow as red").loads(0) == [{"red": 1}, {}]


def test_only_the_lowest_dice_can_be_taken():
    p = holding("curse", "always", "lowest-die", dice="3 blue, 2 red, 2 green, 3 black, 3 yellow")
    assert p.legal == ["draw red", "draw green", "plunder red", "plunder green"]
    assert reason(p, "plunder blue") == "not_lowest"


@pytest.mark.parametrize(("face", "cubes"), [(1, 1), (2, 3), (3, 4)])
def test_a_two_or_a_three(face, cubes):
    p = equipment("when-plunder", "more 1", condition="die 2 or 3", dice=f"{face} red", wagons={0: ["5 red"]})
    assert p.play("plunder red").loads(0) == [{"red": cubes}, {}]


@pytest.mark.parametrize(("room", "gained"), [(1, {"blue": 1}), (2, {})])
def test_cubes_that_go_back_can_set_a_card_off(room, gained):
    wagons = {0: [f"{room} red, 1 green", "3 blue"]}
    p = equipment("after-plunder", "gain 1 blue", condition="returned 2", dice="3 red", wagons=wagons)
    assert p.play("plunder red").loads(0)[1] == gained


# Wagons and cubes.


def test_a_swap_keeps_the_cubes_that_fit_and_leaves_the_old_wagon_on_offer():
    p = raid("swap-wagon", wagons={0: ["sun 5 red, 5 blue, 1 green: 4 red, 4 blue"]})
    before, offered = p.reserve, p.game.view()["display"][0]
    p.play("raid it, unload 0, wagon 0")
    kept = {colour: count for colour, count in offered["slots"].items() if colour in ("red", "blue")}
    view = p.game.view()
    assert view["display"][0] == {"symbol": "sun", "slots": {"blue": 5, "red": 5, "green": 1}}
    assert p.reserve["red"] - before["red"] == 4 - kept.get("red", 0)
    assert kept in (*p.loads(0), view["seats"][0]["stash"][offered["symbol"]])


def test_no_swap_while_new_wagons_must_come_from_the_pile():
    assert "use it" in equipment("use", "swap-wagon").legal
    assert reason(equipment("use", "swap-wagon", also="blizzard"), "use it") == "nothing_to_do"


def test_a_wagon_is_dispatched_early_only_if_it_is_loaded_and_nearly_full():
    p = raid("dispatch 2", wagons={0: ["bow 4 red: 2 red", "2 blue"]}).play("raid it")
    camp = p.game.view()["seats"][0]
    assert (camp["dispatched"], camp["stash"]["bow"]) == (["bow"], {"red": 2})
    assert raid("dispatch 2", wagons={0: ["4 red: 1 red"]}).play("raid it").loads(0) == [{"red": 1}, {}]


def test_wagons_leave_early_and_those_that_are_far_enough_leave_as_soon_as_the_card_works():
    p = holding("mercenary", "always", "leave-early 1", wagons={0: ["bow 3 red: 1 red"]}).play("plunder red")
    assert p.game.view()["seats"][0]["dispatched"] == ["bow"]
    p = holding("mercenary", "always", "leave-early 1", status="waiting", dice="2 blue", wagons={0: ["3 red: 2 red"]})
    assert p.play("plunder blue, fill it").game.view()["seats"][0]["dispatched"] == ["horse"]


def test_paying_converts_cubes_and_whoever_cannot_pay_gains_nothing():
    wagons = {0: ["3 red: 2 red", "5 blue"]}
    assert raid("pay 2, gain 3 blue", wagons=wagons).play("raid it").loads(0) == [{}, {"blue": 3}]
    assert raid("pay 3, gain 3 blue", wagons=wagons).play("raid it").loads(0) == [{"red": 2}, {}]


def test_only_the_named_colour_is_lost():
    p = raid("lose 2 red", wagons={0: ["3 red, 2 blue: 1 red, 1 blue"]})
    assert p.play("raid it").loads(0) == [{"blue": 1}, {}]


def test_cubes_move_between_zones_of_the_stash():
    p = raid("move-stash 2", stash={0: {"bow": "3 red"}}).play("raid it, zone sun")
    assert p.game.view()["seats"][0]["stash"] == {"horse": {}, "bow": {"red": 1}, "yurt": {}, "sun": {"red": 2}}


def test_a_handful_is_shared_between_one_card_and_the_wagons():
    given = {"also": "smith:waiting:1, archer:waiting", "dice": "3 red", "wagons": {0: ["5 red"]}}
    p = equipment("always", "share", **given).play("plunder red, fill smith")
    assert (p.status("smith"), p.status("archer"), p.loads(0)) == ("active", "waiting", [{"red": 2}, {}])
    p = equipment("always", "share", **given).play("plunder red, load 0, fill archer")
    assert (p.cubes_on("archer"), p.loads(0)) == ({"red": 2}, [{"red": 1}, {}])


def test_a_cheaper_card_still_takes_one_cube():
    p = equipment("always", "cheaper 9 curses", also="famine")
    assert (p.status("famine"), p.game.view()["seats"][0]["cards"][1]["slots"]) == ("active", 1)
    assert p.play("plunder red, fill famine").status("famine") == "lifted"


# Cards.


def test_a_card_draws_with_no_die_and_sets_off_nothing_that_a_draw_would():
    p = raid("draw 2 equipment", also="smith", tops="lasso, torch").play("raid it")
    assert (p.drawn, p.game.view(1)["drawn"]) == (["lasso", "torch"], [])
    p.play("keep torch")
    assert (p.status("torch"), p.deck("blue")[-1], p.loads(0), len(dice(p))) == ("active", "lasso", [{}, {}], 5)


def test_a_discarded_card_scores_nothing_and_without_one_the_rest_is_skipped():
    p = equipment("use", "discard raids, gain 1 red", also="forge:used", wagons={0: ["5 red"]})
    assert p.scores[0] == 1
    p.play("use it")
    assert (p.status("forge"), p.scores[0], p.loads(0)) == ("discarded", 0, [{"red": 1}, {}])
    assert reason(equipment("use", "discard raids, gain 1 red"), "use it") == "nothing_to_do"


def test_a_card_is_filled_for_free():
    p = raid("fill mercenaries curses", also="smith:waiting, famine")
    reserve = p.reserve
    assert p.play("raid it").legal == ["card smith", "card famine"]
    assert (p.play("card smith").status("smith"), p.reserve) == ("active", reserve)


def test_a_curse_is_lifted_when_a_mercenary_is_filled_and_only_then():
    p = holding("mercenary", "once-filled", "lift", status="waiting", also="fog, rust:fled", dice="2 red")
    assert p.play("plunder red, fill it").status("fog") == "lifted"
    assert p.status("rust") == "fled"
    assert holding("mercenary", "once-filled", "lift", also="fog").play("plunder red, load 0").status("fog") == "active"


def test_a_curse_is_passed_on_with_its_cubes_and_its_new_victim_may_flee():
    p = raid("pass-curse", also="famine:active:2").play("raid it")
    assert (p.to_move, p.legal) == (1, ["accept", "flee"])
    (card,) = p.play("accept").game.view()["seats"][1]["cards"]
    assert (card["id"], card["cubes"], card["cursed_by"], p.to_move) == ("famine", {"black": 2}, 0, 0)


def test_a_used_raid_is_made_ready_but_not_by_itself_and_one_raid_a_turn_still_holds():
    p = raid("ready-raid", also="forge:used").play("raid it")
    assert (p.status("it"), p.status("forge"), reason(p, "raid forge")) == ("used", "ready", "one_raid_a_turn")


# Timing.


def test_a_card_is_used_once_a_round_before_or_after_the_action():
    p = equipment("use", "gain 1 red", wagons={0: ["9 red"], 1: ["9 red"]}, turn=2, dice="1 blue, 1 green, 1 black")
    assert "use it" in p.play("plunder blue").legal
    p.play("use it, end, plunder green, end")
    assert (p.to_move, reason(p, "use it")) == (0, "used_this_round")
    p.play("plunder black, end")
    p.play(next(name for name in p.legal if name.startswith("plunder")), "end")
    assert "use it" in p.legal


def test_a_raid_with_a_lasting_trigger_works_for_that_turn_only():
    p = holding("raid", "when-plunder", "more 2", wagons={0: ["9 red, 1 green"], 1: ["9 red"]})
    p.play("raid it, plunder red")
    assert (p.loads(0), p.status("it")) == ([{"red": 3}, {}], "active")
    p.play("end, plunder blue, end, plunder green")
    assert (p.loads(0), p.status("it")) == ([{"red": 3, "green": 1}, {}], "used")


def test_this_or_that_is_asked_only_if_both_can_act():
    p = raid("gain 1 red or lift", also="fog").play("raid it")
    says = [each["says"]["en"] for each in p.game.view(0)["previews"]]
    assert says == ["Gain 1 red cube", "Lift one curse that is working on you"]
    assert p.play("option 1").status("fog") == "lifted"
    assert raid("lift or gain 1 red", wagons={0: ["5 red"]}).play("raid it").loads(0) == [{"red": 1}, {}]


# Counting.


@pytest.mark.parametrize(
    ("condition", "own", "other", "is_met"),
    [
        ("fewest wagons", "", "", True),
        ("fewest wagons", "bow", "", False),
        ("most wagons", "", "", False),
        ("at-least 2 symbols", "bow, bow", "", False),
        ("at-least 2 same-symbol", "bow, sun, bow", "", True),
        ("most sun", "sun", "bow, bow", True),
    ],
)
def test_symbols_are_counted_and_a_tie_at_zero_is_fewest_but_not_most(condition, own, other, is_met):
    p = holding("treasure", "game-end", "", condition=condition, dispatched={0: own, 1: other})
    assert (p.game.view()["seats"][0]["cards"][0]["status"] == "met") == is_met


def test_a_treasures_own_points_replace_the_usual_ones():
    stash = {0: {"bow": "2 blue, 2 red, 2 green, 2 black, 3 yellow"}}
    assert holding("treasure", "game-end", "points 3 per each-colour", stash=stash).scores == [6, 0]


@pytest.mark.parametrize(("status", "points"), [("active", -3), ("lifted", 0)])
def test_a_curse_costs_its_own_points_while_it_works(status, points):
    assert holding("curse", "always", "lose-points 3", status=status).scores[0] == points


@pytest.mark.parametrize("effects", ["lift or lift or lift", "gain 1 red or points 1", "turn-die 4", "fill raids"])
def test_what_cannot_be_played_is_refused(effects):
    with pytest.raises(huns.PackError):
        raid(effects)
