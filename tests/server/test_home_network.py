"""Which of a laptop's addresses phones are given, and what other systems need. Adapters are stand-ins."""

import errno
import socket
import sys
from dataclasses import replace

import ifaddr
import pytest

from tablee.server import CannotServe, Settings, _run
from tablee.server._process import network

LAN = Settings("", "0.0.0.0", 8000, "", None, "", 1, 1, "text", "error")
WIFI, BOX = ("Intel(R) Wi-Fi 6 AX201", "192.168.86.20"), ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1")


@pytest.mark.parametrize(
    ("adapters", "default", "first"),
    [
        ([BOX, WIFI], WIFI[1], WIFI[1]),
        ([BOX, WIFI], None, WIFI[1]),
        ([("Ethernet 2", "192.168.1.5"), ("Wi-Fi", "10.0.0.7")], "10.0.0.7", "10.0.0.7"),
        ([("Hyper-V Virtual Ethernet Adapter", "10.0.0.7"), BOX], "10.0.0.7", "10.0.0.7"),
        ([("utun3", "10.8.0.2"), WIFI], "10.8.0.2", WIFI[1]),
    ],
)
def test_the_home_network_comes_first_and_the_others_are_offered(monkeypatch, adapters, default, first):
    found = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in [("lo", "127.0.0.1"), *adapters]]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    monkeypatch.setattr(network, "default_address", lambda: default)
    urls = network.shared_urls(LAN)
    assert (urls[0], len(urls)) == (f"http://{first}:8000/", len(adapters))


def test_the_computers_name_is_offered_only_to_a_home_network(monkeypatch):
    monkeypatch.setattr(socket, "gethostname", lambda: "Zoes-MacBook.lan")
    assert network.name_url(LAN) == "http://zoes-macbook.local:8000/"
    assert network.name_url(replace(LAN, host="127.0.0.1")) is None
    assert network.name_url(replace(LAN, public_url="https://example.org/")) is None


def test_a_forgotten_server_is_noticed_where_the_system_would_let_both_listen(monkeypatch):
    def as_on_macos(address, **_):
        if address[0] == "127.0.0.1":
            raise OSError(errno.EADDRINUSE, "in use")

    monkeypatch.setattr(socket, "create_server", as_on_macos)
    with pytest.raises(CannotServe, match="Port 8000 is in use"):
        _run._listen(LAN)


def test_windows_never_gets_its_default_loop(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert _run._loop_options()["loop"] == "asyncio:SelectorEventLoop"
