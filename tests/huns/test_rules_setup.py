from collections import Counter

import pytest

from tablee import huns
from tests.huns.positions import FROZEN

COLOURS = ["blue", "red", "green", "black", "yellow"]


def names(game):
    return [game.action_name(action) for action in game.legal_actions()]


def take_starting_cube(game, colour):
    game.apply(game.parse_action(f"colour {colour}"))
    if names(game)[0].startswith("load"):
        game.apply(game.legal_actions()[0])


def on_wagons(view, seat):
    return sum((Counter(wagon["cubes"]) for wagon in view["seats"][seat]["wagons"]), Counter())


@pytest.mark.parametrize(("players", "cards", "cubes"), [(2, 10, 20), (3, 11, 22), (4, 12, 24)])
def test_decks_and_reserve_grow_with_the_players(players, cards, cubes):
    view = huns.Game(players, 1, FROZEN).view(None)
    assert view["decks"] == dict.fromkeys(COLOURS, cards)
    assert view["reserve"] == dict.fromkeys(COLOURS, cubes)


def test_marked_cards_join_at_three_and_four_players():
    two, three, four = ({card.id for card in FROZEN.cards(players)} for players in (2, 3, 4))
    assert three - two == {"amulet", "siege", "envoy", "locusts", "clear-sky"}
    assert four - three == {"cauldron", "ransom", "bodyguard", "ill-omen", "armoury"}


@pytest.mark.parametrize("players", [2, 3, 4])
def test_four_wagons_are_shown_and_two_dealt_to_each(players):
    view = huns.Game(players, 1, FROZEN).view(None)
    assert [len(seat["wagons"]) for seat in view["seats"]] == [2] * players
    assert (len(view["display"]), view["pile"]) == (4, 28 - 2 * players)


def test_wagons_and_decks_are_shuffled():
    displays, drawn = set(), set()
    for seed in range(60):
        game = huns.Game(2, seed, FROZEN)
        displays.add(str(game.view(None)["display"]))
        game.apply(game.parse_action("draw yellow"))
        drawn.update(game.view(0)["drawn"])
    assert (len(displays), len(drawn)) == (60, 10)


def test_two_players_start_with_no_cube():
    view = huns.Game(2, 1, FROZEN).view(None)
    assert (view["round"], view["to_move"], len(view["dice"])) == (1, 0, 5)
    assert not on_wagons(view, 0) + on_wagons(view, 1)


def test_the_third_player_places_one_cube_before_the_first_roll():
    game = huns.Game(3, 1, FROZEN)
    view = game.view(None)
    assert (view["round"], view["to_move"], view["dice"]) == (0, 2, {})
    assert names(game) == [f"colour {colour}" for colour in COLOURS]
    colour = next(iter(view["seats"][2]["wagons"][0]["slots"]))
    take_starting_cube(game, colour)
    view = game.view(None)
    assert (view["round"], view["to_move"], view["reserve"][colour]) == (1, 0, 21)
    assert on_wagons(view, 2) == {colour: 1}


def test_the_fourth_player_places_two_cubes_of_different_colours():
    game = huns.Game(4, 1, FROZEN)
    first, second, *_ = game.view(None)["seats"][3]["wagons"][0]["slots"]
    take_starting_cube(game, first)
    assert (game.to_move, len(names(game))) == (3, 5)
    take_starting_cube(game, first)
    assert names(game) == [f"colour {colour}" for colour in COLOURS if colour != first]
    take_starting_cube(game, second)
    view = game.view(None)
    assert (view["round"], on_wagons(view, 3)) == (1, {first: 1, second: 1})


@pytest.mark.parametrize("players", [0, 1, 5])
def test_other_player_counts_are_refused(players):
    with pytest.raises(ValueError, match="2 to 4 players"):
        huns.Game(players)


def test_the_pack_has_eight_different_wagons_of_each_symbol():
    assert len(FROZEN.wagons) == len(set(FROZEN.wagons)) == 32
    assert Counter(wagon.symbol for wagon in FROZEN.wagons) == {"horse": 8, "bow": 8, "yurt": 8, "sun": 8}


def test_each_wagon_has_five_slots_in_two_or_three_colours():
    assert {sum(wagon.slots) for wagon in FROZEN.wagons} == {5}
    assert {sum(map(bool, wagon.slots)) for wagon in FROZEN.wagons} == {2, 3}


def test_each_colour_has_eight_slots_on_each_symbol():
    slots = Counter()
    for wagon in FROZEN.wagons:
        slots.update({(wagon.symbol, colour): count for colour, count in zip(COLOURS, wagon.slots, strict=True)})
    assert list(slots.values()) == [8] * 20
