"""Heavy work takes turns, and people at live tables come first."""

import asyncio
import json
import random
from dataclasses import replace
from functools import partial

import pytest

from tablee.core.match import Refused
from tablee.huns.hosting._recording import recording_of_file
from tablee.tables import playing, workload
from tablee.tables.workload import Need
from tests.support.client import play_huns, seated
from tests.support.local import InlineWorkers, LocalServer, workload_on


class HeldWorkers(InlineWorkers):
    """Each job lasts until the test lets them all go."""

    def __init__(self):
        self.begun, self.go = 0, asyncio.Event()

    async def run(self, job):
        self.begun += 1
        await self.go.wait()
        return job()


@pytest.fixture
def held(seed):
    """A server whose spare worker never finishes."""
    server, spare = LocalServer(seed), HeldWorkers()
    server.services = replace(server.services, spare_workers=spare)
    with server:
        yield server, spare


def test_an_urgent_job_passes_those_that_wait_and_a_cancelled_one_never_runs():
    async def scene():
        load, done = workload_on(InlineWorkers()), []
        needs = [Need.NOBODY, Need.SHOW, Need.REVIEW, Need.PAGE]
        jobs = [asyncio.create_task(load.run(need, partial(done.append, need))) for need in needs]
        await asyncio.sleep(0)
        jobs.pop(1).cancel()
        await asyncio.gather(*jobs)
        return done

    assert asyncio.run(scene()) == [Need.PAGE, Need.REVIEW, Need.NOBODY]


def test_pages_beyond_the_limit_are_refused_at_once():
    async def scene():
        load = workload_on(InlineWorkers())
        return await asyncio.gather(
            *(load.for_page(int) for _ in range(workload.MAX_PAGES + 1)), return_exceptions=True
        )

    *served, last = asyncio.run(scene())
    assert (set(served), type(last), last.code) == ({0}, Refused, "busy")


def test_short_work_on_the_loop_does_not_wait_for_long_work():
    async def scene():
        load = workload_on(InlineWorkers())
        long = asyncio.create_task(load.in_slices(range(1000)))
        await asyncio.sleep(0)
        return await load.in_slices(range(25)), long.done(), await long

    assert asyncio.run(scene()) == (list(range(25)), False, list(range(1000)))


def test_bots_that_nobody_waits_for_hold_up_no_table_and_hurry_when_someone_comes(held):
    server, spare = held
    (away,) = seated(server, seats=("bot:easy", "open"), start=False)
    away.close()
    table = server.run(server.tables.table(away.table))
    server.run(table.change(partial(playing.start, table, table.state.host)))
    (alone,) = seated(server, seats=("open", "bot:easy"))
    play_huns([alone], random.Random(1), moves=20)
    assert (spare.begun, table.to_move, alone.view["round"] > 1) == (1, 0, True)
    assert server.connect(away.table, away.token).state["legal"]


def test_viewers_who_come_together_share_one_job(held):
    server, spare = held
    player, _ = seated(server)
    player.do("resign")
    for _ in range(20):
        server.spawn(server.tables.record(player.table))
    server.skip(0)
    spare.go.set()
    server.skip(0)
    assert spare.begun == 1


def test_a_thousand_undos_give_a_small_record_that_opens(server):
    player, _ = seated(server)
    for _ in range(1125):
        player.move("plunder red")
        player.move("undo")
        server.skip(50)
    player.do("resign")
    file = server.run(server.tables.record(player.table))
    assert max(len(file), len(server.connect(player.table).raw[0])) < 2_000_000
    assert len(json.loads(recording_of_file(file))["steps"]) == 2252
