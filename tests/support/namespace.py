"""A Linux network namespace. It has no name and lasts only as long as its processes, so a crash leaves none behind."""

import os
import shlex
import shutil
import socket
import subprocess
import sys
import threading
from contextlib import ExitStack, suppress
from functools import cache
from pathlib import Path

# A socket stays in the namespace that made it, so this process lends us some. It ends when we hang up.
_HOLDER = """import socket
line = socket.socket(fileno=0)
while line.recv(1):
    with socket.socket() as made:
        socket.send_fds(line, [b"."], [made.fileno()])
"""


@cache
def privilege():
    """The options with which `unshare` can make a namespace here, or None if it cannot."""
    if shutil.which("unshare"):
        for options in ([], ["--map-root-user"]):
            if subprocess.run(["unshare", *options, "--net", "true"], capture_output=True).returncode == 0:
                return options
    return None


class Namespace(ExitStack):
    def __init__(self, folder, beside=None):
        """Only a namespace made `beside` another can be wired to it."""
        super().__init__()
        self.folder = folder
        folder.mkdir()
        self._lock = threading.Lock()
        self._sockets = []
        self._line, far = socket.socketpair()
        unshare = [*beside.enter, "unshare"] if beside else ["unshare", *privilege()]
        with far:
            holder = subprocess.Popen([*unshare, "--net", sys.executable, "-IS", "-c", _HOLDER], stdin=far)
        self.callback(holder.wait)
        self.callback(self._hang_up)
        self.pid = holder.pid
        user = ["--user", "--preserve-credentials"] if privilege() else []
        self.enter = ["nsenter", f"--target={self.pid}", *user, "--net", "setpriv", "--pdeathsig=KILL"]
        # Until the holder answers, it may still be in the machine's own network, where no command may run.
        self._socket().close()
        self.run("ip link set lo up")

    def run(self, *commands):
        environment = os.environ | {"PATH": f"{os.environ['PATH']}:/usr/sbin"}
        for command in commands:
            subprocess.run([*self.enter, *shlex.split(command)], env=environment, check=True)

    def wrap(self, program):
        """The path of an executable that runs `program` in here."""
        wrapper = self.folder / Path(program).name
        wrapper.write_text(f'#!/bin/sh\nexec {shlex.join([*self.enter, str(program)])} "$@"\n')
        wrapper.chmod(0o755)
        return str(wrapper)

    def listen(self, address):
        listener = self._socket()
        listener.bind(address)
        listener.listen(128)
        return listener

    def connect(self, address):
        connection = self._socket()
        connection.connect(address)
        return connection

    def expose(self, port=0):
        """Leads a port of the machine's loopback to the same port in here, and returns it."""
        listener = socket.create_server(("127.0.0.1", port))
        address = listener.getsockname()
        self.forward(listener, lambda: self.connect(address))
        return address[1]

    def forward(self, listener, connect):
        """Joins each connection that the listener accepts to a new one from `connect()`."""

        def join(near):
            with near, suppress(OSError), connect() as far:
                self._sockets += [near, far]
                back = _in_thread(_pour, far, near)
                _pour(near, far)
                back.join()

        def accept():
            with suppress(OSError):
                while True:
                    _in_thread(join, listener.accept()[0])

        self._sockets.append(listener)
        _in_thread(accept)

    def _socket(self):
        with self._lock:
            self._line.send(b".")
            _, lent, _, _ = socket.recv_fds(self._line, 1, 1)
        if not lent:
            raise OSError("The namespace has ended.")
        self._sockets.append(made := socket.socket(fileno=lent[0]))
        return made

    def _hang_up(self):
        for each in [self._line, *self._sockets]:
            with each, suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)


def _in_thread(function, *arguments):
    thread = threading.Thread(target=function, args=arguments, daemon=True)
    thread.start()
    return thread


def _pour(source, target):
    with suppress(OSError):
        while data := source.recv(1 << 18):
            target.sendall(data)
    with suppress(OSError):
        target.shutdown(socket.SHUT_WR)
