"""A study whose time runs out still ends on answers, and its report does not go against them."""

import pytest

from tablee.core.work import OutOfTime
from tablee.huns.workshop._studies import _UNASKED, _judge_cards, _judge_the_rest, _report
from tablee.lab import Study, trials_of
from tests.huns.positions import pack_with

CROWN = {"en": "Crown", "deck": "treasure", "effects": "points 30"}


def cut(work, when):
    while not when(next(work)):
        pass
    with pytest.raises(StopIteration) as end:  # noqa: PT012 - it may yield again while it sums up
        work.throw(OutOfTime())
        while True:
            next(work)
    return end.value.value


def after(decisions):
    left = iter(range(decisions, -1, -1))
    return lambda _: not next(left)


def test_a_card_keeps_its_best_guess_and_the_report_gives_no_other():
    study = Study(pack_with(CROWN), 2, games=200, bot="random", experiments=1, card_games=1)
    state, tally = cut(_judge_cards(study, ["crown"], _UNASKED), after(2000))
    (found,) = state["cards"]
    assert (state["stage"], found["verdict"], found["sure"]) == ("report", "strong", False)

    state, tally = cut(_judge_the_rest(study, tally, state), after(1000))
    assert (trials_of("crown", tally), trials_of(study.card_ids[0], tally) > 0) == (found["trials"], True)
    state, reports = cut(_report(study, tally, state), lambda news: news is not None)
    assert (state["stage"], state["cards"]) == ("done", [found])
    assert f"Cards with too few trials for a verdict: {len(study.card_ids)}." in reports["en"]


def test_a_card_with_no_whole_trial_is_named_as_untried():
    state, _ = cut(_judge_cards(Study(pack_with(CROWN), 2), ["crown"], _UNASKED), after(10))
    assert (state["cards"], state["untried"]) == ([], ["crown"])
