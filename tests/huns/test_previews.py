"""A view tells what each action would do, and why the others cannot be played."""

import json
import random
from collections import Counter
from itertools import takewhile

import pytest

from tablee import huns
from tablee.core.match import Moment, Move, Occupant
from tests.huns.playing import ODD_PACK, WIDE_PACK, people, random_play, random_steps, started
from tests.huns.positions import FROZEN, Position, pack_with
from tests.huns.random_packs import random_pack

STANDARD = huns.standard_pack()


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
    elif verb in ("fill", "return") or (verb == "unload" and events and events[0]["type"] == "cubes"):
        assert (events[0]["colour"], events[0]["count"]) == (preview["colour"], preview["count"])
    elif verb in ("colour", "seat") and events and events[0]["type"] == "cubes":
        taking = next((at for at, each in enumerate(events) if each.get("target") != {"at": "hand"}), len(events))
        assert sum(each["count"] for each in events[: taking or 1]) == preview["count"]
    elif verb == "load":
        index = int(preview["action"].split()[1])
        loaded = list(takewhile(lambda each: each.get("target", {}).get("index") == index, events))
        assert (loaded[0]["colour"], len(loaded)) == (preview["colour"], preview["count"])
        assert preview["completes"] == any(each["type"] == "dispatch" for each in events[len(loaded) :][:1])
    if preview.get("wasted") and verb == "raid":
        own = [each for each in events if each.get("card") == preview["action"].split()[1]]
        assert {each.get("why", each["type"]) for each in own} <= {"raid", "skipped", "gain", "return"}
    if verb == "accept":
        stopped = [card for card in view["seats"][seat]["cards"] if card["off"] == view["question"]["card"]]
        assert set(preview["stops"]) <= {card["id"] for card in stopped}
    if verb == "raid" and "gamble" not in preview["action"]:
        gained = [each for each in events if each.get("target") == {"at": "hand"}]
        card = preview["action"].split()[1]
        assert sum(each["count"] for each in gained if each["card"] == card) <= preview["count"]


@pytest.mark.slow
def test_previews_agree_with_what_the_action_itself_does():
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


def taps(view):
    return [*view["previews"], *(each["all"] for each in view["previews"] if "all" in each)]


def is_foreseeable(event):
    """False from the first thing that chance decides, or that waits for a victim's answer."""
    is_blind = event["type"] == "wagon_taken" and event["display"] is None
    return not (event["type"] in ("round", "draw", "curse") or event.get("rolled") or is_blind)


def totals_after(totals, events):
    scored = {each["seat"]: each["score"]["total"] for each in events if each["type"] == "score"}
    return [scored.get(seat, total) for seat, total in enumerate(totals)]


def gains_in(events, seat, points):
    cubes = [each for each in events if each["type"] == "cubes"]
    brought = sum(each["count"] for each in cubes if each["why"] in ("gain", "steal") and each["seat"] == seat)
    taken = sum(each["count"] for each in cubes if each["why"] in ("lose", "steal") and each["source"]["seat"] == seat)
    sent = [each["wagon"]["symbol"] for each in events if each["type"] == "dispatch" and each["seat"] == seat]
    gains = {"points": points[seat], "cubes": brought - taken, "dispatches": sent}
    return {key: value for key, value in gains.items() if value}


def sequel_in(events, mover, points):
    """What a preview should say of these events."""
    rivals = [{"seat": seat, **gains_in(events, seat, points)} for seat in range(len(points)) if seat != mover]
    own = [each for each in events if each.get("seat") == mover]
    sequel = {
        **gains_in(events, mover, points),
        "rivals": [rival for rival in rivals if len(rival) > 1],
        "surplus": sum(each["count"] for each in own if each.get("why") == "return")
        + sum(sum(each["returned"].values()) for each in own if each["type"] == "swap"),
        "fills": [each["card"] for each in events if each["type"] == "filled"],
        "ends_game": bool(first(events, "over")),
    }
    return {key: value for key, value in sequel.items() if value}


SEQUEL = {"points", "cubes", "dispatches", "rivals", "surplus", "fills", "ends_game"}


def check_every_tap(pack, players, seed):
    """Tries each tap of a whole game at a table of bots. Yields its verb with each thing that its preview told."""
    _, match, _ = started(players, seed, pack)
    rng, totals = random.Random(seed), [0] * players
    while (seat := match.to_move) is not None:
        view = match.view([seat], 0)
        shown = [camp["score"]["total"] for camp in view["seats"]]
        if view["question"]["kind"] != "answer":  # whose points count from before the curse
            totals = shown
        moment = Moment(0, [Occupant(bot=None if each == seat else "easy") for each in range(players)])
        futures = []
        for tap in taps(view):
            after = match.copy()
            events = after.act(Move(seat, tap["action"]), moment).events
            seen = list(takewhile(is_foreseeable, events))
            points = [new - old for new, old in zip(totals_after(shown, seen), totals, strict=True)]
            assert {key: tap[key] for key in SEQUEL & tap.keys()} == sequel_in(seen, seat, points), tap
            acted, now = [each["card"] for each in seen if each["type"] == "effect"], after.view([], 0)
            assert tap.get("sets_off", [])[: len(acted)] == acted, tap
            if seen == events and not now["holding"] and not now["over"]:
                assert tap.get("last_round") == (None if view["last_round"] else now["last_round"]), tap
                assert now["question"]["kind"] not in ("die", "end") or tap.get("sets_off", []) == acted, tap
            yield from ((tap["action"].split()[0], key) for key in tap)
            futures.append((after, list(takewhile(lambda each: each["type"] != "curse", events))))
        match, events = rng.choice(futures)
        totals = totals_after(shown, events)


@pytest.mark.slow
def test_a_preview_covers_all_that_a_tap_does_up_to_the_next_choice_or_chance():
    told = {each for seed in range(9) for each in check_every_tap(STANDARD, 2 + seed % 3, seed)}
    assert told >= {("plunder", key) for key in ("dispatches", "points", "rivals", "cubes")} | {("draw", "last_round")}
    assert told >= {("raid", "dispatches"), ("raid", "fills"), ("wagon", "cubes"), ("end", "ends_game")}


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_it_does_so_with_any_pack(seed):
    assert "ends_game" in {key for _, key in check_every_tap(random_pack(seed), 2 + seed % 3, seed)}


@pytest.mark.parametrize("seed", range(6))
def test_a_preview_is_the_same_whatever_cards_wagons_and_dice_are_to_come(seed):
    game, rng = huns.Game(2 + seed % 3, seed, random_pack(seed) if seed else STANDARD), random.Random(seed)
    while (seat := game.to_move) is not None:
        view, other = game.view(seat), game.redeal(seat, seed)
        for hidden in (*other._state.supply.decks, other._state.supply.pile):
            rng.shuffle(hidden)
        assert other.view(seat)["previews"] == view["previews"]
        in_decks = {game._state.pack.cards[card].id for deck in game._state.supply.decks for card in deck}
        assert not in_decks & set(json.dumps(view["previews"]).split('"'))
        game.apply(rng.choice(game.legal_actions()))


def test_a_card_whose_place_is_settled_is_not_looked_at():
    position = Position(tops="golden-cup", stash={0: {"bow": "9 yellow"}})
    assert "points" not in preview(position, "draw yellow")
    assert position.play("draw yellow").scores[0] == 2


def test_filling_the_wainwright_counts_the_wagon_that_then_leaves():
    wagons = {0: ["bow 2 red, 1 blue: 2 red", "5 green"]}
    position = Position(4, pack=STANDARD, cards={0: "wainwright:waiting:3"}, wagons=wagons).play("plunder green")
    told = preview(position, "fill wainwright")
    assert (told["points"], told["dispatches"], told["fills"]) == (7, ["bow"], ["wainwright"])


def test_a_raid_tells_the_points_of_what_it_must_do():
    given = {"cards": {0: "caravan, ransom, smith:waiting"}, "wagons": {0: ["sun 3 red: 1 red", "5 green"]}}
    caravan, ransom = (preview(Position(4, pack=STANDARD, **given), f"raid {each}") for each in ("caravan", "ransom"))
    assert (caravan["points"], caravan["dispatches"], ransom["points"], ransom["fills"]) == (5, ["sun"], 2, ["smith"])


def test_a_plunder_tells_of_a_rivals_wagon_that_it_sends():
    wagons = {0: ["5 blue"] * 2, 1: ["yurt 1 red", "5 blue"]}
    told = preview(Position(3, pack=STANDARD, dice="3 red", cards={1: "envoy"}, wagons=wagons), "plunder red")
    assert told["rivals"] == [{"seat": 1, "points": 4, "cubes": 1, "dispatches": ["yurt"]}]


def test_a_plunder_makes_the_round_the_last_only_if_its_cubes_stay_out_of_the_reserve():
    for wagon, reason in (("3 red", "reserve"), ("1 red, 2 blue", None)):
        told = preview(Position(dice="2 red", reserve="2 red", wagons={0: [wagon, "5 blue"]}), "plunder red")
        assert told.get("last_round", {}).get("reason") == reason


@pytest.mark.parametrize(
    ("dice", "wagon", "cards", "sends"),
    [
        ("3 red", "yurt 2 red", "", "yurt"),
        ("1 red", "yurt 2 red", "", None),
        ("3 red", "yurt 2 red, 1 blue", "", None),
        ("2 red", "yurt 2 red, 1 blue", "wainwright", "yurt"),
    ],
)
def test_a_plunder_names_a_wagon_that_it_can_send(dice, wagon, cards, sends):
    position = Position(pack=STANDARD, dice=dice, cards={0: cards} if cards else {}, wagons={0: ["5 red", wagon]})
    assert preview(position, "plunder red").get("sends") == sends


def test_a_wagon_that_leaves_early_has_that_much_less_room():
    position = Position(pack=STANDARD, dice="3 red", cards={0: "wainwright"}, wagons={0: ["3 red", "5 blue"]})
    assert preview(position, "plunder red")["fits"] == 2


@pytest.mark.slow
@pytest.mark.parametrize("pack", [FROZEN, WIDE_PACK])
def test_loading_all_that_fits_does_what_its_preview_says_and_what_single_loads_would(pack):
    tried = 0
    for seed in range(9):
        _, match, _ = started(2 + seed % 3, seed, pack)
        for _ in random_play(match, 2 + seed % 3, seed):
            seat = match.to_move
            view = match.view([seat], 0)
            for whole in [each["all"] for each in view["previews"] if "all" in each]:
                at_once, singly = match.copy(), match.copy()
                step = at_once.act(Move(seat, whole["action"]), people(4))
                assert len(step.action["moves"]) > 1
                for name in step.action["moves"]:
                    singly.act(Move(seat, name), people(4))
                assert at_once.view([seat], 0) == singly.view([seat], 0)
                check(view, whole, step.events)
                tried += 1
    assert tried > 20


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
    assert not partial["completes"]
    assert not partial.keys() & {"points", "sets_off"}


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
