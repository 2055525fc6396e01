"""Every long job of Huns can be paused anywhere, gives the same answer for it, and makes do when its time runs out."""

import asyncio
import json
import random
from functools import partial
from itertools import islice

import pytest

from tablee import huns
from tablee.core.work import OutOfTime, finish
from tablee.huns import coach
from tablee.huns.analysis import _line
from tablee.huns.analysis._recording import recording_of_file
from tablee.huns.workshop import _studies
from tablee.lab import Study, Tally, play_numbered
from tablee.tables.work.workload import Need
from tests.support.local import InlineWorkers, ticking, workload_on

STANDARD = huns.standard_pack().to_json()
REROLLS = {"deck": "equipment", "trigger": "turn-start", "who": "anyone", "effects": ", ".join(["reroll"] * 8)}


def played(steps, pack=None):
    game, rng = huns.Game(2, 1, pack), random.Random(1)
    for _ in range(steps):
        game.apply(
            rng.choice(
                [it for it in game.legal_actions() if "draw blue" in game.action_name(it)] or game.legal_actions()
            )
        )
    while len(game.legal_actions()) < 2:
        game.apply(game.legal_actions()[0])
    return game


def line_of(game):
    record = game.record()
    return {**record, "lead": 0, "actions": [step["action"] for step in record["steps"]]}


def pauses(work):
    return sum(1 for _ in work)


def cut(work, *after):
    """What it returns when it is told that time is out, after each of these numbers of pauses."""
    with pytest.raises(StopIteration) as end:  # noqa: PT012
        for count in after:
            assert pauses(islice(work, count)) == count
            work.throw(OutOfTime())
    return end.value.value


@pytest.fixture(scope="module")
def costly():
    cards = [{**REROLLS, "en": f"Reroll {number}"} for number in range(180)]
    return huns.read_pack(json.dumps({**STANDARD, "cards": [*STANDARD["cards"], *cards]}).encode(), "rerolls.json")


def test_jobs_that_take_turns_at_every_pause_give_the_answers_that_they_give_alone():
    game = played(6)

    def counts():
        return vars((yield from play_numbered(Study(players=2, games=1, experiments=1, card_games=0), 0)))

    jobs = [
        partial(coach.hint, game, 1, 3, None),
        partial(coach.valuation, game, 1, 3, None),
        partial(coach.review, game.record(), (), 1),
        partial(_line.curve, line_of(game)),
        partial(recording_of_file, json.dumps(game.record()).encode()),
        lambda: huns.make_bot("hard", 1, iterations=32).choosing(game),
        counts,
    ]

    async def side_by_side():
        load = workload_on(InlineWorkers(), stopwatch=ticking(1), patience=10**6)
        return await asyncio.gather(*(load.run(Need.REVIEW, job) for job in jobs))

    assert asyncio.run(side_by_side()) == [finish(job()) for job in jobs]


def test_one_decision_of_a_costly_pack_is_cut_finer_and_not_into_longer_parts(costly):
    def per_rollout(game):
        return pauses(coach.hint(game, 1, 2, None)) / (2 * len(game.legal_actions()))

    assert per_rollout(played(150, costly)) > 4 * per_rollout(played(20)) > 4


def test_a_search_that_runs_out_of_time_answers_from_its_whole_deals():
    game = played(0)
    three_deals = pauses(coach.hint(game, 1, 3, None))
    assert cut(coach.hint(game, 1, 400, 1e6), three_deals + 1)["move"] == finish(coach.hint(game, 1, 3, None))["move"]
    assert cut(huns.make_bot("hard", 1).choosing(game), 2) in game.legal_actions()
    with pytest.raises(OutOfTime):
        cut(coach.hint(game, 1), 1)


def test_a_bot_is_not_charged_for_the_time_that_it_waited():
    def simulations(pause):
        now = [0.0]
        bot = huns.make_bot("hard", 1, seconds=200, clock=lambda: now[0])
        work = bot.choosing(played(0))
        next(work), next(work)
        with pytest.raises(StopIteration):  # noqa: PT012
            while True:
                now[0] += 1 + pause
                work.send(pause)
        return bot.simulations

    assert simulations(0) == simulations(50) > 0


def test_a_review_that_runs_out_of_time_says_so_and_counts_only_what_it_saw():
    record = played(8).record()
    whole = finish(coach.review(record, (), 1))
    midway = next(at for at, done in enumerate(coach.review(record, (), 1)) if done and done > 0.3)
    part = cut(coach.review(record, (), 1), midway, 1)
    seen, made = (sum(seat["decisions"] for seat in each["seats"]) for each in (part, whole))
    assert (whole["cut_short"], part["cut_short"], 0 < seen < made) == (False, True, True)


def test_a_curve_that_runs_out_of_time_says_where_it_stops():
    line = line_of(played(12))
    whole = finish(_line.curve(line))
    work = _line.curve(line)
    pauses(islice(work, pauses(_line.curve(line)) // 2))
    work.throw(OutOfTime())
    part = finish(work)
    assert whole["stops_at"] is None
    assert [] != part["odds"] == [each for each in whole["odds"] if each["step"] < part["stops_at"]] != whole["odds"]
    assert part["last_rounds"] == whole["last_rounds"]


def test_a_study_that_runs_out_of_time_says_so_and_reports_the_games_that_were_played():
    study, state = Study(players=2, games=1000, experiments=0, card_games=0), _studies._UNASKED
    assert cut(_studies._judge_cards(Study(), ["smith"], state), 1)[0]["cut_short"]
    assert cut(_studies._judge_the_rest(Study(), Tally(), state), 2)[0]["cut_short"]
    work = _studies._report(study, Tally(), state)
    assert len(list(islice(filter(None, work), 3))) == 3  # it has news after each game
    work.throw(OutOfTime())
    state, reports = finish(work)
    assert (state["stage"], state["cut_short"], "Games: 3 ·" in reports["en"]) == ("done", True, True)
    assert not [flag for page in reports.values() for flag in ("--games", "--seed", "tablee huns") if flag in page]
