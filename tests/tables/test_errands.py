"""Reviews and studies go on side by side, and only while someone asks about them."""

import asyncio
from dataclasses import replace
from functools import partial
from itertools import count

import pytest

from tablee.core.match import Refused
from tablee.tables._keeping import _reviews
from tablee.tables.work.errands import ABANDONED_MS, MAX_RUNNING, UNWATCHED_MS
from tests.support.local import InlineWorkers, LocalServer, ticking

SLICE_MS = 1000


class SlowWorker(InlineWorkers):
    async def run(self, call):
        await asyncio.sleep(SLICE_MS / 1000)
        return call()


class Coach:
    """A server where a slice is one step of a review, and lasts a second."""

    def __init__(self, server):
        self.server, self.steps = server, []

    def start(self, key, steps=None, asker=""):
        def review():
            for step in count() if steps is None else range(steps):
                self.steps.append(key)
                yield float(step)
            return {"of": key}

        async def start():
            self.server.tables.reviews.start(key, asker, partial(asyncio.sleep, 0, review))

        self.server.run(start())

    def status(self, key):
        return self.server.tables.reviews.state(key)["status"]

    def watch(self, ms, *keys):
        for _ in range(ms // SLICE_MS):
            self.server.skip(SLICE_MS)
            assert "unasked" not in [self.status(key) for key in keys]


@pytest.fixture
def coach(seed):
    server = LocalServer(seed)
    server.services = replace(server.services, spare_worker=SlowWorker(), stopwatch=ticking(1))
    with server:
        yield Coach(server)


def test_a_review_does_not_wait_for_the_end_of_a_longer_one(coach):
    coach.start("endless")
    coach.start("short", 5)
    coach.watch(12 * SLICE_MS, "endless", "short")
    assert (coach.status("endless"), coach.status("short")) == ("running", "done")


def test_one_that_nobody_asks_about_gives_way_and_is_then_dropped(coach):
    coach.start("left")
    coach.start("watched")
    coach.watch(UNWATCHED_MS, "watched")
    coach.steps.clear()
    coach.watch(40 * SLICE_MS, "watched")
    assert coach.steps.count("left") <= 10
    coach.watch(ABANDONED_MS, "watched")
    coach.steps.clear()
    coach.watch(10 * SLICE_MS, "watched")
    assert (set(coach.steps), coach.status("left")) == ({"watched"}, "unasked")


def test_a_question_a_minute_is_enough(coach):
    coach.start("hidden tab", 200)
    for _ in range(4):
        coach.server.skip(60_000)
        status = coach.status("hidden tab")
    assert (status, len(coach.steps)) == ("done", 200)


def test_outdated_ones_make_room_even_for_their_own_address(coach):
    for number in range(MAX_RUNNING):
        coach.start(number)
    with pytest.raises(Refused, match="studying 20 games"):
        coach.start("new")
    coach.watch(UNWATCHED_MS, *range(1, MAX_RUNNING))
    coach.start("new")
    assert [coach.status(key) for key in (0, 1, "new")] == ["unasked", "running", "running"]


def test_one_address_cannot_keep_another_out(coach):
    for number in range(MAX_RUNNING):
        coach.start(number, asker="greedy")
    coach.start("mine", asker="other")
    with pytest.raises(Refused):
        coach.start(0, asker="greedy")
    assert (coach.status(0), coach.status("mine")) == ("unasked", "running")


def test_only_the_latest_results_are_kept(coach, monkeypatch):
    monkeypatch.setattr(_reviews, "MAX_KEPT", 2)
    coach.server.stop()
    coach.server.start()
    for key in range(4):
        coach.start(key, 0)
        coach.server.skip(SLICE_MS)
    assert [coach.status(key) for key in range(4)] == ["unasked", "done", "done", "done"]
