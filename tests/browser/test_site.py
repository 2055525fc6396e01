"""The site that needs no server, in Chromium."""

import gzip
import json
import re
import shutil
from pathlib import Path

from playwright.sync_api import expect

from tablee import huns, topthat
from tablee.site import _writer
from tests.support import find
from tests.support.browser import NETWORK_DOWN, accessibility_faults
from tests.support.huns_page import SHORT_GAME, Player
from tests.support.pages import FOLLOW_A_LINK, every_path, expect_loaded
from tests.support.peers import PYTHON_MS
from tests.support.race import keys_for
from tests.support.shell import button, expect_unfit, make_a_move, open_menu, resign, version_on
from tests.support.static_host import SETTLED, through_git
from tests.support.worker_home import WorkerHome

FIXTURES = Path(__file__).parents[1] / "fixtures"

EMPTY_THE_CACHE = "async () => Promise.all((await caches.keys()).map((name) => caches.delete(name)))"
KEEP_FETCHING = """() => void (async () => {
  while (!self.isDone) {
    await (await fetch("favicon.svg")).text();
    await new Promise((done) => setTimeout(done, 8 * Math.random()));
  }
})()"""


def installed(devices, host, **options):
    devices.allow(NETWORK_DOWN)
    page = devices.phone(base_url=f"{host.url}/", **options)
    page.goto("")
    expect_readiness(page, "ready")
    return page


def expect_readiness(page, state):
    expect(page.locator(SETTLED)).to_have_attribute("data-state", state, timeout=PYTHON_MS)


def with_three_games(devices, host):
    """A device as the first release left it, and its games' addresses."""
    sample = json.loads(gzip.decompress((FIXTURES / "site-storage-1.json.gz").read_bytes()))
    origin = host.url.removesuffix("/family/games")
    page = installed(devices, host, storage_state={"origins": [sample["storage"] | {"origin": origin}]})
    return page, sample["pages"]


def publish_a_second_edition(host, monkeypatch):
    pages = shutil.copytree(_writer._PAGES, host.folder.parent / "pages")
    index = pages / "index.html"
    index.write_text(index.read_text(encoding="utf-8").replace("<body>", '<body data-edition="2">'), encoding="utf-8")
    monkeypatch.setattr(_writer, "_PAGES", pages)
    host.publish()


def start_huns(page):
    page.get_by_role("link", name="Play Huns").click()
    expect_loaded(page, PYTHON_MS)
    button(page, "Start the game").click()
    return make_a_move(page)


def home(page):
    page.get_by_role("link", name="Tablée, home").click()


def test_everything_for_one_device_works_once_the_host_is_gone(devices, host, server, tmp_path):
    page = installed(devices, host)
    expect(page.get_by_role("link", name="Open a room for the evening")).to_be_visible()
    assert accessibility_faults(page) == []
    page.evaluate("(kept) => Object.assign(localStorage, kept)", SHORT_GAME)
    host.stop()
    page.reload()

    page.get_by_role("link", name="Play Huns").click()
    expect(page.get_by_role("option", name="Bot, hard (light)")).to_have_count(1)
    button(page, "Start the game").click()
    page.get_by_role("button", name="Hint").click()
    expect(page.locator("[data-hinted]").first).to_be_visible()
    player = Player(page)
    while not (offers := player.offers()).get("over"):
        if not offers["actions"]:
            page.locator("[data-die]").first.press("Enter")
        choices = page.locator("[data-action]")
        expect(choices.first).to_be_visible()
        choices.nth(player.random.randrange(choices.count())).press("Enter")
        player.answered = offers["version"]
    page.keyboard.press("Escape")
    with page.expect_download() as download:
        open_menu(page).get_by_role("link", name="record").click()
    record = download.value.path().read_bytes()
    assert huns.replay(json.loads(record)).is_over
    assert server.http.post(f"{server.url}/api/huns/recordings", content=record).status_code == 200
    page.keyboard.press("Escape")

    home(page)
    page.get_by_role("navigation", name="More for Huns").get_by_role("link", name="Replay").click()
    page.locator("[type=file]").set_input_files(FIXTURES / "huns-record.json")
    expect(page.get_by_label("Chances of winning").first).to_be_attached(timeout=PYTHON_MS)
    for name, shown in [
        ("Tutorial", "[data-part=table]"),
        ("Cards", "[data-part=card]"),
        ("Score pad", "fieldset:has(input)"),
        ("Workshop", 'a[href$="pack=standard"]'),
    ]:
        page.evaluate(FOLLOW_A_LINK, ".")
        page.get_by_role("link", name=name, exact=True).first.click()
        expect(page.locator(shown).first).to_be_visible()
    for name, shown in [("Timed run", "main button"), ("Print", "[data-answer]"), ("Daily", "[data-stack]")]:
        home(page)
        page.get_by_role("link", name=name, exact=True).last.click()
        expect(page.locator(shown).first).to_be_visible()
    page.keyboard.type(keys_for(str(topthat.solve(page.locator("[data-card]").get_attribute("data-card"))[0])) + "\n")
    expect(page.get_by_text("Well done!")).to_be_visible()

    home(page)
    page.evaluate("""localStorage["tablee.topthat.deck@2"] = '[{"stars": "full", "cards": ["hat ~coin"]}]'""")
    page.get_by_role("link", name="Play Top That!").click()
    page.get_by_label("Which cards").select_option("Your deck 1: 1 card")
    button(page, "Start the game").click()
    expect(page.locator('[data-phase="building"] [data-card]')).to_be_visible()
    page.keyboard.type(keys_for("hat:up coin") + "\n")
    expect(find.winner(page)).to_have_text("You win!")


def test_a_game_outlives_its_tab_has_one_writer_and_says_when_it_cannot_be_stored(devices, host):
    first = installed(devices, host)
    version = start_huns(first)
    second = first.context.new_page()
    second.goto(first.url)
    expect(first.get_by_role("alert")).to_contain_text("open in another tab")
    assert version_on(second) >= version
    version = make_a_move(second)
    second.close()
    button(first, "Try again").click()
    assert version_on(first) >= version

    worker = first.workers[-1]
    worker.evaluate("""() => {
      self.add = IDBObjectStore.prototype.add;
      IDBObjectStore.prototype.add = () => { throw new DOMException("", "QuotaExceededError") };
    }""")
    devices.allow("QuotaExceededError")
    resign(first)
    expect(first.get_by_role("alert")).to_contain_text("this device is full")
    expect(find.huns_result(first)).to_have_count(0)
    worker.evaluate("() => { IDBObjectStore.prototype.add = self.add }")
    resign(first)
    expect(find.huns_result(first)).to_be_visible()


def test_a_read_that_fails_stops_neither_python_nor_the_game(devices, host):
    page = installed(devices, host)
    start_huns(page)
    page.workers[-1].evaluate("""() => {
      const { get } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.get = function (key) {
        const request = get.call(this, key);
        if (self.failures-- > 0) this.transaction.abort();
        return request;
      };
    }""")
    devices.allow("AbortError")
    home(page)
    page.get_by_role("link", name="Your games").click()
    page.workers[-1].evaluate("self.failures = 1e9")
    expect(page.get_by_role("alert")).to_contain_text("could not read or save")
    page.workers[-1].evaluate("self.failures = 1")
    page.get_by_role("link", name="Huns ·").click()
    make_a_move(page)


def test_an_update_comes_whole_or_not_at_all_and_waits_to_be_asked_for(devices, host, monkeypatch):
    page = installed(devices, host)
    version, game = start_huns(page), page.url
    old_index = (host.folder / "index.html").read_bytes()
    update = """async () => {
      const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
      return new Promise((done) => {
        installing.addEventListener("statechange", () => done(installing.state));
        setTimeout(done, 120_000);
      });
    }"""
    devices.allow("integrity", "Failed to fetch", "SRI")
    publish_a_second_edition(host, monkeypatch)
    new_index = (host.folder / "index.html").read_bytes()
    (host.folder / "index.html").write_bytes(old_index)
    assert page.evaluate(update) == "redundant"
    (host.folder / "index.html").write_bytes(new_index)
    assert page.evaluate(update) == "installed"
    home(page)
    page.reload()
    expect(page.get_by_text("A new version is waiting")).to_be_visible(timeout=PYTHON_MS)
    expect(page.locator("[data-edition]")).to_have_count(0)

    host.stop()
    other = page.context.new_page()
    other.goto(game)
    expect_loaded(other, PYTHON_MS)
    assert version_on(other) >= version
    other.evaluate(KEEP_FETCHING)
    button(page, "Update now").click()
    page.wait_for_timeout(1500)
    other.evaluate("self.isDone = true")
    expect(page.locator("[data-edition]")).to_have_count(1)
    expect_readiness(page, "ready")
    expect(button(page, "Update now")).to_have_count(0)
    make_a_move(other)
    expect(other.locator("[data-edition]")).to_have_count(0)
    home(other)
    button(other, "Update now").click()
    expect(other.locator("[data-edition]")).to_have_count(1)


def test_an_emptied_cache_is_noticed_and_filled_again(devices, host, monkeypatch):
    devices.allow("integrity", "Failed to fetch", "SRI")
    page = installed(devices, host)
    with host.unreachable():
        page.evaluate(EMPTY_THE_CACHE)
        expect(page.get_by_text("Not ready to play offline")).to_be_visible()
    expect_readiness(page, "ready")
    with host.unreachable():
        page.reload()
        expect_readiness(page, "ready")

    page.goto("favicon.svg")
    publish_a_second_edition(host, monkeypatch)
    # In this order, nothing is left from which the first edition could be stored again.
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.evaluate(EMPTY_THE_CACHE)
    page.goto("")
    expect_readiness(page, "ready")
    host.stop()
    page.reload()
    expect(page.locator("[data-edition]")).to_have_count(1)
    expect_readiness(page, "ready")


def test_a_host_may_change_line_ends_and_is_blamed_for_any_other_change(devices, host):
    devices.allow("integrity", "Failed to fetch", "SRI")
    through_git(host.folder, autocrlf="true")
    credits = host.folder / "credits.txt"
    written = credits.read_bytes()
    credits.write_bytes(written + b"Hosted by us")
    page = devices.phone()
    page.goto(f"{host.url}/")
    expect(page.get_by_text("host has changed or lost some of its files")).to_be_visible(timeout=PYTHON_MS)
    credits.write_bytes(written)
    page.evaluate("dispatchEvent(new Event('online'))")
    expect_readiness(page, "ready")


def test_every_page_survives_a_reload_and_back_leaves_it(devices, host):
    page, games = with_three_games(devices, host)
    finished, race = (re.search(r"t/([\w-]+)", games[name])[1] for name in ("finished", "race"))
    of_games = [f"t/{finished}", f"huns/replay&table={finished}&step=5", f"topthat/replay&table={race}"]
    titles = {}
    for path in [*(path.replace("*", finished) for path in every_path() if path), *of_games]:
        page.evaluate(FOLLOW_A_LINK, f"?page={path}")
        expect_loaded(page)
        if path == f"t/{finished}":
            expect(find.huns_result(page)).to_be_visible()
        if "replay" in path:
            page.wait_for_timeout(400)  # it writes its address late
        titles[path] = page.title()
        assert (page.url, "No such page" in titles[path]) == (f"{host.url}/?page={path}", False)
        if page.get_by_role("dialog").count():
            page.go_back()
            expect(page.get_by_role("dialog")).to_have_count(0)
        page.go_back()
        expect(page.get_by_role("heading", name="Pull up a chair"), path).to_be_visible()

    # Each load starts Python again, so the pages whose titles do not need it are loaded in a tab where it never does.
    idle = page.context.new_page()
    idle.add_init_script("Worker.prototype.postMessage = () => {}")
    for path, title in titles.items():
        tab = page if path in of_games or path.startswith("r/") else idle
        assert tab.goto(f"?page={path}").ok
        if tab is page:
            expect_loaded(page, PYTHON_MS)
        if path in of_games:
            expect(page.get_by_role("alert")).to_have_count(0)
        expect(tab).to_have_title(title)


def test_an_iphone_s_games_follow_it_into_the_installed_app(devices, host):
    safari, app = devices.phone(base_url=f"{host.url}/"), devices.phone()
    safari.add_init_script("navigator.standalone = false")
    app.add_init_script("navigator.standalone = true")
    safari.goto("")
    version, game = start_huns(safari), safari.url
    home(safari)
    expect(safari.get_by_text("the app starts empty")).to_be_visible()
    with safari.expect_download() as download:
        button(safari, "Save my games to a file").click()

    app.goto(game)
    expect_loaded(app, PYTHON_MS)
    expect(app.get_by_role("heading", level=1)).to_have_text("This game is not on this device")
    expect(button(app, "Load a file")).to_be_visible()
    home(app)
    expect(app.get_by_role("heading", name="Did you play in the browser before?")).to_be_visible()
    assert accessibility_faults(app) == []
    app.locator("[type=file]").set_input_files(download.value.path())
    expect(app.get_by_text("Added: 1 game")).to_be_visible()
    button(app, "Hide this").click()
    expect(button(app, "Load a file")).to_have_count(0)
    app.get_by_role("link", name="Huns ·").click()
    assert make_a_move(app) > version


def test_a_browser_that_cannot_run_python_is_told_so(devices, host):
    devices.allow("CompileError")
    page = devices.phone()
    page.add_init_script("delete window.WebAssembly")
    page.goto(f"{host.url}/")
    expect_unfit(page)
    next(host.folder.glob("assets/*.wasm")).write_bytes(b"\0asm\2\0\0\0")  # a version that it does not know
    page = devices.phone()
    page.goto(f"{host.url}/")
    expect_unfit(page)


def test_what_a_device_stored_with_an_earlier_version_opens(devices, host):
    page, games = with_three_games(devices, host)
    expect(page.get_by_text("Your games (3)")).to_be_visible()
    page.evaluate(FOLLOW_A_LINK, games["finished"])
    expect(find.huns_result(page)).to_be_visible()
    page.evaluate(FOLLOW_A_LINK, games["race"])
    expect(find.winner(page)).to_have_text("You win!")
    page.evaluate(FOLLOW_A_LINK, games["running"])
    assert version_on(page) == games["version"]
    assert make_a_move(page) > games["version"]


def test_a_seed_gives_the_same_record_as_on_the_server(devices, host, server):
    def play_the_deal(home):
        table = home.create("huns", ["open", "open"], {"daily": "2027-01-31"})
        device = home.connect(table, home.join(table, "Léo", home.join(table, "Zoé")["token"])["token"])
        device.do("start")
        while legal := device.state["legal"]:
            seat = device.view["question"]["seat"]
            device.do("move", version=device.version, move=legal[device.version % len(legal)], seat=seat)
        return home.record(table)

    record = play_the_deal(server)
    assert len(record["steps"]) > 100
    assert play_the_deal(WorkerHome(devices.phone(base_url=f"{host.url}/"))) == record
