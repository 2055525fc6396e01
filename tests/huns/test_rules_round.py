from collections import Counter

import pytest

from tablee import huns
from tests.huns.positions import FROZEN, Position


def waste_turn(p):
    p.play(next(name for name in p.legal if name.startswith("plunder")), "end")


def without_wagons(players, **more):
    return Position(players, wagons={seat: [] for seat in range(players)}, **more)


@pytest.mark.parametrize(
    ("players", "rounds"),
    [(2, "ABABA BABAB ABABA"), (3, "ABCAB BCABC CABCA ABCAB"), (4, "ABCDA BCDAB CDABC DABCD ABCDA")],
)
def test_a_round_is_five_turns_and_the_lead_passes_one_seat_on(players, rounds):
    p = without_wagons(players)
    for number, order in enumerate(rounds.split(), 1):
        for turn, letter in enumerate(order):
            view = p.game.view(None)
            assert (view["round"], view["turn"], len(view["dice"])) == (number, turn, 5 - turn)
            assert ("ABCD"[p.to_move], "ABCD"[view["first"]]) == (letter, order[0])
            waste_turn(p)


def test_dice_show_one_two_and_three_about_equally():
    faces = Counter(face for seed in range(300) for face in huns.Game(2, seed, FROZEN).view(None)["dice"].values())
    assert set(faces) == {1, 2, 3}
    assert all(440 < count < 560 for count in faces.values())


def test_each_die_left_offers_a_draw_and_a_plunder():
    assert Position(dice="2 red, 1 black", turn=3).legal == ["draw red", "draw black", "plunder red", "plunder black"]


def test_a_turn_is_one_die_and_the_die_is_gone():
    p = Position().play("plunder red, load 0")
    assert p.legal == ["end"]
    assert not {"draw red", "plunder red"} & set(p.play("end").legal)


def test_the_game_waits_for_a_lone_die():
    assert Position(dice="1 red", turn=4, decks={"red": 0}).legal == ["plunder red"]


@pytest.mark.parametrize("shortage", [{"reserve": "0 yellow"}, {"decks": {"yellow": 0}}])
def test_a_shortage_ends_the_game_only_when_the_round_ends(shortage):
    p = without_wagons(2, **shortage)
    for _ in range(5):
        assert not p.game.is_over
        waste_turn(p)
    assert (p.game.is_over, p.to_move, p.legal) == (True, None, [])


def test_taking_the_last_cube_of_a_colour_ends_the_game():
    assert Position(dice="1 red", turn=4, reserve="1 red").play("plunder red, load 0, end").game.is_over


def test_playing_the_last_card_of_a_deck_ends_the_game():
    assert Position(dice="3 red", turn=4, decks={"red": 1}).play("draw red, end").game.is_over


def test_cards_that_go_back_under_the_deck_keep_the_game_going():
    p = Position(dice="3 red", turn=4, tops="forge, mint", decks={"red": 2}).play("draw red, keep mint, end")
    assert p.game.view(None)["round"] == 2


def test_a_cube_that_comes_back_in_time_keeps_the_game_going():
    p = Position(
        dice="1 blue", turn=4, tops="lasso", reserve="0 red", cards={0: "rats"}, wagons={0: ["5 red: 1 red", "5 red"]}
    )
    assert p.play("draw blue, end").game.view(None)["round"] == 2


def test_the_game_stops_after_round_fifty():
    p = without_wagons(3)
    turns = 0
    while not p.game.is_over:
        waste_turn(p)
        turns += 1
    assert (turns, p.game.view(None)["round"]) == (250, 50)


def test_there_is_still_a_move_when_everything_has_run_out():
    colours = ["blue", "red", "green", "black", "yellow"]
    reserve = ", ".join(f"0 {colour}" for colour in colours)
    cards = {0: "market-day, outrider, cutpurse, herdsman"}
    p = without_wagons(2, cards=cards, reserve=reserve, decks=dict.fromkeys(colours, 0), pile=0, display=0)
    assert p.legal == [*(f"plunder {colour}" for colour in colours), "raid market-day"]
    p.play("raid market-day", *(f"plunder {colour}, end" for colour in colours))
    assert (p.scores, p.game.winners()) == ([4, 0], [0])
