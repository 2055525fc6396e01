"""A room on the static site, for the people around one device."""

import json

from playwright.sync_api import expect

from tests.browser.test_site_progress import sample_of
from tests.support import find
from tests.support.browser import NETWORK_DOWN
from tests.support.peers import PYTHON_MS, open_room_for_two
from tests.support.shell import button, resign
from tests.support.static_host import StaticHost


def test_a_room_keeps_its_standings_and_moves_in_the_progress_file(devices, tmp_path):
    devices.allow(NETWORK_DOWN)
    with StaticHost(tmp_path) as host:
        old, new = (devices.phone(base_url=f"{host.url}/") for _ in range(2))
        open_room_for_two(old)
        button(old, "Play Huns").click()
        find.start_button(old).click()
        expect(old.locator("[data-die]").first).to_be_visible()
        resign(old)
        old.get_by_role("link", name="Back to the room").first.click()
        expect(old.get_by_role("row")).to_have_count(3)
        standings = old.get_by_role("row").all_text_contents()
        old.get_by_text("How it counts, and exports").click()
        with old.expect_download() as exported:
            old.get_by_role("link", name="Standings (CSV)").click()
        assert '"huns","all time","Zoé",1,' in exported.value.path().read_text(encoding="utf-8")

        old.get_by_role("link", name="Tablée, home").click()
        old.get_by_role("link", name="Your games").click()
        with old.expect_download() as saved:
            button(old, "Save to a file").click()
        new.goto("?page=games")
        for said in ("Added: 1 room, 1 game.", "already had everything"):
            new.locator("[type=file]").set_input_files(saved.value.path())
            expect(find.progress(new).get_by_role("status")).to_contain_text(said, timeout=PYTHON_MS)
        new.get_by_role("link", name="Tablée, home").click()
        new.get_by_role("link", name="Our room").click()
        expect(new.get_by_role("row")).to_have_text(standings)
        expect(button(new, "Play Huns")).to_be_enabled()


def test_a_stored_room_and_its_progress_file_open(devices, host):
    devices.allow(NETWORK_DOWN)
    storage = json.loads(sample_of("site-storage-2.json.gz"))["storage"] | {
        "origin": host.url.removesuffix("/family/games")
    }
    page = devices.phone(base_url=f"{host.url}/", storage_state={"origins": [storage]})
    page.goto("?page=games")
    file = {"name": "tablee.json", "mimeType": "application/json", "buffer": sample_of("progress-2-rooms.json.gz")}
    page.locator("[type=file]").set_input_files(file)
    expect(find.progress(page).get_by_role("status")).to_contain_text("already had everything", timeout=PYTHON_MS)
    page.get_by_role("link", name="Tablée, home").click()
    page.get_by_role("link", name="Our room").click()
    expect(page.get_by_role("row")).to_have_count(3)
    expect(button(page, "Play Huns")).to_be_enabled()


def test_a_stored_rooms_talk_opens(devices, host):
    devices.allow(NETWORK_DOWN)
    storage = json.loads(sample_of("site-storage-3.json.gz"))["storage"]
    origins = [storage | {"origin": host.url.removesuffix("/family/games")}]
    page = devices.phone(base_url=f"{host.url}/", storage_state={"origins": origins})
    page.goto("")
    page.get_by_role("link", name="Our room").click()
    button(page, "Talk").click(timeout=PYTHON_MS)
    expect(page.get_by_role("log")).to_contain_text("À jeudi !")
