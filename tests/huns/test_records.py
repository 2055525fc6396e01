import json
import random

import pytest

from tablee import huns
from tests.huns.playing import ODD_PACK
from tests.huns.recorded import ENDINGS, load
from tests.support.client import play_huns, seated
from tests.support.local import LocalServer


def played(game, moves):
    bot = huns.make_bot("random", seed=1)
    while moves and not game.is_over:
        game.apply(bot.choose(game))
        moves -= 1
    return game


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_recorded_game_replays_event_for_event(ending):
    record = load(ending)
    game = huns.replay(record)
    assert game.view()["outcome"]["ending"]["reason"] == ending
    assert {"scores": game.scores(), "winners": game.winners()} == record["result"]
    assert game.record()["steps"] == record["steps"]


def test_a_game_in_progress_resumes_with_its_pack_and_the_same_future():
    game = played(huns.Game(4, 3, ODD_PACK), 80)
    resumed = huns.replay(json.loads(json.dumps(game.record())))
    assert resumed.pack == ODD_PACK
    assert played(resumed, 10_000).record() == played(game, 10_000).record()


def test_a_replay_can_stop_at_any_step():
    record = played(huns.Game(2, 3), 50).record()
    assert huns.replay(record, steps=21).view(0) == played(huns.Game(2, 3), 20).view(0)
    with pytest.raises(huns.RecordError, match="no step 52"):
        huns.replay(record, steps=52)


def test_a_replay_takes_chance_from_the_record_and_not_from_the_seed():
    record = load("deck")
    assert huns.replay({**record, "seed": 12345}).scores() == record["result"]["scores"]


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (["game"], "topthat", "'game' is 'topthat'"),
        (["format"], 99, "'format' is 99"),
        (["rules"], 99, "'rules' is 99"),
        (["players"], "2", "'players' must be"),
        (["seed"], None, "'seed' must be"),
        (["pack"], [], "no 'pack'"),
        (["pack", "cards", 0, "effects"], "mroe 1", "pack is damaged.*Saddlebags"),
        (["steps"], [], "no 'steps'"),
        (["steps", 3], 7, "step 4 .* not an object"),
        (["steps", 3, "action"], None, "step 4 .* not an object"),
        (["steps", 3, "action"], {"moves": [], "chance": []}, "step 4 .* do not match"),
        (["steps", 3, "action", "moves"], [3], "step 4 .* not a list of names"),
        (["steps", 1, "action", "moves"], ["flee"], "step 2 .* 'flee' is not a legal move"),
        (["steps", 0, "action", "chance"], [], "step 1 .* missing or impossible"),
        (["steps", 0, "action", "chance", -1], "roll 4", "step 1 .* missing or impossible"),
        (["steps", 0, "events"], None, "step 1 .* events are not a list"),
        (["steps", 0, "events", 0], 7, "step 1 .* events are not a list"),
        (["steps", -1, "action", "resign"], 7, "cannot resign"),
        (["steps", slice(-1, None)], [], "'result'"),
        (["result", "winners"], [0], "'result'"),
    ],
)
def test_a_damaged_record_says_where(path, value, message):
    place = record = load("resigned")
    for key in path[:-1]:
        place = place[key]
    place[path[-1]] = value
    with pytest.raises(huns.RecordError, match=message):
        huns.replay(record)


def events_of(record, kind=None):
    return [event for step in record["steps"] for event in step["events"] if kind in (None, event["type"])]


def test_a_record_replays_whichever_key_its_events_lack():
    keys = {(event["type"], key) for event in events_of(load("resigned")) for key in event.keys() - {"type"}}
    for kind, key in sorted(keys):
        record = load("resigned")
        for event in events_of(record, kind)[::2]:
            event.pop(key, None)
        assert huns.replay(record).scores() == record["result"]["scores"]


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_record_replays_with_other_keys_and_events_than_todays(ending):
    record, unheard_of = load(ending), ("status", "effect", "turn", "round_end")
    for event in events_of(record):
        for part in (event, event.get("wagon", {}), event.get("score", {})):
            part["glow"] = True
    for step in record["steps"]:
        step["events"] = [{"type": "fanfare"}, *(each for each in step["events"] if each["type"] not in unheard_of)]
    assert huns.replay(record).record()["steps"] == load(ending)["steps"]


def test_any_other_legal_move_in_a_steps_place_is_refused():
    game, bot, tried = huns.Game(3, 5), huns.make_bot("random", seed=1), 0
    for _ in range(60):
        legal = [game.action_name(action) for action in game.legal_actions()]
        game.apply(bot.choose(game))
        record = game.record()
        last = record["steps"][-1]
        for other in set(legal) - set(last["action"]["moves"]):
            last["action"]["moves"] = [other]
            tried += 1
            with pytest.raises(huns.RecordError, match=f"step {len(record['steps'])} .* (moves|chance)"):
                huns.replay(record)
    assert tried > 100


def test_another_possible_roll_is_refused_at_its_step():
    record = load("deck")
    number, step = next(
        (at, step) for at, step in enumerate(record["steps"], 1) if "roll 1" in step["action"]["chance"]
    )
    step["action"]["chance"][step["action"]["chance"].index("roll 1")] = "roll 2"
    with pytest.raises(huns.RecordError, match=f"step {number} .* chance outcomes differ .* 'dice'"):
        huns.replay(record)


@pytest.mark.parametrize(("kind", "key", "at"), [("score", "score", "total"), ("round_end", "scores", 0)])
def test_a_changed_score_is_refused(kind, key, at):
    record = load("deck")
    events_of(record, kind)[3][key][at] += 1
    with pytest.raises(huns.RecordError, match=f"scores differ .* '{kind}' event"):
        huns.replay(record)


def test_text_is_not_a_record():
    with pytest.raises(huns.RecordError, match="JSON object"):
        huns.replay("{}")


def test_a_tables_download_replays_and_has_the_keys_of_a_games_record():
    with LocalServer(seed=1) as server:
        (player,) = seated(server, seats=("open", "bot:normal"))
        play_huns([player], random.Random(1))
        record = server.record(player.table)
    game = huns.replay(record)
    assert game.view() == player.view
    assert game.record().keys() == record.keys()
