"""The road to the Khan, from its first stage to its ending."""

import json

from playwright.sync_api import expect

from tests.support.browser import accessibility_faults
from tests.support.shell import button, make_a_move, resign, table_of


def arrive_at(page, stage, *, roads=(4,)):
    win = {"id": "earlier", "at_ms": 1, "seed": 4, "stage": stage - 1, "won": True, "cards": ["sapphire", "jade"]}
    kept = json.dumps({"departures": [{"seed": seed, "at_ms": 0} for seed in roads], "games": [win]})
    page.evaluate("kept => localStorage['tablee.huns.road'] = kept", kept)
    page.reload()


def test_a_stage_is_resumed_and_its_loss_counts_once(phone):
    phone.goto("huns/road")
    button(phone, "Set out").click()
    expect(phone.get_by_role("heading", name="The home camp")).to_be_visible()
    arrive_at(phone, 1)
    phone.get_by_role("radio", name="Jade").check()
    assert accessibility_faults(phone) == []
    button(phone, "Play, keeping Jade").click()
    make_a_move(phone)
    table = table_of(phone)
    phone.goto("huns/road")
    button(phone, "Resume the game").click()
    expect(phone.get_by_role("button", name="Stage 2/7")).to_be_visible()
    assert table_of(phone) == table
    resign(phone)
    expect(phone.get_by_role("link", name="Back to the road")).to_be_visible()
    phone.reload()
    phone.get_by_role("link", name="Back to the road").click()
    expect(button(phone, "Try again, 1 wagon ahead")).to_be_visible()
    expect(phone.get_by_role("radio", name="Jade")).to_be_checked()
    assert phone.evaluate("localStorage['tablee.huns.progress']") is None


def test_the_road_ends_and_another_begins(phone):
    phone.goto("huns/road")
    arrive_at(phone, 7)
    expect(phone.get_by_role("heading", name="The horde is yours")).to_be_visible()
    button(phone, "Ride a new road").click()
    expect(phone.get_by_text("Stage 1 of 7")).to_be_visible()


def test_the_home_page_tells_of_the_latest_road_only(phone):
    phone.goto(".")
    waiting = phone.get_by_role("navigation", name="Waiting for you")
    arrive_at(phone, 3)
    expect(waiting).to_contain_text("Stage 4 of 7")
    arrive_at(phone, 7, roads=(9, 4))
    expect(waiting).to_contain_text("Set out")


def test_a_stage_is_played_with_no_server(devices, host):
    page = devices.phone(base_url=f"{host.url}/")
    page.goto("?page=huns/road")
    button(page, "Set out").click()
    button(page, "Play").click(timeout=120_000)
    make_a_move(page)
    expect(page.get_by_role("button", name="Stage 1/7")).to_be_visible()
    resign(page)
    page.get_by_role("link", name="Back to the road").click()
    expect(button(page, "Try again, 1 wagon ahead")).to_be_visible()
