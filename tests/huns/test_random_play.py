"""What must hold in any game: the cheap checks at every step, the costly ones at every step of a few games."""

import json
import random
import re
from collections import Counter

import pytest

from tablee import huns
from tablee.huns.rules.codes import ASK_VICTIM, size
from tests.huns.positions import FROZEN

GAMES = 1000
CLOSELY_WATCHED = 3
COLOURS = ["blue", "red", "green", "black", "yellow"]


def steps(game, seed):
    """Plays at random to the end, pausing before the first action and after each."""
    rng = random.Random(seed)
    yield
    while not game.is_over:
        game.apply(rng.choice(game.legal_actions()))
        yield


def check_totals(game):
    state, players = game._state, game.players
    supply = state.supply
    cubes = sum(supply.reserve) + state.hand + sum(map(size, filter(None, state.laid)))
    cards = sum(map(len, supply.decks)) + len(state.drawn)
    wagons = len(supply.pile) + len(supply.display)
    for camp in state.camps:
        cubes += sum(camp.stash) + sum(map(size, camp.loads))
        cards += len(camp.cards)
        wagons += len(camp.wagons) + len(camp.dispatched)
    if state.ask == ASK_VICTIM:  # the curse is between camps
        cards += 1
    assert (cubes, cards, wagons) == (5 * (16 + 2 * players), 5 * (8 + players), 32)
    assert min(supply.reserve) >= 0


def check_table(game):
    view = game.view(None)
    cubes = Counter(view["reserve"]) + Counter(view["holding"])
    for camp in view["seats"]:
        for heap in (*camp["stash"].values(), *(thing["cubes"] for thing in camp["wagons"] + camp["cards"])):
            cubes.update(heap)
        assert all(sum(wagon["cubes"].values()) < 5 for wagon in camp["wagons"])
        assert sum(sum(zone.values()) for zone in camp["stash"].values()) == 5 * len(camp["dispatched"])
    assert cubes == dict.fromkeys(COLOURS, 16 + 2 * game.players)
    played = [card["id"] for camp in view["seats"] for card in camp["cards"]]
    assert len(played) == len(set(played))
    assert len(view["display"]) == 4 or view["pile"] == 0


def check_secrets(game):
    """No view names a card that is in a deck or in another seat's hand."""
    state = game._state
    in_decks = {state.pack.cards[card].id for deck in state.supply.decks for card in deck}
    drawn = {state.pack.cards[card].id for card in state.drawn}
    for seat in (None, *range(game.players)):
        words = set(re.findall(r"[\w-]+", json.dumps(game.view(seat))))
        assert not words & in_decks
        assert words & drawn == (drawn if seat == game.to_move else set())
        assert str(game._seed) not in words


def rules_score(camp, players):
    cards = Counter((card["deck"], card["status"]) for card in camp["cards"])
    symbols = Counter(camp["dispatched"])
    raids = sum(cards["red", status] for status in ("ready", "active", "used"))
    ones = raids + cards["green", "active"] - cards["green", "waiting"]
    big = cards["yellow", "met"] + len(camp["dispatched"]) - cards["black", "fled"]
    return ones + players * big + max([len(symbols), *symbols.values()])


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 3, 4])
def test_nothing_is_lost_someone_can_move_and_every_game_ends_by_the_rules(players):
    played = set()
    for seed in range(GAMES):
        game = huns.Game(players, seed, FROZEN)
        for _ in steps(game, seed):
            check_totals(game)
            legal = game.legal_actions()
            assert legal == sorted(set(legal))
            assert game.is_over or (legal and game.to_move in range(players))
        check_table(game)
        view = game.view(None)
        assert not view["dice"]
        assert not all(view[supply].get(colour) for supply in ("reserve", "decks") for colour in COLOURS)
        scores = [rules_score(camp, players) for camp in view["seats"]]
        assert game.scores() == scores
        assert game.winners() == [seat for seat in range(players) if scores[seat] == max(scores)]
        played.update(card["id"] for camp in view["seats"] for card in camp["cards"])
    assert played == {card.id for card in FROZEN.cards(players)}


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 3, 4])
def test_views_add_up_and_hold_no_secret(players):
    for seed in range(10**12, 10**12 + CLOSELY_WATCHED):
        game = huns.Game(players, seed, FROZEN)
        for _ in steps(game, seed):
            check_table(game)
            check_secrets(game)
            assert all(game.parse_action(game.action_name(action)) == action for action in game.legal_actions())


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_clone_never_changes_with_its_original_and_has_the_same_future(players):
    for seed in range(CLOSELY_WATCHED):
        game, rng = huns.Game(players, seed, FROZEN), random.Random(seed)
        while not game.is_over:
            clone, before = game.clone(), game.view(game.to_move)
            action = rng.choice(game.legal_actions())
            game.apply(action)
            assert clone.view(clone.to_move) == before
            clone.apply(action)
            assert clone.view(clone.to_move) == game.view(game.to_move)
            game = clone


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_record_replays_to_the_same_state(players):
    for seed in range(CLOSELY_WATCHED):
        game = huns.Game(players, seed, FROZEN)
        for step, _ in enumerate(steps(game, seed)):
            if step % 60 == seed or game.is_over:
                again = huns.replay(json.loads(json.dumps(game.record())))
                assert again.view(game.to_move) == game.view(game.to_move)
