"""A record's file, opened for the replay page."""

import copy
import json
import random
from pathlib import Path

import orjson
import pytest

from tablee.core.match import Refused
from tablee.core.work import finish
from tablee.topthat.table._recording import recording_of_file
from tests.support.records import from_a_later_version

RECORD = json.loads((Path(__file__).parents[1] / "fixtures" / "topthat-record.json").read_bytes())


def opened(record):
    return finish(recording_of_file(json.dumps(record).encode()))


def rounds_of(steps):
    return [event for step in steps for event in step["events"] if event["type"] == "round_ended"]


def changed(kind, edit):
    """The first change of that kind. The events keep only their types, so that they cannot disagree with it."""
    record = copy.deepcopy(RECORD)
    change = next(it for step in record["steps"] for it in step["action"]["changes"] if it["do"] == kind)
    edit(change)
    for each in record["steps"]:
        each["events"] = [{"type": event["type"]} for event in each["events"]]
    return record


@pytest.mark.parametrize("path", sorted((Path(__file__).parent / "records").iterdir()), ids=lambda path: path.stem)
def test_a_real_game_shows_the_rounds_that_it_stored(path):
    setup, *steps = map(json.loads, path.read_text(encoding="utf-8").splitlines())
    nobody = [None] * setup["players"]
    assert opened(setup | {"names": nobody, "bots": nobody, "steps": steps})["rounds"] == rounds_of(steps)


def test_a_later_versions_events_keys_and_options_are_left_out():
    shown = {"names": RECORD["names"], "bots": RECORD["bots"], "stars": "full", "rounds": rounds_of(RECORD["steps"])}
    assert opened(from_a_later_version(RECORD)) == opened(RECORD) == shown


BAD = {
    "huns": (RECORD | {"game": "huns"}, "record_other_game", "huns"),
    "new rules": (RECORD | {"rules": 2}, "record_too_new", "'rules' is 2"),
    "players": (RECORD | {"players": 10**9}, "record_damaged", "'players'"),
    "stars": (RECORD | {"options": {"stars": "bright"}}, "record_damaged", "stars"),
    "names": (RECORD | {"names": ["Zoé"]}, "record_damaged", "3 players"),
    "no steps": (RECORD | {"steps": []}, "record_damaged", "'steps'"),
    "last steps lost": (RECORD | {"steps": RECORD["steps"][:3]}, "record_truncated", "step 3"),
    "first steps lost": (RECORD | {"steps": RECORD["steps"][3:]}, "record_damaged", "Step "),
    "result": (RECORD | {"result": {"scores": [9, 9, 9], "winners": [0]}}, "record_damaged", "'result'"),
    "long deck": (RECORD | {"deck": RECORD["deck"] * 2}, "record_damaged", "more cards"),
    "seat": (changed("call", lambda it: it["call"].update(seat=3)), "record_damaged", "'seat' cannot be 3"),
    "markup": (changed("call", lambda it: it["call"].update(stack="<img>")), "record_damaged", "unknown piece"),
    "winner": (changed("end_round", lambda it: it["outcome"].update(winner=7)), "record_damaged", "'winner'"),
    "key": (changed("end_round", lambda it: it["outcome"].pop("fate")), "record_damaged", "'fate' is missing"),
}


@pytest.mark.parametrize("name", BAD)
def test_a_bad_file_is_refused_with_its_cause(name):
    record, code, cause = BAD[name]
    with pytest.raises(Refused) as refusal:
        opened(record)
    assert (refusal.value.code, cause in refusal.value.message) == (code, True), refusal.value.message


def places_in(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places_in(value[key])


def test_any_value_in_any_place_is_refused_or_shows_as_many_rounds():
    record, rng = copy.deepcopy(RECORD), random.Random(1)
    for within, key in list(places_in(record)):
        before, within[key] = within[key], rng.choice([None, True, -1, 1.0, 10**30, "\ud83d", [], [[]], {}])
        try:
            shown = orjson.loads(orjson.dumps(opened(record)))
        except Refused as why:
            orjson.dumps(why.message)
        else:
            assert len(shown["rounds"]) == len(rounds_of(RECORD["steps"]))
        within[key] = before
