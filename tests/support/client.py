"""Devices at a table, which answer pings and keep every message."""

import json
import threading
from contextlib import suppress
from socket import SHUT_RDWR
from typing import ClassVar

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

PATIENCE = 60


def changed(old, changes):
    if isinstance(changes, list):
        return changes[0]
    new = old.copy()
    for key, inner in changes.items():
        place = int(key) if isinstance(old, list) else key
        new[place] = changed(old[place], inner)
    return new


def as_state(before, message):
    """A patch as the state that it stands for; any other message as it is."""
    if message["type"] != "patch":
        return message
    news = {"version": message["version"], "log": message["log"], "fresh": False, "material": None}
    return changed(before, message["changes"]) | news


class Device:
    """A subclass adds `send_raw`, `until` and `close`."""

    def __init__(self, table, token, pongs):
        self.table, self.token, self.pongs = table, token, pongs
        self.raw, self.messages, self.errors = [], [], []
        self.state = self.presence = None
        self.is_closed = False

    def hear(self, text):
        message = as_state(self.state, json.loads(text))
        self.raw.append(text)
        self.messages.append(message)
        if message["type"] == "error":
            self.errors.append(message)
        elif message["type"] != "ping":
            setattr(self, message["type"], message)
        return message

    @property
    def version(self):
        return self.state["version"]

    @property
    def view(self):
        return self.state["view"]

    @property
    def info(self):
        return self.state["table"]

    @property
    def is_over(self):
        return self.info["status"] == "over"

    @property
    def states(self):
        return [message for message in self.messages if message["type"] == "state"]

    @property
    def log(self):
        return [entry for state in self.states for entry in state["log"]]

    @property
    def notices(self):
        return [(entry["notice"]["kind"], entry["notice"]["seat"]) for entry in self.log if entry["notice"]]

    def send(self, kind, **fields):
        self.send_raw(json.dumps({"type": kind, **fields}))

    def do(self, kind, **fields):
        """Sends a message that must change the table."""
        version, errors = self.version, len(self.errors)
        self.send(kind, **fields)
        self.until(lambda: self.version > version or len(self.errors) > errors)
        assert self.errors[errors:] == []

    def refused(self, kind, **fields):
        """Sends a message that must be refused, and returns the code."""
        return self.refused_raw(json.dumps({"type": kind, **fields}))["code"]

    def refused_raw(self, data):
        errors = len(self.errors)
        self.send_raw(data)
        self.until(lambda: len(self.errors) > errors)
        return self.errors[errors]

    def move(self, name=None):
        seat = self.view["to_move"] if len(self.state["you"]["seats"]) > 1 else None
        self.do("move", version=self.version, move=name or self.state["legal"][0], seat=seat)


class Client(Device):
    """On a real WebSocket."""

    opened: ClassVar = []

    def __init__(self, server, table, token=None, *, hello=True, pongs=True, kind="tables", **keywords):
        super().__init__(table, token, pongs)
        self._news = threading.Condition()
        url = f"{server.url.replace('http', 'ws')}/api/{kind}/{table}/ws"
        self.socket = connect(
            url, proxy=None, ping_interval=None, max_size=None, open_timeout=PATIENCE, **keywords
        ).__enter__()
        Client.opened.append(self)
        threading.Thread(target=self._listen, daemon=True).start()
        if hello:
            self.send("hello", token=token)
            self.until(lambda: self.presence or self.errors)

    def _listen(self):
        with suppress(ConnectionClosed):
            for text in self.socket:
                with self._news:
                    message = self.hear(text)
                    self._news.notify_all()
                if message["type"] == "ping" and self.pongs:
                    with suppress(ConnectionClosed):
                        self.send("pong", id=message["id"])
        with self._news:
            self.is_closed = True
            self._news.notify_all()

    def send_raw(self, data):
        self.socket.send(data)

    def until(self, condition):
        with self._news:
            assert self._news.wait_for(lambda: condition() or self.is_closed, PATIENCE), self.messages[-3:]
            if not condition():
                raise ConnectionError(f"closed after {self.errors[-1:]}")

    def close(self):
        self.socket.close()

    @staticmethod
    def hang_up_all():
        """With no goodbye, which a stopped server would never answer."""
        while Client.opened:
            with suppress(OSError):
                Client.opened.pop().socket.socket.shutdown(SHUT_RDWR)


def seated(server, game="huns", seats=("open", "open"), options=None, *, start=True):
    """A new table, and a connected device for each open seat. The first is the host."""
    table = server.create(game, list(seats), options)
    tokens = [server.join(table, f"Player {number}")["token"] for number in range(seats.count("open"))]
    clients = [server.connect(table, token) for token in tokens]
    if start:
        clients[0].do("start")
        catch_up(clients)
    return clients


def catch_up(clients):
    version = max(client.version for client in clients)
    for client in clients:
        client.until(lambda client=client: client.version >= version)


def play_huns(clients, rng, moves=100_000):
    """Plays at random until the game ends, or for this many moves. Bots need a table with one person."""
    for _ in range(moves):
        catch_up(clients)
        if len(clients) == 1:
            clients[0].until(lambda: clients[0].state["legal"] or clients[0].is_over)
        if clients[0].is_over:
            return
        mover = next(client for client in clients if client.state["legal"])
        mover.move(rng.choice(mover.state["legal"]))
    catch_up(clients)
