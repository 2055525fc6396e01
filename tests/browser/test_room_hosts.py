"""Hosts steer a room's evening, and a shared phone is never pulled from its game."""

import re
import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from tests.support import find
from tests.support.browser import NETWORK_DOWN, REFUSED, accessibility_faults
from tests.support.rooms import Room, chip
from tests.support.shell import button, open_menu, resign, sitter, table_of


def step(page, name, title):
    chip(page, name).click()
    for _ in range(2):
        button(page, title).click()


def test_a_teacher_pauses_every_race_and_cancels_one(devices, server):
    room = Room(server, "Teacher", "Ana", "Bob")
    teacher, ana = room.open(devices.phone(), "Teacher"), room.open(devices.phone(), "Ana")
    _, bobs = room.deal("topthat", "Ana", "Bob", tables=[[room.ids[name], "bot:easy"] for name in ("Ana", "Bob")])
    bob = room.sit(bobs)["Bob"]
    table = find.part(ana, "table")
    expect(table).to_be_visible()
    expect(ana.get_by_role("button", name="Pause")).to_have_count(0)
    button(teacher, "Pause every race").click()
    expect(table).to_have_attribute("data-paused", "true")
    bob.until(lambda: bob.view["paused"])
    expect(teacher.get_by_text("Every race is paused")).to_be_visible()
    assert accessibility_faults(teacher) == []
    button(teacher, "Resume every race").click()
    expect(table).to_have_attribute("data-paused", "false")

    teacher.get_by_role("link", name="Ana").click()
    expect(teacher.get_by_role("button", name="Pause")).to_be_visible()
    button(open_menu(teacher), "Cancel this game").click()
    button(teacher, "Cancel the game").click()
    for page in (ana, teacher):
        expect(page).to_have_url(re.compile("/r/"))
        expect(page.get_by_role("alert")).to_contain_text("cancelled the game")
    with ana.expect_response("**/summaries"):
        ana.goto(".")
    expect(ana.get_by_role("link", name="Your games")).to_have_count(0)


def test_a_host_voids_a_result_merges_two_members_and_steps_down(devices, server):
    devices.allow(REFUSED)
    room = Room(server, "Zoé", "Max", "Maxime")
    room.play("Maxime", "Zoé")
    zoe, other = room.open(devices.phone(), "Zoé"), room.open(devices.phone(), "Maxime")
    zoe.get_by_role("button", name="Do not count this game").click()
    expect(find.named(other, "list", "Past games")).to_contain_text("Does not count")
    expect(other.get_by_role("row")).to_have_count(0)
    expect(other.get_by_role("button", name="Count it again")).to_have_count(0)
    expect(zoe.get_by_role("button", name="Count it again")).to_be_focused()
    zoe.keyboard.press("Enter")

    chip(zoe, "Maxime").click()
    button(zoe, "Merge with another member").click()
    button(zoe.get_by_role("dialog"), "Max").click()
    zoe.get_by_role("button", name="Keep \u2068Max\u2069 instead").click()
    expect(zoe.get_by_text("cannot be undone")).to_contain_text("\u2068Max\u2069 stays")
    button(zoe, "Merge them").click()
    expect(find.part(other, "chips").get_by_role("listitem")).to_have_text(["Zoé host", "Max you"])
    expect(other.get_by_role("row").nth(1)).to_contain_text("Max11")

    step(zoe, "Zoé", "Stop being a host")
    expect(zoe.get_by_role("alert")).to_contain_text("needs a host")
    button(zoe, "Close").click()
    step(zoe, "Max", "Make them a host too")
    step(zoe, "Zoé", "Stop being a host")
    expect(button(other, "Play Huns")).to_be_visible()
    expect(button(zoe, "Play Huns")).to_have_count(0)


def test_a_shared_phone_stays_in_its_game_and_one_who_resigned_is_dealt_again(devices, server):
    devices.allow(NETWORK_DOWN)
    room = Room(server, "Zoé", "Carl", "Dora", "Max")
    zoe, shared = room.open(devices.phone(), "Zoé"), room.open(devices.phone(), "Dora", "Carl")
    (first,) = room.deal("huns", "Carl", "Zoé", "Max")
    room.at(first, "Max")
    resign(zoe)
    open_menu(zoe).get_by_role("link", name="Back to the room").click()
    button(zoe, "Play Huns").click()
    expect(zoe.get_by_text("must wait")).to_contain_text("Dora")
    expect(zoe.get_by_text("is still playing.")).to_contain_text("Carl")
    zoe.route("**/tables", lambda request: (request.fetch(), request.abort()), times=1)
    button(zoe, "Start the game").click()
    assert table_of(zoe) != first["id"]
    shared.reload()
    expect(sitter(open_menu(shared), "Carl")).to_contain_text("you")
    assert (table_of(shared), room.info()["deals"]) == (first["id"], 2)


def test_two_on_a_phone_each_get_their_own_hint(phone, server):
    room = Room(server, "Carl", "Dora")
    room.open(phone, "Carl", "Dora")
    (table,) = room.deal("huns", options={"hints": True})
    for _ in room.ids:
        mover = room.at(table, *room.ids)
        mover.until(lambda mover=mover: mover.state["legal"])
        name = room.names(table["members"])[mover.view["active"]]
        phone.reload()
        with phone.expect_response("**/hint") as asked:
            phone.get_by_role("button", name="Hint").click()
        assert (asked.value.ok, asked.value.request.post_data_json["token"]) == (True, room.tokens[name])
        seat = mover.view["active"]
        while mover.view["active"] == seat:
            legal = mover.state["legal"]
            mover.do("move", version=mover.version, move="end" if "end" in legal else legal[0], seat=seat)


def test_a_teacher_can_still_resume_after_a_long_break(phone, server):
    room = Room(server, "Teacher", "Ana", "Bob")
    (table,) = room.deal("topthat", "Ana", "Bob")
    room.sit(table)
    room.do("Teacher", "pause")
    server.kill()
    with closing(sqlite3.connect(server.database)) as database, database:
        database.execute("UPDATE entries SET at_ms = at_ms - 3600000 WHERE table_id = ?", [table["id"]])
    server.start()
    assert not room.info()["tables"][0]["live"]
    button(room.open(phone, "Teacher"), "Resume every race").click()
    expect(find.part(phone, "table")).to_have_attribute("data-paused", "false")
    assert not room.info()["paused"]
