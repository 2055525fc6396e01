"""An observation holds no secret, and all that a seat is shown at a table or could remember of the decks."""

import copy
from typing import get_args

import numpy as np
import pytest

from tablee.adapters import pettingzoo
from tablee.core.rng import Rng
from tablee.huns.views import shapes
from tablee.huns.words.kinds import questions
from tests.adapters.zoo import steps
from tests.huns.playing import ODD_PACK, WIDE_PACK

COLOURS, SYMBOLS = get_args(shapes.Colour), get_args(shapes.Symbol)
QUESTIONS = ("die", "keep", "victim", "answer", "place", "wagon", "end", "setup", "gain", "gain_die", "steal_colour")
QUESTIONS += ("steal_seat", "lose_colour", "lose_wagon", "either", "swap_shown", "discard", "turn_face", "move_from")
STATUSES = ("active", "ready", "used", "waiting", "lifted", "fled", "discarded")
TABLES = [(2, None), (4, None), (3, ODD_PACK), (3, WIDE_PACK)]


def positions(players, pack, games):
    env = pettingzoo.env(players, pack, "ansi")
    for seed in range(games):
        env.reset(seed=seed)
        for _ in steps(env, seed):
            yield env


def counts(numbers):
    return {colour: int(count) for colour, count in zip(COLOURS, numbers, strict=True) if count}


def face(numbers):
    return {"symbol": SYMBOLS[numbers[:4].argmax()], "slots": counts(numbers[4:])}


def in_order(ids, places):
    return [ids[card] for card in sorted(np.flatnonzero(places), key=lambda card: places[card])]


def only(shown, *keys):
    return {key: shown[key] for key in keys}


@pytest.mark.parametrize(("players", "pack"), TABLES)
def test_states_that_differ_only_in_secrets_look_the_same(players, pack):
    rng = Rng(0)
    differed = 0
    for env in positions(players, pack, 3):
        seat = rng.below(players)
        twin = copy.copy(env)
        twin._game = env.game.redeal(seat, rng.below(1 << 30))
        seen = [
            [b"".join(part.tobytes() for part in each.observe(agent).values()) for agent in env.possible_agents]
            for each in (env, twin)
        ]
        assert seen[0][seat] == seen[1][seat]
        assert seat != env.game.to_move or env.render() == twin.render()
        differed += seen[0] != seen[1]
    assert differed > 100


@pytest.mark.parametrize(("players", "pack"), TABLES)
def test_the_view_can_be_read_back_from_the_observation(players, pack):
    asked = set()
    for env in positions(players, pack, 3):
        seat = env.possible_agents.index(env.agent_selection)
        observation = env.observe(env.agent_selection)
        assert env.observation_space(env.agent_selection).contains(observation)
        part, view = env.fields(observation["observation"]), env.game.view(seat)
        ids = [card.id for card in env.game.pack.cards(4)]

        def whose(one_hot, seat=seat):
            return (seat + int(one_hot.argmax())) % players if one_hot.any() else None

        table = {
            **{key: whose(part[key]) for key in ("to_move", "active", "first")},
            **{key: part[key][0] for key in ("round", "turn", "looking")},
            **{key: counts(part[key]) for key in ("dice", "reserve", "decks", "holding")},
            "display": [face(wagon) for wagon in part["display"] if wagon.any()],
            "pile": part["pile"].sum(),
            "drawn": in_order(ids, part["drawn"]),
        }
        assert table == only(view, *table)
        assert part["seat"].argmax() == seat

        for row in range(players):
            camp = view["seats"][(seat + row) % players]
            wagons = zip(part["wagons"][row], part["loads"][row], strict=True)
            assert [{**face(wagon), "cubes": counts(load)} for wagon, load in wagons if wagon.any()] == [
                only(wagon, "symbol", "slots", "cubes") for wagon in camp["wagons"]
            ]
            assert list(part["dispatched"][row]) == [camp["dispatched"].count(symbol) for symbol in SYMBOLS]
            assert dict(zip(SYMBOLS, map(counts, part["stash"][row]), strict=True)) == camp["stash"]
            assert part["scores"][row] == camp["score"]["total"]
            assert in_order(ids, part["camp"][row]) == [card["id"] for card in camp["cards"]]
            for card in camp["cards"]:
                at = ids.index(card["id"])
                assert STATUSES[part["status"][at].argmax()] == (
                    "active" if card["status"] in ("met", "unmet") else card["status"]
                )
                assert (counts(part["laid"][at]), whose(part["giver"][:, at])) == (card["cubes"], card["cursed_by"])

        if question := view["question"]:
            kind = QUESTIONS[part["question"].argmax()]
            asked.add(kind)
            if kind != question["kind"]:
                assert questions()[kind].kind == questions()[question["kind"]].kind
            if part["vacancy"].any() or question["index"] is not None:
                assert list(np.flatnonzero(part["vacancy"])) == [question["index"]]
            elif question["card"] and kind != "die":
                assert in_order(ids, part["curse" if part["curse"].any() else "acting"]) == [question["card"]]
            if part["at_stake"].any() and question["colour"]:
                assert counts(part["at_stake"]) == {question["colour"]: question["count"]}
            elif env.game.action_name(env.game.legal_actions()[0]).startswith("colour"):
                offered = [env.game.action_name(action).split()[1] for action in env.game.legal_actions()]
                assert list(counts(part["at_stake"])) == offered
    assert len(asked) >= 6


def test_only_the_drawer_knows_what_went_under_a_deck():
    env = next(env for env in positions(3, None, 5) if len(env.game.view(env.game.to_move)["drawn"]) == 3)
    drawer, view = env.agent_selection, env.game.view(env.game.to_move)
    kept, *returned = view["drawn"]
    ids = [card.id for card in env.game.pack.cards(4)]
    others = [agent for agent in env.possible_agents if agent != drawer]
    for agent in others:
        assert not env.observe(agent)["action_mask"].any()
        assert not env.fields(env.observe(agent)["observation"])["drawn"].any()
    env.step(env.game.parse_action(f"keep {kept}"))
    under = {agent: env.fields(env.observe(agent)["observation"])["under"] for agent in env.possible_agents}
    left = view["decks"][view["question"]["colour"]]
    assert [under[drawer][ids.index(card)] for card in returned] == [left + 1, left + 2]
    assert not any(under[agent][ids.index(card)] for agent in others for card in returned)
