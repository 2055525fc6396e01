import itertools

import pytest

from tablee import huns
from tablee.core.rng import Rng
from tablee.core.work import finish
from tablee.huns.bots import NAMES
from tablee.huns.bots.search import appraise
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


def win_rate(players, games, pack, level="normal", rivals="random", iterations=16):
    """Alone in first place, from each seat in turn."""
    wins = 0
    for seed in range(games):
        seat = seed % players
        bots = [
            huns.make_bot(level if each == seat else rivals, 4 * seed + each, iterations=iterations)
            for each in range(players)
        ]
        wins += play(huns.Game(players, seed, pack), bots).winners() == [seat]
    return wins / games


@pytest.mark.slow
@pytest.mark.parametrize(("players", "games"), [(2, 200), (3, 60), (4, 60)])
def test_normal_beats_random(players, games):
    assert win_rate(players, games, FROZEN) >= 0.9


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 3, 4])
def test_normal_copes_with_odd_cards(players):
    assert win_rate(players, 36, ODD_PACK) >= 0.75


@pytest.mark.slow
@pytest.mark.parametrize(("level", "games"), [("easy", 3), ("normal", 5), ("hard", 1)])
def test_a_bot_goes_by_what_cards_do_and_not_by_their_names(level, games):
    data = FROZEN.to_json()
    cards = [{**row, "id": f"c{number}", "en": "Card", "fr": "Carte"} for number, row in enumerate(data["cards"])]
    scores = [
        [
            play(huns.Game(3, seed, pack), [huns.make_bot(level, seed, iterations=8)] * 3).scores()
            for seed in range(games)
        ]
        for pack in (FROZEN, huns.Pack({**data, "cards": cards}))
    ]
    assert scores[0] == scores[1]


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 3, 4])
def test_easy_and_hard_cope_with_odd_cards(players):
    assert win_rate(players, 12, ODD_PACK, "easy") >= 0.6
    assert win_rate(players, 1, ODD_PACK, "hard") == 1


@pytest.mark.slow
def test_each_level_beats_the_one_below():
    assert win_rate(2, 20, FROZEN, "easy", "random") >= 0.8
    assert win_rate(2, 20, FROZEN, "normal", "easy") >= 0.8
    assert win_rate(2, 4, FROZEN, "hard", "normal", iterations=64) >= 0.75


def with_other_secrets(game, seed):
    """The same game for the seat to move. The cards that only rivals saw change places with unseen ones."""
    twin = game.clone()
    twin._rng = Rng(seed)
    state = twin._state
    for colour, deck in enumerate(state.supply.decks):
        unseen = state.supply.unseen[colour]
        places = [place for place, card in enumerate(deck) if not state.seen[card] >> game.to_move & 1]
        cards = [deck[place] for place in places]
        lookers = [state.seen[card] for card in cards]
        Rng(seed).shuffle(cards)
        for place, card, seen in zip(places, cards, lookers, strict=True):
            deck[place], state.seen[card] = card, seen
        deck[:unseen] = sorted(deck[:unseen])
    return twin


@pytest.mark.slow
@pytest.mark.parametrize("level", NAMES)
def test_no_bot_peeks_or_changes_the_game(level):
    game, guide = huns.Game(3, 2, FROZEN), huns.make_bot("easy", 1)
    step = moved = 0
    while not game.is_over:
        step += 1
        before, twin = game.view(game.to_move), with_other_secrets(game, step)
        assert twin.view(game.to_move) == before
        moved += twin._state.supply.decks != game._state.supply.decks
        first, second = [huns.make_bot(level, seed=step, iterations=16).choose(each) for each in (game, twin)]
        assert first == second
        if level == "hard" and step % 10 == 0:
            assert finish(appraise(game, step, iterations=1)) == finish(appraise(twin, step, iterations=1))
        assert game.view(game.to_move) == before
        game.apply(guide.choose(game))
    assert moved > step / 2
    assert game.record() == play(huns.Game(3, 2, FROZEN), [huns.make_bot("easy", 1)] * 3).record()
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


@pytest.mark.parametrize(("colour", "raid"), [("blue", "forge"), ("green", "pasture")])
def test_normal_keeps_the_raid_that_fits_its_wagons(colour, raid):
    late = {"turn": 4, "reserve": "0 red", "wagons": {0: [f"5 {colour}: 3 {colour}", "5 red"]}}
    p = Position(dice="2 red", tops="forge, pasture", **late)
    assert choices(p.play("draw red"), "normal") == {f"keep {raid}"}


def test_normal_chooses_by_chance_only_between_cards_of_like_price():
    twins = {"deck": "raid", "effects": "gain 2 any"}
    pack = pack_with({"en": "A", **twins}, {"en": "B", **twins}, {"en": "Dud", "deck": "raid", "effects": "lose 3"})
    p = Position(pack=pack, dice="3 red", tops="a, b, dud")
    assert choices(p.play("draw red"), "normal") == {"keep a", "keep b"}


def test_normal_saves_a_raid_until_its_condition_holds():
    pack = pack_with({"en": "Sally", "deck": "raid", "condition": "at-least 1 equipment", "effects": "gain 3 blue"})
    for cards, action in (("sally", "end"), ("sally, amulet", "raid sally")):
        p = Position(3, pack=pack, cards={0: cards}, wagons={0: ["5 blue: 2 blue", "5 red"]})
        assert choice(p.play("plunder green")) == action


def test_normal_saves_a_raid_until_its_cubes_fit():
    for wagon, action in (("5 red", "end"), ("5 blue: 2 blue", "raid forge")):
        p = Position(cards={0: "forge"}, wagons={0: [wagon, "5 red"]})
        assert choice(p.play("plunder green")) == action


def test_normal_flees_only_a_curse_that_costs_more_than_fleeing():
    late = {"dice": "1 black", "turn": 4, "reserve": "0 red", "tops": "ill-omen"}
    rich = {"cards": {1: "garnet, jade"}, "stash": {1: {"bow": "3 red, 3 green"}}}
    assert choice(Position(4, **late, **rich).play("draw black, curse 1")) == "flee"
    assert choice(Position(4, **late).play("draw black, curse 1")) == "accept"


def choices(p, level, seeds=40, **budget):
    return {p.game.action_name(huns.make_bot(level, seed, **budget).choose(p.game)) for seed in range(seeds)}


def test_easy_varies_but_is_never_absurd():
    wagons = {0: ["5 blue: 2 blue", "5 red"]}
    dice = choices(Position(dice="2 blue, 2 red", wagons=wagons), "easy")
    assert len(dice) > 2
    assert not dice & {"plunder green", "plunder black", "plunder yellow"}
    last = {"turn": 4, "reserve": "0 red", "wagons": {0: ["5 blue: 1 blue", "5 blue: 4 blue"]}}
    assert choices(Position(dice="1 green", **last), "easy") == {"plunder green"}  # a mercenary would cost a point
    assert choices(Position(dice="1 blue", **last), "easy") == {"plunder blue"}
    assert choices(Position(dice="1 blue", **last).play("plunder blue"), "easy") == {"load 1"}
    harmless = Position(4, dice="1 black, 1 blue", tops="fog", reserve="0 red")  # the game ends with this round
    assert choices(harmless.play("draw black, curse 1"), "easy") == {"accept"}
    assert choices(Position(cards={0: "forge"}, wagons={0: ["5 red"] * 2}).play("plunder red, load 0"), "easy") == {
        "end"
    }


@pytest.mark.parametrize("players", [2, 4])
def test_easy_never_wastes_a_die_while_another_would_load_a_wagon(players):
    def wasted(game, action):
        name, view = game.action_name(action), game.view(game.to_move)
        if not name.startswith("plunder"):
            return None
        colour = name.split()[1]
        after = game.clone()
        after.apply(action)
        return after.view(None)["reserve"].get(colour, 0) == view["reserve"].get(colour, 0)

    plunders = 0
    for seed in range(2):
        game, bot = huns.Game(players, seed, FROZEN), huns.make_bot("easy", seed)
        while not game.is_over:
            action = bot.choose(game)
            plunders += game.action_name(action).startswith("plunder")
            if wasted(game, action):
                assert False not in [wasted(game, other) for other in game.legal_actions()]
            game.apply(action)
    assert plunders > 10


def last_two_turns():
    """Seat 0 wins by a wagon if it is left the blue die, which is of no use to seat 1."""
    wagons = {0: ["5 blue: 2 blue", "5 red"], 1: ["5 red", "5 red"]}
    p = Position(dice="3 blue, 1 red", turn=3, decks={"red": 0, "blue": 0}, wagons=wagons)
    assert p.game.to_move == 1
    return p


def test_hard_takes_the_die_that_its_rival_needs():
    assert choices(last_two_turns(), "normal", 3) == {"plunder red"}
    assert choices(last_two_turns(), "hard", 3, iterations=100) == {"plunder blue"}


def test_appraisal_is_in_points_of_final_lead():
    p = last_two_turns()
    worths = {p.game.action_name(action): worth for action, worth in finish(appraise(p.game, 1, iterations=40)).items()}
    assert len(worths) == len(p.game.legal_actions())
    assert worths["plunder red"][:2] == (-3, 0)  # the rival's wagon and its symbol
    assert worths["plunder blue"][:2] == (0, 0)
    opening = finish(appraise(huns.Game(2, 1, FROZEN), 1, iterations=40)).values()
    assert all(worth.error > 0 for worth in opening)
    assert max(opening).gap_error == 0


def test_hard_stops_when_its_clock_runs_out_or_the_answer_is_plain():
    ticks = itertools.count()
    game = huns.Game(2, 1, FROZEN)
    bot = huns.make_bot("hard", 1, seconds=3, clock=lambda: float(next(ticks)))
    bot.choose(game)
    assert bot.simulations == 2 * len(game.legal_actions())

    bot = huns.make_bot("hard", 1, iterations=1000)
    assert bot.choose(Position().play("plunder red, load 0").game) == game.parse_action("end")
    assert bot.simulations == 0
    bot.choose(last_two_turns().game)
    assert 0 < bot.simulations < 200
