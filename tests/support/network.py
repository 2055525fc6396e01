"""A small internet for pages that meet over WebRTC. Nothing in it has a route to the real one.

A router holds the static site, a relay and, if asked, a TURN server. Each place hangs from it, with its own browsers.
"""

import itertools
import socket
import subprocess
from contextlib import ExitStack, suppress
from functools import cached_property

import pytest

from tablee.site import read_ice_server
from tests.support import webdrivers
from tests.support.browser import Devices, installed_chromium
from tests.support.namespace import Namespace, privilege
from tests.support.needs import need
from tests.support.nostr import NostrRelay
from tests.support.server import wait_until
from tests.support.static_host import StaticHost

ROUTER = "198.51.100.1"  # set aside for documentation, so it is nobody's
TURN_PORT = 3478

_FIREWALL = """table inet net {
    set walled { type ifname; }
    set cut { type ifname; }
    chain arriving { type filter hook prerouting priority 0; iifname @cut drop; }
    chain crossing { type filter hook forward priority 0; iifname @walled drop; oifname @walled drop; }
    chain leaving { type filter hook postrouting priority 0; oifname @cut drop; }
}
"""
# Chromium would hide its address behind an mDNS name, which crosses no router.
_CHROMIUM = ["--no-proxy-server", "--disable-features=WebRtcHideLocalIpsWithMdns"]


@pytest.fixture
def network(browser, tmp_path):
    """Any console error in one of its Chromium pages fails the test, unless `network.allow` names it."""
    if privilege() is None:
        pytest.skip("No network namespace can be made here: that takes Linux, and root or user namespaces.")
    need("network")
    with Network(browser.browser_type, tmp_path) as running:
        running.start()
        yield running
        errors = running.close_devices()
        assert not errors, errors


class Network(ExitStack):
    def __init__(self, chromium, folder):
        super().__init__()
        self.chromium = chromium
        self.folder = folder
        self.devices = []
        self._allowed = []
        self._numbers = itertools.count(1)

    def start(self):
        self.router = self.enter_context(Namespace(self.folder / "router"))
        (rules := self.router.folder / "firewall").write_text(_FIREWALL)
        self.router.run(
            f"ip address add {ROUTER}/32 dev lo", "sh -c 'echo 1 > /proc/sys/net/ipv4/ip_forward'", f"nft -f '{rules}'"
        )
        self.relay = NostrRelay(ROUTER, self.router.enter)
        self.relay.start()
        self.callback(self.relay.stop)
        self.host = self.enter_context(StaticHost(self.folder, self.relay))
        self.url = self.host.url
        site = ("127.0.0.1", self.host.port)
        self.router.forward(self.router.listen((ROUTER, 80)), lambda: socket.create_connection(site))

    def place(self, direct=True):
        """A home or a mobile network. If not `direct`, it reaches the router's services but no other place."""
        number = next(self._numbers)
        return Place(self, self.enter_context(Namespace(self.folder / f"place{number}", self.router)), number, direct)

    def start_turn(self):
        """Starts coturn and publishes the site again with its name, so call it before a page opens."""
        files = [f"--{name}={self.router.folder / name}" for name in ("db", "log-file", "pidfile")]
        where = [f"--listening-ip={ROUTER}", f"--relay-ip={ROUTER}", f"--listening-port={TURN_PORT}"]
        login = ["--lt-cred-mech", "--realm=tablee.test", "--user=family:secret"]
        command = ["turnserver", "-n", "--no-cli", "--no-tls", "--no-dtls", "--simple-log", *files, *where, *login]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}  # it has its log file
        turn = self.enter_context(subprocess.Popen([*self.router.enter, *command], **quiet))
        self.callback(turn.kill)
        self.host.publish([read_ice_server(f"turn:family:secret@{ROUTER}:{TURN_PORT}")])
        wait_until(self._turn_answers)

    def allow(self, *patterns):
        """For a test that causes console errors on purpose, in any place."""
        self._allowed += patterns

    def close_devices(self):
        """Returns the errors that were not allowed."""
        for each in self.devices:
            each.allow(*self._allowed)
        return [error for each in self.devices for error in each.close()]

    def _turn_answers(self):
        with suppress(ConnectionRefusedError), self.router.connect((ROUTER, TURN_PORT)):
            return True
        return False


class Place:
    def __init__(self, network, namespace, number, direct):
        self._network = network
        self._namespace = namespace
        self._number = number
        self._wire = f"place{number}"
        self._hosts = itertools.count(2)
        network.router.run(
            f"ip link add {self._wire} type veth peer name eth0 netns {namespace.pid}",
            f"ip address add 10.0.{number}.1/24 dev {self._wire}",
            f"ip link set {self._wire} up",
        )
        if not direct:
            self._firewall("add", "walled")
        # A link-local address that settles later would look to a browser like a change of network.
        namespace.run("ip link set eth0 addrgenmode none", "ip link set eth0 up")
        self.move()
        # Every browser takes 127.0.0.1 for a secure context, so the site is there, though it comes through the router.
        namespace.forward(namespace.listen(("127.0.0.1", network.host.port)), lambda: namespace.connect((ROUTER, 80)))

    @cached_property
    def devices(self):
        """`devices.phone()` and `devices.desktop()` open a new device here, in this place's own Chromium."""
        network = self._network
        program = self._namespace.wrap(installed_chromium() or network.chromium.executable_path)
        browser = network.chromium.launch(executable_path=program, args=_CHROMIUM)
        self._namespace.callback(browser.close)
        network.devices.append(Devices(browser, f"{network.url}/", seed=1000 * self._number))
        return network.devices[-1]

    def firefox(self):
        return self._namespace.enter_context(webdrivers.firefox(self._namespace.folder, self._namespace))

    def webkit(self):
        return self._namespace.enter_context(webdrivers.webkit(self._namespace.folder, self._namespace))

    def cut(self):
        """Every packet to or from here is lost, and no browser is told, until `mend`."""
        self._firewall("add", "cut")

    def mend(self):
        self._firewall("delete", "cut")

    def move(self):
        """Takes a new `address`, as a phone does that leaves its Wi-Fi. The old one's connections die."""
        self.address = f"10.0.{self._number}.{next(self._hosts)}"
        self._namespace.run(
            "ip -4 address flush dev eth0",
            f"ip address add {self.address}/24 dev eth0",
            f"ip route replace default via 10.0.{self._number}.1",
        )

    def _firewall(self, verb, name):
        self._network.router.run(f"nft {verb} element inet net {name} {{ {self._wire} }}")
