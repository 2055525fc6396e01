"""Getting into a room: again on a new device, by an old link, and from a game outside it."""

import json
import re

from playwright.sync_api import expect

from tests.support import find
from tests.support.browser import REFUSED, accessibility_faults, visit
from tests.support.rooms import Room, chip
from tests.support.server import run_tablee
from tests.support.shell import button, resign, table_of

CODE = re.compile(r"Your code: \d \d \d \d")


def ask_as(page, room, name):
    """Returns the code that the page shows."""
    page.goto(f"r/{room.id}")
    button(page, "I am already a member").click()
    button(page.get_by_role("dialog"), name).click()
    return code_on(page)


def code_on(page):
    return re.sub(r"\D", "", page.get_by_text(CODE).inner_text())


def let_in(host, code):
    host.get_by_label("Code on that device").fill(code)
    host.keyboard.press("Enter")


def test_a_host_at_a_table_lets_a_member_in_and_his_other_device_can_undo_it(devices, server):
    devices.allow(REFUSED)
    room = Room(server, "Zoé", "Max")
    zoe, old = (room.open(devices.phone(), name) for name in room.ids)
    room.deal("huns", "Zoé")
    expect(find.part(zoe, "table")).to_be_visible()
    new = devices.phone()
    code = ask_as(new, room, "Max")
    new.reload()
    expect(new.get_by_text("Show this code to \u2068Zoé")).to_be_visible()
    assert (code_on(new), accessibility_faults(new)) == (code, [])
    zoe.get_by_role("button", name="A device asks to play as").click()
    let_in(zoe, f"{(int(code) + 1) % 10_000:04}")
    expect(zoe.get_by_role("alert")).to_contain_text("not the code")
    assert accessibility_faults(zoe) == []
    let_in(zoe, code)
    expect(zoe.get_by_role("dialog")).to_have_count(0)
    table_of(new)
    old.get_by_role("button", name="Another device now plays as").click()
    expect(new.get_by_role("button", name="Another device")).to_have_count(0)
    button(old, "That was not me").click()
    expect(old.get_by_role("dialog")).to_have_count(0)
    expect(new.get_by_role("alert")).to_contain_text("no longer knows this device")


def test_a_request_is_turned_away_or_withdrawn_and_a_lone_host_is_told_what_to_do(devices, server):
    room, new = Room(server, "Zoé", "Max"), devices.phone()
    max_ = room.open(devices.phone(), "Max")
    ask_as(new, room, "Max")
    expect(new.get_by_text("No host is in the room")).to_be_visible()
    expect(button(max_, "Turn away")).to_be_visible()
    expect(button(max_, "Let in")).to_have_count(0)
    button(max_, "Turn away").click()
    expect(new.get_by_text("was turned away")).to_be_visible()
    button(new, "Ask again").click()
    expect(button(max_, "Turn away")).to_be_visible()
    button(new, "Cancel").click()
    expect(button(max_, "Turn away")).to_have_count(0)
    ask_as(new, room, "Zoé")
    expect(new.get_by_role("status").filter(has_text="only host")).to_contain_text(f"tablee rooms link {room.id}")


def test_a_host_comes_back_by_the_command_and_shuts_out_the_phone_that_she_lost(phone, server):
    room = Room(server, "Zoé")
    printed = run_tablee("rooms", "link", room.id, "--database", server.database_url).stdout
    phone.goto(re.search(r"r/\S+#member=\S+", printed)[0])
    button(phone, "Yes, on this device").click()
    chip(phone, "Zoé").click()
    for _ in range(2):
        button(phone, "Shut out the other devices").click()
    expect(phone.get_by_role("dialog")).to_have_count(0)
    assert room.refused("Zoé", "member") == "not_member"
    expect(button(phone, "Play Huns")).to_be_visible()


def test_the_first_host_is_asked_once_to_keep_her_link(phone):
    phone.goto("new/room")
    button(phone, "Open the room").click()
    button(phone, "Show my link").click()
    expect(phone.get_by_role("textbox", name="Personal link")).to_have_value(re.compile("#member="))
    button(phone, "Close").click()
    phone.reload()
    expect(button(phone, "Play Huns")).to_be_visible()
    expect(button(phone, "Show my link")).to_have_count(0)


def test_an_old_link_lets_a_member_in_and_a_deleted_room_leaves_the_home_page(devices, phone, server):
    devices.allow(REFUSED, "net::ERR_FAILED")
    room = Room(server, "Zoé", "Max")
    old_link = room.id
    room.id = room.do("Zoé", "link")["id"]
    room.open(phone, "Max").goto(f"r/{old_link}")
    expect(chip(phone, "Max")).to_contain_text("you")
    expect(phone).to_have_url(re.compile(room.id))
    phone.route("**/member", lambda request: request.abort(), times=1)
    with phone.expect_event("requestfailed"):
        phone.goto(".")
    expect(phone.get_by_role("link", name="Jeudi")).to_be_visible()
    room.do("Zoé", "delete")
    phone.reload()
    expect(phone.get_by_role("link", name="Open a room for the evening")).to_be_visible()
    assert room.tokens["Max"] in phone.evaluate("localStorage['tablee.rooms']")


def test_a_room_that_cannot_be_read_says_so_and_recovers(phone, server):
    room, sockets = Room(server, "Zoé"), []
    phone.route_web_socket("**/rooms/*/ws", lambda socket: (sockets.append(socket), socket.connect_to_server()))
    room.open(phone, "Zoé")
    sockets[-1].send(json.dumps({"type": "error", "code": "storage_failed", "message": ""}))
    expect(phone.get_by_role("alert")).to_contain_text("disk may be full")
    room.join("Max")
    expect(phone.get_by_role("alert")).to_have_count(0)


def test_a_group_leaves_its_rematch_for_the_room_that_it_has_and_the_television_follows(devices, open_table, server):
    room = Room(server, "Zoé", "Max")
    zoe, max_, lou, television = (
        room.open(devices.phone(), "Zoé"),
        devices.desktop(),
        devices.phone(),
        devices.desktop(),
    )
    first = open_table("huns", [(zoe, "Maman"), (max_, "Max"), (lou, "Lou")])
    visit(television, first)
    resign(lou)
    resign(max_)
    button(zoe, "Rematch").click()
    button(lou, "Join the rematch").click()
    expect(television).not_to_have_url(re.compile(first))
    expect(button(max_, "Join the rematch")).to_be_visible()
    expect(button(max_, "Play something else")).to_be_visible()
    button(zoe, "Play something else").click()
    zoe.get_by_role("button", name="Go on in \u2068Jeudi").click()
    expect(zoe.get_by_role("row").nth(1)).to_contain_text("Zoé11")
    expect(chip(lou, "Lou")).to_contain_text("you")
    expect(television.get_by_role("heading", name="Scan to join")).to_be_visible()
    max_.get_by_role("link", name="Back to the room").click()
    expect(button(max_, "I am already a member")).to_be_visible()
    assert [each["name"] for each in room.info()["members"]] == ["Zoé", "Max", "Lou"]
