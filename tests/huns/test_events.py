"""The events, read as `shapes` describes them, rebuild the board."""

import json
from typing import get_args, get_type_hints

import pytest
from pydantic import ConfigDict, TypeAdapter

from tablee.core.match import Resign
from tablee.huns.events.shapes import Event
from tablee.huns.rules.score import scores
from tablee.huns.views import shapes
from tablee.huns.views.view import Views
from tests.huns.playing import ODD_PACK, WIDE_PACK, people, random_play, started
from tests.huns.positions import FROZEN

GAMES = [(players, seed, pack) for players in (2, 3, 4) for seed in range(6) for pack in (FROZEN, ODD_PACK, WIDE_PACK)]


def add(counts, colour, number):
    counts[colour] = counts.get(colour, 0) + number
    assert counts[colour] >= 0
    if not counts[colour]:
        del counts[colour]


def move_cubes(board, event):
    for spot, sign in ((event["source"], -1), (event["target"], 1)):
        if spot["at"] == "wagon":
            wagons = board["seats"][spot["seat"]]["wagons"]
            add(wagons[spot["index"]]["cubes"], event["colour"], sign * event["count"])
            assert wagons[spot["index"]]["cubes"] == event["wagon"]["cubes"]
            wagons[spot["index"]] = event["wagon"]
        elif spot["at"] == "card":
            (card,) = [card for card in board["seats"][spot["seat"]]["cards"] if card["id"] == spot["card"]]
            add(card["cubes"], event["colour"], sign * event["count"])
        else:
            add(board["holding" if spot["at"] == "hand" else "reserve"], event["colour"], sign * event["count"])


def fold(board, event):
    event = json.loads(json.dumps(event))
    camp = board["seats"][event["seat"]] if "seat" in event else None
    match event["type"]:
        case "start":
            board.update(event["board"])
        case "round":
            board.update(round=event["round"], first=event["first"], dice=event["dice"])
        case "turn":
            board.update(turn=event["turn"], active=event["seat"])
        case "die":
            assert board["dice"][event["colour"]] == event["face"]
            if "card" not in event:
                del board["dice"][event["colour"]]
        case "die_turned":
            assert board["dice"][event["colour"]] == event["before"]
            board["dice"][event["colour"]] = event["face"]
        case "swap":
            camp["wagons"][event["index"]], board["display"][event["display"]] = event["wagon"], event["given"]
            for colour, count in event["returned"].items():
                add(board["reserve"], colour, count)
        case "stash":
            add(camp["stash"][event["source"]], event["colour"], -event["count"])
            add(camp["stash"][event["target"]], event["colour"], event["count"])
        case "passed":
            camp["cards"] = [card for card in camp["cards"] if card["id"] != event["card"]]
            board["curse"] = event["card"]
        case "cubes":
            move_cubes(board, event)
        case "dispatch":
            assert camp["wagons"].pop(event["index"]) == event["wagon"]
            camp["dispatched"].append(event["wagon"]["symbol"])
            for colour, count in event["wagon"]["cubes"].items():
                add(camp["stash"][event["wagon"]["symbol"]], colour, count)
        case "wagon_taken":
            camp["wagons"].insert(event["index"], event["wagon"])
            if event["display"] is None:
                board["pile"] -= 1
            else:
                assert board["display"].pop(event["display"])["slots"] == event["wagon"]["slots"]
        case "wagon_shown":
            board["pile"] -= 1
            board["display"].insert(event["index"], event["wagon"])
        case "draw":
            add(board["decks"], event["deck"], -event["count"])
            board["looking"] = event["count"]
        case "keep":
            add(board["decks"], event["deck"], event["returned"])
            board["looking"] = 0
            if event["placed"] is None:
                board["curse"] = event["card"]
            else:
                camp["cards"].append(event["placed"])
        case "curse":
            board["seats"][event["victim"]]["cards"].append(event["placed"])
            board["curse"] = None
        case "status":
            camp["cards"][[card["id"] for card in camp["cards"]].index(event["placed"]["id"])] = event["placed"]
        case "score":
            camp["score"] = event["score"]
        case "round_end":
            assert event["scores"] == [each["score"]["total"] for each in board["seats"]]
        case "resign":
            camp["resigned"] = True
        case "over":
            board["over"] = True


def steps_of(players, seed, pack):
    _, match, first = started(players, seed, pack)
    yield match, first
    for number, step in enumerate(random_play(match, players, seed)):
        yield match, step
        if seed == 0 and number == 40:
            yield match, match.act(Resign(1, players == 2), people(players))


@pytest.mark.slow
def test_events_folded_over_the_start_give_the_board_after_every_step():
    kinds = set()
    for game in GAMES:
        board = {}
        for match, step in steps_of(*game):
            for event in step.events:
                fold(board, event)
                kinds.add(event["type"])
            view = match.view((), 0)
            assert board == {key: view[key] for key in get_type_hints(shapes.Board)}
    every = {kind for event in get_args(Event) for kind in get_args(get_type_hints(event)["type"])}
    assert kinds == every - {"undo", "news"}


@pytest.mark.parametrize(("players", "pack"), [(2, ODD_PACK), (4, ODD_PACK), (3, WIDE_PACK)])
def test_views_and_events_have_the_declared_shapes(players, pack):
    adapter = TypeAdapter(tuple[shapes.View, list[Event]], config=ConfigDict(strict=True))
    for match, step in steps_of(players, 1, pack):
        sent = match.view(range(players), 0), step.events
        assert adapter.validate_python(sent) == sent


@pytest.mark.slow
def test_a_tables_views_do_not_go_stale():
    for game in GAMES[::5]:
        for match, _ in steps_of(*game):
            assert [camp["score"]["total"] for camp in match.view((), 0)["seats"]] == scores(match._state)
            assert {**match.view([0], 0), "can_undo": False} == Views(match._state).of([0])
