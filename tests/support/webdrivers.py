"""WebKitGTK and Firefox, driven through Selenium."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.browser import DRAW
from tests.support.needs import need

os.environ |= {"SE_OFFLINE": "true", "SE_AVOID_STATS": "true"}

# Firefox's own requests to the outside.
_QUIET = (
    *("app.update.enabled", "datareporting.policy.dataSubmissionEnabled", "toolkit.telemetry.enabled"),
    *("network.captive-portal-service.enabled", "network.connectivity-service.enabled"),
)
# "ResizeObserver loop" is no exception: it says that a change of size will be reported with the next frame. WebKit
# sometimes says it when the screen turns. The tests measure the layout itself.
_NOTE_ERRORS = """window.errors = [];
    addEventListener("error", ({ message }) => /^ResizeObserver loop/.test(message) || errors.push(message));
    addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
    addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));
    console.error = (...said) => errors.push(said.join(" "));"""

# One of the matching buttons that a finger could press now, and not on the heels of the last press.
READY = """(selector, chance) => {
  const all = [...document.querySelectorAll(selector)], button = all[Math.floor(chance * all.length)];
  window.pressed ??= (addEventListener("pointerdown", () => (pressed = performance.now()), true), 0);
  if (!button || getComputedStyle(button).pointerEvents === "none") return null;
  if (!button.closest("[data-repeats]") && performance.now() - pressed < 400) return null;
  button.scrollIntoView({ block: "nearest" });
  return button;
}"""


class Browser:
    def __init__(self, driver, folder):
        self.driver = driver
        self.folder = folder

    def open(self, url):
        self.driver.get(url)
        self.driver.execute_script(_NOTE_ERRORS)

    def evaluate(self, function, *arguments):
        return self.driver.execute_script(f"return ({function})(...arguments)", *arguments)

    def wait(self, function, *arguments):
        return WebDriverWait(self.driver, 120, 0.05).until(lambda _: self.evaluate(function, *arguments))

    def resize(self, width, height):
        if isinstance(self.driver, webdriver.Firefox):
            size = {"width": width, "height": height}
            self.driver.browsing_context.set_viewport(self.driver.current_window_handle, size)
        else:
            outer, inner = self.driver.get_window_rect(), self.evaluate("() => [innerWidth, innerHeight]")
            self.driver.set_window_size(width + outer["width"] - inner[0], height + outer["height"] - inner[1])
        self.wait("(width, height) => innerWidth === width && innerHeight === height", width, height)
        self.evaluate(DRAW)


def press(browser, selector, chance=0):
    browser.wait(READY, selector, chance).click()


def _service(kind, program, namespace, **options):
    if namespace is None:
        return kind(shutil.which(program), **options)
    return kind(namespace.wrap(shutil.which(program)), port=namespace.expose(), **options)


@contextmanager
def firefox(folder, namespace=None):
    """Its Print button writes `printed.pdf` in the folder."""
    need("other_browsers")
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    options.enable_bidi = True
    options.add_argument("-headless")
    printer = "print.printer_Mozilla_Save_to_PDF"
    preferences = dict.fromkeys(_QUIET, False) | {
        "media.peerconnection.ice.obfuscate_host_addresses": False,  # mDNS crosses no router
        "network.proxy.type": 0,
        "print.always_print_silent": True,
        "print_printer": "Mozilla Save to PDF",
        f"{printer}.print_to_file": True,
        f"{printer}.print_to_filename": str(folder / "printed.pdf"),
    }
    for name, value in preferences.items():
        options.set_preference(name, value)
    with webdriver.Firefox(options, _service(webdriver.FirefoxService, "geckodriver", namespace)) as driver:
        if namespace is not None:
            namespace.expose(urlsplit(driver.caps["webSocketUrl"]).port)
        yield Browser(driver, folder)


@contextmanager
def webkit(folder, namespace=None):
    need("other_browsers")
    (folder / "gtk-3.0").mkdir()
    (folder / "gtk-3.0/gtk.css").write_text("* { min-width: 0; padding: 0; margin: 0 }")  # or no window is this narrow
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser")))
    options.add_argument("--automation")
    screen = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(screen, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
        try:
            display = f":{xvfb.stdout.readline().strip()}"
            environment = {**os.environ, "DISPLAY": display, "XDG_CONFIG_HOME": str(folder), "no_proxy": "127.0.0.1"}
            service = _service(webdriver.WebKitGTKService, "WebKitWebDriver", namespace, env=environment)
            with webdriver.WebKitGTK(options, service) as driver:
                yield Browser(driver, folder)
        finally:
            xvfb.terminate()
