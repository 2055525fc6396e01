"""The coach in the page: the option, a hint, and a review that leads to the replay."""

import json

import pytest
from playwright.sync_api import expect

from tablee import huns
from tests.support import find
from tests.support.browser import accessibility_faults
from tests.support.client import Client
from tests.support.huns_page import MISFITS, Player
from tests.support.huns_positions import asking, position, sit_at
from tests.support.server import wait_until

REVIEW = ("The coach’s review", "L’analyse du coach")

HINT = '[data-step="hint"]'


@pytest.mark.parametrize("kind", ["die", "keep", "place"])
def test_a_hint_points_at_a_move_and_goes_once_it_is_played(devices, server, kind):
    page = devices.phone(locale="fr")
    sit_at(server, page, position(2, lambda view: asking(kind, 3)(view) and len(view["previews"]) > 1))
    page.locator(HINT).press("Enter")
    expect(find.part(page, "advice").locator("b")).to_be_visible()
    pointed = page.locator("[data-hinted][data-action]")
    expect(pointed).to_be_in_viewport()
    assert page.evaluate(MISFITS) == []
    assert accessibility_faults(page) == []
    pointed.press("Enter")
    expect(page.locator("[data-hinted], [data-part=advice] b")).to_have_count(0)


def test_the_form_can_forbid_hints(desktop):
    desktop.goto("new/huns")
    desktop.get_by_label("Hints").select_option("Never")
    desktop.get_by_role("button", name="Start the game").click()
    expect(desktop.locator('[data-part=prompt][data-mine="true"]')).to_be_visible()
    expect(desktop.locator(HINT)).to_have_count(0)


def test_between_people_there_is_no_hint_unless_the_host_allows_it(desktop, open_table):
    players = [(desktop, "Zoé"), (desktop, "Max")]
    open_table("huns", players)
    Player(desktop).offers()
    expect(desktop.locator(HINT)).to_have_count(0)
    open_table("huns", players, start=False)
    desktop.get_by_label("Hints").select_option("For everyone")
    desktop.get_by_role("button", name="Start the game").click()
    desktop.locator(HINT).click()
    expect(find.part(desktop, "advice").locator("b")).to_be_visible()


@pytest.mark.parametrize(("size", "locale", "theme"), [("phone", "fr", "dark"), ("desktop", "en-GB", "light")])
def test_a_review_opens_the_replay_at_a_mistake(devices, server, size, locale, theme):
    page = getattr(devices, size)(locale=locale, color_scheme=theme)
    table = sit_at(server, page, position(2, asking("die", 4)))  # reached by random moves
    token = page.evaluate("key => JSON.parse(localStorage[key])", f"tablee.token.{table}")
    device = Client(server, table, token)
    device.do("resign")
    device.close()
    find.named(page, "button", *REVIEW).press("Enter")
    expect(page.get_by_role("progressbar")).to_be_visible()
    links = find.named(page, "dialog", *REVIEW).locator("a:has([data-part=remark])")
    expect(links.first).to_be_visible(timeout=180_000)
    assert accessibility_faults(page) == []
    mistakes = server.get(f"/api/tables/{table}/review").json()["review"]["seats"][0]["mistakes"]
    expect(links).to_have_count(len(mistakes))
    expect(links.locator("b")).to_have_count(0)
    kept = "JSON.parse(localStorage['tablee.huns.mistakes'] ?? '{}').waiting?.length"
    wait_until(lambda: page.evaluate(kept) == len(mistakes))
    find.named(page, "button", "Show the better moves", "Voir les bons coups").click()
    better = links.first.locator("b").inner_text()
    page.keyboard.press("Escape")
    expect(find.huns_result(page)).to_be_visible()
    find.named(page, "button", *REVIEW).press("Enter")

    links.first.press("Enter")
    expect(find.part(page, "table")).to_have_attribute("data-step", str(mistakes[0]["step"] - 1))
    expect(find.part(page, "dock")).to_contain_text(better)
    assert accessibility_faults(page) == []
    page.get_by_role("button", name="Coach").click()
    links.last.click()
    expect(find.part(page, "table")).to_have_attribute("data-step", str(mistakes[-1]["step"] - 1))
    expect(find.named(page, "dialog", *REVIEW)).to_have_count(0)


def test_an_analysis_that_ran_out_of_time_says_so(devices, tmp_path):
    page, game = devices.phone(), huns.Game(2, 1)
    game.play_out(1)
    (tmp_path / "game.json").write_text(json.dumps(game.record()))
    curve = {"odds": [{"step": 1, "chances": [0.5, 0.5]}], "turning_points": [], "last_rounds": [], "stops_at": 2}
    review = {"seats": [{"seat": 0, "decisions": 3, "mistakes": []}], "cut_short": True}
    page.route("**/analysis/curve", lambda route: route.fulfill(json=curve))
    page.route("**/analysis/review?*", lambda route: route.fulfill(json={"status": "done", "review": review}))
    page.goto("huns/replay")
    page.locator("[type=file]").set_input_files(tmp_path / "game.json")
    expect(page.get_by_label("Chances of winning")).to_contain_text("50%")
    page.get_by_role("slider").press("End")
    expect(page.get_by_text("Time ran out before the chances")).to_be_attached()
    expect(page.get_by_label("Chances of winning")).to_have_count(0)
    page.get_by_role("button", name="Coach").click()
    expect(page.get_by_role("dialog")).to_contain_text("The coach ran out of time")
