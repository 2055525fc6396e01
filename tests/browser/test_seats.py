"""Seats that move, answers that are lost, and rematches that start without everyone looking."""

import pytest
from playwright.sync_api import expect

from tests.support import find
from tests.support.browser import NETWORK_DOWN, REFUSED, visit
from tests.support.shell import alerts, button, make_a_move, open_menu, resign, sitter, table_of


def lose_one_answer(page, route):
    def lose(request):
        request.fetch()
        request.abort()

    page.route(f"**/{route}", lose, times=1)


def own_link(page):
    button(open_menu(page), "Change device").first.click()
    link = page.get_by_label("Private link").input_value()
    page.keyboard.press("Escape")
    return link


def holds(page):
    seats = find.part(open_menu(page), "sitter").filter(has_text="you")
    expect(seats.first).to_be_visible()
    return find.names(seats).all_inner_texts()


@pytest.mark.parametrize("by_link", [False, True])
def test_one_who_went_home_is_seated_at_the_rematch(devices, open_table, by_link):
    zoe, max_ = devices.phone(), devices.phone()
    first = open_table("huns", [(zoe, "Zoé"), (max_, "Max")])
    resign(max_)
    max_.get_by_role("link", name="Home", exact=True).click()
    max_.goto("huns/rules")
    button(zoe, "Rematch").click()
    expect(zoe).not_to_have_url(f"t/{first}")
    if by_link:
        max_.goto(zoe.url)
    else:
        max_.goto(".")
        max_.get_by_role("link", name="Not started").click()
    expect(find.part(max_, "table")).to_be_visible()
    assert (table_of(max_), holds(max_)) == (table_of(zoe), ["Max"])


def test_a_rematch_waits_for_those_who_still_read_the_result(devices, open_table, server):
    zoe, max_ = devices.phone(), devices.phone()
    open_table("huns", [(zoe, "Zoé"), (max_, "Max")])
    resign(max_)
    button(zoe, "Rematch").click()
    expect(sitter(zoe, "Max")).to_contain_text("reading the result")
    expect(button(zoe, "Start the game")).to_be_disabled()
    max_.close()
    expect(sitter(zoe, "Max")).to_contain_text("away")
    expect(button(zoe, "Start without waiting")).to_be_enabled()


@pytest.mark.parametrize("others", [[], ["open"]])
def test_a_seat_is_taken_once_although_the_answer_is_lost(devices, server, others):
    devices.allow(NETWORK_DOWN)
    page, table = devices.phone(), server.create("huns", ["open", "bot:easy", *others])
    visit(page, table)
    lose_one_answer(page, "join")
    page.get_by_label("Your name").fill("Zoé")
    button(page, "Take a seat").click()
    if others:
        expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
        button(page, "Take a seat").click()
    expect(sitter(page, "Zoé")).to_contain_text("you")
    assert [seat["name"] for seat in server.get(f"/api/tables/{table}").json()["seats"]].count("Zoé") == 1


def test_a_seat_leaves_a_shared_screen_although_the_answer_is_lost_and_that_screen_says_so(devices, open_table):
    devices.allow(NETWORK_DOWN)
    old, new = devices.phone(), devices.phone()
    open_table("huns", [(old, "Zoé"), (old, "Tim")])
    new.goto(own_link(old))
    old.goto(".")
    lose_one_answer(new, "claim")
    button(new, "Move the seat here").click()
    expect(new.get_by_role("alert")).to_contain_text("cannot be reached")
    button(new, "Move the seat here").click()
    expect(new.get_by_role("dialog")).to_have_count(0)
    assert holds(new) == ["Zoé"]
    find.game_links(old).click()
    button(old.get_by_role("dialog", name="Your seat has moved"), "Close").click()
    assert holds(old) == ["Tim"]


def test_one_person_plays_on_a_phone_and_a_laptop(phone, desktop, open_table):
    open_table("huns", [(desktop, "Zoé"), "bot:random"])
    button(open_menu(desktop), "Change device").click()
    phone.goto(desktop.get_by_label("Private link").input_value())
    button(phone, "Play here too").click()
    expect(alerts(desktop)).to_contain_text("now plays on one more device")
    expect(desktop.get_by_role("dialog")).to_have_count(0)
    version = make_a_move(phone)
    expect(find.part(desktop, "table")).to_have_attribute("data-version", str(version))
    make_a_move(desktop)
    for page in (phone, desktop):
        page.goto(".")
        expect(find.game_links(page)).to_contain_text("Your turn")


def test_a_seat_link_names_its_seat_is_not_replaced_unasked_and_works_after_the_game(devices, open_table):
    devices.allow(REFUSED)
    zoe, max_, other = devices.phone(), devices.phone(), devices.phone()
    open_table("huns", [(zoe, "Zoé"), (max_, "Max")])
    link = own_link(zoe)
    button(open_menu(zoe), "Change device").click()
    expect(zoe.get_by_role("alert")).to_contain_text("will stop working")
    max_.goto(link)
    question = max_.get_by_role("dialog", name="Play on this device?")
    expect(question).to_contain_text("lets \u2068Zoé")
    expect(question).to_contain_text("already plays as \u2068Max")
    button(question, "Close").click()
    resign(max_)
    other.goto(link)
    button(other, "Play here too").click()
    expect(button(other, "Rematch")).to_be_visible()


def test_a_full_lobby_keeps_its_invitation_and_a_name_can_be_mended(phone, open_table):
    open_table("huns", [(phone, "Zeo"), "bot:easy"], start=False)
    expect(find.invitation_code(phone)).to_be_visible()
    phone.get_by_role("button", name="Change the name or face of").click()
    phone.get_by_label("New name").fill("Zoé")
    button(phone, "Save").click()
    expect(sitter(phone, "Zoé")).to_contain_text("you · host")
