"""A server for a test that kills it many times."""

import psutil

from tests.support.server import Server

_PARENT = """
import os, signal
import tablee.cli, tablee.huns.hosting.routes, tablee.topthat.hosting.routes
while os.fork():
    if os.waitstatus_to_exitcode(os.wait()[1]) != -signal.SIGKILL:
        sys.exit()
"""


class RespawningServer(Server):
    """Each life is forked from a parent that has done the imports, which are most of a start, and nothing else."""

    def __init__(self, directory, database_url):
        super().__init__(directory, database_url=database_url, before=_PARENT)

    def kill_and_restart(self):
        """The port changes."""
        seen = self.log.stat().st_size
        self._child().kill()
        self.wait_until_ready(seen)

    def stop(self):
        self._child().terminate()
        self.process.wait(30)

    def _child(self):
        (child,) = psutil.Process(self.process.pid).children()
        return child
