"""Both games in WebKitGTK and Firefox, with the pages as they are shipped. Neither is an iPhone."""

import random
from contextlib import suppress

import pytest
from pypdf import PdfReader
from pypdf.errors import PdfReadError
from selenium.common import ElementClickInterceptedException, ElementNotInteractableException
from selenium.common import StaleElementReferenceException as Stale

from tablee import topthat
from tests.support import webdrivers
from tests.support.huns_page import MISFITS
from tests.support.race import inputs_for
from tests.support.server import Server, wait_until
from tests.support.static_host import SETTLED, StaticHost

UPRIGHT, SIDEWAYS = (390, 664), (844, 340)

# One of the matching buttons that a finger could press now, and not on the heels of the last press.
READY = """(selector, chance) => {
  const all = [...document.querySelectorAll(selector)], button = all[Math.floor(chance * all.length)];
  window.pressed ??= (addEventListener("pointerdown", () => (pressed = performance.now()), true), 0);
  if (!button || getComputedStyle(button).pointerEvents === "none") return null;
  if (!button.closest("[data-repeats]") && performance.now() - pressed < 400) return null;
  button.scrollIntoView({ block: "nearest" });
  return button;
}"""
SCROLLS = """() => [...document.querySelectorAll("html, main")]
  .some((box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth)"""


@pytest.fixture(params=[webdrivers.webkit, webdrivers.firefox])
def other(request, server, tmp_path):
    with request.param(server.url, tmp_path) as browser:
        yield browser
        assert browser.evaluate("() => errors") == []


def press(browser, selector, chance=0):
    browser.wait(READY, selector, chance).click()


def new_table(browser, page, settings):
    browser.open("favicon.svg")
    browser.evaluate(
        "(all) => all.map(([key, value]) => (localStorage[`tablee.${key}`] = JSON.stringify(value)))", settings
    )
    browser.open(page)
    browser.resize(*UPRIGHT)
    press(browser, '[type="submit"]')


def play_huns(other, page="new/huns"):
    """A short deck of raids makes a short game."""
    banned = ["forge", "pasture", "barrow", "mint", "caravan", "tribute", "long-ride"]
    new_table(other, page, [["huns.speed", "instant"], ["options.huns", {"banned": banned}]])
    chance, taps = random.Random(Server.seed), 0
    lifted = "() => !!document.querySelector('[data-die][aria-pressed=true]') || !document.querySelector('[data-die]')"
    while not other.wait(
        "() => document.querySelector('[data-part=table]') && [!!document.querySelector('[data-total]')]"
    )[0]:
        selector = "[data-action]" if other.evaluate(lifted) else "[data-die]"
        if button := other.evaluate(READY, selector, chance.random()):
            assert other.evaluate(MISFITS) == []
            # The turn may end by itself meanwhile.
            with suppress(Stale, ElementClickInterceptedException, ElementNotInteractableException):
                button.click()
            taps += 1
            if taps % 6 == 0:
                other.resize(*(SIDEWAYS if taps % 12 else UPRIGHT))
    assert taps > 5
    assert other.evaluate("() => document.querySelectorAll('dialog [data-total]').length") == 2


def play_top_that(other, page="new/topthat"):
    options = {"target": 2, "pause_ms": 1000, "time_limit_ms": None, "max_difficulty": 3}
    new_table(other, page, [["options.topthat", options], ["guests.topthat", [{"who": "bot:easy", "name": ""}]]])
    for number, size in enumerate((UPRIGHT, SIDEWAYS), 1):
        other.resize(*size)
        card = f'[data-round="{number}"][data-phase="building"] [data-card]'
        stack = topthat.solve(other.wait("(card) => document.querySelector(card)?.dataset.card", card))[0]
        assert not other.evaluate(SCROLLS)
        for name in [*inputs_for(str(stack)), "call"]:
            press(other, f'[data-input="{name}"]')
    assert other.wait("() => document.querySelector('[data-phase=over] h2')?.textContent") == "You win!"


@pytest.mark.parametrize("play", [play_huns, play_top_that])
def test_a_game(other, play):
    play(other)


@pytest.mark.parametrize("launch", [webdrivers.webkit, webdrivers.firefox])
def test_the_static_site_plays_both_games_once_its_host_is_gone(launch, tmp_path):
    with StaticHost(tmp_path) as host, launch(host.url, tmp_path) as browser:
        browser.open("")
        assert browser.wait("(settled) => document.querySelector(settled)?.dataset.state", SETTLED) == "ready"
        host.stop()
        play_huns(browser, "?page=new/huns")
        assert browser.evaluate("() => errors") == []
        play_top_that(browser, "?page=new/topthat")
        assert browser.evaluate("() => errors") == []


def test_firefox_prints_each_sheet_on_one_page_at_true_size(server, tmp_path):
    def pages():
        with suppress(OSError, PdfReadError):
            return PdfReader(tmp_path / "printed.pdf", strict=True).pages

    with webdrivers.firefox(server.url, tmp_path) as firefox:
        firefox.open("topthat/print")
        firefox.evaluate("""() => localStorage.setItem("tablee.paper", '"a4"')""")  # the printer's own
        firefox.open("topthat/print")
        sheets = firefox.wait("() => document.querySelectorAll('[data-paper=a4] [data-part=sheet]').length")
        press(firefox, "main button")
        printed = wait_until(pages, what="the printed file")
    assert len(printed) == sheets
    for page in printed:
        found = {}
        page.extract_text(visitor_text=lambda text, _, matrix, *__, found=found: found.setdefault(text.strip(), matrix))
        _, size, _, _, left, _ = (abs(points) * 25.4 / 72 for points in found["50 mm"])
        assert (size, left) == pytest.approx((2, 8.9), rel=0.01)  # the ruler's label, in millimetres
