import pytest

from tests.huns.positions import Position

TOPS = "torch, lasso, sickle"


@pytest.mark.parametrize("face", [2, 3])
def test_a_draw_shows_as_many_cards_as_the_die_and_one_must_be_played(face):
    p = Position(dice=f"{face} blue", tops=TOPS).play("draw blue")
    assert p.drawn == ["torch", "lasso", "sickle"][:face]
    assert sorted(p.legal) == sorted(f"keep {card}" for card in p.drawn)


def test_a_lone_card_is_played_at_once():
    p = Position(tops=TOPS).play("draw blue")
    assert (p.status("torch"), p.legal) == ("active", ["end"])


def test_the_other_cards_go_under_the_deck_in_the_order_drawn():
    p = Position(dice="3 blue", tops="torch, lasso, saddlebags").play("draw blue, keep lasso")
    assert (p.deck("blue")[-2:], len(p.deck("blue"))) == (["torch", "saddlebags"], 9)


def test_a_short_deck_gives_what_it_has():
    assert Position(dice="3 blue", tops=TOPS, decks={"blue": 2}).play("draw blue").drawn == ["torch", "lasso"]


def test_an_empty_deck_cannot_be_drawn_from_but_its_colour_can_be_plundered():
    legal = Position(decks={"blue": 0}).legal
    assert "draw blue" not in legal
    assert "plunder blue" in legal


def test_equipment_works_from_the_next_turn_to_the_end():
    p = Position(tops="lasso").play("draw blue, end, plunder green, load 0, end, plunder red")
    assert p.holding == {"red": 2}


def test_a_raid_may_be_activated_as_soon_as_it_is_played():
    p = Position(tops="forge").play("draw red")
    assert (p.status("forge"), p.legal) == ("ready", ["end", "raid forge"])
    assert p.play("raid forge").holding == {"blue": 3}


def test_a_raid_works_once():
    p = Position(cards={0: "forge"}).play("raid forge, load 0, plunder red, load 0, end, plunder green, load 0, end")
    assert (p.to_move, p.status("forge")) == (0, "used")
    assert "raid forge" not in p.legal


def test_a_raid_comes_before_the_die_or_after_the_action_on_ones_own_turn():
    p = Position(cards={0: "forge"})
    assert "raid forge" in p.legal
    assert "raid forge" not in p.play("plunder red").legal
    assert "raid forge" in p.play("load 0").legal
    assert "raid forge" not in p.play("end").legal


def test_one_raid_a_turn():
    p = Position(cards={0: "forge, mint"}).play("raid forge, load 0")
    assert "raid mint" not in p.legal
    assert p.play("plunder red, load 0").legal == ["end"]
    assert "raid mint" in p.play("end, plunder green, load 0, end").legal


def test_a_mercenary_is_played_unfilled():
    p = Position(tops="smith").play("draw green")
    assert (p.status("smith"), p.legal) == ("waiting", ["end"])


def test_an_unfilled_mercenary_does_nothing():
    assert Position(cards={0: "quartermaster:waiting:3"}).play("plunder red").holding == {"red": 1}


def test_a_mercenary_is_filled_with_any_colours_over_several_turns_and_keeps_its_cubes():
    p = Position(dice="3 red", cards={0: "quartermaster:waiting"}).play("plunder red, fill quartermaster, end")
    assert p.status("quartermaster") == "waiting"
    p.play("plunder green, load 0, end, plunder blue, fill quartermaster, end")
    assert (p.status("quartermaster"), p.cubes_on("quartermaster")) == ("active", {"blue": 1, "red": 3})
    assert p.play("plunder black, load 0, end, plunder yellow").holding == {"yellow": 2}


def test_a_curse_goes_to_an_opponent_of_ones_choice_who_answers_at_once():
    p = Position(3, tops="fog").play("draw black")
    assert p.legal == ["curse 1", "curse 2"]
    assert (p.play("curse 2").to_move, p.legal) == (2, ["accept", "flee"])
    assert (p.play("accept").to_move, p.legal) == (0, ["end"])
    assert [[card["id"] for card in seat["cards"]] for seat in p.game.view(None)["seats"]] == [[], [], ["fog"]]


def test_an_accepted_curse_works_and_cannot_be_fled_later():
    p = Position(dice="3 red", tops="famine").play("draw black, accept, end")
    assert "flee" not in p.legal
    assert (p.play("plunder red").holding, p.scores) == ({"red": 2}, [0, 0])


def test_a_fled_curse_does_nothing_takes_no_cubes_and_costs_points():
    p = Position(dice="3 red", tops="famine").play("draw black, flee, end, plunder red")
    assert (p.status("famine"), p.holding, p.legal, p.scores) == ("fled", {"red": 3}, ["load 0", "load 1"], [0, -2])


def test_a_filled_curse_is_lifted_and_keeps_its_cubes():
    p = Position(dice="3 blue", cards={0: "fog:active:2"}).play(
        "plunder red, fill fog, end, plunder green, load 0, end"
    )
    assert (p.status("fog"), p.cubes_on("fog")) == ("lifted", {"red": 1, "black": 2})
    assert len(p.play("draw blue").drawn) == 3


def test_a_treasure_counts_only_if_it_still_holds_at_the_end():
    p = Position(
        dice="1 red",
        turn=4,
        first=1,
        cards={0: "garnet"},
        stash={0: {"bow": "1 red"}},
        decks={"blue": 0},
        wagons={1: ["2 red: 1 red", "5 blue"]},
    )
    assert p.scores == [2, 0]
    assert (p.play("plunder red, wagon 0, end").game.is_over, p.scores) == (True, [0, 3])
