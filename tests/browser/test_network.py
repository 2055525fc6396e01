"""At home over plain HTTP, and behind a proxy."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support import find
from tests.support.browser import HOME_HOST, NETWORK_DOWN
from tests.support.nginx import nginx
from tests.support.server import Server, free_port
from tests.support.shell import button, make_a_move, scan, sit_down, table_of, to_move

MANUAL = Path(__file__).parents[2] / "docs/reference/server.md"


def invite(host):
    host.goto(".")
    host.get_by_role("link", name="Play Huns").click()
    host.get_by_label("Seat 2", exact=True).select_option("friend")
    button(host, "Open the table").click()
    return scan(host)


def join_and_play(host, guest, link):
    guest.goto(link)
    sit_down(guest, "Léo")
    button(host, "Start the game").click()
    mover, other = to_move(host, guest)
    expect(find.part(other, "table")).to_have_attribute("data-version", str(make_a_move(mover)))


def test_plain_http_from_another_address(devices, server):
    home = f"http://{HOME_HOST}:{server.port}/"
    host, guest = devices.desktop(base_url=home), devices.phone(base_url=home)
    link = invite(host)
    assert link == host.url
    assert host.evaluate("!isSecureContext && !crypto.randomUUID && !navigator.clipboard && !navigator.wakeLock")
    button(host, "Copy").click()
    expect(button(host, "Copied")).to_be_visible()
    guest.goto(link)
    guest.get_by_label("Your name").press("ControlOrMeta+V")
    expect(guest.get_by_label("Your name")).to_have_value(link)
    join_and_play(host, guest, link)


def test_a_host_at_localhost_shows_the_address_for_other_devices(devices, tmp_path):
    port = free_port()
    shared = f"http://{HOME_HOST}:{port}/"
    with Server(tmp_path, "--port", str(port), "--public-url", shared) as server:
        host = devices.desktop(base_url=f"http://localhost:{server.port}/")
        link = invite(host)
        assert link == f"{shared}t/{table_of(host)}"
        expect(host.get_by_label("Link to this table")).to_have_value(link)
        expect(host.get_by_text("type this code")).to_contain_text(f"{HOME_HOST}:{server.port}")
        join_and_play(host, devices.phone(), link)
        devices.allow(NETWORK_DOWN)


@pytest.fixture(scope="module")
def location(tmp_path_factory):
    """The manual's own block for nginx, pointed at a server under /games."""
    block = re.search(r"^location /games/ \{.*?^\}", MANUAL.read_text(encoding="utf-8"), re.M | re.S)[0]
    with Server(tmp_path_factory.mktemp("proxied"), "--root-path", "/games") as server:
        yield block.replace("127.0.0.1:8000", f"127.0.0.1:{server.port}")


def test_under_a_prefix_behind_nginx_with_tls(devices, location, tmp_path):
    with nginx(tmp_path, location) as port:
        root = f"https://{HOME_HOST}:{port}/games/"
        host = devices.desktop(base_url=root, ignore_https_errors=True)
        guest = devices.phone(base_url=root, ignore_https_errors=True)
        asked = []
        for event in ("request", "websocket"):
            host.on(event, lambda each: asked.append(each.url))
        link = invite(host)
        assert link == f"{root}t/{table_of(host)}"
        join_and_play(host, guest, link)
        assert {url.partition("/games/")[0] for url in asked} == {
            f"{to}://{HOME_HOST}:{port}" for to in ("https", "wss")
        }
        host.get_by_role("link", name="Tablée, home").click()
        expect(host).to_have_url(root)
        devices.allow(NETWORK_DOWN)


def test_a_proxy_that_drops_the_upgrade_is_named(devices, location, tmp_path):
    devices.allow(NETWORK_DOWN)
    with nginx(tmp_path, re.sub(r"proxy_set_header (Upgrade|Connection) .*", "", location)) as port:
        page = devices.phone(base_url=f"https://{HOME_HOST}:{port}/games/", ignore_https_errors=True)
        page.goto("new/huns")
        button(page, "Start the game").click()
        expect(page.get_by_role("alert")).to_contain_text("The live connection is blocked")
