"""A server with Windows's clock and its limit on sockets, both simulated."""

import socket
from contextlib import ExitStack, suppress

import httpx

from tests.support.client import Client, seated
from tests.support.server import Server, wait_until

SLEEPING = """
import os, time
monotonic = time.monotonic
time.monotonic = lambda: monotonic() + 8 * 3600 * os.path.exists({mark!r})
"""
SMALL_SELECT = """
import select, selectors, types
from tablee.server import _app, _run

def at_most_512(readers, writers, errors, timeout):
    if max(len(readers), len(writers)) > 512:
        raise ValueError("too many file descriptors in select()")
    return select.select(readers, writers, errors, timeout)

selectors.DefaultSelector = selectors.SelectSelector
selectors.SelectSelector._select = staticmethod(at_most_512)
_run.sys = _app.sys = types.SimpleNamespace(**vars(sys) | {"platform": "win32"})
"""


def test_timers_stand_still_with_the_lid_closed(tmp_path):
    mark = tmp_path / "slept"
    with Server(tmp_path, before=SLEEPING.format(mark=str(mark))) as server:
        slow, _ = seated(server, options={"turn_seconds": 3600})
        server.skip(600_000)
        mark.touch()
        back = Client(server, slow.table, slow.token)
        assert back.notices == []
        assert 2_900_000 < back.info["turn_left_ms"] <= 3_000_000
        server.skip(3_000_000)
        back.until(lambda: ("timed_out", 0) in back.notices)


def test_sockets_past_the_limit_are_refused_and_play_goes_on(tmp_path):
    with Server(tmp_path, before=SMALL_SELECT) as server:
        player, _ = seated(server)
        tables = [server.create("huns", ["open", "open"]) for _ in range(16)]
        watchers = [Client(server, table) for table in tables for _ in range(28)]
        assert not any(each.errors for each in watchers)
        one_too_many = Client(server, tables[0], hello=False)
        one_too_many.until(lambda: one_too_many.errors)
        assert one_too_many.errors[0]["code"] == "too_many_sockets"
        assert server.get("/api/health").is_success
        with ExitStack() as silent:
            crowd = [silent.enter_context(socket.create_connection(("127.0.0.1", server.port), 60)) for _ in range(150)]
            with suppress(ConnectionResetError):
                assert crowd[-1].recv(1) == b""
            player.move()

        def is_served():
            with suppress(httpx.TransportError):
                return server.get("/api/health").is_success

        wait_until(is_served)
    assert "Traceback" not in server.log.read_text()
