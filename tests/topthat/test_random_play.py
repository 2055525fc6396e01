"""What must hold after every step, whatever players, connections and the server do."""

import copy
import json
import math
import random

import pytest
from pydantic import TypeAdapter

from tablee.core.match import Occupant, Pass, Ready, Refused, Resign, Resume
from tablee.topthat.shapes import Event, Material, View
from tablee.topthat.table.match import RULES
from tests.topthat.driver import ABSENT, PERSON, WRONG, Table, bot, stand_in

SITTERS = [PERSON, PERSON, Occupant(allowance_ms=500, device=1), ABSENT, stand_in(), bot("easy"), bot("hard")]
GAMES = 300
# The checks that cost the most run on the first games only.
CLOSELY_WATCHED = 25
VIEW, EVENTS = TypeAdapter(View), TypeAdapter(list[Event])


def random_table(players, rng):
    return Table(
        *rng.choices(SITTERS, k=players),
        seed=rng.getrandbits(63),
        cards=rng.choice([1, 3, 6]),
        target=rng.choice([1, 2, 5, None]),
        pause_ms=rng.choice([0, 7000]),
        time_limit_ms=rng.choice([None, 8000, 60_000]),
        scoring=rng.choice(["first", "everyone"]),
        pieces=rng.choice(["screen", "screen", "real"]),
        wait_for_ready=rng.random() < 0.3,
    )


def act_at_random(table, rng):
    state, seat, roll = table.match.state, rng.randrange(len(table.occupants)), rng.random()
    if roll < 0.004:
        table.act(Resign(seat, ends_game=rng.random() < 0.3))
    elif roll < 0.02:
        table.now += 10**7
        table.act(Resume())
    elif roll < 0.12:
        table.sit(seat, rng.choice(SITTERS))
    elif roll < 0.14:
        table.act(Pass(seat, state.round))
    elif roll < 0.5 and state.awaited:
        table.act(Ready([seat], state.round))
    elif roll < 0.5 and state.phase == "checking":
        table.rule(right=rng.random() < 0.6)
    elif roll < 0.5 and state.has_real_pieces:
        table.now += rng.choice([0, 40, 3000])
        table.buzz(seat, rng.choice([None, -1, math.nan]))
    elif roll < 0.5 and table.view()["card"]:
        table.now += rng.choice([0, 40, 3000])
        table.call(seat, rng.choice([None, None, WRONG, "hat"]), rng.choice([None, None, -1, math.nan]))
    elif table.match.wakes_at is not None:
        table.wake()


def check_cards_are_conserved(table):
    state = table.match.state
    in_game = [entry.card for entry in state.deck] + (
        [state.card.card] if state.phase in ("building", "checking") else []
    )
    assert len(set(in_game)) == len(in_game)
    ends = [event for step in table.steps for event in step["events"] if event["type"] == "round_ended"]
    won = sum(end["outcome"]["fate"] == "won" for end in ends) if state.everyone_finishes else sum(state.won)
    assert len(in_game) + won + state.left_game == len(table.setup["deck"])


def check_the_game_can_go_on(table):
    state = table.match.state
    if table.match.wakes_at is None and not table.match.result:
        is_open = state.builders and state.options["time_limit_ms"] is None and state.to_beat_ms is None
        assert state.is_waiting or state.awaited or state.phase == "checking" or (state.phase == "building" and is_open)


def check_views_hold_no_secret(table):
    """A twin with another seed, deck, plans and rivals' stacks must look the same."""
    state = table.match.state
    for seats in [[], *([seat] for seat in state.seats)]:
        twin = table.match.copy()
        twin.seed, twin.state.plans = 0, {}
        twin.state.deck = tuple(entry._replace(card="secret", difficulty=0) for entry in state.deck)
        if state.phase == "building":
            twin.state.calls = tuple(
                call if call["seat"] in seats else {**call, "stack": "secret", "elapsed_ms": 0} for call in state.calls
            )
        view = table.view(*seats)
        assert twin.view(seats, table.now) == view == VIEW.validate_python(view, strict=True)
        assert state.phase != "countdown" or view["card"] is None
        assert view["outcome"] or not view["answers"]


def check_events_hold_no_secret(table):
    for step in table.steps:
        assert EVENTS.validate_python(step["events"], strict=True) == step["events"]
        # Only the end of a round may name a card or a stack, and each of the deck's has one of these pieces.
        text = json.dumps([event for event in step["events"] if event["type"] != "round_ended"])
        assert not any(word in text for word in ("hat", "cup", "tube", "coin", str(table.setup["seed"])))


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 3, 4])
def test_random_play(players):
    endings = set()
    for game in range(GAMES):
        rng = random.Random(f"{players} {game}")
        table, is_watched = random_table(players, rng), game < CLOSELY_WATCHED
        while not table.match.result:
            twin = table.match.copy()
            before = copy.deepcopy(twin) if is_watched else twin
            try:
                act_at_random(table, rng)
            except Refused:
                assert table.match == before
            check_cards_are_conserved(table)
            check_the_game_can_go_on(table)
            if is_watched:
                assert twin == before
                check_views_hold_no_secret(table)
        check_events_hold_no_secret(table)
        replayed = RULES.open(table.setup)
        assert [replayed.replay(step["action"]) for step in table.steps] == [step["events"] for step in table.steps]
        assert replayed == table.match
        assert table.match.result.winners
        endings.add(table.view()["ending"])
    assert endings == {"target", "deck", "resignation"}


def test_the_material_is_the_same_whatever_the_seed():
    material = RULES.material(Table(seed=1).setup)
    assert material == RULES.material(Table(seed=2).setup) == TypeAdapter(Material).validate_python(material)
