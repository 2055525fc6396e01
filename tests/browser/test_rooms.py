"""An evening in a room, from the first scan to next week."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import find
from tests.support.browser import REFUSED, accessibility_faults
from tests.support.client import Client
from tests.support.peers import enter
from tests.support.race import ONE_CARD, answer, click_and_call, fits
from tests.support.rooms import Room, chip
from tests.support.shell import button, resign, scan, table_of

IN_ROOM = re.compile("/r/")
GUESTS = {"Max": "en-GB", "Léa": "fr", "Lou": "en-GB", "Noé": "fr"}
COUNT_TAPS = "addEventListener('click', () => (sessionStorage.taps = Number(sessionStorage.taps ?? 0) + 1), true)"


def taps(page):
    """Since it was last asked."""
    return page.evaluate("() => { const n = Number(sessionStorage.taps ?? 0); sessionStorage.taps = 0; return n }")


def deal(host, title):
    button(host, f"Play {title}").click()
    button(host, "Start the game").click()


def token_of(page):
    return page.evaluate("JSON.parse(localStorage['tablee.rooms'])[0].members[0].token")


def test_five_people_and_a_television_play_two_games_and_are_known_next_week(devices, server):
    host, television = devices.phone(), devices.open(viewport={"width": 1920, "height": 1080}, locale="fr")
    guests = {name: devices.phone(locale=locale) for name, locale in GUESTS.items()}
    everyone = [host, *guests.values()]
    for page in everyone:
        page.add_init_script(COUNT_TAPS)
    host.goto(server.url.replace("127.0.0.1", "tablee.test"))
    host.get_by_role("link", name="Open a room for the evening").click()
    host.get_by_label("Your name").fill("Zoé")
    button(host, "Open the room").click()
    television.goto(host.evaluate("document.baseURI"))
    television.get_by_label("Code d’invitation").fill(find.invitation_code(host).inner_text())
    button(television, "Rejoindre").click()
    button(television, "Utiliser cet écran comme télévision").click()
    link = scan(television)
    for name, page in guests.items():
        enter(page, link, name)
    expect(television.get_by_role("heading", name="Dans le salon (5)")).to_be_visible()
    expect(host.get_by_role("heading", name="Here now (5)")).to_be_visible()
    assert [taps(page) for page in everyone][1:] == [1] * 4

    deal(host, "Huns")
    tables = {}
    for page in everyone:
        tables.setdefault(table_of(page), []).append(page)
        expect(find.part(page, "table")).to_be_visible()
    assert [taps(page) for page in everyone] == [2] + [0] * 4
    assert sorted(map(len, tables.values())) == [2, 3]
    expect(find.part(television, "live").locator("b")).to_have_text([re.compile(r"\d")] * 5)
    for finished, (table, pages) in enumerate(tables.items(), 1):
        for page in pages[1:]:
            Client(server, table, token_of(page)).send("resign")
        expect(find.part(find.part(television, "result"), "podium")).to_have_count(finished)
    host.get_by_role("link", name="Back to the room").click()
    expect(television.get_by_role("heading", name="Dans le salon (5)")).to_be_visible()

    button(host, "Play Top That!").click()
    host.get_by_text("Options").first.click()
    host.get_by_label("The game ends").select_option("custom")
    host.get_by_label("Cards to win").select_option("1")
    host.get_by_label("Time between cards").select_option("3000")
    button(host, "Start the game").click()
    expect(television.locator("[data-card]")).to_be_visible()
    click_and_call(guests["Léa"], answer(guests["Léa"]))
    for page in [*everyone, television]:
        page.wait_for_url(IN_ROOM)
    assert taps(guests["Max"]) == 0

    button(television, "Les tables").click()
    expect(find.part(television, "result").get_by_role("heading")).to_have_text("Top That! · \u2068Léa\u2069 gagne")
    for page in (television, host):
        expect(find.part(page, "winners")).to_contain_text("Léa")
    assert fits(television)
    assert [accessibility_faults(page) for page in (host, guests["Léa"], television)] == [[]] * 3
    next_week = guests["Max"].context.new_page()
    guests["Max"].close()
    next_week.goto(link)
    expect(chip(next_week, "Max")).to_contain_text("you")
    expect(next_week.get_by_role("row", name="Max")).to_contain_text("Max10")


def test_a_result_leads_everyone_to_a_room_with_that_game_counted(devices, open_table, server):
    zoe, max_, gone = devices.phone(), devices.phone(), devices.phone()
    table = open_table("huns", [(zoe, "Zoé"), (max_, "Max"), (gone, "Lou")])
    resign(gone)
    gone.goto(".")
    resign(max_)
    button(zoe, "Play something else").click()
    expect(chip(zoe, "Max")).to_have_attribute("data-away", "false")
    expect(zoe.get_by_role("row").nth(1)).to_contain_text("Zoé11")
    deal(zoe, "Top That!")
    expect(find.part(max_, "table")).to_be_visible()
    gone.goto(f"r/{room_of(zoe)}")
    expect(gone.get_by_text("You will be dealt into the next")).to_be_visible()
    assert table_of(gone) == table_of(max_) != table


def room_of(page):
    return page.evaluate("JSON.parse(localStorage['tablee.rooms'])[0].link")


def test_the_host_rearranges_and_one_who_sits_out_watches_once(devices, server):
    room = Room(server, "Zoé", "Max", "Lou")
    zoe, max_, lou = (room.open(devices.phone(), name) for name in room.ids)
    button(max_, "Add someone on this device").click()
    max_.get_by_label("Their name").fill("Tim")
    button(max_, "Add").click()
    button(lou, "Sit the next one out").click()
    button(zoe, "Play Huns").click()
    expect(zoe.get_by_text("\u2068Lou\u2069 sits this one out")).to_be_visible()
    button(zoe, "Rearrange, or add bots").click()
    zoe.get_by_label("Max").first.select_option(label="New table")
    button(zoe, "Add a bot to table 2").click()
    zoe.get_by_label("Table 2, Seat 3").select_option("bot:easy")
    assert accessibility_faults(zoe) == []
    button(zoe, "Start the game").click()
    assert table_of(lou) == table_of(zoe) != table_of(max_)
    seats = server.get(f"/api/tables/{table_of(max_)}").json()["seats"]
    assert [seat["name"] or seat["bot"] for seat in seats] == ["Max", "Tim", "easy"]
    lou.go_back()
    expect(button(lou, "Sit the next one out")).to_be_visible()
    expect(lou.get_by_role("link", name="Huns · Watch")).to_have_count(2)


def test_a_member_changes_name_recovers_and_leaves(devices, server):
    devices.allow(REFUSED)
    room = Room(server, "Zoé", "Mxa")
    room.play("Mxa", "Zoé")
    zoe, old = (room.open(devices.phone(), name) for name in room.ids)
    chip(old, "Mxa").click()
    button(old, "Change the name or face").click()
    old.get_by_label("New name").fill("Max")
    button(old, "Save").click()
    chip(zoe, "Max").click()
    button(zoe, "Give a new personal link").click()
    expect(zoe.get_by_text("For a lost phone")).to_be_visible()
    button(zoe, "Give a new personal link").click()
    link = zoe.get_by_label("Personal link").input_value()
    expect(old.get_by_text("no longer in the room")).to_be_visible()
    room.id = room.do("Zoé", "link")["id"]
    expect(old.get_by_role("heading", name="No such room")).to_be_visible()
    expect(zoe).to_have_url(re.compile(room.id))

    new = devices.phone()
    new.goto(link)
    expect(new.get_by_role("heading", name="Max")).to_be_visible()
    button(new, "Yes, on this device").click()
    expect(new.get_by_role("row", name="Max")).to_contain_text("Max11")
    chip(new, "Max").click()
    button(new, "Leave the room").click()
    expect(new.get_by_text("is erased")).to_be_visible()
    button(new, "Leave the room").click()
    expect(new.get_by_role("link", name="Open a room for the evening")).to_be_visible()
    zoe.reload()
    expect(find.named(zoe, "list", "Past games")).to_contain_text("Former member")


@pytest.mark.parametrize("viewport", [{"width": 360, "height": 640}, {"width": 844, "height": 340}])
def test_twelve_race_on_a_phone_and_the_game_can_be_replayed(devices, server, viewport):
    room = Room(server, "Zoé", *(f"Marguerite {number}" for number in range(11)))
    phone = room.open(devices.phone(viewport=viewport), "Zoé")
    (table,) = room.deal("topthat", options=ONE_CARD)
    others = [Client(server, table["id"], token) for token in list(room.tokens.values())[1:]]
    stack = answer(phone)
    expect(find.scores(phone).get_by_role("listitem")).to_have_count(12)
    assert fits(phone)
    click_and_call(phone, stack)
    expect(find.ranking(phone).get_by_role("listitem")).to_have_count(12)
    expect(phone.get_by_role("link", name="Back to the room")).to_be_in_viewport(ratio=1)
    for other in others:
        other.close()
    phone.get_by_role("link", name="Back to the room").click()
    phone.get_by_role("link", name="Replay").click()
    expect(phone.get_by_role("heading", name="wins the card")).to_contain_text("Zoé")
    assert accessibility_faults(phone) == []


def test_a_review_that_is_opened_at_once_is_not_left_for_the_room(devices, server):
    room, page = Room(server, "Zoé", "Max"), devices.phone()
    page.clock.install()
    room.open(page, "Zoé")
    (table,) = room.deal("huns")
    other = Client(server, table["id"], room.tokens["Max"])
    expect(find.part(page, "table")).to_be_visible()
    other.send("resign")
    expect(button(page, "Stay here")).to_be_visible()
    page.get_by_role("button", name="The coach’s review").click()
    for _ in range(20):
        page.clock.run_for(1000)
    expect(button(page, "Stay here")).to_have_count(0)
    assert table_of(page) == table["id"]
