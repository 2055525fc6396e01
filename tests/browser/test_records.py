"""Opening a record's file of either game, on a server and on the static site."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browser import REFUSED, accessibility_faults
from tests.support.records import from_a_later_version
from tests.support.shell import button

FIXTURES = Path(__file__).parents[1] / "fixtures"
HUNS, RACE = (json.loads((FIXTURES / f"{game}-record.json").read_bytes()) for game in ("huns", "topthat"))


@pytest.fixture(params=["server", "site"])
def home(request, devices):
    devices.allow(REFUSED)
    if request.param == "server":
        return devices.phone()
    return devices.phone(base_url=f"{request.getfixturevalue('host').url}/")


def choose(page, text):
    file = {"name": "game.json", "mimeType": "application/json", "buffer": text.encode()}
    page.get_by_label("Choose a file").set_input_files(file)


def test_a_record_opens_on_its_own_games_page_whichever_was_given_it(home):
    home.goto("")
    home.get_by_role("navigation", name="More for Top That!").get_by_role("link", name="Replay").click()
    choose(home, json.dumps(RACE)[:3000])
    expect(home.get_by_role("alert")).to_contain_text("cut short", timeout=120_000)
    choose(home, json.dumps(HUNS | {"rules": 2}))
    expect(home.get_by_role("alert")).to_contain_text("another game")
    expect(home.get_by_role("alert")).to_contain_text("'rules' is 2")

    choose(home, json.dumps(from_a_later_version(HUNS)))
    expect(home).to_have_title("Replay · Huns · Tablée")
    home.get_by_role("slider").press("End")
    button(home, "Scores").click()
    button(home, "Open another record").click()

    choose(home, json.dumps(from_a_later_version(RACE) | {"names": ["<img src=x>", None, None]}))
    expect(home).to_have_title("Replay · Top That! · Tablée")
    expect(home.get_by_role("list", name="Scores")).to_contain_text("<img src=x>")
    button(home, "Next").click()
    expect(home.get_by_role("heading", level=1)).to_contain_text("Card 2 of")
    assert accessibility_faults(home) == []
    button(home, "Open another record").click()
    expect(home.get_by_role("heading", name="Open a Top That! record")).to_be_visible()
    button(home, "Back").click()
    expect(home.get_by_role("link", name="Play Huns")).to_be_visible()
