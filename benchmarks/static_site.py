"""The static site in Chromium: its download, its start once stored, and the speed of a bot's search.

python -m benchmarks.static_site [start] [bots]
"""

import gzip
import statistics
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from benchmarks import browser_bots
from tablee.browser._services import BREATH_SECONDS
from tablee.core.work import finish
from tablee.site._archive import EXTRAS
from tests.support.browser import installed_chromium
from tests.support.static_host import SETTLED, StaticHost
from tests.support.thinker import Thinker

STARTS = 5

_FORGET_THE_BYTECODE = "() => caches.delete(`tablee bytecode ${new URL('.', location)}`)"


def first_move_seconds(page: Page, url: str) -> float:
    """From opening the app, through two taps, to a move that has been stored and shown."""

    def press(selector: str) -> None:
        # Checked at every frame: a locator's own waits grow to half a second.
        page.wait_for_function("(selector) => document.querySelector(selector)", arg=selector)
        page.locator(selector).first.press("Enter")

    page.goto("about:blank")
    began = time.perf_counter()
    page.goto(url)
    press("a[href$='new/huns']")
    press("[type=submit]")
    page.wait_for_function("() => document.querySelector('[data-die], [data-action]')")
    if not page.locator("[data-action]").count():  # a bot that leads may have asked something first
        press("[data-die]")
    version = page.locator("[data-part=table]").get_attribute("data-version")
    press("[data-action]")
    page.wait_for_function("(old) => document.querySelector('[data-part=table]').dataset.version !== old", arg=version)
    return time.perf_counter() - began


def starts(page: Page, url: str) -> None:
    """In turns, so that both kinds meet the same load. A device has no bytecode only at its first visit."""
    times: dict[str, list[float]] = {"with no bytecode": [], "with the bytecode kept": []}
    for _ in range(STARTS):
        page.goto(f"{url}credits.txt")
        page.evaluate(_FORGET_THE_BYTECODE)
        for each in times.values():
            each.append(first_move_seconds(page, url))
            page.wait_for_timeout(4000)  # in which the worker keeps what it has compiled
    for kind, each in times.items():
        print(f"first move, {kind}: median {statistics.median(each):.1f} s, {min(each):.1f} to {max(each):.1f}")


def bots(page: Page) -> None:
    """By the wall clock, so the pauses between two slices count."""
    thinker = Thinker(page, browser_bots)

    def played(level: str, is_helped: bool) -> str:
        thinker.run(partial(browser_bots.begin, level, is_helped))
        return str(thinker.until(browser_bots.go_on, BREATH_SECONDS))

    played("sharp", True)  # the helpers start, and the browser optimises Python
    print(f"{page.evaluate('navigator.hardwareConcurrency')} cores")
    print(f"hard, in one worker: {played('hard', False)}")
    print(f"hard, with helpers: {played('hard', True)}")
    print(f"hard, here: {finish(browser_bots.game_of('hard'))}")


def main() -> None:
    parts = sys.argv[1:] or ["start", "bots"]
    with tempfile.TemporaryDirectory() as folder, StaticHost(Path(folder)) as host, sync_playwright() as driver:
        paths = [path for path in host.folder.rglob("*") if path.is_file() and not path.name.endswith(tuple(EXTRAS))]
        files = [path.read_bytes() for path in paths]
        zipped = sum(len(gzip.compress(each)) for each in files)
        print(f"a first visit: {sum(map(len, files)) / 1e6:.1f} MB, or {zipped / 1e6:.1f} MB with gzip")
        # A profile on disk, like a player's: a private window keeps no machine code for WebAssembly.
        profile = driver.chromium.launch_persistent_context(
            Path(folder, "profile"),
            executable_path=installed_chromium(),
            args=["--no-proxy-server"],
            locale="en",
            reduced_motion="reduce",
        )
        page = profile.new_page()
        page.set_default_timeout(120_000)
        page.goto(f"{host.url}/")
        page.locator(SETTLED).wait_for()
        host.stop()
        if "bots" in parts:
            bots(page)
        if "start" in parts:
            starts(page, f"{host.url}/")
        profile.close()


if __name__ == "__main__":
    main()
