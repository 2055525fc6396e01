"""The site that `tablee site` writes, under a sub-path of a plain file server."""

import shutil
import subprocess
import tempfile
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from tablee.site import Services, write_site
from tests.support.nostr import loopback_relay

SETTLED = "[data-part=readiness]:not([data-state=starting], [data-state=storing])"


def through_git(folder, autocrlf):
    """Adds the files to a repository as Git for Windows does, and checks them out again with this setting."""
    with tempfile.TemporaryDirectory() as repository:

        def git(setting, *arguments):
            options = [f"--git-dir={repository}", "--work-tree=.", "-c", f"core.autocrlf={setting}"]
            subprocess.run(["git", *options, *arguments], cwd=folder, check=True, capture_output=True)

        git("true", "init")
        git("true", "add", ".")
        shutil.rmtree(folder)
        folder.mkdir()
        git(autocrlf, "checkout-index", "--all")


class _Quiet(SimpleHTTPRequestHandler):
    def do_GET(self):
        if self.server.answers:
            super().do_GET()

    def log_message(self, *_):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 128  # with the usual 5, a page that asks for many files at once has some reset


class StaticHost:
    """The site names a relay of the tests' own, so that no page calls a public one."""

    def __init__(self, directory, relay=None):
        self.folder = directory / "www/family/games"
        self.relay = relay or loopback_relay()
        self.publish()
        self._server = _Server(("127.0.0.1", 0), partial(_Quiet, directory=directory / "www"))
        self._server.answers = True
        self.port = self._server.server_port
        self.url = f"http://127.0.0.1:{self.port}/family/games"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.stop()

    def publish(self, ice_servers=()):
        write_site(self.folder, Services([self.relay.url], ice_servers))

    @contextmanager
    def unreachable(self):
        self._server.answers = False
        yield
        self._server.answers = True

    def stop(self):
        self._server.shutdown()
        self._server.server_close()
