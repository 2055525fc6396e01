"""Top That! alone: the tutorial, the path, the daily puzzle, timed runs, and carrying progress."""

import datetime
import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tablee import topthat
from tablee.topthat import puzzles
from tests.support import find
from tests.support.browser import NETWORK_DOWN, accessibility_faults
from tests.support.race import keys_for

SAMPLE = Path(__file__).parents[2] / "web/src/topthat/solo/progress-v1.json"


def card_on(page):
    return page.locator("#solo-card [data-card]").get_attribute("data-card")


def solve_by_keys(page):
    page.keyboard.type(keys_for(str(topthat.solve(card_on(page))[0])) + "\n")


def tap_where_the_arrow_points(page):
    pointed = page.locator("[data-point]").get_attribute("data-point")
    page.locator(f'[data-input="{pointed}"]').tap()
    expect(page.locator(f'[data-point="{pointed}"]')).to_have_count(0)
    return pointed


def test_a_child_who_cannot_read_follows_the_arrows_through_the_tutorial(devices):
    page = devices.phone(locale="fr", color_scheme="dark")
    page.goto("topthat/puzzles")
    page.get_by_role("main").get_by_role("link", name="Commencer").tap()
    for step in (1, 2, 3, 4):
        expect(page.locator("h1")).to_have_text(f"Tutoriel {step}/4")
        if step == 2:
            assert tap_where_the_arrow_points(page) == "takeBack"
        while tap_where_the_arrow_points(page) != "call":
            pass
        if step == 4:
            assert accessibility_faults(page) == []
        find.named(page, "button", "Suivant", "Place aux défis").tap()
    expect(page.locator("h1")).to_have_text("Étape 1-1")
    assert accessibility_faults(page) == []


def test_hints_start_from_a_wrong_stack_and_nothing_moves_or_scrolls(devices):
    page = devices.phone()
    page.goto("topthat/puzzles?n=302")
    call = page.locator('[data-input="call"]')
    place = call.bounding_box()
    for name in ("rabbit", "coin", "call"):
        page.locator(f'[data-input="{name}"]').tap()
    expect(page.locator('[data-fault="topples"] svg')).to_be_visible()
    expect(page.locator('[data-mark="coin"][data-kinds="topples"]')).to_be_visible()
    assert accessibility_faults(page) == []
    assert call.bounding_box() == place
    assert place["y"] + place["height"] <= 640
    steps = []
    while "call" not in steps:
        page.get_by_role("button", name="Hint").tap()
        steps.append(tap_where_the_arrow_points(page))
    assert steps[0] == "takeBack"
    expect(page.locator("[data-mark]")).to_have_count(0)
    page.get_by_role("link", name="All puzzles").tap()
    expect(page.get_by_text("1 of 302 solved")).to_be_visible()
    assert accessibility_faults(page) == []
    page.get_by_role("link", name="Bonus puzzles: 69").tap()
    expect(page.locator('[aria-label="Puzzle 302, solved with a hint"]')).to_have_count(1)
    expect(page.get_by_role("main").get_by_role("listitem")).to_have_count(69)
    assert accessibility_faults(page) == []


def test_puzzles_by_keyboard_alone_survive_a_lost_connection(devices):
    devices.allow(NETWORK_DOWN)
    page = devices.desktop()
    page.goto("topthat/puzzles?n=1")
    expect(page.locator("h1")).to_be_focused()
    page.context.set_offline(True)
    solve_by_keys(page)
    expect(page.locator("[data-says]")).to_contain_text("Your stack is safe")
    page.context.set_offline(False)
    expect(page.get_by_role("button", name="Next")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("Level 1-2")
    page.keyboard.press("h")
    expect(page.locator("[data-says]")).to_contain_text("the hat")
    page.goto("topthat/puzzles")
    expect(page.get_by_role("link", name="Level 1-1, solved without a hint")).to_be_visible()
    expect(page.get_by_role("link", name="Play level 1-2")).to_be_visible()


def test_a_chapter_wins_a_friend_for_the_child_who_played_it(devices):
    page = devices.phone()
    page.goto("topthat/puzzles")
    page.get_by_role("link", name="See the trick: Build a tower").tap()
    page.get_by_role("button", name="My turn!").tap()
    for step in (1, 2, 3, 4):
        expect(page.locator("h1")).to_have_text(f"Level 1-{step}")
        solve_by_keys(page)
        page.get_by_role("button", name="Next" if step < 4 else "Open your gift").tap()
    expect(page.locator("h1")).to_have_text("Pip the chick joins your show!")
    assert accessibility_faults(page) == []
    page.get_by_role("button", name="Next").tap()
    expect(page.locator("h1")).to_have_text("Chapter 2 Hide and seek")
    assert accessibility_faults(page) == []
    page.get_by_role("link", name="All puzzles").tap()

    dialog, players = page.get_by_role("dialog"), page.get_by_role("region", name="Who is playing?")
    page.get_by_role("button", name="Add a player").tap()
    dialog.get_by_role("textbox").fill("x" * 25)
    dialog.get_by_role("button", name="Add", exact=True).tap()
    expect(dialog.get_by_role("alert")).to_contain_text("24 characters")
    dialog.get_by_role("textbox").fill("<b>Tom")
    dialog.get_by_role("button", name="Add", exact=True).tap()
    expect(players.get_by_role("button", pressed=True)).to_have_text("<b>Tom")
    expect(page.get_by_role("region", name="Your show: 0 of 11 friends")).to_be_visible()
    players.get_by_role("button", pressed=False).first.tap()
    expect(page.get_by_role("button", name="Pip the chick")).to_be_visible()
    assert accessibility_faults(page) == []

    page.get_by_role("button", name="Rename or remove").tap()
    dialog.get_by_role("textbox").fill("Léa")
    dialog.get_by_role("button", name="Save").tap()
    expect(players.get_by_role("button", pressed=True)).to_have_text("Léa")
    page.goto("topthat/daily")
    page.get_by_role("button", name="Change player").tap()
    dialog.get_by_role("button", name="Tom").tap()
    expect(dialog).to_have_count(0)
    solve_by_keys(page)
    expect(page.get_by_text("1 day in a row")).to_be_visible()
    page.get_by_role("button", name="All puzzles").tap()
    expect(page.get_by_text("1 of 302 solved")).to_be_visible()
    page.get_by_role("button", name="Rename or remove").tap()
    page.get_by_role("button", name="Remove this player").tap()
    page.get_by_role("button", name="Remove", exact=True).tap()
    expect(dialog).to_have_count(0)
    expect(players.locator("[aria-pressed]")).to_have_text(["Léa"])
    expect(page.get_by_text("4 of 302 solved")).to_be_visible()


def test_the_daily_puzzle_follows_the_local_date_and_keeps_a_streak(devices):
    page = devices.desktop(timezone_id="Pacific/Auckland", color_scheme="dark")
    for day, streak in ((1, "1 day"), (2, "2 days"), (4, "1 day")):
        page.clock.set_fixed_time(datetime.datetime(2027, 1, day, 20, tzinfo=datetime.UTC))
        page.goto("topthat/daily")
        assert card_on(page) == str(puzzles.daily(datetime.date(2027, 1, day + 1)))
        solve_by_keys(page)
        expect(page.get_by_text("Solved!")).to_be_visible()
        expect(page.get_by_text(f"{streak} in a row")).to_be_visible()
    expect(page.get_by_text("Longest: 2 days")).to_be_visible()
    assert accessibility_faults(page) == []


def test_a_timed_run_counts_its_penalties_and_keeps_the_best(devices):
    page = devices.desktop()
    page.add_init_script("performance.now = () => window.now ?? 0")
    page.goto("topthat/run")
    for errs, time in [(False, "10.00 s"), (True, "15.00 s")]:
        page.get_by_role("button", name="Hard").press("Enter")
        for card in range(1, 6):
            expect(page.locator("h1")).to_have_text(f"Card {card}/5")
            if errs and card == 2:
                for key in ("4", "Enter", "Enter"):
                    page.keyboard.press(key)
                expect(page.locator("[data-fault]").first).to_be_visible()
                assert accessibility_faults(page) == []
                page.keyboard.press("c")
            page.evaluate("window.now = (window.now ?? 0) + 2000")
            solve_by_keys(page)
        expect(page.locator("h1")).to_have_text(f"Your time: {time}")
        expect(page.get_by_text("A new personal best!")).to_have_count(0 if errs else 1)
    assert accessibility_faults(page) == []
    page.reload()
    expect(page.get_by_role("main").get_by_role("listitem")).to_have_text(
        [re.compile("^10.00 s"), re.compile("^15.00 s")]
    )


def test_progress_merges_on_another_device_and_bad_files_lose_nothing(devices, tmp_path):
    first, second = devices.phone(), devices.desktop()
    first.goto("topthat/puzzles")
    first.locator("[type=file]").set_input_files(SAMPLE)
    expect(first.get_by_text("Added: 3 puzzles, 1 star, 2 days, 2 timed runs.")).to_be_visible()
    with first.expect_download() as download:
        first.get_by_role("button", name="Save to a file").tap()
    download.value.save_as(tmp_path / "saved.json")
    carried = json.loads((tmp_path / "saved.json").read_text())["kept"]["topthat.progress"]
    assert carried | {"format": "tablee-topthat-progress", "version": 1} == json.loads(SAMPLE.read_text())

    second.goto("topthat/puzzles?n=40")
    solve_by_keys(second)
    expect(second.get_by_text("Well done!")).to_be_visible()
    second.get_by_role("link", name="All puzzles").click()
    second.locator("[type=file]").set_input_files(tmp_path / "saved.json")
    expect(second.get_by_text("4 of 302 solved")).to_be_visible()
    for content, message in [(SAMPLE.read_bytes()[:99], "damaged"), (b"{}", "is not")]:
        second.locator("[type=file]").set_input_files({"name": "x.json", "mimeType": "text/plain", "buffer": content})
        expect(find.progress(second).get_by_role("status")).to_contain_text(message)
    second.reload()
    expect(second.get_by_text("4 of 302 solved")).to_be_visible()


def test_a_file_brings_every_child(phone):
    phone.goto("topthat/puzzles")
    phone.locator("[type=file]").set_input_files(Path(__file__).parents[1] / "fixtures/progress-2-players.json")
    expect(phone.get_by_text("Added: 2 players, 5 puzzles, 5 stars, 1 day.")).to_be_visible()
    expect(phone.get_by_role("button", name="Pip the chick")).to_be_visible()
    phone.get_by_role("button", name="<b>Tom").tap()
    expect(phone.get_by_text("1 of 302 solved")).to_be_visible()


def test_progress_that_windows_saved_again_still_loads(phone):
    text = SAMPLE.read_text(encoding="utf-8").replace("\n", "\r\n")

    def load(content):
        phone.goto("topthat/puzzles")
        phone.locator("[type=file]").set_input_files({"name": "x.json", "mimeType": "text/plain", "buffer": content})
        return find.progress(phone).get_by_role("status")

    for encoding in ("utf-8", "utf-16-le", "utf-16-be"):
        expect(load(f"\ufeff{text}".encode(encoding))).to_contain_text(
            "Added: 3 puzzles, 1 star, 2 days, 2 timed runs."
        )
        phone.evaluate("localStorage.clear()")
    for encoding in ("utf-16-le", "utf-32"):
        expect(load(text.encode(encoding))).to_contain_text("neither UTF-8 nor UTF-16 with a byte order mark")


@pytest.mark.parametrize(
    ("path", "says"),
    [
        ("faults?card=hat&stack=dog", "dog"),
        ("hint?card=tube+~coin+rabbit", "no right stack"),
        ("hint?card=" + "x" * 101, "card"),
        ("daily/2027-02-30", "day"),
    ],
)
def test_the_routes_name_what_is_wrong(server, path, says):
    answer = server.get(f"/api/topthat/{path}")
    assert answer.status_code in (400, 422)
    assert says in answer.json()["message"]
