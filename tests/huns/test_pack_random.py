"""Whatever a valid pack holds, its games end, lose nothing, keep their secrets and replay."""

import json
import re
from collections import Counter

import pytest

from tablee import huns
from tablee.huns.rules.codes import size
from tablee.huns.words import CONDITIONS, EFFECTS, TRIGGERS
from tablee.huns.words.kinds import Scoring
from tests.huns.playing import random_steps, started
from tests.huns.random_packs import random_pack
from tests.huns.test_random_play import COLOURS, check_secrets, rules_score

MAX_DECISIONS = 20_000


def check_totals(game):
    state, pack, players = game._state, game.pack, game.players
    supply, camps = state.supply, state.camps
    cubes = sum(supply.reserve) + state.hand + sum(map(size, state.laid))
    cubes += sum(sum(camp.stash) + sum(map(size, camp.loads)) for camp in camps)
    assert cubes == 5 * (16 + 2 * players)
    assert min(supply.reserve) >= 0
    cards = {*state.drawn, *(card for heap in (*supply.decks, *(camp.cards for camp in camps)) for card in heap)}
    assert len(cards | {state.curse} - {-1}) == len(pack.cards(players))
    wagons = sum(len(camp.wagons) + len(camp.dispatched) for camp in camps)
    assert wagons + len(supply.pile) + len(supply.display) == len(pack.wagons)


def check_view(view, players, pack):
    """A curse that is being passed on carries its cubes, and has no place in a view."""
    has_own_points = any(isinstance(each, Scoring) for card in pack.cards(players) for each in card.effects)
    cubes = Counter(view["reserve"]) + Counter(view["holding"])
    for camp in view["seats"]:
        for heap in (*camp["stash"].values(), *(thing["cubes"] for thing in camp["wagons"] + camp["cards"])):
            cubes.update(heap)
        assert all(sum(wagon["cubes"].values()) < sum(wagon["slots"].values()) for wagon in camp["wagons"])
        assert camp["score"]["total"] == sum(line["points"] for line in camp["score"]["lines"])
        assert has_own_points or camp["score"]["total"] == rules_score(camp, players)
    assert view["curse"] or cubes == dict.fromkeys(COLOURS, 16 + 2 * players)


def play(pack, players, seed, level):
    game, bot = (
        huns.Game(players, 10**12 + seed, pack),
        huns.make_bot(level, seed=seed, **{"iterations": 2} if level == "hard" else {}),
    )
    for _ in range(MAX_DECISIONS):
        check_totals(game)
        if game.is_over:
            break
        game.apply(bot.choose(game))
    view = game.view(None)
    assert view["over"]
    assert view["round"] == 50 or not all(view[key].get(colour) for key in ("reserve", "decks") for colour in COLOURS)
    check_view(view, players, pack)
    check_secrets(game)
    return game


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(60))
def test_games_end_and_lose_nothing(seed):
    pack = random_pack(seed)
    for players in (2, 3, 4):
        play(pack, players, seed, "random")
    game = play(pack, 2 + seed % 3, seed, "normal")
    assert huns.replay(json.loads(json.dumps(game.record()))).view(None) == game.view(None)
    for card in game.material()["cards"]:
        assert all(card["names"].values())
        assert all(
            re.fullmatch(r"[A-ZÉ][\w’ ,;.()-]+\.", text) and "None" not in text for text in card["text"].values()
        )


@pytest.mark.slow
@pytest.mark.parametrize("level", ["easy", "hard"])
@pytest.mark.parametrize("seed", range(100, 103))
def test_the_other_bots_play_any_pack(seed, level):
    play(random_pack(seed), 2 + seed % 3, seed, level)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(200, 230))
def test_each_view_at_a_table_adds_up_and_previews_every_move(seed):
    players = 2 + seed % 3
    pack = random_pack(seed)
    _, match, _ = started(players, seed, pack)
    for view, name, _ in random_steps(match, players, seed):
        check_view(view, players, pack)
        previewed = {preview["action"] for preview in view["previews"]}
        assert name in previewed
        assert not previewed & {each["action"] for each in view["unavailable"]}


@pytest.mark.slow
def test_the_random_packs_use_every_word():
    cards = [card for seed in range(60) for card in random_pack(seed).cards(4)]
    assert {card.trigger for card in cards} == set(TRIGGERS)
    assert {each.id for card in cards for each in card.effects} == set(EFFECTS)
    assert {each.id for card in cards for each in card.conditions} == set(CONDITIONS)


@pytest.mark.slow
@pytest.mark.parametrize("format", ["toml", "csv", "xlsx"])
@pytest.mark.parametrize("seed", range(12))
def test_a_round_trip_loses_nothing(seed, format):
    pack = random_pack(seed)
    again = huns.read_pack(huns.pack_bytes(pack, format), f"pack.{format}")
    assert json.dumps(again.to_json()) == json.dumps(pack.to_json())
