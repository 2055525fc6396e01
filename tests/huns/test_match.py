"""Huns as a table drives it."""

import gc
import json

import pytest

from tablee import huns
from tablee.core.match import Moment, Move, Occupant, Refused, Resign, Start
from tablee.huns.table.match import RULES
from tests.huns.playing import people, random_play, random_steps, started
from tests.huns.positions import FROZEN


def test_a_match_and_a_game_with_one_seed_play_alike():
    _, match, _ = started(3, 9)
    game = huns.Game(3, 9, FROZEN)
    for view, name, _ in random_steps(match, 3, 9):
        assert game.view(game.to_move) == {**view, "can_undo": False}
        game.apply(game.parse_action(name))
    assert (game.scores(), game.winners()) == (match.result.scores, match.result.winners)


def test_a_move_and_its_view_leave_nothing_for_the_collector():
    """A server collects only once its heap has grown, and every table then waits."""
    _, match, _ = started(4, 3)
    gc.collect()
    gc.disable()
    try:
        assert len(list(random_steps(match, 4, 3))) > 100
        assert gc.collect() < 100
    finally:
        gc.enable()


def test_a_replayed_match_has_the_same_future():
    head, match, start = started(4, 2)
    steps = [start, *random_play(match, 4, 2)]
    again = RULES.open(json.loads(json.dumps(head)))
    for step in steps[:60]:
        assert again.replay(json.loads(json.dumps(step.action))) == step.events
    for step in steps[60:]:
        assert again.act(Move(again.to_move, step.action["moves"][0]), people(4)) == step


def test_a_copy_is_independent():
    _, match, _ = started(2, 1)
    before = json.dumps(match.view([0], 0))
    list(random_steps(match.copy(), 2, 1))
    assert json.dumps(match.copy().view([0], 0)) == before


def test_a_lone_end_is_taken_for_a_bot_and_left_to_a_person():
    _, match, _ = started(2, 1)
    moment, lone = Moment(0, [Occupant(), Occupant(bot="normal")]), set()
    while match.result is None:
        legal = match.legal([match.to_move])
        if legal == ["end"]:
            lone.add(match.to_move)
        match.act(Move(match.to_move, legal[0]), moment)
    assert lone == {0}


@pytest.mark.parametrize(
    ("request_", "code"),
    [
        (Move(1, "plunder red"), "not_your_turn"),
        (Move(0, "end"), "illegal_move"),
        (Move(0, "x" * 5000), "illegal_move"),
        (Move(0, "undo"), "illegal_move"),
        (Start(), "illegal_move"),
    ],
)
def test_a_refused_request_changes_nothing(request_, code):
    _, match, _ = started(2, 1)
    before = match.copy().view([0], 0)
    with pytest.raises(Refused) as refusal:
        match.act(request_, people(2))
    assert refusal.value.code == code
    assert match.copy().view([0], 0) == before


def test_a_seat_that_resigned_plays_on_but_cannot_win():
    _, match, _ = started(3, 4)
    plain = match.copy()
    list(random_play(plain, 3, 4))
    leader = plain.result.winners[0]
    match.act(Resign(leader, False), people(3))
    list(random_play(match, 3, 4))
    assert match.result.scores == plain.result.scores
    assert match.result.winners
    assert leader not in match.result.winners


def test_a_resignation_can_end_the_game():
    _, match, _ = started(2, 1)
    match.act(Resign(0, True), people(2))
    assert (match.to_move, match.legal([0, 1]), match.result.winners) == (None, [], [1])
    assert match.view((), 0)["outcome"]["ending"]["reason"] == "resigned"


def test_options_and_seats_are_checked():
    with pytest.raises(Refused, match="no option 'target'"):
        RULES.options({"target": 3})
    with pytest.raises(Refused, match="2 to 4"):
        RULES.setup(5, {}, 0, {})
    with pytest.raises(Refused, match="lead must be"):
        RULES.options({"lead": 1})


def opened(players, options, seed, carry):
    head = RULES.setup(players, RULES.options(options), seed, carry)
    match = RULES.open(head)
    return head, match, match.act(Start(), people(players))


def test_the_first_seat_leads_unless_the_lead_is_drawn_by_lot():
    assert {opened(2, {}, seed, {"lead": 1})[1].to_move for seed in range(4)} == {0}
    assert {opened(2, {"lead": "lot"}, seed, {})[1].to_move for seed in range(4)} == {0, 1}


def test_the_lead_passes_on_at_each_rematch_with_the_starting_cube_and_the_record_replays():
    carry, leaders = {}, []
    for seed in range(2, 6):
        head, match, start = opened(3, {"lead": "lot"}, seed, carry)
        leader = match.view((), 0)["first"]
        assert (match.view((), 0)["question"]["kind"], match.to_move) == ("setup", (leader + 2) % 3)
        steps = [start, *random_play(match, 3, seed)]
        rounds = [event["first"] for step in steps for event in step.events if event["type"] == "round"]
        assert rounds == [(leader + number) % 3 for number in range(len(rounds))]
        stored = [{"action": step.action, "events": step.events} for step in steps]
        result = {"scores": match.result.scores, "winners": match.result.winners}
        again = huns.replay({**head, "steps": stored, "result": result})
        assert huns.replay(again.record()).scores() == match.result.scores
        carry = match.result.carry
        leaders.append(leader)
    assert leaders == [2, 0, 1, 2]


def test_the_first_edition_can_be_chosen():
    assert opened(2, {"pack": "standard-1"}, 0, {})[0]["pack"] == huns.standard_pack(1).to_json()
