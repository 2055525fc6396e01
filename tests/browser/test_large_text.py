"""On a phone whose browser has 26 px text, no label lies on another or leaves its box. French has the longer words."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support import find
from tests.support.browser import PHONE, SIDEWAYS, drawn, resize
from tests.support.huns_positions import asking, position, sit_at
from tests.support.pages import every_path, expect_loaded
from tests.support.race import ONE_CARD, answer, keys_for, start
from tests.support.rooms import Room

COLLISIONS = (Path(__file__).parents[1] / "support/collisions.js").read_text(encoding="utf-8")


@pytest.fixture
def page(devices):
    page = devices.phone(locale="fr")
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 26}})
    return page


def collisions(page):
    """Upright, then sideways."""
    expect(page.locator("html")).to_have_css("font-size", "26px")
    drawn(page)
    found = page.evaluate(COLLISIONS)
    resize(page, **SIDEWAYS)
    found += page.evaluate(COLLISIONS)
    resize(page, **PHONE["viewport"])
    return found


def test_every_page(page, server):
    ids = {"t/*": server.create("huns", ["open", "open"], {}), "r/*": Room(server, "Zoé", "Léo").id}
    found = {}
    for path in every_path():
        page.goto(f"./{path.replace('*', ids.get(path, ''))}")
        expect_loaded(page)
        found[path] = collisions(page)
    assert {path: faults for path, faults in found.items() if faults} == {}


@pytest.mark.parametrize("question", ["keep", "place", "wagon"])
def test_a_huns_question(page, server, question):
    sit_at(server, page, position(4, asking(question, from_round=5)))
    assert collisions(page) == []


def test_a_huns_turn_menu_and_result(page, server):
    sit_at(server, page, position(4, asking("die", from_round=5)))
    page.locator("[data-die]").last.click()
    assert collisions(page) == []
    find.menu_button(page).click()
    assert collisions(page) == []
    for _ in range(2):
        page.get_by_role("dialog").last.get_by_role("button", name="Abandonner").last.click()
    expect(find.huns_result(page)).to_be_visible()
    assert collisions(page) == []


def test_a_race_and_its_result(page, server):
    start(server, page, ONE_CARD)
    stack = answer(page)
    assert collisions(page) == []
    page.keyboard.type(keys_for(stack) + "\n")
    expect(find.winner(page)).to_be_visible()
    assert collisions(page) == []
