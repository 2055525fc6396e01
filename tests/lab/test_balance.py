"""The balance lab, on packs whose faults are known."""

import json
import pickle
import random
import tomllib
from functools import cache
from pathlib import Path

import pytest
from click.testing import CliRunner

from tablee import huns
from tablee.cli import main
from tablee.huns.engine import Probe
from tablee.huns.rules import codes as c
from tablee.lab import Study, Tally, html_report, measure_balance, on_processes
from tablee.lab._statistics import mean
from tablee.lab._strategies import allowed

FROZEN_FILE = Path(__file__).parent.parent / "huns" / "frozen.toml"
FROZEN = huns.load_pack(FROZEN_FILE)


def here(job, count):
    return map(job, range(count))


def small(**settings):
    return Study(
        **{"pack": FROZEN, "players": 2, "games": 120, "seed": 5, "experiments": 1, "judge": "normal", **settings}
    )


@cache
def result_of_small():
    return measure_balance(small(), here)


def treasure(name, condition):
    return {"id": name, "en": name, "deck": "treasure", "condition": condition}


def curse(name):
    return {"id": name, "en": name, "deck": "curse", "slots": 12, "effects": "lose-points 9"}


def with_deck(deck, rows):
    data = tomllib.loads(FROZEN_FILE.read_text(encoding="utf-8"))
    return huns.Pack({**data, "cards": [row for row in data["cards"] if row["deck"] != deck] + rows})


@pytest.fixture
def no_trials(monkeypatch):
    """For tests of the card games, which would else wait for a verdict on each card of the pack."""
    monkeypatch.setattr(Study, "trials", 0)


def raids_studied(**odd_ones):
    """Raids are drawn more than any other deck, so that a few games say much about them."""
    effects = {f"plain-{number}": "gain 3 any" for number in range(6)} | odd_ones
    rows = [{"id": name, "en": name, "deck": "raid", "effects": effect} for name, effect in effects.items()]
    result = measure_balance(small(pack=with_deck("raid", rows), games=1, card_games=1200), here)
    return {card["id"]: card for card in result["cards"] if card["deck"] == "red"}


def test_it_catches_an_overpowered_card(no_trials):
    cards = raids_studied(planted=", ".join(["gain 3 any"] * 5))
    assert max(cards, key=lambda name: cards[name]["effect"]["win"]["value"]) == "planted"
    assert cards["planted"]["effect"]["lead"]["low"] > 3
    assert cards["planted"]["kept_of_three"]["value"] > 0.9


def test_it_catches_a_useless_card_although_no_bot_keeps_it(no_trials):
    rich = {f"plain-{number}": ", ".join(["gain 3 any"] * 3) for number in range(6)}
    cards = raids_studied(**rich, planted="gain 1 any per fled")
    assert min(cards, key=lambda name: cards[name]["effect"]["lead"]["value"]) == "planted"
    assert cards["planted"]["effect"]["lead"]["high"] < 0
    assert cards["planted"]["kept_of_three"]["value"] < 0.1


def test_identical_cards_show_no_difference(no_trials):
    cards = raids_studied(twin="gain 1 red", double="gain 1 red")
    twin, double = cards["twin"], cards["double"]
    for one, other in [
        (twin["kept"], double["kept"]),
        *zip(*(x["effect"].values() for x in (twin, double)), strict=True),
    ]:
        assert one["low"] <= other["high"]
        assert other["low"] <= one["high"]
    assert twin["effect"]["win"]["samples"] > 50


def test_copies_are_judged_as_one_card(monkeypatch):
    monkeypatch.setattr(Study, "card_ids", ["planted"])
    rows = [{"en": f"plain-{number}", "deck": "raid", "effects": "gain 2 any"} for number in range(7)]
    rows.append({"en": "Planted", "deck": "raid", "effects": "gain 6 any, gain 6 any", "copies": 3})
    pack = with_deck("raid", rows)
    result = measure_balance(small(pack=pack, games=1, card_games=400), here)
    copies = [card for card in result["cards"] if card["id"].startswith("planted")]
    assert [(card["verdict"], card["effect"]) for card in copies] == [("strong", copies[0]["effect"])] * 3
    assert html_report(result, pack).count("Planted</b> ×3") == 1


def test_the_coin_measures_a_known_difference(no_trials):
    """Treasures that change nothing but their own points: one is worth 6 more than the others."""
    rows = [{"en": f"plain-{number}", "deck": "treasure", "effects": "points 1"} for number in range(9)]
    rows.append({"en": "Crown", "deck": "treasure", "effects": "points 7"})
    pack = with_deck("treasure", rows).without(["ill-omen"])
    result = measure_balance(small(pack=pack, games=1, card_games=1500), here)
    (lead,) = [card["effect"]["lead"] for card in result["cards"] if card["id"] == "crown"]
    assert 3 < lead["low"] < lead["high"] < 12


@pytest.mark.parametrize(
    ("settings", "judge", "games"),
    [
        ({}, "hard", 600),
        ({"games": 30}, "hard", 10),
        ({"experiments": 0}, "normal", 0),
        ({"bot": "easy"}, "easy", 4000),
        ({"judge": "normal"}, "normal", 4000),
        ({"card_games": 5000}, "hard", 5000),
    ],
)
def test_the_judge_searches_by_default(settings, judge, games):
    assert (Study(**settings).judging, Study(**settings).judged) == (judge, games)


@pytest.mark.parametrize(
    ("settings", "trials"),
    [
        ({}, 4000),
        ({"games": 1000, "card_games": 300}, 4000),
        ({"games": 150}, 600),
        ({"games": 50}, 0),
        ({"games": 1, "card_games": 500}, 1000),
        ({"experiments": 0}, 0),
        ({"card_games": 0}, 0),
    ],
)
def test_a_cards_trials_grow_with_the_study(settings, trials):
    assert Study(**settings).trials == trials


def test_results_depend_on_neither_the_workers_nor_the_order_of_chunks():
    def backwards(job, count):
        return [pickle.loads(pickle.dumps(job(chunk))) for chunk in reversed(range(count))]

    assert measure_balance(small(), on_processes(2)) == result_of_small()
    assert measure_balance(small(), backwards) == result_of_small()


def test_the_seed_sets_the_games_also_for_a_bot_that_searches():
    first, again, other = (
        measure_balance(small(games=1, experiments=0, bot="hard", judge="hard", iterations=4, seed=seed), here)
        for seed in (1, 1, 2)
    )
    assert first == again
    assert first["cards"] != other["cards"]
    assert first["settings"]["iterations"] == 4


def test_a_lost_chunk_is_an_error():
    with pytest.raises(RuntimeError, match="50 games of 60"):
        measure_balance(small(games=60, experiments=0), lambda job, count: [job(0)])


def test_the_figures_add_up():
    result = result_of_small()
    assert sum(seat["wins"]["value"] for seat in result["seats"]) == pytest.approx(1, abs=1e-4)
    assert sum(ending["share"] for ending in result["endings"]) == pytest.approx(1)
    assert sum(bar["count"] for bar in result["scores"]["histogram"]) == 240
    dice = sum(deck["draws"] + deck["plunders"] for deck in result["decks"])
    assert dice == pytest.approx(5 * result["rounds"]["mean"], abs=1e-3)
    threes = [card["kept_of_three"] for card in result["cards"]]
    kept = sum(each["value"] * each["samples"] for each in threes if each["samples"])
    assert 3 * kept == pytest.approx(sum(each["samples"] for each in threes), rel=1e-3)
    assert sum(each["wins"]["samples"] for each in result["strategies"]) == 120


def test_seats_are_also_measured_in_the_games_that_gave_each_as_many_turns():
    result = result_of_small()
    even = sum(bar["count"] for bar in result["rounds"]["histogram"] if bar["value"] % 2 == 0)
    wins = [seat["wins_in_even_games"] for seat in result["seats"]]
    assert [each["samples"] for each in wins] == [even, even]
    assert sum(each["value"] for each in wins) == pytest.approx(1, abs=1e-4)


def test_one_track_play_loses_and_a_deck_is_worth_what_shunning_it_costs():
    result = result_of_small()
    strategies = {each["name"]: each["change"]["lead"]["value"] for each in result["strategies"]}
    assert strategies["never-draw"] < -5
    assert strategies["always-draw"] < -5
    assert result["decks"][1]["worth"]["lead"]["value"] == -strategies["never-raid"] > 0


def test_a_target_is_met_missed_or_left_open():
    passed = {check["name"]: check["passed"] for check in result_of_small()["checks"]}
    assert (passed["length"], passed["decks"]) == (True, None)
    pack = with_deck("curse", [curse(f"nap-{n}") for n in range(9)])
    idle = measure_balance(small(pack=pack, bot="easy", experiments=0), here)
    assert [each["found"] for each in idle["checks"] if each["name"] == "curses" and each["passed"] is False] == [
        "fled 100.0%"
    ]
    assert "seat 1" in next(each["found"] for each in idle["checks"] if each["name"] == "seats")


def test_a_strategy_gives_way_when_it_leaves_no_die():
    probe = Probe(huns.Game(2))
    raid, other = map(probe.game.parse_action, ("raid forge", "plunder red as blue"))
    assert allowed("always-raid", [c.DRAW, c.DRAW + 1, c.PLUNDER, raid, other], probe) == [c.DRAW + 1, raid]
    assert allowed("always-draw", [c.PLUNDER, raid], probe) == [c.PLUNDER, raid]


def test_intervals_cover_the_truth_95_times_in_100():
    rng = random.Random(1)
    covered = 0
    for _ in range(1000):
        tally = Tally()
        for difference in rng.choices([-1, 0, 1], [1, 4, 1], k=60):
            tally.measure(("x",), difference)
        estimate = mean(tally.sample(("x",)))
        covered += estimate["low"] <= 0 <= estimate["high"]
    assert 930 <= covered <= 970


def test_the_command_prints_the_same_result_as_json():
    options = "--games 120 --players 2 --seed 5 --experiments 1 --judge normal --workers 1 --json"
    run = CliRunner().invoke(main, ["huns", "balance", "--pack", str(FROZEN_FILE), *options.split()])
    assert json.loads(run.stdout) == result_of_small()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--players 5", "players must be from 2 to 4"),
        ("--games 0", "games must be from 1"),
        ("--seed -1", "seed must be from 0"),
        ("--iterations 0", "iterations must be from 1"),
        ("--experiments 101", "experiments must be from 0 to 100"),
        ("--bot expert", "no bot level is named 'expert'"),
        ("--judge expert", "no bot level is named 'expert'"),
        ("--card-games -1", "card games must be from 0"),
        ("--pack missing.toml", "missing.toml"),
    ],
)
def test_a_mistake_gets_one_clear_message(options, message):
    run = CliRunner().invoke(main, ["huns", "balance", "--json", *options.split()])
    assert isinstance(run.exception, SystemExit)
    assert run.exit_code != 0
    assert message in run.stderr
