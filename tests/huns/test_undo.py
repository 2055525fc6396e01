"""Taking moves back at a table."""

import json
import pickle
import random
from collections import Counter

import pytest

from tablee import huns
from tablee.core.match import Move, Refused, Resign
from tablee.huns.table.match import RULES
from tests.huns.playing import WIDE_PACK, people, started
from tests.huns.positions import FROZEN


def position(match):
    """Everything, secrets and the generator included."""
    state = match._state.copy()
    parts = [vars_of(part) for part in (state, state.supply, *state.camps)]
    return parts, match._game.rng.copy().below(1 << 30)


def vars_of(part):
    names = (name for name in dir(part) if not name.startswith("_"))
    return {name: value for name in names if plain(value := getattr(part, name))}


def plain(value):
    return all(map(plain, value)) if isinstance(value, list) else isinstance(value, int)


def views(match, players):
    return json.dumps([match.view(seats, 0) for seats in [(), *([seat] for seat in range(players))]])


def hidden(match):
    """What nobody, or only the drawer, knows."""
    state = match._state
    return json.dumps([state.supply.decks, state.supply.pile, state.drawn, state.seen])


def play(match, name, players=2):
    return match.act(Move(match.to_move, name), people(players))


def can_undo(match):
    return match.view([match.to_move], 0)["can_undo"]


def wavering(match, players, seed):
    """Plays at random and often takes moves back. Yields each step."""
    rng = random.Random(seed)
    while match.result is None:
        undo = can_undo(match) and rng.random() < 0.35
        yield play(match, "undo" if undo else rng.choice(match.legal([match.to_move])), players)


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 3, 4])
def test_undo_is_open_exactly_when_nobody_learnt_anything_and_restores_the_position(players):
    taken_back, deepest = Counter(), 0
    for seed in range(6):
        _, match, _ = started(players, seed, WIDE_PACK if seed % 2 else FROZEN)
        rng, trail, undos = random.Random(seed), [], 0
        while match.result is None:
            seat = match.to_move
            assert [match.view([each], 0)["can_undo"] for each in range(players)] == [
                bool(trail) and each == seat for each in range(players)
            ]
            assert not match.view((), 0)["can_undo"]
            assert "undo" not in match.legal([seat])
            if trail and rng.random() < 0.3:
                name, events, before, seen = trail.pop()
                (event,) = play(match, "undo", players).events
                assert (position(match), views(match, players)) == (before, seen)
                assert (event["seat"], event["events"]) == (seat, events)
                undos += 1
                assert ("board" in event) == (undos <= 50)
                assert event.get("board", {}).items() <= match.view((), 0).items()
                taken_back[name.split()[0]] += 1
                continue
            name, view = rng.choice(match.legal([seat])), match.view([seat], 0)
            before, seen, secrets = position(match), views(match, players), hidden(match)
            step = play(match, name, players)
            own_turn = view["round"] > 0 and seat == view["active"] == match.to_move and name != "end"
            is_rolled = any(event["type"] == "die_turned" and event["rolled"] for event in step.events)
            if own_turn and hidden(match) == secrets and not is_rolled:
                trail.append((name, len(step.events), before, seen))
            else:
                trail.clear()
            deepest = max(deepest, len(trail))
    assert {"plunder", "load", "fill", "raid", "use", "unload"} <= set(taken_back)
    assert deepest >= 3


def test_moves_taken_back_leave_the_future_as_it_was():
    _, match, _ = started(3, 5)
    straight, kept = match.copy(), []
    for step in wavering(match, 3, 5):
        kept = kept[:-1] if "undo" in step.action else [*kept, step]
    assert [play(straight, step.action["moves"][0], 3) for step in kept] == kept
    assert straight.result == match.result


def test_a_record_with_undos_replays():
    head, match, start = started(2, 3)
    steps = [start, *wavering(match, 2, 3)]
    assert sum("undo" in step.action for step in steps) > 5
    stored = [{"action": step.action, "events": step.events} for step in steps]
    result = {"scores": match.result.scores, "winners": match.result.winners}
    record = json.loads(json.dumps({**head, "steps": stored, "result": result}))

    again = RULES.open(head)
    assert [again.replay(step["action"]) for step in record["steps"]] == [step.events for step in steps]
    assert huns.replay(record).record()["steps"] == record["steps"]

    undo = next(step for step in record["steps"] if "undo" in step["action"])
    with pytest.raises(huns.RecordError, match=r"step 2 .* no move can be taken back"):
        huns.replay({**record, "steps": [record["steps"][0], undo]})


def test_another_seat_cannot_undo_and_a_resignation_makes_moves_final():
    _, match, _ = started(3, 1)
    while not can_undo(match):
        play(match, match.legal([match.to_move])[-1], 3)
    other = (match.to_move + 1) % 3
    with pytest.raises(Refused, match="own turn"):
        match.act(Move(other, "undo"), people(3))
    assert can_undo(match)
    match.act(Resign(other, False), people(3))
    with pytest.raises(Refused):
        play(match, "undo", 3)


def test_an_undo_on_a_copy_leaves_the_match_alone_and_bots_get_no_earlier_state():
    _, match, _ = started(2, 1)
    first = position(match)
    play(match, "plunder red")
    second = position(match)
    twin = match.copy()
    play(twin, "undo")
    play(twin, "plunder blue")
    assert position(match) == second
    assert b"Earlier" not in pickle.dumps(match.bot_job("normal", 1))
    play(match, "undo")
    assert position(match) == first
