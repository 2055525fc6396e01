"""Inviting people, and laying the table out before the game."""

import pytest
from playwright.sync_api import expect

from tests.support import find
from tests.support.browser import REFUSED, visit
from tests.support.server import wait_until
from tests.support.shell import button, open_menu, resign, sit_down, sitter, table_of

FAMILY = "👨‍👩‍👧‍👦"


def test_a_friend_joins_by_the_short_code(devices, desktop, phone):
    devices.allow(REFUSED)
    desktop.goto("new/huns")
    desktop.get_by_label("Seat 2", exact=True).select_option("friend")
    button(desktop, "Open the table").click()
    expect(button(desktop, "Start the game")).to_be_disabled()
    code = find.invitation_code(desktop).inner_text()

    phone.goto(".")
    phone.get_by_label("Invitation code").fill(code[:-1])
    button(phone, "Join").click()
    expect(phone.get_by_role("alert")).to_contain_text("That code leads nowhere")
    phone.get_by_label("Invitation code").fill(code)
    button(phone, "Join").click()
    sit_down(phone, "Léo")
    expect(phone.get_by_role("main").get_by_role("status").last).to_have_text("Waiting for the host to start")
    expect(sitter(desktop, "Léo")).to_contain_text("online")
    button(desktop, "Start the game").click()
    expect(find.part(phone, "table")).to_be_visible()


def test_without_lan_the_lobby_says_why_phones_cannot_join(desktop, open_table):
    open_table("huns", [(desktop, "Zoé"), "open"], start=False)
    expect(desktop.get_by_text("Phones cannot join yet")).to_contain_text("--lan")
    expect(find.part(desktop, "qr")).to_have_count(0)
    expect(find.part(desktop, "ways")).not_to_contain_text("127.0.0.1")


def with_other_addresses(page, server, **addresses):
    page.route("**/api/server", lambda route: route.fulfill(json=server.get("/api/server").json() | addresses))


def test_the_host_can_invite_at_another_of_the_computers_addresses(desktop, server, open_table):
    first, other = "http://192.168.56.1:8000/", "http://192.168.86.20:8000/"
    with_other_addresses(desktop, server, lan=True, lan_url=first, other_urls=[other], name_url="http://pc.local:8000/")
    table = open_table("huns", [(desktop, "Zoé"), "open"], start=False)
    choice = desktop.get_by_label("If a phone cannot connect")
    expect(choice.locator("option")).to_have_text(["192.168.56.1:8000", "pc.local:8000", "192.168.86.20:8000"])
    choice.select_option(other)
    expect(desktop.get_by_role("textbox")).to_have_value(f"{other}t/{table}")


def test_a_blocked_socket_offers_the_computers_name_and_the_seat_follows(desktop, server, open_table):
    table = open_table("huns", [(desktop, "Zoé"), "open"], start=False)
    named = f"http://localhost:{server.port}/"
    with_other_addresses(desktop, server, name_url=named)
    desktop.add_init_script("""if (location.hostname !== "localhost") window.WebSocket = class {
        constructor() { setTimeout(() => this.onclose?.()); } close() {} }""")
    desktop.reload()
    desktop.get_by_role("link", name=f"Try at localhost:{server.port}").click()
    expect(button(desktop, "Start the game")).to_be_visible()
    expect(desktop).to_have_url(f"{named}t/{table}")


def test_the_host_sets_seats_bots_and_the_timer(desktop, phone, server, open_table):
    table = open_table("huns", [(desktop, "Zoé"), (phone, "Léo")], start=False)
    for seat in (3, 4):
        button(desktop, "Add a seat").click()
        expect(desktop.get_by_label(f"Seat {seat}", exact=True)).to_be_visible()
    expect(button(desktop, "Add a seat")).to_have_count(0)
    desktop.get_by_label("Seat 4", exact=True).select_option("bot:beginner")
    expect(desktop.get_by_text("Bip")).to_be_visible()
    expect(sitter(phone, "Bot, beginner")).to_be_visible()
    button(desktop, "Remove seat 3").click()
    expect(desktop.get_by_label("Seat 4", exact=True)).to_have_count(0)
    expect(find.part(phone, "sitter")).to_have_count(3)
    desktop.get_by_label("Turn timer").select_option(label="2 minutes")
    expect(phone.get_by_label("Turn timer")).to_have_value("120")
    expect(phone.get_by_label("Turn timer")).to_be_disabled()
    info = server.get(f"/api/tables/{table}").json()
    assert [seat["name"] or seat["bot"] for seat in info["seats"]] == ["Zoé", "Léo", "beginner"]


def test_changes_of_options_quicker_than_the_network_all_hold(desktop, server, open_table):
    table = open_table("topthat", [(desktop, "Zoé"), "open"], start=False)
    expect(desktop.locator("[name=pause_ms]")).to_be_visible()
    desktop.evaluate(
        """async (choices) => {
            for (const [name, value] of Object.entries(choices)) {
                const select = document.querySelector(`[name=${name}]`);
                select.value = value;
                select.dispatchEvent(new Event("change"));
                for (let turn = 0; turn < 10; turn++) await null;
            }
        }""",
        {"pause_ms": "3000", "time_limit_ms": "15000", "ending": "deck"},
    )
    wanted = {"pause_ms": 3000, "time_limit_ms": 15000, "target": None, "turn_seconds": None, "pace": "live"}
    wait_until(lambda: wanted.items() <= server.get(f"/api/tables/{table}").json()["options"].items())


def test_seats_are_left_freed_and_shared(desktop, phone, open_table):
    open_table("huns", [(desktop, "Zoé"), (phone, "Léo")], start=False)
    button(phone, "Leave").click()
    expect(sitter(desktop, "Léo")).to_have_count(0)
    button(phone, "Take a seat").click()
    phone.get_by_label("Your name").fill("Léa")
    phone.keyboard.press("Enter")
    desktop.get_by_role("button", name="Free the seat of").click()
    expect(phone.get_by_role("dialog")).to_have_count(0)
    button(desktop, "Free the seat").click()
    expect(phone.get_by_role("dialog")).to_contain_text("The host freed your seat.")
    button(desktop, "Seat someone on this screen").click()
    desktop.get_by_label("Their name").fill("Mamie")
    desktop.keyboard.press("Enter")
    expect(sitter(desktop, "Mamie")).to_contain_text("you")
    expect(phone.get_by_role("main").get_by_role("status").last).to_contain_text("You can stay and watch")


def test_a_television_hosts_and_follows_the_rematch(devices, desktop):
    desktop.goto("new/topthat")
    button(desktop, "Host as a shared screen").click()
    table, phones = table_of(desktop), [devices.phone(), devices.phone()]
    for phone, name in zip(phones, ("Zoé", "Léo"), strict=True):
        visit(phone, table)
        sit_down(phone, name)
    button(desktop, "Start the game").click()
    expect(find.part(desktop, "table")).to_contain_text("Léo")
    expect(desktop.locator("[data-seat]")).to_have_count(0)
    resign(phones[0])
    button(phones[1], "Rematch").click()
    expect(desktop.get_by_role("main").get_by_role("status").last).to_contain_text("Waiting for \u2068Zoé")
    assert table_of(desktop) != table


def test_a_race_cannot_be_started_before_its_code_has_come(phone, open_table):
    held = []

    def hold_the_race(route):
        if "data-phase" in route.fetch().text():
            held.append(route)
        else:
            route.continue_()

    phone.route("**/assets/index-*.js", hold_the_race)
    open_table("topthat", [(phone, "Zoé"), "bot:easy"], start=False)
    expect(button(phone, "Start the game")).to_be_disabled()
    wait_until(lambda: phone.title() and held)[0].continue_()
    expect(button(phone, "Start the game")).to_be_enabled()


def test_a_spectator_is_counted_and_cannot_act(desktop, phone, server, open_table):
    table = open_table("huns", [(desktop, "Zoé"), "open"], start=False)
    visit(phone, table)
    button(phone, "Just watch").click()
    expect(button(phone, "Just watch")).to_have_count(0)
    expect(desktop.get_by_text("1 watching")).to_be_visible()
    server.join(table, "Léo")
    button(desktop, "Start the game").click()
    expect(find.part(phone, "table")).to_be_visible()
    expect(phone.locator("[data-action]")).to_have_count(0)
    expect(open_menu(phone).get_by_role("group")).to_have_count(0)


def test_names_are_shown_as_text(phone, open_table):
    names = ["<b>Léa</b>", "=1+1", FAMILY * 24, "ليلى"]
    open_table("huns", [(phone, name) for name in names], start=False)
    expect(find.names(find.part(phone, "sitter"))).to_have_text(names)
    assert phone.evaluate("document.documentElement.scrollWidth") == 360
    button(phone, "Start the game").click()
    expect(find.part(phone, "table")).to_contain_text(names[0])
    phone.goto("games")
    expect(find.game_links(phone)).to_contain_text(names[0])


def test_arabic_names_do_not_flip_the_line(desktop, server, open_table):
    table = open_table("huns", [(desktop, "Zoé"), "open", "open"], start=False)
    for name in ("ليلى", "عمر"):
        server.join(table, name)
    status = desktop.get_by_role("main").get_by_role("status").last
    expect(status).to_contain_text("عمر")
    lefts = status.evaluate(
        """({ firstChild: text }, words) => words.map((word) => {
            const range = new Range(), at = text.data.indexOf(word);
            range.setStart(text, at);
            range.setEnd(text, at + word.length);
            return range.getBoundingClientRect().left;
        })""",
        ["Waiting", "ليلى", "عمر"],
    )
    assert lefts == sorted(lefts)


@pytest.mark.parametrize(
    ("name", "refusal"), [("\u200b", "Type a name"), ("a" * 500, "24 characters")], ids=["0", "500"]
)
def test_a_bad_name_is_refused_and_twins_are_told_apart(devices, phone, server, name, refusal):
    devices.allow(REFUSED)
    table = server.create("huns", ["open", "open"])
    server.join(table, "Léa")
    visit(phone, table)
    phone.get_by_label("Your name").fill(name)
    button(phone, "Take a seat").click()
    expect(phone.get_by_role("alert")).to_contain_text(refusal)
    sit_down(phone, "Léa")
    expect(find.names(find.part(phone, "sitter"))).to_have_text(["Léa", "Léa (2)"])
