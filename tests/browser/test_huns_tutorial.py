"""The Huns tutorial, played by following its arrow."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import find
from tests.support.browser import accessibility_faults

TARGET = '[data-pointed="target"]'

# The instruction, the button to tap and the thing talked about, where any is cut off or covered.
HIDDEN = """() => [...document.querySelectorAll("[data-lesson] p[id], [data-pointed]")].filter((each) => {
  const { left, right, top, bottom } = each.getBoundingClientRect();
  return [top + 3, bottom - 3].some((y) => !each.contains(document.elementFromPoint((left + right) / 2, y)));
}).map((each) => each.outerHTML.slice(0, 160))"""

POINTS_ANEW = """(said) => document.querySelector("dialog:has([data-total])") ||
  (document.querySelector("[data-lesson] p")?.textContent ?? said) !== said &&
  document.querySelector('[data-pointed="target"]')?.getAttribute("aria-describedby") ===
    document.querySelector("[data-lesson] p").id && document.activeElement.dataset.pointed === "target" """


def begin(page):
    page.goto("huns/tutorial")
    find.named(page, "button", "Start", "Commencer").click()
    expect(page.locator(TARGET)).to_be_focused()


def instruction(page):
    return page.locator("[data-lesson] p[id]").text_content()


def follow(page, *, keyboard=True):
    said = instruction(page)
    if keyboard:
        page.keyboard.press("Enter")
    else:
        page.locator(TARGET).click()
    page.wait_for_function(POINTS_ANEW, arg=said)
    return said


@pytest.mark.parametrize(("size", "locale"), [("phone", "fr"), ("desktop", "en-GB")])
def test_from_the_welcome_to_a_first_game(devices, size, locale):
    page = getattr(devices, size)(locale=locale)
    begin(page)
    said = []
    while not find.huns_result(page).count():
        assert page.evaluate(HIDDEN) == [], instruction(page)
        if len(said) in (0, 5, 10):
            assert accessibility_faults(page) == []
        said.append(follow(page, keyboard=size == "desktop"))
    assert len(said) == 32
    assert len(" ".join(said).split()) < 540

    expect(find.huns_result(page).locator('[data-total="0"]')).to_have_text("8")
    assert accessibility_faults(page) == []
    find.named(page, "button", "Play against a bot", "Jouer contre un robot").click()
    expect(page).to_have_url(re.compile("/t/"))
    expect(page.locator("[data-die]")).to_have_count(5)


def test_other_moves_are_refused_and_one_can_go_back_leave_and_resume(devices):
    page = devices.phone()
    page.add_init_script("localStorage.setItem('tablee.huns.autoEnd', 'true')")
    begin(page)
    first = instruction(page)
    page.locator('[data-die="red"]').click()
    expect(page.get_by_role("alert")).to_contain_text("follow the arrow")
    expect(page.locator("[data-action]")).to_have_count(0)
    follow(page, keyboard=False)
    page.locator('[data-action="draw yellow"]').click()
    expect(page.get_by_role("alert")).to_contain_text("follow the arrow")
    follow(page, keyboard=False)
    expect(page.locator("[data-lesson]")).to_have_attribute("data-lesson", "loaded")

    page.goto(".")
    page.goto("huns/tutorial")
    page.get_by_role("button", name="Carry on").click()
    expect(page.locator("[data-lesson]")).to_have_attribute("data-lesson", "loaded")
    page.get_by_role("button", name="One step back").click()
    expect(page.locator("[data-lesson] p[id]")).to_have_text(first)
    expect(page.locator("[data-die]")).to_have_count(5)
