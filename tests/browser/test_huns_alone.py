"""Reasons to come back: the ladder, the daily deal and the analysis board."""

import datetime
import json
import random
import re

import pytest
from playwright.sync_api import expect

from tablee import _ENGINE, huns
from tests.support import find
from tests.support.browser import PHONE, accessibility_faults, faults_at_both_sizes, resize
from tests.support.client import play_huns
from tests.support.huns_page import Player
from tests.support.shell import button, make_a_move, resign, table_of


def test_a_game_against_a_bot_moves_the_rating_once(phone, server):
    phone.goto("huns/ladder")
    light = () if _ENGINE == "compiled" else ("sharp", "strong", "hard")
    names = [f"Bot, {level}{' (light)' * (level in light)}" for level in reversed(huns.LEVELS)]
    expect(phone.get_by_role("main").get_by_role("listitem").locator("[data-part=level]")).to_have_text(names)
    assert accessibility_faults(phone) == []
    button(phone, "Challenge Bodo").click()
    speech = find.part(phone, "speech")
    expect(speech).to_contain_text("Is that big die for me?")
    assert server.get(f"/api/tables/{table_of(phone)}").json()["seats"][1]["bot"] == "beginner:glutton"
    make_a_move(phone)
    expect(speech).to_have_count(0)
    resign(phone)
    expect(speech).to_contain_text("Delicious.")
    expect(phone.get_by_role("link", name="Rating")).to_have_text("Rating 250 (−150)")
    phone.reload()
    phone.get_by_role("link", name="Rating 250").click()
    expect(phone.get_by_text("You won 0 of 1 game")).to_be_visible()
    phone.goto("")
    expect(phone.get_by_role("navigation", name="Waiting for you")).to_contain_text("Next rival Bodo")
    phone.goto("new/huns")
    expect(phone.get_by_label("Seat 2", exact=True)).not_to_contain_text("random")


def play_out(page, server):
    """Plays this page's seat to the end, over a socket of its own."""
    table = table_of(page)
    device = server.connect(table, page.evaluate("key => JSON.parse(localStorage[key])", f"tablee.token.{table}"))
    device.until(lambda: device.view)
    page.goto("favicon.svg")  # or it would draw each move
    play_huns([device], random.Random(server.seed))
    page.goto(f"t/{table}")
    expect(find.huns_result(page)).to_be_visible()


def test_a_first_game_is_against_the_ladder_s_first_bot_and_a_hint_keeps_it_off_the_ladder(phone):
    phone.goto("new/huns")
    expect(phone.get_by_label("Seat 2", exact=True)).to_have_value("bot:beginner")
    button(phone, "Start the game").click()
    button(phone, "Hint").click()
    expect(phone.locator("[data-hinted]").first).to_be_visible()
    resign(phone)
    expect(phone.get_by_text("this game leaves your rating as it was")).to_be_visible()


def test_the_daily_deal_resumes_scores_once_and_travels_in_the_progress_file(devices, server):
    first, second = devices.phone(), devices.phone()
    for page in (first, second):
        page.clock.set_system_time(datetime.datetime(2027, 1, 1, 12))
    share = first.get_by_label("Your score, to share")
    first.goto("huns/daily")
    expect(find.part(first, "par")).to_have_text(re.compile(r"Par to beat \d+"))
    button(first, "Play today’s deal").click()
    table = table_of(first)
    make_a_move(first)
    first.goto("huns/daily")
    button(first, "Go on with today’s deal").click()
    assert table_of(first) == table
    resign(first)
    expect(first.get_by_text("this deal has no score yet")).to_be_visible()
    expect(share).to_have_count(0)

    first.goto("huns/daily")
    expect(first.get_by_role("heading", name="Start a streak")).to_be_visible()
    button(first, "Play today’s deal").click()
    play_out(first, server)
    expect(share).to_have_value(re.compile(r"Huns \d{4}-\d\d-\d\d (🥇|🥈|🥉) "))
    for width, height, last in [(390, 844, "Rematch"), (390, 760, "Rematch"), (844, 340, "coach")]:
        resize(first, width, height)
        expect(first.get_by_role("dialog")).to_be_in_viewport(ratio=1)
        first.get_by_role("dialog").get_by_role("button", name=last).click(trial=True)
    resize(first, **PHONE["viewport"])
    first.goto("huns/daily")
    button(first, "Play it again, for practice").click()
    make_a_move(first)
    resign(first)
    expect(first.get_by_text("This game was for practice.")).to_be_visible()
    expect(share).to_have_count(0)

    first.goto("games")
    with first.expect_download() as saved:
        button(first, "Save to a file").click()
    second.goto("huns/daily")
    second.locator("input[type=file]").set_input_files(saved.value.path())
    expect(second.get_by_role("status")).to_contain_text("1 daily deal")
    expect(second.get_by_role("heading", name="1 day in a row")).to_be_visible()
    assert accessibility_faults(second) == []


def test_a_page_left_open_over_midnight_starts_the_new_deal(devices, server):
    page = devices.phone(timezone_id="UTC")
    page.clock.set_fixed_time(datetime.datetime(2027, 1, 1, 23, 59, tzinfo=datetime.UTC))
    page.goto("huns/daily")
    expect(page.get_by_text("1 January 2027")).to_be_visible()
    page.clock.set_fixed_time(datetime.datetime(2027, 1, 2, 0, 1, tzinfo=datetime.UTC))
    expect(page.get_by_text("2 January 2027")).to_be_visible()
    button(page, "Play today’s deal").click()
    assert server.get(f"/api/tables/{table_of(page)}").json()["options"]["daily"] == "2027-01-02"
    page.goto("huns/daily")
    page.get_by_role("button", name="31 Dec").click()
    assert server.get(f"/api/tables/{table_of(page)}").json()["options"]["daily"] == "2026-12-31"


@pytest.fixture(scope="module")
def record_file(tmp_path_factory):
    game, bots = huns.Game(2, 3), [huns.make_bot("random", 1), huns.make_bot("easy", 1)]
    while not game.is_over:
        game.apply(bots[game.to_move].choose(game))
    path = tmp_path_factory.mktemp("records") / "huns.json"
    path.write_text(json.dumps(game.record() | {"names": ["Zoé", None], "bots": [None, "easy"]}))
    return path


def open_record(page, path):
    page.goto("huns/replay")
    page.locator("input[type=file]").set_input_files(path)
    expect(page.get_by_label("Chances of winning")).to_contain_text("%")


def test_a_record_shows_chances_and_values_and_can_be_played_on(phone, record_file):
    open_record(phone, record_file)
    button(phone, "Moves").click()
    moves = phone.get_by_role("listitem").get_by_role("button")
    expect(moves).to_have_count(10)
    expect(moves.filter(has_text="played")).to_have_count(1)
    assert faults_at_both_sizes(phone) == []
    moves.filter(has_text="plunder with the red die").click()
    expect(phone.get_by_role("heading", name="What if")).to_be_visible()
    player = Player(phone)
    while (offers := player.offers()) and not phone.get_by_role("log").get_by_text("Bip").count():
        player.act(offers["actions"][0] if offers["actions"] else f"plunder {offers['dice'][0]}")
    button(phone, "Replay").click()
    phone.keyboard.press("End")
    expect(phone.get_by_label("Chances of winning")).to_contain_text("100%")
    phone.keyboard.press("ArrowLeft")
    expect(phone.get_by_text("Last round").first).to_be_visible()


def test_a_records_mistakes_become_puzzles(phone, record_file):
    open_record(phone, record_file)
    with phone.expect_response(lambda it: "/review" in it.url and it.json()["review"], timeout=300_000) as answer:
        button(phone, "Coach").click()
    mistake = answer.value.json()["review"]["seats"][0]["mistakes"][0]
    phone.get_by_role("link", name="Find the better moves yourself").click()
    feedback = phone.locator("[data-done]").get_by_role("status")
    expect(feedback).to_contain_text("Find a better move")

    def answer_with(action):
        verb, _, what = action.partition(" ")
        if verb in ("draw", "plunder"):
            phone.locator(f"[data-die={what.split()[0]}]").click()
        phone.locator(f'[data-action="{action}"], [data-action="{action} all"]').first.click()

    answer_with(mistake["played"]["action"])
    expect(feedback).to_contain_text("That is what was played")
    answer_with(mistake["better"]["action"])
    expect(feedback).to_contain_text("That’s it!")
    assert accessibility_faults(phone) == []
    button(phone, "Next").click()
    button(phone, "Show me").click()
    expect(feedback).to_contain_text("Better:")

    phone.clock.set_fixed_time(datetime.datetime.now(datetime.UTC) + datetime.timedelta(days=1))
    phone.goto("huns/puzzles")
    expect(phone.get_by_text("3 mistakes to put right today")).to_be_visible()
    button(phone, "Put them right").click()
    expect(feedback).to_contain_text("Find a better move")
    button(phone, "Show me").click()
    button(phone, "All puzzles").click()
    expect(phone.get_by_text("2 mistakes to put right today")).to_be_visible()
