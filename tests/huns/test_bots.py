import pytest

from tablee import huns
from tablee.core.rng import Rng
from tablee.huns.bots import LEVELS
from tests.huns.positions import FROZEN, Position, pack_with

ODD_PACK = pack_with(
    {"en": "Feast", "deck": "raid", "effects": "lose 2, steal-each 2 plentiful per fled, gain-die", "copies": 3},
    {"en": "Idol", "deck": "treasure", "condition": "at-most 1 wagons, most treasures, at-least 99 zones"},
    {"en": "Plague", "deck": "curse", "slots": "12 red", "effects": "switch-off equipment treasures, extra-wagons 2"},
    {"en": "Dust", "deck": "curse", "slots": 1, "trigger": "when-die", "effects": "fewer 9", "copies": 3},
    {"en": "Spy", "deck": "equipment", "trigger": "after-action", "who": "anyone", "effects": "steal 9 that, lose 1"},
)


def play(game, bots):
    while not game.is_over:
        game.apply(bots[game.to_move].choose(game))
    return game


def choice(p):
    return p.game.action_name(huns.make_bot("normal", seed=0).choose(p.game))


def win_rate(players, games, pack):
    """`normal` alone in first place against `random`, from each seat in turn."""
    wins = 0
    for seed in range(games):
        seat = seed % players
        bots = [huns.make_bot("normal" if each == seat else "random", 4 * seed + each) for each in range(players)]
        wins += play(huns.Game(players, seed, pack), bots).winners() == [seat]
    return wins / games


@pytest.mark.parametrize(("players", "games"), [(2, 200), (3, 60), (4, 60)])
def test_normal_beats_random(players, games):
    assert win_rate(players, games, FROZEN) >= 0.9


@pytest.mark.parametrize("players", [2, 3, 4])
def test_normal_copes_with_odd_cards(players):
    assert win_rate(players, 36, ODD_PACK) >= 0.75


def test_normal_goes_by_what_cards_do_and_not_by_their_names():
    data = FROZEN.to_json()
    cards = [{**row, "id": f"c{number}", "en": "Card", "fr": "Carte"} for number, row in enumerate(data["cards"])]
    scores = [
        [play(huns.Game(3, seed, pack), [huns.make_bot("normal", seed)] * 3).scores() for seed in range(5)]
        for pack in (FROZEN, huns.Pack({**data, "cards": cards}))
    ]
    assert scores[0] == scores[1]


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_leaves_the_game_alone_and_is_blind_to_what_its_seat_cannot_see(level):
    game = huns.Game(3, 2, FROZEN)
    step = 0
    while not game.is_over:
        step += 1
        before = game.view(game.to_move)
        action = huns.make_bot(level, seed=step, iterations=6).choose(game)
        assert game.view(game.to_move) == before
        assert huns.make_bot(level, seed=step, iterations=6).choose(game.redeal(game.to_move, Rng(step))) == action
        game.apply(action)
    with pytest.raises(ValueError, match="the game is over"):
        huns.make_bot(level).choose(game)


def test_random_tries_every_legal_action():
    game, bot = huns.Game(2, 1, FROZEN), huns.make_bot("random", seed=1)
    assert sorted({bot.choose(game) for _ in range(200)}) == game.legal_actions()


def test_an_unknown_level_is_refused_with_the_known_ones():
    with pytest.raises(ValueError, match=r"'expert'.*random, .*normal"):
        huns.make_bot("expert")


@pytest.mark.parametrize("budget", ["seconds", "iterations"])
def test_a_budget_must_be_positive(budget):
    game = huns.Game(2, 1, FROZEN)
    assert huns.make_bot("normal", **{budget: 1}).choose(game) in game.legal_actions()
    with pytest.raises(ValueError, match=f"{budget} must be above 0"):
        huns.make_bot("normal", **{budget: 0})


def test_normal_finishes_a_wagon_on_the_last_turn():
    p = Position(dice="1 blue", turn=4, reserve="0 red", wagons={0: ["5 blue: 1 blue", "5 blue: 4 blue"]})
    assert choice(p) == "plunder blue"
    assert choice(p.play("plunder blue")) == "load 1"


def test_normal_puts_cubes_that_fit_no_wagon_on_a_card():
    p = Position(cards={0: "smith:waiting"}, wagons={0: ["5 blue", "5 blue"]})
    assert choice(p.play("plunder red")) == "fill smith"


def test_normal_keeps_the_treasure_that_it_can_meet():
    p = Position(dice="2 yellow", tops="sapphire, garnet", stash={0: {"bow": "8 red"}, 1: {"bow": "8 blue"}})
    assert choice(p.play("draw yellow")) == "keep garnet"


def test_normal_saves_a_raid_until_its_cubes_fit():
    for wagon, action in (("5 red", "end"), ("5 blue: 2 blue", "raid forge")):
        p = Position(cards={0: "forge"}, wagons={0: [wagon, "5 red"]})
        assert choice(p.play("plunder green")) == action


def test_normal_flees_only_a_curse_that_costs_more_than_fleeing():
    late = {"dice": "1 black", "turn": 4, "reserve": "0 red", "tops": "ill-omen"}
    rich = {"cards": {1: "garnet, jade"}, "stash": {1: {"bow": "3 red, 3 green"}}}
    assert choice(Position(4, **late, **rich).play("draw black, curse 1")) == "flee"
    assert choice(Position(4, **late).play("draw black, curse 1")) == "accept"
