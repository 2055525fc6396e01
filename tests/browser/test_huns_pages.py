"""The Huns pages around the table: cards, score pad, results and replay."""

import json
from collections import Counter

import pytest
from playwright.sync_api import expect

from tablee import huns
from tests.support import find
from tests.support.browser import REFUSED, accessibility_faults, visit
from tests.support.records import finished_table, played_game

LINES = {
    "raids": "Raids",
    "mercenaries": "Filled mercenaries",
    "unfilled": "Unfilled mercenaries",
    "treasures": "Treasures met",
    "fled": "Curses fled",
}
OVERFLOWING = """[...document.querySelectorAll("html, main, [data-part=dock], dialog > div")]
  .filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.className)"""


@pytest.fixture(params=[("phone", "light"), ("desktop", "dark")], ids="-".join)
def screen(request, devices):
    kind, scheme = request.param
    return getattr(devices, kind)(color_scheme=scheme)


def assert_sound(page):
    assert page.evaluate(OVERFLOWING) == []
    assert accessibility_faults(page) == []


def open_file(page, content):
    page.locator("[type=file]").set_input_files({"name": "game.json", "mimeType": "text/plain", "buffer": content})


def expect_step(page, step):
    expect(find.part(page, "table")).to_have_attribute("data-step", str(step))


def steps_with(record, kind):
    return [at for at, step in enumerate(record["steps"], 1) if any(each["type"] == kind for each in step["events"])]


def test_each_page_is_one_tap_from_home_and_rules_and_has_a_way_back(phone, server):
    for start in ("", "huns/rules"):
        phone.goto(start or ".")
        for label in ("Cards", "Score pad", "Replay"):
            phone.get_by_role("navigation", name="More for Huns").get_by_role("link", name=label).click()
            expect(phone).to_have_title(f"{label} · Huns · Tablée")
            phone.get_by_role("button", name="Back", exact=True).click()
            expect(phone).to_have_url(f"{server.url}/{start}")
    phone.goto("huns/pad")
    phone.get_by_role("button", name="Back", exact=True).click()
    expect(phone).to_have_url(f"{server.url}/")


def test_cards_are_listed_by_deck_and_player_count(screen):
    screen.goto("huns/cards")
    expect(find.part(screen, "card")).to_have_count(60)
    expect(find.part(screen, "wagon")).to_have_count(32)
    screen.get_by_label("Number of players").select_option("2")
    screen.get_by_role("button", name="Curses").press("Enter")
    expect(screen.get_by_role("status")).to_have_text("10 cards")
    expect(screen.locator("[data-part=card][data-hue=black]")).to_have_count(10)
    screen.get_by_text("What the icons mean").press("Enter")
    expect(screen.get_by_text("A cube of any colour", exact=True)).to_be_visible()
    assert_sound(screen)


def test_search_ignores_accents_and_case(devices):
    page = devices.phone(locale="fr")
    page.goto("huns/cards")
    page.get_by_role("searchbox").fill("FLEAUX")
    expect(page.locator("[data-part=card][data-hue=black]")).to_have_count(12)
    expect(find.part(page, "wagon")).to_have_count(0)
    page.get_by_role("searchbox").fill("zzz(")
    expect(page.get_by_role("status")).to_have_text("Aucun résultat.")


def test_a_games_cards_open_over_its_table(devices, open_table):
    page = devices.phone(locale="fr")
    open_table("huns", [(page, "Zoé"), "bot:random"], {"turn_seconds": 600})
    page.get_by_role("button", name="Cartes", exact=True).click()
    expect(find.part(page.get_by_role("dialog"), "card")).to_have_count(50)
    assert_sound(page)
    page.keyboard.press("Escape")
    expect(page.locator("[data-die]")).to_have_count(5)


def test_the_pad_gives_the_rules_example_and_keeps_it(screen):
    screen.goto("huns/pad")
    screen.get_by_role("button", name="3 players").click()
    sheet = find.score_sheets(screen).first
    sheet.get_by_label("Name of player 1").fill("<b>Zoé")
    for label in ("Raids", *LINES.values(), "Bow", "Bow", "Horse"):
        sheet.get_by_role("button", name=f"{label}: one more", exact=True).click()
    sheet.get_by_label("Sun", exact=True).press("ArrowUp")
    screen.reload()
    expect(screen.locator("[data-total]")).to_have_text(["17", "0", "0"])
    expect(screen.get_by_role("status")).not_to_contain_text("wins")
    sheet.get_by_label("Yurt", exact=True).fill("1,5")
    screen.get_by_role("button", name="who wins?").click()
    expect(sheet.get_by_role("alert")).to_contain_text("whole number")
    expect(screen.get_by_role("status")).not_to_contain_text("wins")
    sheet.get_by_label("Yurt", exact=True).fill("")
    screen.get_by_role("button", name="who wins?").click()
    expect(screen.get_by_role("status")).to_have_text("\u2068<b>Zoé\u2069 wins!")
    assert_sound(screen)
    screen.get_by_role("button", name="Clear the counts").click()
    expect(screen.locator("[data-total]")).to_have_text(["0", "0", "0"])
    screen.get_by_role("button", name="Bring the counts back").click()
    expect(screen.locator("[data-total]")).to_have_text(["17", "0", "0"])


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_pad_agrees_with_the_engine(desktop, players):
    game = played_game(players, seed=players)
    desktop.goto("huns/pad")
    desktop.get_by_role("button", name=f"{players} players").click()
    for seat, camp in enumerate(game.view(None)["seats"]):
        counts = {LINES[line["kind"]]: line["count"] for line in camp["score"]["lines"] if line["kind"] in LINES}
        for label, count in (counts | Counter(map(str.title, camp["dispatched"]))).items():
            find.score_sheets(desktop).nth(seat).get_by_label(label, exact=True).fill(str(count))
    expect(desktop.locator("[data-total]")).to_have_text([str(total).replace("-", "−") for total in game.scores()])
    desktop.get_by_role("button", name="who wins?").click()
    expect(desktop.locator("[data-total] svg").first).to_be_visible()
    crowned = desktop.locator("[data-total]:has(svg)").evaluate_all("all => all.map((each) => +each.dataset.total)")
    assert crowned == game.winners()


def test_a_finished_table_leads_to_its_chart_replay_and_download(screen, server):
    client = finished_table(server, bots=3)
    record = server.get(f"/api/tables/{client.table}/record").json()
    visit(screen, client.table)
    screen.get_by_role("button", name="By round").click()
    events = [event for step in record["steps"] for event in step["events"]]
    scores = [str(score) for event in events if event["type"] == "round_end" for score in event["scores"]]
    expect(screen.get_by_role("table", name="Scores after each round").locator("td")).to_have_text(scores)
    assert_sound(screen)

    screen.get_by_role("link", name="Replay").click()
    expect_step(screen, 1)
    screen.get_by_role("button", name="Next round").click()
    screen.wait_for_url(f"**step={next(at for at in steps_with(record, 'round') if at > 1)}")
    screen.goto(f"huns/replay?table={client.table}&step={steps_with(record, 'undo')[0]}")
    expect(screen.get_by_role("status")).to_contain_text("takes back a move")
    screen.get_by_role("button", name="Scores", exact=True).click()
    with screen.expect_download() as download:
        screen.get_by_role("link", name="Download").click()
    screen.get_by_role("button", name="Open another record").click()
    open_file(screen, download.value.path().read_bytes())
    expect_step(screen, 1)


def test_a_replay_is_stepped_by_keys_and_shows_each_position(screen):
    record = played_game(2, seed=5).record() | {"names": ["<img src=x>", "Zoé"]}
    screen.goto("huns/replay")
    open_file(screen, json.dumps(record, ensure_ascii=False).encode("utf-16"))
    expect_step(screen, 1)
    rounds, turns = steps_with(record, "round"), steps_with(record, "turn")
    moves = [("ArrowRight", 2), ("Shift+ArrowRight", next(at for at in turns if at > 2)), ("PageDown", rounds[1])]
    for key, step in [*moves, ("ArrowLeft", rounds[1] - 1), ("End", len(record["steps"])), ("Home", 1)]:
        screen.keyboard.press(key)
        expect_step(screen, step)
        assert find.part(find.supply(screen), "die").count() == len(huns.replay(record, steps=step).view(None)["dice"])
    expect(screen.get_by_role("status")).to_contain_text("<img src=x>")

    drawing = next(at for at in steps_with(record, "drawn") if huns.replay(record, steps=at).view(None)["looking"])
    game = huns.replay(record, steps=drawing)
    names = {card["id"]: card["names"]["en"] for card in game.material()["cards"]}
    screen.get_by_role("slider").fill(str(drawing))
    expect(find.part(find.part(screen, "drawn"), "card-name")).to_have_text(
        [names[card] for card in game.view(game.to_move)["drawn"]]
    )
    expect(screen.get_by_role("status")).to_contain_text("draws")
    assert_sound(screen)

    screen.get_by_role("slider").fill(str(len(record["steps"]) - 2))
    screen.keyboard.press("Space")
    expect_step(screen, len(record["steps"]))
    expect(screen.get_by_role("button", name="Play", exact=True)).to_be_visible()


def test_a_bad_file_says_why_and_the_next_one_opens(devices):
    devices.allow(REFUSED)
    page = devices.phone()
    record = played_game(2, seed=1).record()
    whole = json.dumps(record).encode()
    page.goto("huns/replay?table=nothing")
    expect(page.get_by_role("alert")).to_contain_text("table")
    for content, cause in [
        (b"", "empty"),
        (b"name,score\n", "not the record"),
        (whole[:5000], "cut short"),
        (whole.replace(b'"colour": "red"', b'"colour": 1'), "damaged"),
        (json.dumps(record | {"game": "topthat"}).encode(), "another game"),
        (json.dumps(record | {"format": 2}).encode(), "newer version"),
        (whole.ljust(4_000_001), "4 MB at most"),
    ]:
        open_file(page, content)
        expect(page.get_by_role("alert")).to_contain_text(cause)
    assert_sound(page)
    open_file(page, whole.ljust(4_000_000))
    expect_step(page, 1)
