"""A room that a browser hosts, saved as a file, then loaded on another device and on a server."""

import json

from playwright.sync_api import expect

from tests.support import find
from tests.support.browser import NETWORK_DOWN, accessibility_faults
from tests.support.peers import PYTHON_MS, device, enter, open_room, open_room_for_two
from tests.support.rooms import chip
from tests.support.shell import button, resign


def load(page, content):
    file = {"name": "room.json", "mimeType": "application/json", "buffer": json.dumps(content).encode()}
    page.locator("[type=file]").set_input_files(file)
    return page.get_by_role("alert")


def doors_of(page):
    return page.evaluate("JSON.parse(localStorage['tablee.doors'])")


def test_a_room_is_saved_then_loaded_on_another_device_and_on_a_server(devices, host):
    devices.allow(NETWORK_DOWN)
    old, new = (devices.phone(base_url=f"{host.url}/") for _ in range(2))
    open_room_for_two(old)
    chip(old, "Zoé").click()
    expect(button(old, "Leave the room")).to_be_visible()  # since Max stays on this device
    old.keyboard.press("Escape")
    button(old, "Talk").click()
    old.get_by_text("Mute, and other options").click()
    button(old, "Turn talk off in the room and at its tables").click()
    expect(old.get_by_role("dialog")).to_contain_text("turned off by a host")
    old.keyboard.press("Escape")
    prompt = old.get_by_role("region", name="Save the room to a file")
    expect(prompt).to_have_count(0)
    button(old, "Play Huns").click()
    find.start_button(old).click()
    expect(old.locator("[data-die]").first).to_be_visible()
    resign(old)
    old.get_by_role("link", name="Back to the room").first.click()
    expect(old.get_by_role("row")).to_have_count(3)
    standings = old.get_by_role("row").all_text_contents()
    expect(prompt).to_contain_text("Whoever has the file controls the room")
    with old.expect_download() as download:
        prompt.get_by_role("button", name="Save the room to a file").click()
    expect(prompt).to_have_count(0)
    saved = json.loads(download.value.path().read_bytes())
    address, doors = old.url, doors_of(old)
    old.close()

    new.goto("?page=games")
    expect(load(new, saved)).to_contain_text("This device now hosts", timeout=PYTHON_MS)
    (door,) = saved["doors"]
    guests = door | {"key": door["key"] | {"d": "A" * 43}}
    for forged in ({"doors": [guests]}, {"doors": []}, {"key": "a" * 26, "doors": [guests | {"room": "a" * 26}]}):
        expect(load(new, saved | forged)).to_contain_text("lacks that room’s keys")
        expect(load(new, saved)).to_contain_text("already had everything")
    with new.expect_download() as download:
        button(new, "Save to a file").click()
    assert json.loads(download.value.path().read_bytes())["rooms"][0]["doors"] == [door]
    new.get_by_role("link", name="Go to the room").click()
    expect(new.get_by_role("row")).to_have_text(standings)
    expect(button(new, "Play Huns")).to_be_enabled()
    assert (new.url, doors_of(new)) == (address, doors)

    served = devices.phone()
    served.goto("")
    served.get_by_role("link", name="Open a room for the evening").click()
    with served.expect_request("**/rooms/import") as sent:
        expect(load(served, saved)).to_contain_text("It has a new link")
    assert sent.value.response().status == 201
    assert accessibility_faults(served) == []
    served.get_by_role("link", name="Go to the room").click()
    expect(served.get_by_role("row")).to_have_text(standings)
    expect(button(served, "Play Huns")).to_be_enabled()
    assert json.loads(saved["state"])["link"] not in served.url
    for page in (new, served):
        button(page, "Talk").click()
        expect(page.get_by_role("dialog")).to_contain_text("turned off by a host")


def test_a_guest_who_takes_the_room_over_keeps_their_seat_and_no_host_can_walk_out_on_it(network):
    network.allow(NETWORK_DOWN)
    place = network.place()
    host, guest = device(place), device(place)
    link = open_room(host)
    enter(guest, link, "Max")
    expect(chip(host, "Max")).to_be_visible()
    chip(host, "Zoé").click()
    expect(button(host, "Change the name or face")).to_be_visible()
    expect(button(host, "Leave the room")).to_have_count(0)
    host.keyboard.press("Escape")
    button(host, "Room and settings").click()
    with host.expect_download() as download:
        button(host.get_by_role("dialog"), "Save the room to a file").click()
    saved = json.loads(download.value.path().read_bytes())
    host.close()

    guest.goto(f"{link.partition('?')[0]}?page=games")
    expect(load(guest, saved)).to_contain_text("This device now hosts", timeout=PYTHON_MS)
    guest.get_by_role("link", name="Go to the room").click()
    expect(chip(guest, "Max")).to_contain_text("you")
