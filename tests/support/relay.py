"""A loopback TCP relay to a test's server, whose connections can die without a word."""

import selectors
import socket
import threading
from contextlib import suppress


class Relay:
    def __init__(self, server):
        self._server = server
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}/"
        self._sockets = []
        self._silenced = set()
        self._is_cut = False
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._stopping.set()
        self._thread.join()
        for each in [self._listener, *self._sockets]:
            each.close()

    def cut(self):
        """Open connections carry nothing ever again, not even their closing. New ones are refused until `mend`."""
        self._is_cut = True
        self._silenced = set(self._sockets)

    def mend(self):
        self._is_cut = False

    def _run(self):
        with selectors.DefaultSelector() as selector:
            selector.register(self._listener, selectors.EVENT_READ)
            while not self._stopping.is_set():
                for key, _ in selector.select(0.05):
                    if key.fileobj is self._listener:
                        self._accept(selector)
                    elif key.fileobj in self._silenced or not self._forward(key.fileobj, key.data):
                        selector.unregister(key.fileobj)

    def _accept(self, selector):
        near, _ = self._listener.accept()
        if self._is_cut:
            near.close()
            return
        far = socket.create_connection(("127.0.0.1", self._server.port))
        self._sockets += [near, far]
        selector.register(near, selectors.EVENT_READ, far)
        selector.register(far, selectors.EVENT_READ, near)

    @staticmethod
    def _forward(source, target):
        with suppress(OSError):
            if data := source.recv(65536):
                target.sendall(data)
                return True
        with suppress(OSError):
            target.shutdown(socket.SHUT_WR)
        return False
