"""A real Nostr relay, through which pages find each other. It runs in a process that ends when ours does."""

import asyncio
import atexit
import subprocess
import sys
from functools import cache
from urllib.parse import urlsplit


class NostrRelay:
    def __init__(self, address="127.0.0.1", enter=()):
        """`enter` is the start of a command that runs the rest in a namespace."""
        self._command = [*enter, sys.executable, "-P", __file__, address]
        self._process = None
        self.url = None

    def start(self):
        """After `stop`, it comes back at the same address."""
        port = [str(urlsplit(self.url).port)] if self.url else []
        self._process = subprocess.Popen(self._command + port, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.url = self._process.stdout.readline().strip()
        assert self.url, "The relay did not start."

    def stop(self):
        with self._process:
            self._process.kill()


@cache
def loopback_relay():
    """Shared by every test of this process. One that stops it must start it again."""
    relay = NostrRelay()
    relay.start()
    atexit.register(relay.stop)
    return relay


async def _serve(address, port=None):
    from nostr_sdk import LocalRelayBuilder, RateLimit  # slow to import

    # By default, a connection may send 60 notes a minute, which a host with a few guests exceeds.
    builder = LocalRelayBuilder().addr(address).rate_limit(RateLimit(max_reqs=1000, notes_per_minute=1_000_000))
    relay = (builder.port(int(port)) if port else builder).build()
    await relay.run()
    print(await relay.url(), flush=True)
    await asyncio.to_thread(sys.stdin.read)


if __name__ == "__main__":
    asyncio.run(_serve(*sys.argv[1:]))
