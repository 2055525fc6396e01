"""Each card of the frozen pack, where it works and where it must not."""

import pytest

from tests.huns.positions import FROZEN, Position

COLOURS = ["blue", "red", "green", "black", "yellow"]
ANY_COLOUR = [f"colour {colour}" for colour in COLOURS]
ROOMY = ["4 blue, 4 red, 4 green", "6 black, 6 yellow"]  # one place for each cube, so no question is asked
NEARLY_FULL = ["5 red: 4 red", "5 blue"]
COVERED = set()


def covers(*cards, **more):
    """Runs the test for each card; a keyword gives one more argument for each."""
    COVERED.update(cards)
    cases = list(zip(cards, *more.values(), strict=True))
    return pytest.mark.parametrize(("card", *more), cases, ids=cards)


def holding(card, **position):
    return Position(4, cards={0: card}, **position)


def plundered(card, die, **position):
    """How many cubes the die brings."""
    colour = die.split()[1]
    return holding(card, dice=die, **position).play(f"plunder {colour}").holding[colour]


def free_gain(p):
    """How many cubes of a colour of one's choice are on offer."""
    assert p.legal == ANY_COLOUR
    return p.play("colour blue").holding["blue"]


def met(card, cards="", rival="", **position):
    others = {0: cards, 1: rival}
    with_it = Position(4, cards={**others, 0: f"{card}, {cards}"}, **position).scores[0]
    return {4: True, 0: False}[with_it - Position(4, cards=others, **position).scores[0]]


def test_no_card_is_missing():
    assert {card.id for card in FROZEN.cards(4)} == COVERED
    assert len(COVERED) == 60


def test_mercenaries_and_curses_have_their_slots():
    by_slots = {
        1: "bodyguard",
        2: "smith shaman archer",
        3: "outrider tax-collector wainwright herdsman envoy drought fog lame-horses broken-axle blizzard",
        4: "quartermaster cutpurse trader famine rust mutiny rats toll locusts",
        5: "ill-omen",
    }
    expected = {card: slots for slots, cards in by_slots.items() for card in cards.split()}
    assert {card.id: card.slots for card in FROZEN.cards(4) if card.slots} == expected


# Equipment


@covers("saddlebags")
def test_saddlebags(card):
    assert [plundered(card, f"{face} red") for face in (1, 2, 3)] == [2, 2, 3]


@covers("lasso", "sickle", "torch", "scales", colour=COLOURS[1:])
def test_one_more_cube_of_a_colour(card, colour):
    assert [plundered(card, f"2 {each}") for each in COLOURS] == [3 if each == colour else 2 for each in COLOURS]


@covers("scouts-horn")
def test_scouts_horn(card):
    assert len(holding(card, dice="2 red").play("draw red").drawn) == 4
    assert plundered(card, "2 red") == 2


@covers("felt-covers", "trader", wild=[["blue"], ["black", "yellow"]])
def test_cubes_that_fit_any_slot(card, wild):
    for colour in ("blue", "green", "black", "yellow"):
        p = holding(card, wagons={0: ["5 red", "5 red"]}).play(f"plunder {colour}")
        assert p.legal == (["load 0", "load 1"] if colour in wild else ["end"])
    p = holding(card, wagons={0: ["5 red: 4 red", "5 red"]}).play(f"plunder {wild[0]}, load 0")
    assert p.game.view(None)["seats"][0]["stash"]["horse"] == {"red": 4, wild[0]: 1}


@covers("spare-wheel", "wainwright", cubes=[1, 2])
def test_a_gain_after_dispatching(card, cubes):
    assert free_gain(holding(card, wagons={0: NEARLY_FULL}).play("plunder red, wagon 0")) == cubes
    assert holding(card, first=1, wagons={1: NEARLY_FULL}).play("plunder red, wagon 0").legal == ["end"]


@covers("third-yoke")
def test_third_yoke(card):
    p = Position(tops=card, wagons={0: NEARLY_FULL}).play("draw blue, wagon 2")
    assert len(p.loads(0)) == 3
    assert p.play("end, plunder green, load 0, end, plunder red, wagon 0").loads(0) == [{}, {}, {}]


@covers("war-drum")
def test_war_drum(card):
    assert (plundered(card, "3 red", turn=4), plundered(card, "3 red")) == (4, 3)
    assert len(holding(card, dice="2 red", turn=4).play("draw red").drawn) == 3


@covers("amulet")
def test_amulet(card):
    assert free_gain(holding(card, first=1, tops="fog").play("draw black, curse 0, accept")) == 2
    assert holding(card, first=1, tops="fog").play("draw black, curse 0, flee").legal == ["end"]


@covers("cauldron")
def test_cauldron(card):
    assert free_gain(holding(f"{card}, smith:waiting:1").play("plunder red, fill smith")) == 2
    assert free_gain(holding(f"{card}, fog:active:2").play("plunder red, fill fog")) == 2
    assert holding(f"{card}, fog").play("plunder red, fill fog").legal == ["end"]


# Raids


@covers("forge", "pasture", "barrow", "mint", colour=["blue", "green", "black", "yellow"])
def test_three_cubes_of_a_colour(card, colour):
    p = holding(card).play(f"raid {card}")
    assert (p.holding, p.reserve[colour]) == ({colour: 3}, 21)


@covers("market-day")
def test_market_day(card):
    assert free_gain(holding(card).play(f"raid {card}")) == 2


@covers("caravan")
def test_caravan(card):
    p = holding(card).play(f"raid {card}")
    for colour in ("blue", "red", "yellow"):
        assert p.holding == {colour: 1}
        p.play("load 0")
    assert "plunder red" in p.legal


@covers("night-raid")
def test_night_raid(card):
    p = holding(card, wagons={1: ["5 red: 3 red", "5 blue: 1 blue"], 3: ["5 red: 3 red", "5 red"]}).play(f"raid {card}")
    assert p.legal == ["colour blue", "colour red"]
    assert p.play("colour red").legal == ["seat 1", "seat 3"]
    assert (p.play("seat 3").holding, p.loads(3)[0], p.loads(1)[0]) == ({"red": 2}, {"red": 1}, {"red": 3})


@covers("tribute")
def test_tribute(card):
    p = holding(card, wagons={1: ["5 red: 3 red", "5 blue: 1 blue"], 3: ["5 red: 1 red", "5 red"]})
    p.play(f"raid {card}, colour red")
    assert (p.holding, p.loads(1), p.loads(3)) == ({"red": 2}, [{"red": 2}, {"blue": 1}], [{}, {}])


@covers("long-ride")
def test_long_ride(card):
    gains = [free_gain(holding(card, dispatched={0: "bow," * count}).play(f"raid {card}")) for count in (1, 3, 5)]
    assert gains == [1, 3, 4]
    assert "plunder red" in holding(card).play(f"raid {card}").legal


@covers("ambush")
def test_ambush(card):
    p = holding(card, dice="3 red, 2 green", turn=3, first=1).play(f"raid {card}")
    assert p.legal == ["colour red", "colour green"]
    assert (p.play("colour red").holding, p.game.view(None)["dice"]) == ({"red": 3}, {"red": 3, "green": 2})
    assert holding(card, dice="1 red", turn=4).play(f"plunder red, load 0, raid {card}").legal == ["end"]


@covers("siege")
def test_siege(card):
    p = holding(card, reserve="9 blue, 23 green, 9 yellow").play(f"raid {card}")
    assert p.legal == ["colour red", "colour black"]
    assert p.play("colour black").holding == {"black": 4}


@covers("ransom")
def test_ransom(card):
    camps = ["", "forge:used, mint", "forge, mint, barrow, pasture"]
    assert [free_gain(holding(f"{card}, {more}").play(f"raid {card}")) for more in camps] == [1, 3, 4]


# Mercenaries


@covers("outrider")
def test_outrider(card):
    assert free_gain(holding(card).play("plunder red, load 0")) == 1
    assert free_gain(holding(card).play("draw yellow")) == 1
    assert holding(card, dice="2 red").play("plunder red, load 0").legal == ["end"]


@covers("smith")
def test_smith(card):
    assert holding(card).play("draw yellow").holding == {"yellow": 1}
    assert holding(card).play("plunder red, load 0").legal == ["end"]


@covers("quartermaster")
def test_quartermaster(card):
    assert [plundered(card, die) for die in ("1 blue", "2 red", "3 black")] == [2, 3, 4]


@covers("cutpurse")
def test_cutpurse(card):
    wagons = {0: ROOMY, 1: ["5 red: 2 red", "5 blue"], 2: ["5 red: 2 red", "5 blue"], 3: ["5 blue: 1 blue", "5 red"]}
    p = holding(card, wagons=wagons).play("plunder red")
    assert p.legal == ["seat 1", "seat 2"]
    assert [p.play("seat 2").loads(0)[0], p.loads(1)[0], p.loads(2)[0]] == [{"red": 2}, {"red": 2}, {"red": 1}]


@covers("tax-collector")
def test_tax_collector(card):
    p = holding(card, first=1, wagons={1: NEARLY_FULL}).play("plunder red, wagon 0")
    assert (p.to_move, free_gain(p)) == (0, 1)
    assert holding(card, wagons={0: NEARLY_FULL}).play("plunder red, wagon 0").legal == ["end"]


@covers("shaman")
def test_shaman(card):
    camps = ["fog", "fog:lifted", "fog:fled"]
    assert [holding(f"{card}, {curse}").play("plunder red, load 0").holding for curse in camps] == [
        {"black": 1},
        {},
        {},
    ]


@covers("archer")
def test_archer(card):
    assert holding(f"{card}, forge", wagons={0: ROOMY}).play("raid forge").loads(0)[0] == {"blue": 3, "red": 2}


@covers("herdsman")
def test_herdsman(card):
    p = Position(cards={1: card}, wagons={0: ROOMY, 1: ROOMY})
    greens = []
    for colour in ("green", "blue", "red", "black", "yellow"):
        greens.append(p.play(f"plunder {colour}, end").loads(1)[0]["green"])
    assert greens == [1, 1, 1, 1, 2]


@covers("envoy")
def test_envoy(card):
    def after(die, first):
        return holding(card, dice=die, first=first, wagons={0: ROOMY, 1: ROOMY}).play("plunder red").loads(0)[0]

    assert [after("3 red", 1), after("2 red", 1), after("3 red", 0)] == [{"red": 1}, {}, {"red": 3}]


@covers("bodyguard")
def test_bodyguard(card):
    wagons = {1: ["5 red: 3 red", "5 red"], 2: ["5 red: 3 red", "5 red"]}
    for raid, taken in (("night-raid", 2), ("tribute", 1)):
        p = Position(4, cards={0: raid, 1: card}, wagons=wagons).play(f"raid {raid}")
        assert (p.holding, p.loads(1)[0]) == ({"red": taken}, {"red": 3})


# Curses


@covers("drought", "famine", cubes=[[1, 2, 2], [1, 1, 2]])
def test_fewer_cubes(card, cubes):
    assert [plundered(card, f"{face} red") for face in (1, 2, 3)] == cubes


@covers("fog")
def test_fog(card):
    p = holding(card, dice="3 blue", tops="lasso, torch").play("draw blue")
    assert (p.status("lasso"), p.deck("blue")[0]) == ("active", "torch")


@covers("rust", "mutiny", cubes=[[2, 2], [3, 1]])
def test_cards_switched_off(card, cubes):
    camp = f"{card}, lasso, saddlebags, quartermaster"
    assert [plundered(camp, "1 red"), plundered(f"{card}, quartermaster", "1 red")] == cubes


@covers("lame-horses")
def test_lame_horses(card):
    p = holding(f"{card}:active:2, forge")
    assert "raid forge" not in p.legal
    assert holding(f"{card}, forge").play("plunder red, load 0").legal == ["end"]
    assert "raid forge" in p.play(f"plunder red, fill {card}").legal


@covers("broken-axle")
def test_broken_axle(card):
    assert holding(card, dice="2 red").play("plunder red, load 1").loads(0) == [{}, {"red": 1}]
    p = holding(card, dice="3 red", wagons={0: ["5 red: 4 red", "5 red"]}).play("plunder red, load 0, wagon 0")
    assert (p.loads(0), p.legal) == ([{}, {}], ["end"])


@covers("blizzard")
def test_blizzard(card):
    p = holding(card, wagons={0: NEARLY_FULL})
    display = p.game.view(None)["display"]
    assert (p.play("plunder red, load 0").legal, p.loads(0), p.game.view(None)["display"]) == (
        ["end"],
        [{}, {}],
        display,
    )
    assert "wagon 3" in holding(card, wagons={0: NEARLY_FULL}, pile=0).play("plunder red, load 0").legal


@covers("rats")
def test_rats(card):
    p = holding(card, wagons={0: NEARLY_FULL}).play("draw yellow")
    assert (p.loads(0), p.reserve["red"]) == ([{"red": 3}, {}], 21)
    assert holding(card, wagons={0: NEARLY_FULL}).play("plunder blue, load 1").loads(0) == [{"red": 4}, {"blue": 1}]


@covers("toll")
def test_toll(card):
    p = Position(4, first=3, tops=card, wagons={0: NEARLY_FULL})
    p.play("draw black, curse 0, accept, end, plunder red, load 0, wagon 0")
    assert (p.to_move, free_gain(p)) == (3, 1)


@covers("locusts")
def test_locusts(card):
    for colour in COLOURS:
        places = ["return"] if colour in ("green", "yellow") else ["load 0", "load 1"]
        assert holding(card).play(f"plunder {colour}").legal == [*places, f"fill {card}"]


@covers("ill-omen")
def test_ill_omen(card):
    assert [met("sword-of-mars", f"forge, {card}:{status}") for status in ("active", "lifted")] == [False, True]


# Treasures


@covers("sapphire", "garnet", "jade", "onyx", colour=COLOURS[:4])
def test_most_cubes_of_a_colour(card, colour):
    mine = {"bow": f"2 {colour}", "sun": f"1 {colour}"}
    rivals = [{"yurt": f"{count} {colour}, 9 yellow"} for count in (2, 3, 4)]
    assert [met(card, stash={0: mine, 2: theirs}) for theirs in rivals] == [True, True, False]
    assert not met(card, wagons={0: [f"5 {colour}: 4 {colour}", "5 red"]})


@covers(
    "golden-cup",
    "mosaic",
    "four-winds",
    "hoard",
    enough=[
        {"bow": "3 yellow", "sun": "2 yellow"},
        {"bow": "2 blue, 2 red, 1 green", "sun": "1 green, 2 black, 2 yellow"},
        {"bow": "1 red", "sun": "1 red", "yurt": "1 red"},
        {"yurt": "6 red, 4 blue"},
    ],
    short=[
        {"bow": "4 yellow, 5 red"},
        {"bow": "5 blue, 5 red, 5 green", "sun": "1 black, 5 yellow"},
        {"bow": "5 red, 5 blue", "sun": "5 green"},
        {"yurt": "9 red", "sun": "9 blue"},
    ],
)
def test_a_stash_to_reach(card, enough, short):
    assert met(card, stash={0: enough})
    assert not met(card, stash={0: short, 1: enough})


@covers("warlords-helm")
def test_warlords_helm(card):
    assert met(card, "smith", rival="archer, trader:waiting")
    assert not met(card, "smith, trader:waiting", rival="archer, shaman")
    assert not met(card, "smith:waiting")


@covers("sword-of-mars")
def test_sword_of_mars(card):
    assert met(card, "forge:used", rival="mint")
    assert not met(card, "forge", rival="mint:used, barrow")
    assert not met(card)


@covers("clear-sky")
def test_clear_sky(card):
    assert [met(card, curse) for curse in ("", "fog:lifted", "fog", "fog:fled")] == [True, True, False, False]


@covers("armoury")
def test_armoury(card):
    assert met(card, "lasso, torch, sickle, rust")
    assert not met(card, "lasso, torch, forge")
