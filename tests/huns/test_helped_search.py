"""A search that other cores sample for."""

from itertools import islice

import pytest

from tablee import huns
from tablee.core import crew
from tablee.core.work import finish


@pytest.fixture
def told(monkeypatch):
    tasks = []
    monkeypatch.setattr(crew, "tell_helpers", lambda *task: tasks.append(task))
    return tasks


def searching(told):
    """A search that is never short of time, once it has asked for help."""
    bot = huns.make_bot("hard", 1, clock=lambda: 0.0)
    search, before = bot.choosing(huns.Game(2, 1)), len(told)
    while len(told) == before:
        next(search)
    return bot, search


@pytest.mark.parametrize("favourite", [0, -1])
def test_the_helpers_deals_count_and_they_rest_once_it_ends(told, favourite):
    legal = huns.Game(2, 1).legal_actions()
    bot, search = searching(told)
    ((ticket, sampling),) = told
    deal = next(filter(None, sampling()))
    assert sorted(deal) == sorted(legal)
    crew.deliver(ticket, [dict.fromkeys(legal, 0.0) | {legal[favourite]: 100.0}] * 100)
    assert finish(search) == legal[favourite]
    assert bot.simulations > 10 * len(legal)
    assert told[-1] == (ticket, None)


def test_two_helpers_deal_differently(told):
    searching(told)
    first, second = (list(islice(filter(None, told[0][1]()), 2)) for _ in range(2))
    assert first != second


def test_a_search_that_is_dropped_stops_only_its_own_helpers(told):
    (_, first), (_, second) = searching(told), searching(told)
    first.close()
    assert told[-1][1] is not None
    second.close()
    assert told[-1][1] is None


def test_a_counted_search_takes_no_help(told):
    huns.make_bot("hard", 1, iterations=16).choose(huns.Game(2, 1))
    assert told == []
