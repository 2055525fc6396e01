"""What a device keeps, and the progress file that carries it."""

import gzip
import json

from playwright.sync_api import expect

from tests.browser.test_site import FIXTURES, with_three_games
from tests.support import find
from tests.support.shell import button, make_a_move, version_on


def sample_of(name):
    return gzip.decompress((FIXTURES / name).read_bytes())


def load_sample(page):
    page.get_by_role("link", name="Tablée, home").click()
    page.get_by_role("link", name="Your games").click()
    file = {"name": "tablee.json", "mimeType": "application/json", "buffer": sample_of("progress-2.json.gz")}
    page.locator("[type=file]").set_input_files(file)
    return find.progress(page).get_by_role("status")


def test_the_stored_decks_drafts_and_scores_of_a_release_open(devices, server):
    kept = json.loads(sample_of("local-storage-2.json.gz"))
    page = devices.phone(storage_state={"origins": [{"origin": server.url, "localStorage": kept}]})
    page.goto("topthat/deck")
    expect(page.get_by_role("img", name="hat visible and empty")).to_be_visible()
    page.goto("huns/editor")
    expect(page.get_by_text("My card").first).to_be_visible()
    page.goto("huns/daily")
    expect(page.get_by_text("Best score: 4 points")).to_be_visible()


def test_local_games_go_on_from_a_file_that_holds_no_token(devices, host):
    sample = json.loads(sample_of("site-storage-1.json.gz"))
    old, _ = with_three_games(devices, host)
    old.get_by_role("link", name="Your games (3)").click()
    with old.expect_download() as saved:
        button(old, "Save to a file").click()
    file = saved.value.path()
    secrets = [
        each["value"].strip('"')
        for each in sample["storage"]["localStorage"]
        if each["name"].startswith(("tablee.token", "tablee.secret"))
    ]
    assert secrets
    assert [each for each in secrets if each in file.read_text(encoding="utf-8")] == []

    def load(page):
        page.locator("[type=file]").set_input_files(file)
        return find.progress(page).get_by_role("status")

    new = devices.phone(base_url=f"{host.url}/")
    new.goto("?page=games")
    expect(load(new)).to_contain_text("3 games", timeout=120_000)
    new.get_by_role("link", name="Huns · Your turn").click()
    assert version_on(new) == sample["pages"]["version"]
    later = make_a_move(new)
    new.go_back()
    expect(load(new)).to_contain_text("already had everything")
    new.get_by_role("link", name="Top That! · You won").click()
    expect(new.get_by_role("heading", name="You win!")).to_be_visible()
    new.go_back()
    new.locator(f'a[href$="{sample["pages"]["running"]}"]').click()
    assert version_on(new) >= later

    expect(load_sample(new)).to_contain_text("1 deck, 3 games.")

    served = devices.phone()
    served.goto("games")
    expect(load(served)).to_contain_text("also holds 3 games played with no server")
