"""Chromium, and the devices that people open in it."""

import json
import os
import re
import shutil
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect
from websockets.sync.client import connect

from tests.support import find

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
PATIENCE_MS = 30_000
# Chromium maps this name to 127.0.0.1 but does not trust it as it trusts localhost.
HOME_HOST = "tablee.test"

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
SIDEWAYS = {"width": 844, "height": 340}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
A4, LETTER = (210, 297), (216, 279)

# What Chromium itself logs when a request is refused or the server is down.
REFUSED = r"Failed to load resource: the server responded with a status of 4"
NETWORK_DOWN = r"net::ERR_|WebSocket connection to .* failed"

_REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) =>
    console.error(`CSP violation: ${event.violatedDirective} ${event.blockedURI}`))"""

# The minimal standard generator of Park and Miller.
_SEED_RANDOM = """{{
    let state = {seed} % 2147483646 + 1;
    Math.random = () => (state = state * 48271 % 2147483647) / 2147483647;
}}"""

# A test taps faster than any person, and mostly ends its turns itself.
_FOR_QUICK_HANDS = """{
    document.addEventListener("readystatechange", () => {
        for (const name of ["--unready-ms", "--echo-ms"]) document.documentElement.style?.setProperty(name, 0);
    });
    try { localStorage["tablee.huns.autoEnd"] ??= false } catch {}
}"""

DRAW = """async () => {
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame).then(() => document.fonts.ready);
}"""

_WATCH = """(selector) => {
    window.isGlimpsed = false;
    new MutationObserver((_, observer) => {
        if ((window.isGlimpsed = document.querySelector(selector)?.checkVisibility())) observer.disconnect();
    }).observe(document, { subtree: true, childList: true, attributes: true });
}"""

# Only violations are asked for: describing everything that passed would double the time.
_RUN_AXE = """async (options) => (await axe.run({ preload: false, resultTypes: ["violations"], ...options }))
    .violations.flatMap((fault) => fault.nodes.map((node) => `${fault.id}: ${node.html}`))"""


def installed_chromium():
    """TABLEE_CHROMIUM, else a Chromium on PATH, else None, which stands for Playwright's own."""
    on_path = map(shutil.which, ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"))
    return os.environ.get("TABLEE_CHROMIUM") or next(filter(None, on_path), None)


def launch(playwright):
    return playwright.chromium.launch(
        executable_path=installed_chromium(),
        args=[f"--host-resolver-rules=MAP {HOME_HOST} 127.0.0.1", "--no-proxy-server"],
    )


class Devices:
    """Opens pages that share no storage, and collects the errors that they log."""

    def __init__(self, browser, base_url, seed):
        self._browser = browser
        self._defaults = {"base_url": base_url, "locale": "en-GB", "reduced_motion": "reduce"}
        self._seed = seed
        self._contexts = []
        self._errors = []
        self._allowed = []

    def phone(self, **options):
        return self.open(**PHONE | options)

    def desktop(self, **options):
        return self.open(**DESKTOP | options)

    def open(self, as_shipped=False, **options):
        """Takes the options of Playwright's `new_context`, such as `locale`, or `reduced_motion` to see motion.

        Only a page `as_shipped` guards against hasty taps and ends a Huns turn by itself.
        """
        context = self._browser.new_context(**self._defaults | options)
        self._contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(_REPORT_VIOLATIONS + ("" if as_shipped else f";{_FOR_QUICK_HANDS}"))
        context.add_init_script(_SEED_RANDOM.format(seed=self._seed + len(self._contexts)))
        context.on("console", lambda message: message.type == "error" and self._errors.append(message.text))
        context.on("weberror", lambda error: self._errors.append(f"{error.error}\n{error.error.stack}"))
        return context.new_page()

    def allow(self, *patterns):
        """For a test that causes console errors on purpose."""
        self._allowed += patterns

    def close(self):
        """Returns the errors that were not allowed."""
        for context in self._contexts:
            context.close()
        return [error for error in self._errors if not any(re.search(each, error) for each in self._allowed)]


def visit(page, table, token=None):
    """Opens a table as the device that holds `token`, or as a spectator."""
    if token is not None:
        page.goto("favicon.svg")  # the lightest page that shares the storage
        page.evaluate(
            "([key, value]) => localStorage.setItem(key, value)", [f"tablee.token.{table}", json.dumps(token)]
        )
    page.goto(f"t/{table}")
    expect(page.get_by_role("banner").get_by_role("heading")).to_be_visible()


def open_table(server, game, players, options=None, *, start=True):
    """Lays a table, opens it on each page and starts it. Returns its id.

    Each of `players` is `"bot:LEVEL"`, `"open"` or `(page, name)`. A page named twice holds two seats; the first hosts.
    """
    table = server.create(game, [each if isinstance(each, str) else "open" for each in players], options)
    tokens = {}
    for page, name in (each for each in players if not isinstance(each, str)):
        tokens[page] = server.join(table, name, tokens.get(page))["token"]
    for page, token in tokens.items():
        visit(page, table, token)
    if start:
        _start(server, table, next(iter(tokens.values())))
        for page in tokens:
            expect(find.part(page, "table")).to_be_visible()
            expect(find.part(page, "waiting")).to_have_count(0)
    return table


def _start(server, table, token):
    with connect(f"ws://127.0.0.1:{server.port}/api/tables/{table}/ws", proxy=None, max_size=None) as socket:
        socket.send(json.dumps({"type": "hello", "token": token}))
        socket.send(json.dumps({"type": "start"}))
        while not (message := json.loads(socket.recv(PATIENCE_MS / 1000))).get("view"):
            assert message["type"] != "error", message


def accessibility_faults(page, *, colours_only=False):
    """What axe-core finds on the page as it stands. A change of theme needs only the rules about colours again."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    return page.evaluate(_RUN_AXE, {"runOnly": ["color-contrast", "link-in-text-block"]} if colours_only else {})


def drawn(page):
    """Waits for the fonts and a whole frame. Before that, the page may not have fitted itself to its size."""
    page.evaluate(DRAW)


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    drawn(page)


@contextmanager
def glimpse(page, selector):
    """Expects that it shows during the block or after it. A poll could miss what lasts only a few seconds."""
    page.evaluate(_WATCH, selector)
    yield
    page.wait_for_function("() => window.isGlimpsed")


def faults_at_both_sizes(phone):
    resize(phone, **DESKTOP["viewport"])
    wide = accessibility_faults(phone)
    resize(phone, **PHONE["viewport"])
    return wide + accessibility_faults(phone)


def printed(page):
    """The size of each page, in mm."""
    boxes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", page.pdf(prefer_css_page_size=True))
    return [tuple(round(float(points) * 25.4 / 72) for points in box) for box in boxes]
