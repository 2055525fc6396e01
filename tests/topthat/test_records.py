"""A recorded game for each ending. These files stand for games in people's databases: never write them again."""

import json
from pathlib import Path

import pytest

from tablee.core.match import Result
from tablee.topthat.table.match import RULES

RECORDS = Path(__file__).parent / "records"


@pytest.mark.parametrize(
    ("name", "ending"),
    [
        ("five-cards", "target"),
        ("two-cards", "target"),
        ("whole-deck", "deck"),
        ("resignation", "resignation"),
        ("everyone", "target"),
        ("real-pieces", "target"),
    ],
)
def test_a_recorded_game_replays_as_it_was_played(name, ending):
    setup, *steps = map(json.loads, (RECORDS / f"{name}.jsonl").read_text(encoding="utf-8").splitlines())
    match = RULES.open(setup)
    for step in steps:
        assert match.result is None
        assert match.replay(step["action"]) == step["events"]
    last = steps[-1]["events"][-1]
    assert (match.result, match.view([], 0)["ending"]) == (Result(last["scores"], last["winners"]), ending)


@pytest.mark.parametrize("key", ["format", "rules"])
def test_a_game_from_a_later_version_is_not_played_under_these_rules(key):
    with pytest.raises(ValueError, match=f"'{key}' is 2; this version reads 1"):
        RULES.open({**RULES.setup(2, {}, 1, {}), key: 2})
