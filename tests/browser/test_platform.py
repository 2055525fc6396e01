"""What browsers do to a page: they lack a feature, force a dark mode, or let the screen sleep."""

import io

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

from tests.support import find
from tests.support.browser import NETWORK_DOWN, accessibility_faults
from tests.support.shell import expect_unfit

# Safari's rule. `locks` holds every lock that was granted.
LOCKS_NEED_A_TAP = """{
    window.locks = [];
    navigator.wakeLock.request = async () => {
        if (!["pointerup", "click"].includes(window.event?.type)) throw new DOMException("", "NotAllowedError");
        locks.push({ released: false, release() { this.released = true } });
        return locks.at(-1);
    };
}"""
HELD = "locks.filter((lock) => !lock.released).length"


@pytest.mark.parametrize(
    "lack",
    [
        "delete window.structuredClone",
        "delete HTMLDialogElement.prototype.showModal",
        "CSS.supports = (style) => !style.includes(':has')",
        "delete window.CSS",
    ],
)
def test_a_browser_that_lacks_a_feature_is_told_so(phone, lack):
    phone.add_init_script(lack)
    phone.goto("huns/rules")
    expect_unfit(phone)


def test_a_browser_that_cannot_read_the_bundle_is_told_so(devices):
    devices.allow("Unexpected token")
    page = devices.desktop(color_scheme="dark")
    page.route("**/assets/index-*.js", lambda route: route.fulfill(body="a ?!. b", content_type="text/javascript"))
    page.goto(".")
    expect_unfit(page)
    assert [fault for fault in accessibility_faults(page) if "contrast" in fault] == []


def test_a_bundle_that_does_not_arrive_is_not_blamed_on_the_browser(devices, phone):
    devices.allow(NETWORK_DOWN)
    phone.route("**/assets/index-*.js", lambda route: route.abort())
    phone.goto(".")
    expect(phone.get_by_role("alert")).to_contain_text("Check the network")


def test_a_forced_dark_mode_leaves_the_light_theme_alone(devices):
    page = devices.phone(color_scheme="dark")
    page.goto("topthat/rules")
    page.get_by_role("button", name="Dark theme").click()

    def pieces():
        return Image.open(io.BytesIO(find.part(page, "cast").screenshot())).convert("RGB")

    before = pieces()
    page.context.new_cdp_session(page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert ImageChops.difference(before, pieces()).getbbox() is None
    page.evaluate("document.documentElement.style.colorScheme = 'light'")
    assert ImageChops.difference(before, pieces()).getbbox(), "this browser forces nothing"


def test_a_refused_wake_lock_is_asked_for_again_at_a_tap(phone, open_table):
    phone.add_init_script(LOCKS_NEED_A_TAP)
    open_table("huns", [(phone, "Zoé"), "bot:easy"])
    assert phone.evaluate(HELD) == 0
    for _ in range(2):
        phone.get_by_role("heading", name="Huns").tap()
        assert phone.evaluate(HELD) == 1
        phone.evaluate("locks.forEach((lock) => lock.release())")  # as when the page is hidden
    phone.get_by_role("link", name="Tablée, home").tap()
    expect(phone.get_by_role("heading", name="Pull up a chair")).to_be_visible()
    phone.wait_for_function(f"() => {HELD} === 0")
