"""A real server and a real browser. Any console error, uncaught exception or CSP violation fails its test."""

from functools import partial

import pytest
from playwright.sync_api import expect, sync_playwright

from tablee.server._http.pages import BUNDLE
from tests.support import browser as support
from tests.support.client import Client
from tests.support.network import network  # noqa: F401
from tests.support.server import Server, seed  # noqa: F401
from tests.support.static_host import StaticHost

expect.set_options(timeout=support.PATIENCE_MS)


# Playwright holds the thread's event loop while it runs, so it must stop before other folders' tests start.
@pytest.fixture(scope="package")
def browser():
    assert (BUNDLE / "index.html").exists(), "The pages have not been built: run `npm run build` in web/."
    with sync_playwright() as playwright:
        chromium = support.launch(playwright)
        yield chromium
        chromium.close()


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    """Shared by every test here. One that stops it must start it again."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def host(tmp_path):
    """The static site."""
    with StaticHost(tmp_path) as running:
        yield running


@pytest.fixture
def devices(browser, server, request):
    """`devices.phone(locale="fr")` and `devices.desktop()` open a new device; `page.goto("new/huns")` is relative."""
    if "host" in request.fixturenames:
        request.getfixturevalue("host")  # first, so that it stops only once its pages are closed
    opened = support.Devices(browser, f"{server.url}/", server.seed)
    yield opened
    Client.hang_up_all()
    assert opened.close() == []


@pytest.fixture
def phone(devices):
    return devices.phone()


@pytest.fixture
def desktop(devices):
    return devices.desktop()


@pytest.fixture
def open_table(server):
    """`open_table("huns", [(page, "Zoé"), "bot:normal"], options)` starts a game and returns the table's id."""
    return partial(support.open_table, server)
