"""Plays Huns against a bot, on any system: at the address given, or else on a server of the installed Tablée."""

import json
import random
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from tempfile import TemporaryDirectory
from typing import Any
from urllib.request import Request, urlopen

from websockets.sync.client import connect

PATIENCE = 60


@contextmanager
def own_server() -> Iterator[str]:
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        command = [sys.executable, "-m", "tablee", "serve", "--port", "0", "--database", f"sqlite:///{folder}/games.db"]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
            try:
                found = server.stdout and re.search(rb"ready at (\S+)/", server.stdout.readline())
                if not found:
                    sys.exit("The server did not start.")
                yield found[1].decode()
            finally:
                server.terminate()


def post(url: str, **body: object) -> Any:
    request = Request(url, json.dumps(body).encode(), {"Content-Type": "application/json"})
    return json.load(urlopen(request, timeout=PATIENCE))


def play(url: str) -> object:
    if b"<script" not in urlopen(url, timeout=PATIENCE).read():
        sys.exit("The home page is missing.")
    table = f"{url}/api/tables/" + post(f"{url}/api/tables", game="huns", seats=["open", "bot:easy"])["id"]
    token = post(f"{table}/join", name="Zoé")["token"]
    with connect(f"ws{table.removeprefix('http')}/ws", max_size=None) as socket:
        socket.send(json.dumps({"type": "hello", "token": token}))
        socket.send(json.dumps({"type": "start"}))
        while True:
            match message := json.loads(socket.recv(PATIENCE)):
                case {"type": "error"}:
                    sys.exit(message["message"])
                case {"type": "ping"}:
                    socket.send(json.dumps({"type": "pong", "id": message["id"]}))
                case {"type": "state", "table": {"result": dict(result)}}:
                    return result
                case {"type": "state", "legal": [_, *_] as legal, "version": version}:
                    socket.send(json.dumps({"type": "move", "version": version, "move": random.choice(legal)}))


if __name__ == "__main__":
    with nullcontext(sys.argv[1]) if sys.argv[1:] else own_server() as address:
        print(play(address))
