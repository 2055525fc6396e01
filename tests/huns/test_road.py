"""Openings, and the road that is made of them."""

import json
import random

import pytest

from tablee import huns
from tablee.core.match import Moment, Move, Occupant, Refused, Start
from tablee.core.work import finish
from tablee.huns.analysis import _line
from tablee.huns.analysis._recording import recording_of_file
from tablee.huns.road.stages import stages_of
from tablee.huns.table.match import RULES

OPENING = {
    "camps": [{"cards": ["third-yoke", "smith", "mint", "fog"]}, {"dispatched": ["sun"]}],
    "reserve": {"red": 3},
}


def dealt(given, players=2):
    options = RULES.options(given)
    RULES.check_pack(options)
    head = RULES.setup(players, options, 4, {})
    match = RULES.open(head)
    return head, match, [match.act(Start(), Moment(0, [Occupant()] * players))]


def played(given, players=2):
    (head, match, steps), rng = dealt(given, players), random.Random(0)
    while (seat := match.to_move) is not None:
        steps.append(match.act(Move(seat, rng.choice(match.legal([seat]))), Moment(0, [Occupant()] * players)))
    result = {"scores": match.result.scores, "winners": match.result.winners}
    steps = [{"action": step.action, "events": step.events} for step in steps]
    nobody = [None] * players
    return json.loads(json.dumps({**head, "names": nobody, "bots": nobody, "steps": steps, "result": result}))


def road(seed=0, stage=0, card=None, help=0):
    return {"road": {"seed": seed, "stage": stage, "card": card, "help": help}}


def test_an_opening_is_on_the_table_before_the_first_move():
    view = dealt({"opening": OPENING})[1].view([0], 0)
    own, other = view["seats"]
    assert [card["status"] for card in own["cards"]] == ["active", "active", "ready", "active"]
    assert (len(own["wagons"]), own["cards"][3]["cursed_by"], other["score"]["total"]) == (3, 1, 3)
    assert (view["reserve"]["red"], view["reserve"]["blue"], view["decks"]["blue"]) == (3, 20, 9)


def test_a_replayed_game_writes_its_opening_again():
    record = played({"opening": OPENING})
    assert huns.replay(record).clone().record() == record


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"opening": {"camps": [{"cards": ["dragon"]}, {}]}}, "no card 'dragon'"),
        ({"opening": {"camps": [{"cards": ["fog"]}, {"cards": ["fog"]}]}}, "no card 'fog' left"),
        ({"opening": {"camps": [{}, {}, {}]}}, "for 3 players"),
        ({"opening": {"camps": [{}, {}], "reserve": {"red": 0}}}, "at least 1"),
        ({"opening": {"camps": [{}, {}], "wagons": 1}}, "only 'camps'"),
        ({"opening": []}, "an object"),
        (road(stage=7), "at most 6"),
        (road(card="lasso"), "an earlier stage"),
        (road(stage=4), "for 3 players"),
    ],
)
def test_a_bad_set_up_is_refused_with_its_cause(given, cause):
    with pytest.raises(Refused, match=cause):
        dealt(given)


def test_a_record_with_a_damaged_opening_says_so():
    with pytest.raises(huns.RecordError, match="'opening' is damaged"):
        huns.replay({**played({"opening": OPENING}), "options": {"opening": {"camps": []}}})


@pytest.mark.parametrize("seed", [0, 1])
@pytest.mark.parametrize("stage", range(7))
def test_a_stage_has_only_the_cards_shown_so_far_and_replays(seed, stage):
    stages = stages_of(seed)[: stage + 1]
    kept = stages[0]["new_cards"][0] if stage else None
    record = played(road(seed, stage, kept, 1), 1 + len(stages[-1]["rivals"]))
    assert {row["id"] for row in record["pack"]["cards"]} == {id for each in stages for id in each["new_cards"]}
    start = record["steps"][0]["events"][0]["board"]["seats"]
    held = {card["id"].partition("_")[0] for camp in start for card in camp["cards"]}
    assert (held, len(start[0]["dispatched"])) == ({*stages[-1]["twist_cards"], kept} - {None}, 1)
    assert huns.replay(record).scores() == record["result"]["scores"]


def test_the_next_run_has_other_twists_and_another_order_of_cards():
    first, second = stages_of(6), stages_of(7)
    assert all(one["twist"] != other["twist"] for one, other in zip(first, second, strict=True))
    assert [stage["new_cards"] for stage in first] != [stage["new_cards"] for stage in second]


def test_the_coach_follows_a_game_of_the_road():
    assert finish(dealt(road(stage=3))[1].hint_job(0)())
    record = played(road(stage=1, help=2))
    line = finish(recording_of_file(json.dumps(record).encode()))["line"]
    assert finish(_line.continuation(line))["view"]["outcome"]["winners"] == record["result"]["winners"]
    assert finish(_line.review({**line, "actions": line["actions"][:3]}))
