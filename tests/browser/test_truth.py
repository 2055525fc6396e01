"""What a page says is so, in browsers as people have them."""

import datetime
import json
import re

from playwright.sync_api import expect

from tablee import topthat
from tests.support import find
from tests.support.browser import NETWORK_DOWN, REFUSED
from tests.support.huns_page import Player
from tests.support.huns_positions import position, sit_at
from tests.support.race import QUICK, answer, area_of, card_of, click_and_call, keys_for
from tests.support.relay import Relay
from tests.support.server import wait_until
from tests.support.shell import alerts, button, make_a_move, resign, table_of, to_move

# As Chrome does it.
TRANSLATE = """() => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [];
  while (walker.nextNode()) if (walker.currentNode.data.trim()) texts.push(walker.currentNode);
  for (const text of texts.filter((each) => !each.parentElement.closest("font, svg"))) {
    text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
  }
}"""
CUT_OR_BROKEN = """() => [...document.querySelectorAll("bdi[translate=no]")]
  .filter((name) => name.offsetWidth).filter((name) =>
  name.scrollWidth > name.clientWidth + 1 || name.offsetHeight > 1.9 * parseFloat(getComputedStyle(name).fontSize)
).map((name) => name.textContent)"""


def test_a_curse_shows_what_each_answer_costs(phone, server):
    def spoils(view):
        is_omen = view["question"]["card"] == "ill-omen"
        return is_omen and any(each["action"] == "accept" and each.get("points", 0) < 0 for each in view["previews"])

    chosen = position(4, spoils)
    sit_at(server, phone, chosen)
    lost = -chosen.view["previews"][0]["points"]
    expect(phone.locator('[data-action="flee"] [data-part=points]')).to_have_text("\N{MINUS SIGN}4 pts")
    expect(phone.locator('[data-action="accept"]')).to_contain_text(
        re.compile(f"Switches off .*\N{MINUS SIGN}{lost} pts")
    )
    before = chosen.view["seats"][chosen.seat]["score"]["total"] + lost
    expect(find.score_button(phone)).to_contain_text(str(abs(before)))


def test_a_resignation_is_marked_in_play_and_in_the_result(phone, desktop, open_table):
    open_table("huns", [(phone, "Zoé"), (desktop, "Léo"), (desktop, "Bo")])
    resign(desktop)
    expect(find.seat_buttons(phone).nth(1)).to_contain_text("resigned")
    resign(desktop)
    expect(find.huns_figures(phone).get_by_role("columnheader").filter(has_text="resigned")).to_have_count(2)


def test_a_head_start_follows_its_person(phone, server):
    def head_starts():
        button(phone, "Start the game").click()
        found = server.get(f"/api/tables/{table_of(phone)}").json()["options"]["head_starts_ms"]
        phone.goto("new/topthat")
        return found

    phone.goto("new/topthat")
    button(phone, "Add a player").click()
    phone.get_by_label("Seat 3", exact=True).select_option("here")
    phone.get_by_label("Name at seat 3").fill("Léa")
    phone.locator('[name="head_start_2"]').select_option("5000")
    button(phone, "Remove seat 2").click()
    assert head_starts() == [0, 5000]
    phone.get_by_label("Seat 2", exact=True).select_option("bot:easy")
    assert head_starts() == [0, 0]
    phone.get_by_label("Your name").fill("Léa")
    assert head_starts() == [5000, 0]


def test_a_head_start_goes_to_its_person_whoever_sits_first(devices, phone, server):
    def head_starts():
        table = server.get(f"/api/tables/{table_of(phone)}").json()
        given = zip(table["seats"], table["options"]["head_starts_ms"], strict=False)
        return {seat["name"]: ms for seat, ms in given if ms}

    phone.goto("new/topthat")
    phone.get_by_label("Seat 2", exact=True).select_option("friend")
    button(phone, "Add a player").click()
    phone.get_by_label("Seat 3", exact=True).select_option("here")
    phone.get_by_label("Name at seat 3").fill("Léa")
    phone.locator('[name="head_start_2"]').select_option("5000")
    button(phone, "Open the table").click()
    assert head_starts() == {"Léa": 5000}

    phone.goto("new/topthat")
    button(phone, "Host as a shared screen").click()
    for name in ("Max", "lea"):
        server.join(table_of(phone), name)
    assert wait_until(head_starts, what="a head start") == {"lea": 5000}


def test_the_form_asks_for_no_more_cards_than_the_deck_holds(phone, server):
    phone.goto("new/topthat")
    phone.locator('[name="ending"]').select_option("custom")
    phone.locator('[name="target"]').select_option("40")
    phone.locator('[name="difficulty"]').select_option("1-2")
    easy = sum(each["difficulty"] <= 2 for each in server.get("/api/topthat/puzzles").json()["deck"])
    expect(phone.locator('[name="target"]')).to_have_value(str(easy))
    phone.locator('[name="difficulty"]').select_option("1-5")
    expect(phone.locator('[name="target"]')).to_have_value("40")


def test_a_move_made_offline_is_sent_on_return(devices, server, open_table):
    devices.allow(NETWORK_DOWN)
    with Relay(server) as relay:
        page = devices.phone(base_url=relay.url)
        page.clock.install()
        open_table("huns", [(page, "Zoé"), "bot:random"])
        relay.cut()
        page.clock.fast_forward(8000)
        expect(alerts(page)).to_contain_text("Connection lost")
        Player(page).act("plunder red")
        expect(alerts(page)).to_contain_text("Your move will be sent")
        relay.mend()
        expect(page.get_by_role("log")).to_contain_text("Zoé\u2069 plunders")
        expect(alerts(page)).to_be_empty()


def test_both_sides_of_a_tablet_see_the_last_round_and_then_the_end(devices, open_table):
    tablet = devices.phone(viewport={"width": 1024, "height": 768})
    open_table("topthat", [(tablet, "Zoé"), (tablet, "Léa")], QUICK | {"target": 1, "pause_ms": 8000})
    stack = answer(tablet)
    click_and_call(area_of(tablet, 0), "rabbit coin")
    click_and_call(area_of(tablet, 1), stack)
    fault = tablet.locator("[data-ours] [data-fault]").first
    assert fault.evaluate("each => parseFloat(getComputedStyle(each).fontSize)") >= 10
    expect(tablet.locator("h2", has_text="wins the card")).to_have_count(2)
    expect(tablet.locator("h2", has_text="wins!")).to_have_count(2)


def test_a_hint_outlives_a_reload_and_a_late_daily_leads_to_today_s(devices):
    page = devices.desktop(timezone_id="UTC")
    page.clock.set_fixed_time(datetime.datetime(2027, 1, 1, 23, 59, tzinfo=datetime.UTC))
    page.goto("topthat/daily")
    button(page, "Hint").click()
    expect(find.part(page, "advice")).to_be_visible()
    page.reload()
    card = page.locator("[data-card]").get_attribute("data-card")
    page.keyboard.type("1c")  # it is begun
    page.clock.set_fixed_time(datetime.datetime(2027, 1, 2, 0, 1, tzinfo=datetime.UTC))
    page.keyboard.type(keys_for(str(topthat.solve(card)[0])) + "\n")
    button(page, "Today’s puzzle").click()
    expect(page.locator("[data-card]")).not_to_have_attribute("data-card", card)
    progress = json.loads(page.evaluate("localStorage['tablee.topthat.progress']"))
    assert (progress["solved"], progress["unaided"], progress["days"]) == ([card], [], ["2027-01-01"])


def test_namesakes_stay_apart_no_name_breaks_and_nobody_is_a_number(devices, open_table):
    page = devices.phone(locale="fr", viewport={"width": 390, "height": 700})
    names = ("Guillaume", "Jean-Baptiste", "Jean-Baptiste", "Player 4")
    for game, options in (("huns", {}), ("topthat", QUICK)):
        open_table(game, [(page, name) for name in names], options)
        expect(find.names(page).filter(has_text="(2)").first).to_be_visible()
        expect(find.names(page).filter(has_text="Joueur")).to_have_count(0)
        expect(find.names(page).filter(has_text="Player")).to_have_count(0)
        assert page.evaluate(CUT_OR_BROKEN) == []


def test_the_words_on_a_top_that_card_can_be_read(phone, open_table):
    open_table("topthat", [(phone, "Zoé"), "bot:easy"], QUICK | {"min_difficulty": 5})
    card_of(phone)
    sizes = (
        find.part(phone, "demand")
        .locator("small")
        .evaluate_all("all => all.map((one) => getComputedStyle(one).fontSize)")
    )
    assert set(sizes) == {"12px"}
    assert find.part(phone, "card").evaluate("card => card.scrollHeight <= card.clientHeight")


def test_a_translated_page_stays_current(devices, open_table):
    pages = devices.desktop(), devices.desktop()
    translated, plain = devices.desktop(), devices.desktop()
    table = open_table("huns", [(pages[0], "Zoé"), (pages[1], "Léo")])
    for watcher in (translated, plain):
        watcher.goto(f"t/{table}")
        expect(find.part(watcher, "reading")).to_be_attached()  # the last part to load
    for _ in range(20):
        translated.evaluate(TRANSLATE)
        version = make_a_move(to_move(*pages)[0])
        for each in (*pages, translated, plain):
            expect(find.part(each, "table")).to_have_attribute("data-version", str(version))
        assert find.part(translated, "table").text_content() == find.part(plain, "table").text_content()
    assert translated.locator("font").count() > 10


def test_after_an_upgrade_the_page_reloads_itself_once(devices):
    devices.allow(REFUSED)
    page, loads = devices.phone(), []
    page.goto(".")
    page.on("request", lambda request: request.is_navigation_request() and loads.append(request.url))
    # The open page is made to be the older one: its script has another name, and its other files are gone.
    page.evaluate("document.querySelector('script[src]').setAttribute('src', './assets/older.js')")
    page.route("**/assets/*.js", lambda route: route.continue_() if loads else route.fulfill(status=404))
    page.get_by_role("link", name="Play Huns").click()
    expect(button(page, "Start the game")).to_be_visible()
    assert len(loads) == 1
