"""Both games in WebKitGTK and Firefox, with the pages as they are shipped. Neither is an iPhone."""

import math
import random
from contextlib import suppress

import pytest
from pypdf import PdfReader
from pypdf.errors import PdfReadError
from selenium.common import ElementClickInterceptedException, ElementNotInteractableException, TimeoutException
from selenium.common import StaleElementReferenceException as Stale

from tablee import topthat
from tests.support import webdrivers
from tests.support.huns_page import MISFITS, SHORT_GAME
from tests.support.pages import FOLLOW_A_LINK
from tests.support.race import inputs_for
from tests.support.server import Server, wait_until
from tests.support.static_host import SETTLED
from tests.support.webdrivers import READY, press

UPRIGHT, SIDEWAYS = (390, 664), (844, 340)
SHORT_RACE = {
    "tablee.options.topthat": '{"target": 2, "pause_ms": 1000, "time_limit_ms": null, "max_difficulty": 3}',
    "tablee.guests.topthat": '[{"who": "bot:easy", "name": ""}]',
}

IS_OVER = "() => document.querySelector('[data-part=table]') && [!!document.querySelector('[data-total]')]"
SCROLLS = """() => [...document.querySelectorAll("html, main")]
  .some((box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth)"""


@pytest.fixture(scope="module", params=[webdrivers.firefox, webdrivers.webkit])
def launched(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as browser:
        yield browser


@pytest.fixture
def other(launched):
    yield launched
    assert launched.evaluate("() => errors") == []
    launched.driver.get("about:blank")


def open_with_short_games(browser, url, page=""):
    browser.open(f"{url}/favicon.svg")
    browser.evaluate("(kept) => void Object.assign(localStorage, kept)", SHORT_GAME | SHORT_RACE)
    browser.open(f"{url}/{page}")


def start(browser):
    browser.resize(*UPRIGHT)
    press(browser, '[type="submit"]')


def play_huns(other, most_taps=math.inf):
    start(other)
    chance, taps = random.Random(Server.seed), 0
    lifted = "() => !!document.querySelector('[data-die][aria-pressed=true]') || !document.querySelector('[data-die]')"
    while taps < most_taps and not other.wait(IS_OVER)[0]:
        selector = "[data-action]" if other.evaluate(lifted) else "[data-die]"
        # The turn may end by itself at any moment.
        with suppress(Stale, ElementClickInterceptedException, ElementNotInteractableException):
            if button := other.evaluate(READY, selector, chance.random()):
                with suppress(TimeoutException):  # just after a turn of the screen, the layout has yet to follow
                    other.wait(f"() => ({MISFITS})().length === 0")
                assert other.evaluate(MISFITS) == []
                button.click()
                taps += 1
            if taps % 6 == 0:
                other.resize(*(SIDEWAYS if taps % 12 else UPRIGHT))
    assert taps > 5


def play_top_that(other):
    start(other)
    for number, size in enumerate((UPRIGHT, SIDEWAYS), 1):
        other.resize(*size)
        card = f'[data-round="{number}"][data-phase="building"] [data-card]'
        stack = topthat.solve(other.wait("(card) => document.querySelector(card)?.dataset.card", card))[0]
        assert not other.evaluate(SCROLLS)
        for name in [*inputs_for(str(stack)), "call"]:
            press(other, f'[data-input="{name}"]')
    assert other.wait("() => document.querySelector('[data-phase=over] h2')?.textContent") == "You win!"


def test_an_invitation_says_so_if_the_browser_has_no_webrtc(other, host):
    other.open(f"{host.url}/?page=r/room#via={'0' * 32}.{'1' * 32}")
    if other.evaluate("() => 'RTCPeerConnection' in window"):
        pytest.skip("This browser has WebRTC.")
    assert other.wait("() => document.querySelector('[data-trouble]')?.dataset.trouble") == "unfit"


def test_a_server_plays_some_turns_of_huns_and_a_whole_race(other, server):
    open_with_short_games(other, server.url, "new/huns")
    play_huns(other, most_taps=12)
    other.evaluate(FOLLOW_A_LINK, "new/topthat")
    play_top_that(other)


def test_the_static_site_plays_both_games_once_its_host_is_gone(other, host):
    open_with_short_games(other, host.url)
    assert other.wait("(settled) => document.querySelector(settled)?.dataset.state", SETTLED) == "ready"
    host.stop()
    other.open(f"{host.url}/?page=new/huns")
    play_huns(other)
    assert other.evaluate("() => document.querySelectorAll('dialog [data-total]').length") == 2
    other.evaluate(FOLLOW_A_LINK, "?page=new/topthat")
    play_top_that(other)


@pytest.mark.parametrize("launched", [webdrivers.firefox], indirect=True)
def test_firefox_prints_each_sheet_on_one_page_at_true_size(other, server):
    def pages():
        with suppress(OSError, PdfReadError):
            return PdfReader(other.folder / "printed.pdf", strict=True).pages

    other.open(f"{server.url}/favicon.svg")
    other.evaluate("""() => localStorage.setItem("tablee.paper", '"a4"')""")  # the printer's own
    other.open(f"{server.url}/topthat/print")
    sheets = other.wait("() => document.querySelectorAll('[data-paper=a4] [data-part=sheet]').length")
    press(other, "main button")
    printed = wait_until(pages, what="the printed file")
    assert len(printed) == sheets
    for page in printed:
        found = {}
        page.extract_text(visitor_text=lambda text, _, matrix, *__, found=found: found.setdefault(text.strip(), matrix))
        _, size, _, _, left, _ = (abs(points) * 25.4 / 72 for points in found["50 mm"])
        assert (size, left) == pytest.approx((2, 8.9), rel=0.01)  # the ruler's label, in millimetres
