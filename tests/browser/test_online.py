"""A game between devices that come and go."""

import re

from playwright.sync_api import expect

from tests.support import find
from tests.support.browser import NETWORK_DOWN, REFUSED, visit
from tests.support.relay import Relay
from tests.support.server import wait_until
from tests.support.shell import (
    YOUR_TURN,
    alerts,
    button,
    make_a_move,
    open_menu,
    resign,
    said,
    sitter,
    table_of,
    to_move,
)

COUNT_NOTES = """window.notes = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) { window.notes++; start.call(this, at); }"""


def test_a_silent_socket_is_noticed_and_replaced(devices, server, open_table):
    devices.allow(NETWORK_DOWN)
    with Relay(server) as relay:
        page = devices.phone(base_url=relay.url)
        page.clock.install()
        open_table("huns", [(page, "Zoé"), "bot:random"])
        relay.cut()
        page.clock.fast_forward(8000)
        expect(alerts(page)).to_contain_text("Connection lost")
        relay.mend()
        expect(alerts(page)).to_be_empty()
        make_a_move(page)


def test_a_phone_that_wakes_does_not_trust_its_old_socket(phone, open_table):
    open_table("huns", [(phone, "Zoé"), "bot:random"])
    with phone.expect_websocket():
        phone.evaluate(
            """() => {
                const now = Date.now;
                Date.now = () => now() + 60_000;
                document.dispatchEvent(new Event("visibilitychange"));
            }"""
        )
    expect(alerts(phone)).to_be_empty()
    make_a_move(phone)


def test_one_seat_works_in_two_tabs(phone, desktop, open_table):
    table = open_table("huns", [(phone, "Zoé"), (desktop, "Léo")])
    mover, other = to_move(phone, desktop)
    tab = mover.context.new_page()
    visit(tab, table)
    expect(tab).to_have_title(YOUR_TURN)
    expect(find.part(mover, "table")).to_have_attribute("data-version", str(make_a_move(tab)))
    tab.close()
    make_a_move(to_move(mover, other)[0])
    menu = open_menu(other)
    expect(menu).to_contain_text("online")
    mover.close()
    expect(menu).to_contain_text("away")


def test_a_tab_that_was_pushed_out_stays_out(phone, open_table):
    table = open_table("huns", [(phone, "Zoé"), "open"], start=False)
    phone.evaluate(
        """(table) => window.others = Array.from({ length: 8 }, () => {
            const socket = new WebSocket(`ws://${location.host}/api/tables/${table}/ws`);
            const token = JSON.parse(localStorage[`tablee.token.${table}`]);
            socket.onopen = () => socket.send(JSON.stringify({ type: "hello", token }));
            return socket;
        })""",
        table,
    )
    expect(phone.get_by_role("alert")).to_contain_text("too many tabs")
    button(phone, "Try again").click()
    expect(sitter(phone, "Zoé")).to_contain_text("you")


def test_the_next_player_gets_the_hosts_buttons(phone, desktop, server, open_table):
    open_table("huns", [(desktop, "Zoé"), (phone, "Léo")], start=False)
    expect(button(phone, "Start the game")).to_have_count(0)
    desktop.close()
    expect(sitter(phone, "Zoé")).to_contain_text("away")
    server.skip(10_000)
    expect(alerts(phone)).to_contain_text(said("Léo", "is now the host"))
    phone.get_by_role("button", name="Free the seat of").click()
    phone.get_by_role("dialog").get_by_role("button", name="Free the seat").click()
    phone.get_by_label("Seat 1", exact=True).select_option("bot:beginner")
    button(phone, "Start the game").click()
    expect(find.part(phone, "table")).to_be_visible()


def test_a_token_that_the_table_does_not_know_leaves_a_way_in(phone, server):
    visit(phone, server.create("huns", ["open", "open"]), "outdated")
    expect(alerts(phone)).to_contain_text("does not know this device")
    expect(phone.get_by_label("Your name")).to_be_visible()


def test_a_private_link_serves_once(devices, phone, desktop, open_table):
    devices.allow(REFUSED)
    table = open_table("huns", [(desktop, "Zoé"), "bot:random"])
    button(open_menu(desktop), "Change device").click()
    link = desktop.get_by_label("Private link").input_value()
    assert re.search(rf"/t/{table}#seat=\w+$", link)
    phone.goto(link)
    button(phone, "Play here too").click()
    make_a_move(phone)
    assert "#" not in phone.url

    desktop.goto(link)
    expect(desktop.get_by_role("alert")).to_contain_text("used or replaced")


def test_the_host_gives_a_new_link_in_sight_of_the_table(devices, phone, desktop, open_table):
    lost = devices.phone()
    open_table("huns", [(desktop, "Zoé"), (phone, "Léo"), (lost, "Ana")])
    expect(button(open_menu(desktop), "Give a new link")).to_have_count(0)
    lost.goto(".")
    button(desktop, "Give a new link").click()
    expect(alerts(phone)).to_contain_text("The host made a new link to the seat of \u2068Ana")
    found = devices.phone()
    found.goto(desktop.get_by_label("Private link").input_value())
    button(found, "Move the seat here").click()
    expect(sitter(open_menu(found), "Ana")).to_contain_text("you")
    expect(lost.get_by_role("link", name="Your seat has moved")).to_be_visible()


def test_a_bot_minds_an_absent_players_seat_until_they_return(phone, desktop, open_table):
    table = open_table("huns", [(desktop, "Zoé"), (phone, "Léo")])
    phone.goto(".")
    button(desktop, "Players and settings: someone is away").click()
    button(desktop.get_by_role("listitem").filter(has_text="Léo"), "Let a bot play").click()
    expect(alerts(desktop)).to_contain_text("A bot is playing for \u2068Léo")
    expect(desktop).to_have_title(YOUR_TURN)
    visit(phone, table)
    expect(alerts(desktop)).to_contain_text(said("Léo", "is back"))


def test_a_player_hands_their_seat_to_a_bot_and_takes_it_back(phone, desktop, open_table):
    open_table("huns", [(desktop, "Zoé"), (phone, "Léo")])
    button(open_menu(phone), "Let a bot play").click()
    expect(sitter(open_menu(desktop), "Léo")).to_contain_text("a bot is playing")
    button(phone, "Take my seat back").click()
    expect(sitter(desktop, "Léo")).not_to_contain_text("a bot is playing")


def test_the_turn_timer_counts_down_and_calls_a_bot(phone, desktop, server, open_table):
    for page in (phone, desktop):
        page.clock.install()
    open_table("huns", [(desktop, "Zoé"), (phone, "Léo")], {"turn_seconds": 60})
    mover, other = to_move(phone, desktop)
    timer = mover.get_by_role("timer", name="Turn timer")
    minutes, seconds = map(int, timer.inner_text().split(":"))
    mover.clock.fast_forward(3000)
    wait_until(lambda: "0:00" < timer.inner_text() <= f"0:{60 * minutes + seconds - 3:02}", what="the countdown")
    server.skip(60_000)
    expect(alerts(other)).to_contain_text("ran out of time")
    expect(button(mover, "Take my seat back")).to_be_visible()


def test_resigning_then_a_rematch_in_one_tap_each(phone, desktop, open_table):
    table = open_table("huns", [(desktop, "Zoé"), (phone, "Léo")])
    resign(phone)
    expect(alerts(desktop)).to_contain_text(said("Léo", "resigned"))
    button(desktop, "Rematch").click()
    button(phone, "Join the rematch").click()
    make_a_move(to_move(phone, desktop)[0])
    assert table_of(phone) == table_of(desktop) != table


def test_a_rematch_against_bots_starts_at_once(phone, open_table):
    open_table("huns", [(phone, "Zoé"), "bot:random"])
    resign(phone)
    button(phone, "Rematch").click()
    make_a_move(phone)


def test_a_finished_games_record_can_be_downloaded(phone, open_table):
    open_table("topthat", [(phone, "Zoé"), "bot:easy"])
    resign(phone)
    with phone.expect_download() as download:
        open_menu(phone).get_by_role("link", name="Download").click()
    assert '"seed"' in download.value.path().read_text(encoding="utf-8")


def test_your_turn_chimes_unless_muted(phone, desktop, open_table):
    for page in (phone, desktop):
        page.add_init_script(COUNT_NOTES)
    open_table("huns", [(desktop, "Zoé"), (phone, "Léo")])

    def pass_the_turn(mover):
        while YOUR_TURN.search(mover.title()):
            make_a_move(mover)

    first, second = to_move(phone, desktop)
    expect(second).to_have_title("Huns · Tablée")
    open_menu(second).press("Escape")
    button(open_menu(first), "Sound").click()
    first.keyboard.press("Escape")
    before = first.evaluate("notes")
    pass_the_turn(first)
    second.wait_for_function("() => notes > 0")
    pass_the_turn(second)
    make_a_move(first)
    assert first.evaluate("notes") == before


def test_a_device_lists_its_games(phone, desktop, open_table):
    open_table("topthat", [(phone, "Zoé"), (desktop, "Léo")])
    resign(desktop)
    expect(button(phone, "Rematch")).to_be_visible()
    table = open_table("huns", [(phone, "Zoé"), (desktop, "Léo")])
    mover, other = to_move(phone, desktop)
    for page in (mover, other):
        page.goto("games")
    expect(find.game_links(mover).first).to_contain_text("Huns · Your turn")
    expect(find.game_links(other).first).to_contain_text("to play")
    expect(find.game_links(phone).last).to_contain_text("Top That! · You won")
    expect(find.game_links(desktop).last).to_contain_text(said("Zoé", "won"))
    button(phone, "Remove from this list").last.click()
    expect(find.game_links(phone)).to_have_count(1)
    phone.goto(".")
    find.game_links(phone).click()
    assert table_of(phone) == table
