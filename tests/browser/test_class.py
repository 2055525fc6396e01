"""A teacher's grid, and two pupils who share a tablet."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.support.browser import accessibility_faults
from tests.support.lessons import CARDS, RIGHT, Class
from tests.support.race import click_and_call
from tests.support.server import wait_until
from tests.support.shell import button


def test_two_pupils_share_a_tablet_and_the_teacher_follows_them(devices, server):
    room = Class(server, "Prof", "Zoé", "Max")
    teacher, tablet = room.open(devices.desktop(), "Prof"), room.open(devices.phone(), "Zoé", "Max")
    expect(button(tablet, "Cards for a class")).to_have_count(0)
    decks = json.dumps([{"stars": "full", "cards": CARDS}])
    teacher.evaluate("(decks) => localStorage.setItem('tablee.topthat.deck@2', decks)", decks)
    button(teacher, "Cards for a class").click()
    teacher.get_by_label("Which cards").select_option(label="Your deck 1: 2 cards")
    button(teacher, "Give these cards").click()

    button(tablet, "Zoé").tap()
    click_and_call(tablet, "tube")
    expect(tablet.locator("[data-fault=should_be_hidden]").first).to_be_visible()
    assert accessibility_faults(tablet) == []
    click_and_call(tablet, "hat:down")
    expect(button(tablet, "Next card")).to_be_visible()
    tablet.reload()
    button(tablet, "Zoé").tap()
    expect(tablet.locator("[data-card]")).to_have_attribute("data-card", CARDS[1])
    tablet.get_by_role("button", name="hand over").tap()
    button(tablet, "Max").tap()
    expect(tablet.locator("[data-card]")).to_have_attribute("data-card", CARDS[0])

    row = teacher.get_by_role("row").filter(has_text="Zoé")
    expect(row.get_by_role("img", name="Solved, 2 tries")).to_be_visible()
    expect(row).to_contain_text("Forgets a piece")
    assert accessibility_faults(teacher) == []
    with teacher.expect_download() as saved:
        button(teacher, "Export (CSV)").click()
    assert '"Zoé",1,2,' in Path(saved.value.path()).read_text(encoding="utf-8-sig")
    button(teacher, "Close the set").click()
    expect(tablet.get_by_text("A host has closed the set")).to_be_visible()
    expect(tablet.get_by_role("heading", name="Here now")).to_be_visible()


def test_a_pupils_time_outlives_a_reload(phone, server):
    room = Class(server, "Prof", "Zoé")
    phone.clock.install()
    room.open(phone, "Zoé")
    room.give()
    expect(phone.get_by_role("heading", name="Card 1")).to_be_focused()
    wait_until(lambda: phone.evaluate("localStorage['tablee.topthat.lesson']"), what="the stopwatch")
    phone.clock.run_for(9000)
    phone.reload()
    click_and_call(phone, RIGHT[0])
    expect(button(phone, "Next card")).to_be_visible()
    assert room.grid()["pupils"][0]["cards"][0]["seconds"] >= 10
