"""A card's verdict: whole trials of cards whose faults are known, then the statistics on made-up trials."""

import random
from itertools import islice

import pytest

from tablee import huns
from tablee.core.work import finish
from tablee.huns.engine._trial import Outcome, play_trial
from tablee.lab import Study, Tally, needs_trial, try_card, verdict_on
from tablee.lab._study import MOST_TRIALS

STANDARD = huns.standard_pack().to_json()
(SMITH,) = (row for row in STANDARD["cards"] if row["id"] == "smith")
NEVER = "at-least 30 wagons"


def card(deck, effects="", **cells):
    return {"deck": deck, "effects": effects, **cells}


def study_of(row, players=2, others=STANDARD["cards"]):
    return Study(huns.Pack({**STANDARD, "cards": [*others, {**row, "id": "mine", "en": "Mine"}]}), players)


def judged(study, id="mine", at_most=MOST_TRIALS):
    tally = Tally()
    for _ in range(at_most):
        if needs_trial(study, id, tally):
            finish(try_card(study, id, tally))
    return verdict_on(study, id, tally)


@pytest.mark.parametrize(
    ("row", "players", "verdict", "why"),
    [
        (card("treasure", condition="at-least 20 treasures"), 4, "weak", "never scored"),
        (card("treasure", "lose-points 2"), 2, "weak", "less than the same card with no text"),
        (card("treasure", "points 20"), 3, "strong", "more than an ordinary card"),
        (card("curse", "lose-points 20", slots=12), 4, "strong", "always flee"),
        (card("curse", "no-load blue red green black yellow", slots=12), 2, "strong", "always flee"),
        (card("curse", "gain 3 any", slots=3, trigger="turn-start"), 3, "weak", "better off"),
        (card("curse", "lose 1", slots=3, trigger="after-draw", condition=NEVER), 2, "weak", "never did anything"),
        (card("equipment", "gain 3 any", trigger="after-plunder", condition=NEVER), 2, "weak", "never did anything"),
        (card("equipment", "gain 3 any", trigger="turn-start"), 2, "strong", "more than an ordinary card"),
        (card("raid", "lose 2"), 2, "weak", "never did anything"),
        (card("mercenary", "lose 1", slots=1, trigger="use"), 2, "weak", "next to nothing"),
    ],
)
def test_a_gross_fault_shows_in_a_few_trials_with_its_reason(row, players, verdict, why):
    found = judged(study_of(row, players), at_most=20)
    assert (found["verdict"], found["sure"]) == (verdict, False)
    assert why in found["why"]["en"]
    assert found["why"]["fr"] != found["why"]["en"]


@pytest.mark.slow
@pytest.mark.parametrize(("row", "players"), [(SMITH, 4), (card("raid", "gain 3 any, reroll"), 2)])
def test_a_standard_cards_copy_and_a_card_like_its_deck_end_on_fair(row, players):
    found = judged(study_of(row, players))
    assert (found["verdict"], found["sure"]) == ("fair", True)


@pytest.mark.parametrize("deck", ["equipment", "raid", "mercenary", "curse", "treasure"])
def test_a_card_that_is_alone_in_its_deck_has_an_answer(deck):
    row = next(row for row in STANDARD["cards"] if row["deck"] == deck)
    found = judged(study_of(row, others=[row for row in STANDARD["cards"] if row["deck"] != deck]), at_most=3)
    assert (found["trials"], found["value"]) == (3, 0)


def test_a_trial_measures_a_known_gain_and_tries_each_peer_in_turn():
    pack = study_of(card("treasure", "points 7")).played
    outcomes = [finish(play_trial(pack, 2, "mine", number)) for number in range(10)]
    assert {(each.over_blank, each.acted) for each in outcomes} == {(7, True)}
    assert len({each.peer for each in outcomes} - {"mine"}) == 10


def test_a_trial_that_is_cut_counts_for_nothing_and_is_played_again():
    study, tally = study_of(SMITH), Tally()
    assert len(list(islice(try_card(study, "mine", tally), 100))) == 100
    finish(try_card(study, "mine", tally))
    assert verdict_on(study, "mine", tally) == judged(study, at_most=1)


def made_up(monkeypatch, seed, over_blank, over_peer, wild=(), fled=0, spared=0):
    """The verdict on a card whose true worth is known, in trials as noisy as real ones."""
    study, rng = Study(players=2), random.Random(seed)
    peers = [each.id for each in study.pack.cards(2) if each.deck == "red" and each.id != "mint"]

    def trial(_pack, _players, _card, number):
        yield
        peer = peers[number % len(peers)]
        gains = rng.gauss(over_blank, 5.5), rng.gauss(over_peer - 20 * (peer in wild), 6)
        return Outcome(*gains, peer, True, rng.random() < fled, rng.gauss(spared, 6) if fled else 0)

    monkeypatch.setattr("tablee.lab._one_card.play_trial", trial)
    tally = Tally()
    while needs_trial(study, "mint", tally):
        finish(try_card(study, "mint", tally))
    return verdict_on(study, "mint", tally)


@pytest.mark.parametrize(
    ("over_blank", "over_peer", "reason"),
    [(0, -1.5, "blank"), (0.5, -1, "within"), (2.5, 1, "within"), (4, 2.5, "above"), (1, -3, "below")],
)
def test_luck_seldom_misleads_although_the_trials_stop_early(monkeypatch, over_blank, over_peer, reason):
    found = [made_up(monkeypatch, seed, over_blank, over_peer) for seed in range(30)]
    assert sum(each["reason"] == reason for each in found) >= 28
    assert all(each["sure"] for each in found)


def test_a_card_on_the_very_edge_still_ends_on_an_answer(monkeypatch):
    assert all(made_up(monkeypatch, seed, 0.17, 2)["sure"] for seed in range(5))


def test_two_monsters_in_a_deck_do_not_make_its_other_cards_weak(monkeypatch):
    assert made_up(monkeypatch, 1, 1.5, 0, wild=("forge", "ambush"))["verdict"] == "fair"


@pytest.mark.parametrize(
    ("fled", "spared", "verdict"), [(1, 0.5, "strong"), (0.97, 4, "strong"), (0.99, 0.5, "fair"), (0.6, 4, "fair")]
)
def test_a_curse_is_too_strong_if_always_fled_or_nearly_and_rightly(monkeypatch, fled, spared, verdict):
    assert made_up(monkeypatch, 1, 2, 0, fled=fled, spared=spared)["verdict"] == verdict


@pytest.mark.parametrize(("fled", "over_blank", "verdict"), [(0, 0, "weak"), (0.05, 0, "fair"), (0.05, -2, "weak")])
def test_a_curse_that_some_flee_is_no_blank_unless_it_helps(monkeypatch, fled, over_blank, verdict):
    assert made_up(monkeypatch, 1, over_blank, 0, fled=fled)["verdict"] == verdict
