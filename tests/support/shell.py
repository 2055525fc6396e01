"""What a person does with the shell's pages, in English."""

import io
import re

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.support import find
from tests.support.server import wait_until

YOUR_TURN = re.compile("Your turn")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def open_menu(page):
    page.get_by_role("button", name="Players and settings").click()
    return page.get_by_role("dialog")


def sitter(page, name):
    return find.part(page, "sitter").filter(has_text=name)


def alerts(page):
    return find.part(page, "alerts")


def said(name, rest):
    """A sentence that starts with a name, which the page isolates."""
    return f"\u2068{name}\u2069 {rest}"


def sit_down(page, name):
    page.get_by_label("Your name").fill(name)
    button(page, "Take a seat").click()
    expect(find.part(page, "sitter").locator("p").filter(has_text="you")).to_be_visible()


def resign(page):
    open_menu(page).get_by_role("button", name="Resign").first.click()
    button(page.get_by_role("dialog", name="Resign from this game?"), "Resign").click()


def scan(page):
    """What a camera reads in the page's QR code."""
    picture = page.get_by_role("img", name="QR code").screenshot()
    return zxingcpp.read_barcode(Image.open(io.BytesIO(picture))).text


def table_of(page):
    page.wait_for_url(re.compile("/t/"))
    return page.url.rpartition("/")[2]


def to_move(*pages):
    """The pages of a game of Huns, starting with the one whose turn it is."""
    mover = wait_until(lambda: next((page for page in pages if YOUR_TURN.search(page.title())), None), what="a turn")
    return [mover, *(page for page in pages if page is not mover)]


def version_on(page):
    return int(find.part(page, "table").get_attribute("data-version"))


def make_a_move(page):
    """Makes any move in Huns, and returns the version that the page then shows."""
    expect(page).to_have_title(YOUR_TURN)
    choices = page.locator("[data-action], [data-die]")
    expect(choices.first).to_be_visible()
    before = version_on(page)
    actions = page.locator("[data-action]")
    if not actions.count():
        choices.first.press("Enter")
    actions.first.press("Enter")
    expect(find.part(page, "table")).not_to_have_attribute("data-version", str(before))
    return version_on(page)


def expect_unfit(page):
    """The page holds nothing but the message for a browser that cannot run it."""
    expect(page.get_by_role("heading")).to_have_text(
        ["This browser cannot run Tablée", "Ce navigateur ne peut pas faire tourner Tablée"]
    )
