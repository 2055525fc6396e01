"""Nothing that a seat is given depends on what it has not seen."""

import json
import pickle
import random

import pytest

from tablee import huns
from tablee.core.match import Move, Refused
from tablee.core.work import finish
from tests.huns.playing import WIDE_PACK, people, random_play, started
from tests.huns.positions import FROZEN, Position

SEED = 0x5EC2E7_5EC2E7


def hidden_parts(game):
    state = game._state
    return state.supply.decks, state.drawn, state.seen, state.legal


@pytest.mark.parametrize("pack", [FROZEN, WIDE_PACK], ids=["frozen", "with cards that draw"])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_views_and_public_events_name_no_card_before_it_is_played(players, pack):
    _, match, _ = started(players, SEED, pack)
    secret = {card.id for card in pack.cards(players)}
    for step in random_play(match, players, players):
        secret -= {event["card"] for event in step.events if event["type"] == "keep"}
        onlookers = [seat for seat in range(players) if seat != match.to_move]
        public = [event for event in step.events if "only" not in event]
        shown = json.dumps([public, match.view((), 0), match.view(onlookers, 0), match.legal(onlookers)])
        assert str(SEED) not in shown
        assert not secret & set(shown.replace(" ", '"').split('"'))
        assert all(event["only"] == event["seat"] for event in step.events if event["type"] == "drawn")


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_view_and_a_redeal_do_not_depend_on_where_unseen_cards_are(players):
    differed = 0
    for seed in range(4):
        game, rng = huns.Game(players, seed, WIDE_PACK if seed % 2 else FROZEN), random.Random(seed)
        while not game.is_over:
            seat = rng.randrange(players)
            other = game.redeal(seat, rng.getrandbits(30))
            differed += hidden_parts(other) != hidden_parts(game)
            assert other.view(seat) == game.view(seat)
            assert hidden_parts(other.redeal(seat, 1)) == hidden_parts(game.redeal(seat, 1))
            game.apply(rng.choice(game.legal_actions()))
    assert differed > 100


def test_a_redeal_keeps_the_cards_that_the_seat_put_under_a_deck():
    position = Position(dice="3 blue")
    _, *under = position.play("draw blue").drawn
    position.play(f"keep {position.drawn[0]}")
    tail = position.state.supply.decks[0][-2:]
    assert position.deck("blue")[-2:] == under
    for seat, kept in ((0, True), (1, False)):
        tails = [position.game.redeal(seat, seed)._state.supply.decks[0][-2:] for seed in range(20)]
        assert all(each == tail for each in tails) == kept


def test_a_redeal_does_not_tell_which_of_two_unknown_cards_was_kept():
    deals = []
    for tops in ("lasso, torch, sickle", "sickle, torch, lasso"):
        position = Position(dice="3 blue", tops=tops)
        position.state.seen[position.state.pack.card_numbers["torch"]] = 0b10
        position.play("draw blue, keep lasso")
        deals.append(position.game.redeal(1, 1)._state.supply.decks)
    assert deals[0] == deals[1]


def test_a_redeal_has_other_dice_and_no_record():
    game = huns.Game(2, SEED, FROZEN)
    rolls = set()
    for seed in range(10):
        copy = game.redeal(0, seed)
        while copy.view()["round"] < 2:
            copy.apply(copy.legal_actions()[0])
        rolls.add(str(copy.view()["dice"]))
    assert len(rolls) > 5
    with pytest.raises(ValueError, match="no record"):
        copy.record()


def test_neither_a_refusal_nor_a_bots_job_holds_a_secret():
    _, match, _ = started(2, SEED)
    colour = next(colour for colour, face in match.view((), 0)["dice"].items() if face > 1)
    match.act(Move(0, f"draw {colour}"), people(2))
    drawn = match.view([0], 0)["drawn"]
    refusals = set()
    for name in (f"keep {drawn[0]}", "keep nothing"):
        with pytest.raises(Refused) as refusal:
            match.act(Move(1, name), people(2))
        refusals.add(refusal.value.message)
    assert len(refusals) == 1
    job = pickle.dumps(match.bot_job("normal", 1))
    assert b"%x" % SEED not in job
    assert SEED.to_bytes(6, "little") not in job
    assert finish(pickle.loads(job)()) in match.legal([0])
