"""The tutorial's game teaches what its sentences say."""

from typing import get_args

import pytest
from pydantic import ConfigDict, TypeAdapter

from tablee import huns
from tablee.huns import tutorial
from tablee.huns.tutorial.shapes import Lesson, Tutorial
from tablee.huns.views import shapes


@pytest.fixture(scope="module")
def played():
    return tutorial.play()


@pytest.fixture(scope="module")
def scenes(played):
    return {scene["lesson"]: scene for scene in played["scenes"]}


def test_it_has_the_declared_shape_and_each_lesson_once(played):
    assert TypeAdapter(tuple[Tutorial], config=ConfigDict(strict=True)).validate_python((played,)) == (played,)
    assert [scene["lesson"] for scene in played["scenes"]] == [*get_args(Lesson), None]
    for scene in played["scenes"][:-1]:
        assert scene["view"]["to_move"] == 0
        assert scene["move"] in scene["legal"]


def test_its_cards_are_the_real_ones(played):
    real = huns.Game(2).material()["cards"]
    assert [card for card in played["material"]["cards"] if card not in real] == []


def test_the_learner_does_everything_once(played):
    events = [event for scene in played["scenes"] for event in scene["events"]]
    own = [event for event in events if event.get("seat") == 0]
    assert {event["type"] for event in own} >= {"dispatch", "flee", "curse", "raid", "filled", "effect"}
    assert {event["why"] for event in own if event["type"] == "cubes"} >= {"plunder", "load", "fill", "gain"}
    assert {event["deck"] for event in own if event["type"] == "keep"} == set(get_args(shapes.Colour))
    assert any(event["changes"] for event in own if event["type"] == "die")
    assert {event["only"] for event in events if "only" in event} == {0}


def test_it_ends_by_the_rules_with_every_way_to_score(scenes):
    assert scenes["ending"]["view"]["last_round"] == {"reason": "deck", "colour": "black", "certain": True}
    outcome = scenes[None]["view"]["outcome"]
    assert outcome["winners"] == [0]
    assert {line["kind"]: line["points"] for line in outcome["scores"][0]["lines"]} == {
        "raids": 1,
        "mercenaries": 1,
        "unfilled": 0,
        "treasures": 2,
        "wagons": 4,
        "fled": -2,
        "symbols": 2,
    }


def test_the_numbers_in_its_sentences_are_those_on_the_table(scenes):
    def camp(lesson):
        return scenes[lesson]["view"]["seats"][0]

    dice = {
        lesson: scene["view"]["dice"][scene["move"].split()[1]]
        for lesson, scene in scenes.items()
        if lesson and scene["view"]["question"]["kind"] == "die"
    }
    assert dice == {
        "plunder": 3,
        "equipment": 2,
        "bonus": 1,
        "mercenary": 1,
        "pay": 3,
        "treasure": 1,
        "raid": 1,
        "curse": 1,
    }
    previews = {
        lesson: next(each for each in scene["view"]["previews"] if each["action"] == scene["move"])
        for lesson, scene in scenes.items()
        if lesson
    }
    assert [previews[lesson]["count"] for lesson in ("plunder", "bonus", "pay")] == [3, 2, 4]
    assert previews["bonus"]["changes"] == previews["pay"]["changes"] == [{"card": "sickle", "by": 1}]
    assert (previews["flee"]["points"], previews["dispatch"]["points"]) == (-2, 3)
    assert (previews["fill"]["fills"], previews["treasure"]["sets_off"]) == (["smith"], ["smith"])
    assert previews["activate"]["dispatches"] == ["bow"]
    assert camp("unpaid")["score"]["total"] == camp("mercenary")["score"]["total"] - 1
    for lesson, have, met in (("goal", 3, False), ("met", 7, True)):
        (progress,) = next(card for card in camp(lesson)["cards"] if card["id"] == "golden-cup")["progress"]
        assert (progress["have"], progress["need"], progress["met"]) == (have, 5, met)
    for lesson in ("wagon", "symbols"):
        display = [wagon["symbol"] for wagon in scenes[lesson]["view"]["display"]]
        assert (display.count("bow"), f"wagon {display.index('bow')}") == (1, scenes[lesson]["move"])
