"""A real PostgreSQL server of a test's own, on loopback."""

import itertools
import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psutil
import psycopg

from tests.support.needs import need
from tests.support.server import free_port

TOOLS = Path(__file__).parents[2] / ".tools"


def _programs():
    on_path = shutil.which("initdb")
    debian = [found for root in (TOOLS, Path("/")) for found in sorted(root.glob("usr/lib/postgresql/*/bin/initdb"))]
    assert on_path or debian, "These tests need PostgreSQL: scripts/test installs it."
    return Path(on_path or debian[-1]).resolve().parent


class Postgres:
    def __init__(self):
        self._user = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root
        self._folder = tempfile.mkdtemp(prefix="tablee-postgres-")
        self._names = (f"games{number}" for number in itertools.count())
        self._port = free_port()

    def __enter__(self):
        need("postgres")
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "--username=tablee", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self._folder)

    def start(self):
        options = f"-c listen_addresses=127.0.0.1 -c port={self._port} -c unix_socket_directories=''"
        self._run("pg_ctl", "start", "--log=log", "-o", options)

    def crash(self):
        """Stops at once, so that the next start must recover from the write-ahead log."""
        self._run("pg_ctl", "stop", "--mode=immediate")

    @contextmanager
    def frozen(self):
        """Its processes stand still, while the system goes on acknowledging what is sent to them."""
        master = psutil.Process(int(Path(self._folder, "postmaster.pid").read_text().split()[0]))
        master.suspend()
        processes = [master, *master.children()]
        try:
            for process in processes:
                process.suspend()
            yield
        finally:
            for process in processes:
                process.resume()

    def new_database(self, encoding="UTF8", **defaults):
        name = next(self._names)
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE template0 ENCODING '{encoding}'")
            for setting, value in defaults.items():
                connection.execute(f"ALTER DATABASE {name} SET {setting} = '{value}'")
        return self._url(name)

    def _url(self, name):
        return f"postgresql://tablee@127.0.0.1:{self._port}/{name}"

    def _run(self, program, *arguments):
        libraries = os.pathsep.join(map(str, TOOLS.glob("usr/lib/*-linux-gnu")))
        environment = {**os.environ, "PGDATA": self._folder} | ({"LD_LIBRARY_PATH": libraries} if libraries else {})
        command = [_programs() / program, *arguments]
        run = subprocess.run(
            command, cwd=self._folder, env=environment, user=self._user, capture_output=True, text=True
        )
        assert run.returncode == 0, run.stdout + run.stderr
