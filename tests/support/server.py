"""A real `tablee serve` process, on a database of its own, with seeds and a clock that tests control.

Seeds: each test gets a seed, which a failure prints. `TEST_SEED=123 pytest …` gives its tables the same deals and its
bots the same seeds again, whether they were made here or in a page. A folder's conftest.py imports the fixture `seed`.

Clock: `server.skip(10_000)` moves the clock of all its tables on, so turn timers, a change of host, a race's countdown
and its bots fall due at once. It is one jump: a timer that another one starts needs a second skip, so wait for the
first to show. Sockets' pings, rate limits, stored dates and a page's own timers keep to real time.
"""

import os
import re
import secrets
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from weakref import WeakSet

import httpx
import pytest

from tests.support.client import Client
from tests.support.controls import SEED, SKIPPED_MS, STOPPED_MS, shared_numbers
from tests.support.forking import Forked, python
from tests.support.needs import need
from tests.support.routed import Tabled

TABLEE = (sys.executable, "-m", "tablee")
ROOT = Path(__file__).parents[2]

_started = WeakSet()


@pytest.fixture(autouse=True)
def seed():
    Server.seed = int(os.environ.get("TEST_SEED") or secrets.randbits(48))
    print(f"To play these games again: TEST_SEED={Server.seed}")
    for server in _started:
        server.controls[SEED] = Server.seed
    return Server.seed


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def run_tablee(*arguments, typed="", cwd=None):
    """Whatever the outcome, a user must never be shown a traceback."""
    with TemporaryDirectory() as folder:
        stdin, stdout, stderr = streams = [Path(folder, name) for name in ("in", "out", "error")]
        stdin.write_text(typed)
        process = Forked("from tablee.cli import main; main(prog_name='tablee')", arguments, *streams, cwd)
        try:
            process.wait(300)
        finally:
            process.kill()
        run = subprocess.CompletedProcess(arguments, process.returncode, stdout.read_text(), stderr.read_text())
    assert "Traceback" not in run.stderr
    return run


def wait_until(condition, seconds=60, what="a condition"):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return value


@contextmanager
def clocks_stopped(servers):
    """For processes that share PostgreSQL's clock. Only `skip` moves it."""
    now_ms = time.time_ns() // 1_000_000
    for server in servers:
        server.controls[STOPPED_MS] = now_ms
    try:
        yield
    finally:
        for server in servers:
            server.controls[STOPPED_MS] = 0


class Server(Tabled):
    """A restart keeps the port and the database.

    `before` is Python that its process runs first. `program=TABLEE` is the command as users run it, with no controls.
    With either, or with a `prefix` to the command, it starts in a new interpreter. Otherwise it is forked.
    """

    seed = 0

    def __init__(self, directory, *args, prefix=(), database_url=None, program=None, before=""):
        self.directory = Path(directory)
        self.database = self.directory / "games.db"
        self.database_url = database_url or f"sqlite:///{self.database}"
        self.log = self.directory / "server.log"
        self.args = args
        self.prefix = prefix
        self.program = program
        self.before = before
        self.controls = None
        self.port = 0
        self.process = None
        # An idle connection is dropped here first, or a request could cross the server's closing of it.
        self.http = httpx.Client(timeout=60, trust_env=False, verify=False, limits=httpx.Limits(keepalive_expiry=1))

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
        self.http.close()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self):
        need("pages")
        self.directory.mkdir(parents=True, exist_ok=True)
        controls = self.directory / "controls"
        if self.controls is None:
            controls.write_bytes(bytes(24))
            self.controls = shared_numbers(controls)
        self.controls[SEED] = Server.seed
        _started.add(self)
        launch = f"{self.before}\nfrom tests.support import launcher; launcher.main({str(controls)!r})"
        arguments = ["serve", "--port", str(self.port), "--database", self.database_url, *self.args]
        with self.log.open("ab") as log:
            seen = log.tell()
            if self.prefix or self.program or self.before:
                command = [*self.prefix, *(self.program or python(launch)), *arguments]
                self.process = subprocess.Popen(command, stdout=log, stderr=log, env={**os.environ, "PYTHONUTF8": "1"})
            else:
                self.process = Forked(launch, arguments, os.devnull, self.log, self.log)

        def ready():
            said = self.log.read_bytes()[seen:].decode(errors="replace")
            assert self.process.poll() is None, said
            return re.search(r"ready at http://[\d.]+:(\d+)/", said)

        self.port = int(wait_until(ready, what="the server")[1])
        self.http.get(f"{self.url}/api/health").raise_for_status()
        return self

    def stop(self):
        self.process.terminate()
        self.process.wait(30)

    def kill(self):
        self.process.kill()
        self.process.wait(30)

    def skip(self, ms):
        self.controls[SKIPPED_MS] += ms

    def connect(self, table, token=None, **keywords):
        return Client(self, table, token, **keywords)

    def get(self, path, **keywords):
        return self.http.get(self.url + path, **keywords)

    def post(self, path, body=None, **keywords):
        return self.http.post(self.url + path, json=body, **keywords)
