"""Talk, in the pages."""

from playwright.sync_api import expect

from tests.support import find
from tests.support.browser import accessibility_faults, glimpse
from tests.support.rooms import Room
from tests.support.shell import button


def test_two_players_talk_react_mute_and_turn_talk_off(devices, open_table):
    phone, desk = devices.phone(), devices.open(viewport={"width": 1440, "height": 900})
    open_table("topthat", [(desk, "Zoé"), (phone, "Max")])
    button(desk, "Talk").click()
    field, text = desk.get_by_label("Your message"), "<b>12345</b> https://example.test"
    field.fill("a" * 281)
    field.press("Enter")
    expect(desk.get_by_role("complementary").get_by_role("alert")).to_contain_text("280 characters")
    expect(field).to_have_value("a" * 281)
    field.fill(text)
    field.press("Enter")
    expect(field).to_have_value("")
    board, panel = desk.get_by_role("main").bounding_box(), desk.get_by_role("complementary").bounding_box()
    assert board["x"] + board["width"] <= panel["x"]

    phone.reload()
    button(phone, "Talk, 1 unread").click()
    expect(phone.get_by_role("log")).to_contain_text(text)
    expect(phone.get_by_role("log").locator("a, b")).to_have_count(0)
    assert accessibility_faults(phone) == []
    with glimpse(desk, "[aria-label=Scores] [data-reaction=bravo]"):
        button(phone, "Well played!").click()

    button(phone, "Talk").click()
    phone.get_by_text("Mute, and other options").click()
    phone.get_by_role("dialog").get_by_role("button", name="Mute").click()
    expect(phone.get_by_role("log")).not_to_contain_text(text)
    phone.get_by_role("button", name="Unmute").click()
    expect(phone.get_by_role("log")).to_contain_text(text)
    desk.get_by_text("Mute, and other options").click()
    button(desk, "Turn talk off for everyone").click()
    expect(phone.get_by_role("dialog")).to_contain_text("turned off by a host")


def test_a_message_shows_on_a_face_only_where_it_can_be_read(phone, server):
    room = Room(server, "Zoé", "Max")
    room.open(phone, "Zoé")
    in_room, sign = room.attend("Max"), phone.locator("[data-reaction=said]")
    with glimpse(phone, "[data-reaction=said]"):
        in_room.send("say", text="Hello")
    expect(sign).to_have_count(0)
    room.at(room.deal("huns")[0], "Max")
    expect(find.part(phone, "table")).to_be_visible()
    in_room.send("say", text="Unseen")
    in_room.until(lambda: "Unseen" in str(in_room.talk))
    phone.wait_for_timeout(500)
    assert sign.count() == 0
