"""A real scheduler and real worker processes, all on 127.0.0.1 and without a dashboard."""

import json
import os
import shutil
import socket
import subprocess
import sys
from contextlib import ExitStack

import pytest
from click.testing import CliRunner
from distributed import Client

from tablee._build import PACKAGE
from tablee.cli import main
from tablee.lab import ClusterError, Study, measure_balance, on_dask, on_processes

LOCAL = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
STUDY = Study(games=500, players=2, seed=5, bot="random", experiments=0)


class Cluster:
    def __init__(self, folder, stack):
        self._folder, self._stack = folder, stack
        file = folder / "scheduler.json"
        (without := folder / "without").mkdir()
        (without / "tablee.py").write_text("raise ImportError('the scheduler must not need this package')")
        self.scheduler = self._start("scheduler", "--port", "0", "--scheduler-file", str(file), PYTHONPATH=str(without))
        self.client = stack.enter_context(Client(scheduler_file=str(file), timeout=120, set_as_default=False))
        self.address = self.client.scheduler.address

    def _start(self, role, *arguments, **environment):
        command = [sys.executable, "-m", f"distributed.cli.dask_{role}", *arguments, *LOCAL]
        environment["DASK_TEMPORARY_DIRECTORY"] = str(self._folder)
        process = subprocess.Popen(command, cwd=self._folder, env=os.environ | environment)
        self._stack.callback(process.wait)
        self._stack.callback(process.kill)
        return process

    def add_workers(self, count, **environment):
        wanted = len(self.client.nthreads()) + count
        options = "--no-nanny", "--nthreads", "1"
        workers = [self._start("worker", self.address, *options, **environment) for _ in range(count)]
        self.client.wait_for_workers(wanted, timeout=120)
        return workers


@pytest.fixture
def cluster(tmp_path):
    with ExitStack() as stack:
        yield Cluster(tmp_path, stack)


def balance(*arguments):
    return CliRunner().invoke(main, ["huns", "balance", "--json", *arguments], catch_exceptions=False)


def test_results_are_the_same_with_a_worker_killed_midway(cluster):
    victim, survivor = cluster.add_workers(2)
    command = balance("--games", "6", "--seed", "3", "--scheduler", cluster.address)
    assert command.stderr == ""
    assert json.loads(command.stdout) == measure_balance(Study(games=6, seed=3), on_processes(1))
    progress, held = [], []

    def watch(games):
        progress.append(games)
        held.append(cluster.client.run_on_scheduler(lambda dask_scheduler: len(dask_scheduler.tasks)))
        if len(progress) == 1:
            victim.kill()
            victim.wait()

    assert measure_balance(STUDY, on_dask(cluster.address, 60), watch) == measure_balance(STUDY, on_processes(1))
    assert progress == list(range(50, 501, 50))
    assert 0 < held[0] <= 8, "four chunks for each thread, of ten"
    assert len(cluster.client.nthreads()) == 1

    with pytest.raises(ClusterError, match="every worker has left"):
        measure_balance(STUDY, on_dask(cluster.address, 2), lambda _: survivor.kill())


def test_a_cluster_that_cannot_play_is_refused(cluster, tmp_path):
    with pytest.raises(ClusterError, match="has no worker; start one with: dask worker tcp://127"):
        measure_balance(STUDY, on_dask(cluster.address, 3))

    other = shutil.copytree(PACKAGE, tmp_path / "other/tablee", ignore=shutil.ignore_patterns("static", "_compiled"))
    with (other / "huns/rules/score.py").open("a") as source:
        source.write("# changed\n")
    cluster.add_workers(1, PYTHONPATH=str(other.parent))
    refusal = balance("--scheduler", cluster.address)
    assert refusal.exit_code == 1
    assert "have another version of Tablée" in refusal.output
    assert len(refusal.output.splitlines()) == 1


def test_a_scheduler_that_dies_is_reported(cluster):
    cluster.add_workers(1)

    def kill(_):
        cluster.client.close()
        cluster.scheduler.kill()
        cluster.scheduler.wait()

    with pytest.raises(ClusterError, match="was lost"):
        measure_balance(STUDY, on_dask(cluster.address, 3), kill)


def test_an_unreachable_scheduler_is_named():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        with pytest.raises(ClusterError, match=f"no Dask scheduler answers at {address}"):
            measure_balance(STUDY, on_dask(address, 0.5))


@pytest.mark.parametrize("address", ["", "8786", "tcp://", "http://127.0.0.1:1", "tcp://127.0.0.1:99999"])
def test_a_malformed_address_is_refused(address):
    with pytest.raises(ClusterError, match="is not a Dask scheduler's address"):
        on_dask(address)


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(ClusterError, match="needs the 'dask' extra"):
        on_dask("tcp://127.0.0.1:1")
