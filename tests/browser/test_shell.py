"""The pages around the games: home, a new table, rules, language, theme, and picking a game up again."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support import find
from tests.support.browser import NETWORK_DOWN, accessibility_faults
from tests.support.shell import YOUR_TURN, alerts, button, make_a_move, open_menu, table_of, to_move, version_on

ROOT = Path(__file__).parents[2]


def test_every_refusal_has_words():
    source = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "src/tablee").rglob("*.py"))
    quotas = re.findall(r'Rate\(.*"(too_\w+)"', source)
    codes = {*re.findall(r'Refused\(\s*"(\w+)"', source), *quotas}
    files = [
        path for area in ("errors", "game", "replay", "site") for path in ROOT.glob(f"web/src/*/i18n/{area}.fr.ts")
    ]
    files += ROOT.glob("web/src/play/talk/i18n/panel.fr.ts")
    files += ROOT.glob("web/src/*/*/words.fr.ts")
    words = "".join(path.read_text(encoding="utf-8") for path in files)
    translated = re.findall(r"^ +(\w+):", words, re.M)
    assert {"stale", "too_many_guesses"} <= codes
    # Only the command line meets the first, nobody waits for the second, and the third is shown as its mistakes.
    assert codes - set(translated) == {"bad_bot", "dropped", "bad_pack"}


@pytest.mark.parametrize(
    ("title", "board", "bot"), [("Huns", "[data-version]", "Bodo"), ("Top That!", "[data-phase]", "Bip")]
)
def test_a_game_against_a_bot_takes_two_taps(phone, title, board, bot):
    phone.goto(".")
    phone.get_by_role("link", name=f"Play {title}").tap()
    button(phone, "Start the game").tap()
    expect(phone.locator(board)).to_contain_text(bot)


def test_people_share_a_screen_and_the_choices_are_remembered(phone, server):
    phone.goto("new/huns")
    phone.get_by_label("Your name").fill("Zoé")
    phone.get_by_label("Seat 2", exact=True).select_option("here")
    phone.get_by_label("Name at seat 2").fill("Léo")
    button(phone, "Add a player").click()
    phone.get_by_label("Seat 3", exact=True).select_option("bot:beginner")
    button(phone, "Start the game").click()
    expect(find.part(phone, "table")).to_be_visible()
    seats = server.get(f"/api/tables/{table_of(phone)}").json()["seats"]
    assert [seat["name"] or seat["bot"] for seat in seats] == ["Zoé", "Léo", "beginner:glutton"]
    phone.goto("new/huns")
    expect(phone.get_by_label("Name at seat 2")).to_have_value("Léo")


def test_damaged_or_outdated_settings_do_no_harm(phone):
    phone.goto(".")
    stored = {"guests.huns": "[null, 3]", "options.huns": '{"gone": 1}', "visits": '[7, {"id": 1}]', "name": "{"}
    phone.evaluate("all => Object.entries(all).forEach(([key, text]) => localStorage['tablee.' + key] = text)", stored)
    phone.reload()
    phone.get_by_role("link", name="Play Huns").click()
    button(phone, "Start the game").click()
    expect(find.part(phone, "table")).to_be_visible()


def test_a_browser_that_blocks_storage_can_play(phone):
    phone.add_init_script("Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked') } })")
    phone.goto("new/huns")
    button(phone, "Start the game").click()
    expect(alerts(phone)).to_contain_text("This browser stores nothing.")
    make_a_move(phone)
    phone.reload()
    make_a_move(phone)


def test_language_follows_the_browser_until_it_is_chosen(devices):
    page = devices.phone(locale="fr-CA")
    page.goto(".")
    expect(page.get_by_role("heading", level=1)).to_have_text("Prenez place")
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    button(page, "English").click()
    page.reload()
    expect(page.get_by_role("heading", level=1)).to_have_text("Pull up a chair")


def test_theme_follows_the_system_until_it_is_chosen(devices):
    page = devices.phone(color_scheme="dark")
    page.goto(".")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    button(page, "Dark theme").click()
    page.reload()
    expect(page.locator("html")).to_have_css("color-scheme", "light only")


def test_rules_have_a_page_and_open_over_a_game(phone, open_table):
    phone.goto("topthat/rules")
    first_heading = phone.locator("article h2").first.inner_text()
    open_table("topthat", [(phone, "Zoé"), "bot:easy"])
    button(phone, "Rules").click()
    expect(phone.get_by_role("dialog", name="Rules of Top That!")).to_contain_text(first_heading)
    phone.keyboard.press("Escape")
    expect(button(phone, "Rules")).to_be_focused()


@pytest.mark.parametrize(("path", "title"), [("nowhere", "No such page"), ("t/cut-short", "No such table")])
def test_a_wrong_address_leads_home(phone, path, title):
    phone.goto(path)
    expect(phone.get_by_role("heading", name=title)).to_be_visible()
    phone.get_by_role("link", name="Home", exact=True).click()
    expect(phone.get_by_role("link", name="Play Huns")).to_be_visible()


def test_a_reload_and_a_restart_resume_the_game(devices, phone, desktop, server, open_table):
    devices.allow(NETWORK_DOWN)
    open_table("huns", [(phone, "Zoé"), (desktop, "Léo")])
    version = make_a_move(to_move(phone, desktop)[0])
    mover, other = to_move(phone, desktop)
    mover.reload()
    expect(mover).to_have_title(YOUR_TURN)
    assert version_on(mover) == version
    server.kill()
    try:
        expect(alerts(mover)).to_contain_text("Connection lost")
    finally:
        server.start()
    expect(alerts(mover)).to_be_empty()
    expect(find.part(other, "table")).to_have_attribute("data-version", str(make_a_move(mover)))


def test_a_race_goes_on_after_a_restart(devices, phone, server, open_table):
    devices.allow(NETWORK_DOWN)
    open_table("topthat", [(phone, "Zoé"), (phone, "Léo")], {"pause_ms": 0})
    race = find.part(phone, "table")
    expect(race).to_have_attribute("data-phase", "building")
    server.kill()
    server.start()
    expect(race).to_have_attribute("data-round", "2")
    expect(race).to_have_attribute("data-phase", "building")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_screen_is_accessible_and_fits_a_phone(devices, open_table, scheme):
    page = devices.phone(color_scheme=scheme, locale="fr" if scheme == "dark" else "en")

    def check(ready):
        expect(ready.first).to_be_visible()
        assert accessibility_faults(page) == []
        assert page.evaluate("document.documentElement.scrollWidth") == 360

    open_table("huns", [(page, "W" * 24), "open", "bot:normal"], start=False)
    check(find.invitation_code(page))
    find.menu_button(page).click()
    check(page.get_by_role("dialog"))
    for path, ready in ((".", find.game_links), ("games", find.game_links), ("new/topthat", find.start_button)):
        page.goto(path)
        check(ready(page))


def test_back_closes_a_dialog_on_a_page_whose_address_has_a_fragment(phone):
    phone.goto("new/topthat#shared")
    button(phone, "Rules").click()
    expect(phone.get_by_role("dialog")).to_be_visible()
    phone.go_back()
    expect(phone.get_by_role("dialog")).to_have_count(0)
    expect(find.start_button(phone)).to_be_visible()


def test_the_menu_changes_the_language_in_mid_game(phone, open_table):
    open_table("huns", [(phone, "Zoé"), "bot:random"])
    button(open_menu(phone), "Français").click()
    expect(phone).to_have_title("● À vous · Huns · Tablée")
