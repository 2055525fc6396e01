"""A view tells what each action would do, and why the others cannot be played."""

from collections import Counter
from itertools import takewhile

import pytest

from tablee.core.match import Move
from tests.huns.playing import ODD_PACK, WIDE_PACK, people, random_steps, started
from tests.huns.positions import FROZEN, Position, pack_with


def first(events, kind, **keys):
    return next((each for each in events if each["type"] == kind and keys.items() <= each.items()), None)


def check(view, preview, events):
    verb, seat = preview["action"].split()[0], view["to_move"]
    if verb in ("draw", "plunder"):
        die = first(events, "die")
        assert all(preview[key] == die[key] for key in ("face", "count", "changes"))
        assert preview["colour"] == die.get("plundered", die["colour"])
        assert preview["face"] + sum(change["by"] for change in preview["changes"]) - preview["short"] == die["count"]
        moved = first(events, "draw") if verb == "draw" else first(events, "cubes", why="plunder") or {"count": 0}
        assert moved["count"] == preview["count"]
    elif verb in ("load", "fill", "return") or (verb == "unload" and events and events[0]["type"] == "cubes"):
        assert (events[0]["colour"], events[0]["count"]) == (preview["colour"], preview["count"])
    elif verb in ("colour", "seat") and events and events[0]["type"] == "cubes":
        taking = next((at for at, each in enumerate(events) if each.get("target") != {"at": "hand"}), len(events))
        assert sum(each["count"] for each in events[: taking or 1]) == preview["count"]
    if verb == "load":
        assert preview["completes"] == (len(events) > 1 and events[1]["type"] == "dispatch")
    if verb == "fill":
        if preview["surplus"]:
            assert preview["count"] + preview["surplus"] == sum(view["holding"].values())
            assert first(events, "cubes", why="return")["count"] == preview["surplus"]
        assert preview["completes"] == bool(first(events, "filled", card=preview["action"].split()[1]))
    if verb == "wagon" and (swap := first(events, "swap")):
        assert preview.get("surplus", 0) == sum(swap["returned"].values())
    if preview.get("wasted") and verb == "raid":
        own = [each for each in events if each.get("card") == preview["action"].split()[1]]
        assert {each.get("why", each["type"]) for each in own} <= {"raid", "skipped", "gain", "return"}
    if verb == "flee":
        at_stake = any(card["deck"] == "yellow" for card in view["seats"][seat]["cards"])  # some count curses
        assert at_stake or preview["points"] == -len(view["seats"])
    elif verb == "accept":
        stopped = [card for card in view["seats"][seat]["cards"] if card["off"] == view["question"]["card"]]
        assert set(preview["stops"]) <= {card["id"] for card in stopped}
    elif preview.get("points"):
        scored = first(events, "score", seat=seat)
        assert scored["score"]["total"] - view["seats"][seat]["score"]["total"] == preview["points"]
    if verb == "raid" and "gamble" not in preview["action"]:
        gained = [each for each in events if each.get("target") == {"at": "hand"}]
        card = preview["action"].split()[1]
        assert sum(each["count"] for each in gained if each["card"] == card) <= preview["count"]


def test_previews_agree_with_what_the_action_then_does():
    verbs = Counter()
    for seed in range(54):
        players = 2 + seed % 3
        _, match, _ = started(players, seed, (FROZEN, ODD_PACK, WIDE_PACK)[seed // 3 % 3])
        for view, name, step in random_steps(match, players, seed):
            previews = {preview["action"]: preview for preview in view["previews"]}
            assert not previews.keys() & {each["action"] for each in view["unavailable"]}
            check(view, previews[name], step.events)
            verbs[name.split()[0]] += 1
    assert len(verbs) == 20


@pytest.mark.parametrize("pack", [FROZEN, WIDE_PACK])
def test_loading_all_that_fits_does_what_its_preview_says_and_what_single_loads_would(pack):
    splits = set()
    for seed in range(9):
        _, match, _ = started(2 + seed % 3, seed, pack)
        for _ in random_steps(match, 2 + seed % 3, seed):
            seat = match.to_move
            for each in [each for each in match.view([seat], 0)["previews"] if "all" in each]:
                whole, at_once, singly = each["all"], match.copy(), match.copy()
                step = at_once.act(Move(seat, whole["action"]), people(4))
                for name in step.action["moves"]:
                    singly.act(Move(seat, name), people(4))
                assert at_once.view([seat], 0) == singly.view([seat], 0)
                index = int(each["action"].split()[1])
                loaded = list(
                    takewhile(lambda event, index=index: event.get("target", {}).get("index") == index, step.events)
                )
                assert len(loaded) == whole["count"]
                assert whole["completes"] == any(
                    event["type"] == "dispatch" for event in step.events[len(loaded) :][:1]
                )
                splits.add(whole["action"] != each["action"])
    assert splits == {True, False}


def test_a_curse_that_spoils_a_treasure_costs_it_and_fleeing_costs_its_own_points():
    given = {"cards": {1: "golden-cup"}, "stash": {1: {"bow": "9 yellow"}}, "tops": "ill-omen"}
    position = Position(4, **given).play("draw black, curse 1")
    assert preview(position, "flee")["points"] == -4
    assert (preview(position, "accept")["points"], preview(position, "accept")["stops"]) == (-4, ["golden-cup"])


def test_cubes_with_nowhere_to_go_are_announced_with_the_card_to_blame():
    position = Position(3, cards={0: "pasture, mint, market-day, locusts:active"}, wagons={0: ["3 green", "2 red"]})
    assert preview(position, "plunder green")["barred"] == preview(position, "raid pasture")["barred"] == "locusts"
    position = Position(cards={0: "mint, market-day"}, wagons={0: ["3 green", "2 red"]})
    assert [preview(position, f"raid {raid}").get("wasted") for raid in ("mint", "market-day")] == [True, None]


def preview(position, action):
    view = position.game.view(position.to_move)
    assert [each["action"] for each in view["previews"]] == position.legal
    return view["previews"][position.legal.index(action)]


def test_a_plunder_names_each_card_that_counts():
    cards = {0: "lasso, famine, quartermaster, cutpurse, outrider", 1: "envoy"}
    position = Position(3, dice="3 red", cards=cards, reserve="3 red")
    assert preview(position, "plunder red") == {
        "action": "plunder red",
        "colour": "red",
        "face": 3,
        "changes": [{"card": "lasso", "by": 1}, {"card": "quartermaster", "by": 1}, {"card": "famine", "by": -1}],
        "short": 1,
        "count": 3,
        "fits": 2,
        "fillable": ["famine"],
        "sets_off": ["cutpurse", "envoy"],
    }


def test_a_load_that_completes_a_wagon_tells_its_points_and_effects():
    position = Position(cards={0: "spare-wheel"}, wagons={0: ["1 red", "2 red"]}).play("plunder red")
    done, partial = preview(position, "load 0"), preview(position, "load 1")
    assert (done["completes"], done["points"], done["sets_off"]) == (True, 3, ["spare-wheel"])
    assert (partial["completes"], partial["points"], partial["sets_off"]) == (False, 0, [])


def test_a_raid_tells_the_most_that_it_brings():
    position = Position(cards={0: "night-raid, caravan, forge"}, reserve="2 blue")
    assert [preview(position, f"raid {raid}")["count"] for raid in ("night-raid", "caravan", "forge")] == [0, 3, 2]


ONE_RED = ["2 red: 1 red"]
RED_ONLY = pack_with({"en": "Wall", "deck": "mercenary", "slots": "2 red", "effects": "no-theft"})
THEFT = {"players": 4, "cards": {0: "night-raid", 3: "bodyguard"}, "wagons": {1: ONE_RED, 2: ONE_RED, 3: ONE_RED}}
LOADING = {"dice": "3 red", "wagons": {0: ["1 red", "5 red"]}}
TWO_CARDS = "smith:waiting, archer:waiting"


@pytest.mark.parametrize(
    ("given", "moves", "action", "reason", "card"),
    [
        ({"decks": {"red": 0}}, "", "draw red", "deck_empty", None),
        ({"cards": {0: "forge, mint"}, "reserve": "0 blue"}, "raid forge", "raid mint", "one_raid_a_turn", None),
        ({"cards": {0: "forge, lame-horses"}}, "", "raid forge", "raids_barred", "lame-horses"),
        ({"cards": {0: TWO_CARDS}, "wagons": {0: ["5 blue"]}}, "plunder red", "load 0", "no_slot", None),
        ({"players": 3, "cards": {0: "locusts"}}, "plunder green", "load 0", "colour_barred", "locusts"),
        (
            {"dice": "3 red", "cards": {0: "smith:waiting"}, "wagons": {0: ["5 red", "5 red"]}},
            "plunder red, load 0",
            "fill smith",
            "already_loading",
            None,
        ),
        ({"pack": RED_ONLY, "cards": {0: "wall:waiting"}}, "plunder blue", "fill wall", "wrong_colour", None),
        ({}, "plunder red", "return", "must_place", None),
        ({**LOADING, "pile": 0}, "plunder red, load 0", "wagon pile", "pile_empty", None),
        ({"cards": {0: "market-day"}, "reserve": "0 red"}, "raid market-day", "colour red", "reserve_empty", None),
        ({"players": 3, "cards": {0: "siege"}, "reserve": "9 red"}, "raid siege", "colour red", "not_plentiful", None),
        ({"cards": {0: "ambush"}, "turn": 2}, "raid ambush", "colour yellow", "die_gone", None),
        (THEFT, "raid night-raid", "seat 3", "protected", "bodyguard"),
        (
            {**THEFT, "wagons": {1: ONE_RED, 2: ONE_RED}, "cards": {0: "night-raid"}},
            "raid night-raid",
            "seat 3",
            "no_cubes",
            None,
        ),
    ],
)
def test_a_barred_action_has_its_reason(given, moves, action, reason, card):
    position = Position(**given).play(moves)
    assert {"action": action, "reason": reason, "card": card} in position.game.view(0)["unavailable"]


def test_the_last_round_is_announced_and_is_certain_once_no_cube_can_come_back():
    assert Position().game.view()["last_round"] is None
    assert Position(reserve="0 red").game.view()["last_round"] == {
        "reason": "reserve",
        "colour": "red",
        "certain": True,
    }
    assert not Position(reserve="0 red", wagons={1: ONE_RED}).game.view()["last_round"]["certain"]
    assert Position(dice="2 red", decks={"red": 2}).play("draw red").game.view()["last_round"] is None


def test_a_cube_of_another_colour_is_drawn_in_a_free_slot():
    position = Position(wagons={0: ["1 red, 2 green: 1 blue, 1 green"]})
    layout = position.game.view()["seats"][0]["wagons"][0]["layout"]
    assert [(slot["colour"], slot["cube"]) for slot in layout] == [("red", None), ("green", "green"), ("green", "blue")]
