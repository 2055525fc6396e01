"""Files that arrive together cannot fill the server's memory."""

import socket
from contextlib import ExitStack

from tests.support.server import wait_until

HEAD = b"POST /api/huns/recordings HTTP/1.1\r\nHost: here\r\nContent-Length: 4000000\r\n\r\n"


def test_files_beyond_what_the_server_holds_are_refused_until_there_is_room(own_server):
    def code():
        return own_server.post("/api/huns/recordings", content=b" " * 2_000_000).json()["code"]

    def is_refused_beside_one_more():
        stalled = stack.enter_context(socket.create_connection(("127.0.0.1", own_server.port)))
        stalled.sendall(HEAD + bytes(3_900_000))
        return code() == "busy"

    with ExitStack() as stack:
        assert any(is_refused_beside_one_more() for _ in range(20))
        assert own_server.create("huns", ["open", "open"])
    wait_until(lambda: code() == "record_empty")
