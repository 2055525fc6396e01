"""Heavy work takes turns, and people at live tables come first."""

import asyncio
import random
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import count
from types import SimpleNamespace

import pytest
from fastapi import FastAPI

from tablee.core.match import Refused
from tablee.core.work import OutOfTime, finish
from tablee.huns.analysis._recording import recording_of_file
from tablee.server._http.routes import add_routes
from tablee.tables.acts import playing
from tablee.tables.work import _slices, workload
from tablee.tables.work.workload import Need
from tests.support.client import play_huns, seated
from tests.support.local import InlineWorkers, LocalServer, ticking, workload_on
from tests.support.routed import OPERATIONS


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
    server.services = replace(server.services, spare_worker=spare)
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


def steps(log, name, length=None):
    try:
        for _ in count() if length is None else range(length):
            log.append(name)
            yield None
    except GeneratorExit:
        log.append(f"{name} dropped")
        raise
    return name


def slicing():
    """Each step of a job is a slice, and counts for a second."""
    return workload_on(InlineWorkers(), stopwatch=ticking(1))


def test_a_long_job_gives_way_to_an_urgent_one_shares_with_an_equal_and_starves_nobody():
    async def scene():
        load, log = slicing(), []
        jobs = {"r": (Need.REVIEW, 5), "s": (Need.REVIEW, 5), "n": (Need.NOBODY, 1)}
        tasks = [asyncio.create_task(load.run(need, partial(steps, log, name, n))) for name, (need, n) in jobs.items()]
        while len(log) < 4:
            await asyncio.sleep(0)
        before = "".join(log)
        await load.for_page(partial(steps, log, "P", 2))
        return before, "".join(log[len(before) + 1 :][:2]), await asyncio.gather(*tasks)  # one slice was under way

    assert asyncio.run(scene()) == ("rsrn", "PP", ["r", "s", "n"])


def test_a_job_that_nobody_waits_for_is_dropped_from_its_worker():
    async def scene():
        load, log = slicing(), []
        page = asyncio.create_task(load.for_page(partial(steps, log, "page")))
        while len(log) < 3:
            await asyncio.sleep(0)
        page.cancel()
        await load.run(Need.REPORT, partial(steps, log, "next", 2))
        return log[3:]

    assert asyncio.run(scene()) == ["page", "page dropped", "next", "next"]


def counting(warnings):
    """Counts its steps until it has been told so many times that its time is out."""
    counted = 0
    for _ in range(warnings):
        with suppress(OutOfTime):
            while True:
                counted += 1
                yield None
    return counted


def test_a_job_past_its_budget_gives_what_it_has_found():
    async def scene():
        return [await slicing().for_page(partial(counting, warnings)) for warnings in (1, 2)]

    budget = workload.BUDGETS[Need.PAGE]
    assert asyncio.run(scene()) == [budget, 1.5 * budget]


@pytest.mark.parametrize("job", [partial(steps, [], ""), partial(counting, 3)], ids=["has nothing", "goes on"])
def test_or_else_it_is_refused(job):
    async def scene():
        held = set(_slices._paused)
        with pytest.raises(Refused) as refusal:
            await (load := slicing()).for_page(job)
        await load.for_page(int)
        return refusal.value.code, set(_slices._paused) - held

    assert asyncio.run(scene()) == ("too_costly", set())


def test_the_jobs_of_a_worker_that_dies_begin_again_and_only_the_one_that_kills_it_fails():
    def fatal():
        yield None
        _slices._paused.clear()
        raise BrokenExecutor

    async def scene():
        load = slicing()
        jobs = (load.run(Need.REVIEW, job) for job in (fatal, partial(steps, [], "sound", 9)))
        return await asyncio.gather(*jobs, return_exceptions=True)

    failure, answer = asyncio.run(scene())
    assert (type(failure), answer) == (BrokenExecutor, "sound")


def test_pages_beyond_the_limit_are_refused_at_once():
    async def scene():
        load = workload_on(InlineWorkers())
        return await asyncio.gather(
            *(load.for_page(int) for _ in range(workload.MAX_PAGES + 1)), return_exceptions=True
        )

    *served, last = asyncio.run(scene())
    assert (set(served), type(last), last.code) == ({0}, Refused, "busy")


def test_only_a_few_pages_are_paused_at_once():
    async def scene():
        load, log = slicing(), []
        await asyncio.gather(*(load.for_page(partial(steps, log, name, 3)) for name in range(30)))
        return log

    log = asyncio.run(scene())
    assert max(len({*log[:at]} & {*log[at:]}) for at in range(len(log))) == workload.PAGES_AT_ONCE


def test_short_work_on_the_loop_does_not_wait_for_long_work():
    async def scene():
        load = workload_on(InlineWorkers(), clock=SimpleNamespace(now_ms=ticking(1)))
        long = asyncio.create_task(load.in_slices(range(1000)))
        await asyncio.sleep(0)
        return await load.in_slices(range(25)), long.done(), await long

    assert asyncio.run(scene()) == (list(range(25)), False, list(range(1000)))


def test_bots_that_nobody_waits_for_hold_up_no_table_and_hurry_when_someone_comes(held):
    server, spare = held
    (away,) = seated(server, seats=("bot:easy", "open"), start=False)
    away.close()
    table = server.run(server.tables.table(away.table))
    server.run(table.change(partial(playing.begin, table)))
    (alone,) = seated(server, seats=("open", "bot:easy"))
    play_huns([alone], random.Random(1), moves=20)
    assert (spare.begun, table.to_move, alone.view["round"] > 1) == (1, 0, True)
    assert server.connect(away.table, away.token).state["legal"]


def test_viewers_who_come_together_share_one_job(held):
    server, spare = held
    player, _ = seated(server)
    player.do("resign")

    async def view():
        await server.home.admit(OPERATIONS["GET tables/{id}/record"], "test").answer({"id": player.table}, b"")

    for _ in range(20):
        server.spawn(view())
    server.skip(0)
    spare.go.set()
    server.skip(0)
    assert spare.begun == 1


def test_that_job_lasts_until_the_last_of_them_has_left(held):
    server, spare = held
    player, _ = seated(server)
    player.do("resign")
    made = []

    async def view(viewers):
        return [asyncio.create_task(server.tables.from_record(player.table, made.append)) for _ in range(viewers)]

    for leaving, records in ((2, 0), (1, 1)):
        spare.go.clear()
        server.spawn(server.tables.workload.for_page(int))
        for viewer in server.run(view(2))[:leaving]:
            viewer.cancel()
        server.skip(0)
        spare.go.set()
        server.skip(0)
        assert len(made) == records


@pytest.mark.parametrize("path", ["recordings", "analysis/curve", "packs"])
def test_a_request_whose_client_has_left_is_dropped(held, path):
    server, spare = held
    app, incoming, sent = FastAPI(), asyncio.Queue(), asyncio.Queue()
    add_routes(app, server.home)
    scope = {"type": "http", "method": "POST", "path": f"/api/huns/{path}", "query_string": b"name=a", "headers": []}
    server.spawn(server.tables.workload.for_page(int))
    server.spawn(app(scope, incoming.get, sent.put))
    for message in ({"type": "http.request", "body": b"{}"}, {"type": "http.disconnect"}):
        incoming.put_nowait(message)
        server.skip(0)
    spare.go.set()
    server.skip(0)
    assert (spare.begun, sent.get_nowait()["status"]) == (1, 499)


@pytest.mark.slow
def test_a_thousand_undos_give_a_small_record_that_opens(server):
    player, _ = seated(server)
    for _ in range(1125):
        player.move("plunder red")
        player.move("undo")
        server.skip(50)
    player.do("resign")
    file = server.get(f"/api/tables/{player.table}/record").content
    assert max(len(file), len(server.connect(player.table).raw[0])) < 2_000_000
    assert len(finish(recording_of_file(file))["steps"]) == 2252
