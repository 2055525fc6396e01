"""The static site in Chromium: its download, its start once stored, and each bot's speed.

python -m benchmarks.static_site
"""

import gzip
import statistics
import tempfile
import time
from importlib import import_module
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

STARTS = 5

_BOTS = """
import time
from tablee import huns
lines = []
for level in huns.LEVELS:
    game, bot, other = huns.Game(2, 1), huns.make_bot(level, 1), huns.make_bot("normal", 1)
    seconds = decisions = 0
    while not game.is_over:
        is_timed, began = game.to_move == 0 and len(game.legal_actions()) > 1, time.perf_counter()
        action = (bot if is_timed else other).choose(game)
        seconds, decisions = seconds + is_timed * (time.perf_counter() - began), decisions + is_timed
        game.apply(action)
    lines.append(f"{level}: {1000 * seconds / decisions:.3g} ms a decision, {bot.simulations / seconds:.0f} rollouts/s")
said = "; ".join(lines)
"""
_IN_PYODIDE = """async (code) => {
  const runtime = JSON.parse(document.querySelector("[name=tablee-site]").content);
  const address = (name) => new URL(runtime[name].address, document.baseURI).href;
  const download = fetch;
  self.fetch = (asked) => download(address(String(asked).split("/").at(-1)));
  const python = await (await import(address("pyodide.js"))).loadPyodide({
    indexURL: document.baseURI,
    createPyodideModule: (await import(address("pyodide.asm.js"))).default,
    lockFileContents: await lock(),
  });
  python.unpackArchive(await (await fetch("tablee.zip")).arrayBuffer(), "zip");
  return python.runPython(`${code}said`);
}"""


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
    press("[data-die]")
    version = page.locator("[data-part=table]").get_attribute("data-version")
    press("[data-action]")
    page.wait_for_function("(old) => document.querySelector('[data-part=table]').dataset.version !== old", arg=version)
    return time.perf_counter() - began


def main() -> None:
    hosts, browsers = import_module("tests.support.static_host"), import_module("tests.support.browser")
    lock = (Path(__file__).parents[1] / "web/node_modules/pyodide/pyodide-lock.json").read_text(encoding="utf-8")
    with tempfile.TemporaryDirectory() as folder, hosts.StaticHost(Path(folder)) as host, sync_playwright() as driver:
        files = [path.read_bytes() for path in host.folder.rglob("*") if path.is_file()]
        zipped = sum(len(gzip.compress(each)) for each in files)
        print(f"download: {sum(map(len, files)) / 1e6:.1f} MB, or {zipped / 1e6:.1f} MB with gzip")
        page = browsers.launch(driver).new_page(locale="en", reduced_motion="reduce", bypass_csp=True)
        page.goto(f"{host.url}/")
        page.locator(hosts.SETTLED).wait_for()
        host.stop()
        times = [first_move_seconds(page, f"{host.url}/") for _ in range(STARTS)]
        print(f"first move: median {statistics.median(times):.1f} s, {min(times):.1f} to {max(times):.1f}")
        page.expose_function("lock", lambda: lock)
        print("in the browser:", page.evaluate(_IN_PYODIDE, _BOTS))
    here: dict[str, str] = {}
    exec(_BOTS, here)
    print("here:", here["said"])


if __name__ == "__main__":
    main()
