"""Runs `tablee` in processes that are forked from one that has done the imports, which are most of a start."""

import atexit
import gc
import os
import pkgutil
import signal
import subprocess
import sys
import threading
import time
from functools import cache
from importlib import import_module
from multiprocessing import Pipe
from multiprocessing.connection import Connection
from pathlib import Path

LATE_IMPORTS = ["psycopg", "pydantic.v1", "sqlalchemy.dialects.postgresql", "sqlalchemy.dialects.sqlite", "uvloop"]
LATE_IMPORTS += ["uvicorn.protocols.websockets.websockets_sansio_impl", "tests.support.launcher"]

_asking = threading.Lock()


def python(code):
    """A command that can import the tests. As with the installed `tablee`, the current folder is not on its path."""
    return [sys.executable, "-P", "-c", f"import sys; sys.path.append({str(Path(__file__).parents[2])!r})\n{code}"]


class Forked:
    """As much of `Popen` as the tests use. Its streams are files, and it adds to those that it writes."""

    def __init__(self, code, arguments, stdin, stdout, stderr, cwd=None):
        self.returncode = None
        self.pid = _ask((code, list(map(str, arguments)), [stdin, stdout, stderr], cwd or Path.cwd(), dict(os.environ)))

    def poll(self):
        if self.returncode is None:
            self.returncode = _ask(self.pid)
        return self.returncode

    def wait(self, seconds):
        deadline = time.monotonic() + seconds
        while self.poll() is None:
            assert time.monotonic() < deadline, "the process did not end"
            time.sleep(0.01)

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)


@cache
def _parent():
    ours, its = Pipe()
    with its:
        command = python(f"from tests.support import forking; exec(forking.fork_on_request({its.fileno()}))")
        process = subprocess.Popen(
            command, stdin=subprocess.DEVNULL, pass_fds=[its.fileno()], env={**os.environ, "PYTHONUTF8": "1"}
        )
    atexit.register(lambda: (ours.close(), process.wait()))
    return ours


def _ask(request):
    with _asking:
        _parent().send(request)
        return _parent().recv()


def fork_on_request(descriptor):
    """Returns in each child, with the code that it must run. A request that is a child's id gets its exit code."""
    _import_everything()
    with Connection(descriptor) as tests:
        while True:
            try:
                request = tests.recv()
            except EOFError:
                sys.exit()
            if isinstance(request, int):
                has_ended, status = os.waitpid(request, os.WNOHANG)
                tests.send(os.waitstatus_to_exitcode(status) if has_ended else None)
            elif child := os.fork():
                tests.send(child)
            else:
                break
    code, sys.argv[1:], streams, cwd, environment = request
    for number, (path, mode) in enumerate(zip(streams, ("rb", "ab", "ab"), strict=True)):
        with open(path, mode) as file:
            os.dup2(file.fileno(), number)
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(environment)
    return code


def _import_everything():
    for package in map(import_module, ["tablee.server", "tablee.huns", "tablee.topthat"]):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            import_module(module.name)
    for name in LATE_IMPORTS:
        import_module(name)
    gc.freeze()  # or each child's collector would copy every page
    gc.set_threshold(50_000)
