"""The coach's hints, its reasons and its review, with no server."""

import random

import pytest

from tablee import huns
from tablee.core.match import Move, Refused
from tablee.core.work import finish
from tablee.huns import coach
from tablee.huns.coach import _review
from tablee.huns.coach._analysis import analyse
from tablee.huns.coach._facts import Facts
from tablee.huns.views.foresight import settled_scores
from tests.huns.playing import ODD_PACK, people, started
from tests.huns.positions import FROZEN, Position

NEARLY_FULL = ["bow 3 red, 2 blue: 2 blue", "5 green"]


def merits(position, name):
    return Facts(position.state).merits(position.game.parse_action(name))


def flaws(position, name):
    return Facts(position.state).flaws(position.game.parse_action(name))


def follow(work):
    """The review, and the progress that was told on the way."""
    told = []
    try:
        while True:
            told.append(next(work))
    except StopIteration as end:
        return end.value, [each for each in told if each is not None]


def test_a_hint_takes_the_die_that_wins_and_says_why():
    p = Position(dice="3 red", turn=4, wagons={0: NEARLY_FULL}, reserve="3 red", dispatched={0: "sun"})
    hint = finish(coach.hint(p.game, 1, 40, None))
    assert hint["move"]["action"] == "plunder red"
    assert hint["merits"] == [{"kind": "ends_ahead", "count": 6}, {"kind": "dispatches", "symbol": "bow", "count": 3}]
    assert hint["runner_up"]["action"] == "draw red"
    assert finish(_review._confirm(_review.Decision(2, 0, p.game, p.game.parse_action("plunder red")), 12)) is None


def test_a_hint_claims_no_margin_between_equal_moves():
    p = Position(dice="1 red", turn=4, wagons={0: ["5 red", "5 red"]}, reserve="0 blue").play("plunder red")
    assert finish(coach.hint(p.game, 1, 10, None))["margin"] is None


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 4])
def test_a_hint_does_not_change_with_hidden_cards_or_dice_to_come(players):
    game, rng, differed = huns.Game(players, 5, FROZEN), random.Random(5), 0
    for step in range(130):
        if step % 9 == 0 and len(game.legal_actions()) > 1:
            other = game.redeal(game.to_move, step)
            differed += other._state.supply.decks != game._state.supply.decks
            assert finish(coach.hint(other, 7, 3, None)) == finish(coach.hint(game, 7, 3, None))
        game.apply(rng.choice(game.legal_actions()))
    assert differed > 2


def test_reasons_are_facts_of_the_position():
    p = Position(dice="3 red, 2 blue, 2 green", wagons={0: NEARLY_FULL, 1: ["2 green", "5 black"]})
    assert merits(p, "plunder red") == [{"kind": "dispatches", "symbol": "bow", "count": 3}]
    assert merits(p, "plunder green") == [{"kind": "loads", "count": 2}, {"kind": "denies", "seat": 1}]
    assert merits(p, "draw blue") == [
        {"kind": "draws", "count": 2, "colour": "blue"},
        {"kind": "hopes", "card": "war-drum"},
    ]
    assert (merits(p, "plunder blue"), flaws(p, "plunder blue")) == ([], [{"kind": "wastes", "count": 2}])
    assert flaws(p, "plunder red") == []


def test_a_wagon_is_worth_all_that_its_leaving_scores():
    wagons = {0: ["bow 5 yellow: 3 yellow", "5 yellow"]}
    p = Position(dice="2 yellow", wagons=wagons, cards={0: "golden-cup"}, turn=4)
    assert merits(p, "plunder yellow") == [{"kind": "dispatches", "symbol": "bow", "count": 5}]
    assert p.play("plunder yellow, load 0, load 0").scores[0] == 5


def test_cubes_that_the_next_wagon_may_take_are_not_called_wasted():
    assert flaws(Position(dice="3 red", wagons={0: ["1 red", "5 green"]}), "plunder red") == []


def test_a_treasure_is_not_credited_with_the_wagon_that_follows_it():
    given = {"cards": {0: "smith"}, "wagons": {0: ["bow 1 yellow", "5 green"]}, "tops": "golden-cup, garnet"}
    p = Position(pack=huns.standard_pack(), dice="2 yellow", **given).play("draw yellow")
    assert [fact["kind"] for fact in merits(p, "keep garnet")][:1] == ["dispatches"]
    assert "goal_met" not in [fact["kind"] for fact in merits(p, "keep garnet")]


def test_a_new_wagon_has_no_room_for_a_handful_that_may_go_on_one_wagon_only():
    for cards, has_room in (("", True), ("broken-axle", False)):
        p = Position(dice="3 green", cards={0: cards}, wagons={0: ["1 green", "5 red"]}).play("plunder green")
        p.play("load 0" if "load 0" in p.legal else "")
        assert ("loads" in [fact["kind"] for name in p.legal for fact in merits(p, name)]) == has_room


def test_the_last_die_of_a_round_is_denied_to_nobody():
    p = Position(dice="2 green", turn=4, wagons={1: ["2 green", "5 black"]})
    assert [fact["kind"] for fact in merits(p, "draw green")] == ["draws", "hopes"]


def test_a_plunder_ends_the_game_only_if_its_cubes_stay_out_of_the_reserve():
    behind = {"dice": "3 red", "reserve": "3 red", "dispatched": {1: "sun, sun"}}
    assert flaws(Position(wagons={0: NEARLY_FULL}, **behind), "plunder red") == [{"kind": "ends_behind", "count": 3}]
    assert flaws(Position(**behind), "plunder red") == [{"kind": "wastes", "count": 1}]


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 3, 4])
def test_what_a_reason_promises_comes_true(players):
    seen = set()
    for seed in range(3):
        game, rng = huns.Game(players, seed, ODD_PACK), random.Random(seed)
        while not game.is_over:
            facts, seat = Facts(game._state), game.to_move
            for action in game.legal_actions():
                assert facts.deed(action)["action"] == game.action_name(action)
                kinds = {fact["kind"] for fact in facts.merits(action) + facts.flaws(action)}
                seen |= kinds
                for fact in facts.merits(action):
                    if fact["kind"] == "dispatches":
                        before = settled_scores(game._state)[seat]
                        assert before + fact["count"] in scores_on_dispatch(game, action, seat)
            game.apply(rng.choice(game.legal_actions()))
    assert seen >= {"dispatches", "fills", "denies", "wastes", "costs", "hauls", "widens"}


def scores_on_dispatch(game, action, seat):
    """After the action and any loads that send a wagon."""
    after = game.clone()
    after.apply(action)
    if len(after._state.camps[seat].dispatched) > len(game._state.camps[seat].dispatched):
        return [after.scores()[seat]]
    onward = [each for each in after.legal_actions() if after.action_name(each).startswith("load")]
    return [score for each in onward for score in scores_on_dispatch(after, each, seat)]


@pytest.fixture(scope="module")
def blundered():
    """Two `normal` bots, but seat 0 once plays its worst move instead of completing a wagon. The record and step."""
    for seed in range(50):
        game, bot, step, planted = huns.Game(2, seed, FROZEN), huns.make_bot("normal", seed), 1, None
        while not game.is_over:
            action, step = bot.choose(game), step + 1
            plunders = planted is None and game.to_move == 0 and game.action_name(action).startswith("plunder")
            if plunders and any(fact["kind"] == "dispatches" for fact in Facts(game._state).merits(action)):
                look = finish(analyse(game, 99, 20))
                if look.gap(action, look.ranking[-1]) > 6:
                    action, planted = look.ranking[-1], step
            game.apply(action)
        if planted:
            return {**game.record(), "bots": [None, "normal"]}, planted
    raise AssertionError("no game offers such a blunder")


@pytest.mark.slow
def test_a_review_finds_a_planted_blunder(blundered):
    record, planted = blundered
    review, told = follow(coach.review(record, (), 6))
    (seat,) = review["seats"]
    costs = [mistake["cost"] for mistake in seat["mistakes"]]
    assert costs == sorted(costs, reverse=True)
    assert len(costs) <= 3 < seat["decisions"]
    (found,) = [mistake for mistake in seat["mistakes"] if mistake["step"] == planted]
    assert found["played"]["action"] == record["steps"][planted - 1]["action"]["moves"][0]
    assert found["better"] != found["played"]
    assert found["cost"] > 4
    assert told == sorted(told)
    assert 0 == told[0] < told[-1] < 1


@pytest.mark.slow
def test_a_suspect_that_a_longer_look_clears_is_not_reported():
    p = Position(dice="3 red, 3 blue", wagons={0: ["5 red", "5 red"]}).play("plunder red")
    twins = [_review.Decision(step, 0, p.game, p.game.parse_action("load 1")) for step in range(8)]
    assert [finish(_review._confirm(decision, 12)) for decision in twins] == [None] * 8


def test_undone_forced_and_stand_in_moves_are_not_judged():
    head, match, first = started(2, 1)
    steps = [first]
    for name in ("plunder red", "undo", "plunder blue"):
        steps.append(match.act(Move(match.to_move, name), people(2)))
    while match.to_move == 0:
        steps.append(match.act(Move(0, match.legal([0])[0]), people(2)))
    steps.append(match.act(Move(1, "plunder red"), people(2)))
    head, actions = {**head, "bots": [None, None]}, [step.action for step in steps]
    judged = [decision.step for decision in _review.decisions(head, actions, ()) if decision]
    assert (judged[0], judged[-1]) == (4, len(steps))
    assert actions[-2]["moves"] == ["end"]
    assert len(steps) - 1 not in judged
    assert [decision.step for decision in _review.decisions(head, actions, {4}) if decision] == judged[1:]


@pytest.mark.slow
def test_a_game_from_other_rules_is_refused_with_the_cause(blundered):
    with pytest.raises(Refused, match="cannot replay this game: the record's 'rules' is 0") as refusal:
        follow(coach.review({**blundered[0], "rules": 0}, ()))
    assert refusal.value.code == "unreviewable"


def blunder_with(dispatched):
    """On the game's last turn, seat 0 draws where a plunder would send a wagon."""
    p = Position(
        dice="3 red", turn=4, reserve="0 yellow", wagons={0: NEARLY_FULL}, dispatched={0: dispatched, 1: "sun"}
    )
    return _review.Decision(1, 0, p.game, p.game.parse_action("draw red"))


def test_a_move_in_a_won_game_is_no_mistake():
    close, won = blunder_with(""), blunder_with("yurt")
    assert finish(_review._confirm(close, 32))["merits"][0]["kind"] == "dispatches"
    look = finish(won.look(2, 32))
    assert look.gap(look.ranking[0], won.played) >= _review.LEAST_COST
    assert finish(_review._confirm(won, 32)) is None


def test_neither_the_obvious_move_nor_a_blunder_is_praised():
    blunder = blunder_with("")
    obvious = blunder._replace(played=blunder.game.parse_action("plunder red"))
    assert Facts(blunder.game._state).more_obvious(blunder.played) == obvious.played
    assert [finish(_review._praise(each, 32)) for each in (blunder, obvious)] == [None, None]


@pytest.mark.slow
def test_a_review_praises_a_move_that_beat_the_obvious_one(blundered):
    record, planted = blundered
    good = finish(coach.review(record, (), 8))["seats"][0]["good_move"]
    assert good["step"] != planted
    assert good["played"]["action"] == record["steps"][good["step"] - 1]["action"]["moves"][0]
    game = huns.replay(record, good["step"] - 1)
    played, obvious = (game.parse_action(good[each]["action"]) for each in ("played", "obvious"))
    assert finish(analyse(game, 1234, 64)).gap(played, obvious) > 0
