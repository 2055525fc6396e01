"""The site that needs no server, in Chromium."""

import gzip
import json
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tablee import huns, topthat
from tablee.site import _writer, write_site
from tests.support.browser import NETWORK_DOWN, accessibility_faults
from tests.support.huns_page import Player
from tests.support.race import keys_for
from tests.support.server import wait_until
from tests.support.shell import button, make_a_move, open_menu, resign, version_on
from tests.support.static_host import SETTLED, StaticHost

FIXTURES = Path(__file__).parents[1] / "fixtures"

# The day's deal, on a worker of its own. One device holds both seats, and picks each move by the table's version.
PLAY_THE_DEAL = """async (table) => {
  const runtime = JSON.parse(document.querySelector("[name=tablee-site]").content);
  const worker = new Worker(runtime["worker.js"].address, { type: "module" });
  const until = (hear) => new Promise((done) => (worker.onmessage = ({ data }) => hear(data, done)));
  const ask = async (path, body) => {
    const bytes = new TextEncoder().encode(JSON.stringify(body));
    worker.postMessage({ request: 0, method: body ? "POST" : "GET", path, body: bytes });
    return until(({ json }, done) => json && done(JSON.parse(json).answer));
  };
  worker.postMessage({ runtime, root: document.baseURI });
  const { id } = await ask("tables", table);
  const { token } = await ask(`tables/${id}/join`, { name: "Zoé" });
  await ask(`tables/${id}/join`, { name: "Léo", token });
  const send = (message) => worker.postMessage({ socket: 0, table: id, text: JSON.stringify(message) });
  send({ type: "hello", token, patches: false });
  send({ type: "start" });
  await until(({ text }, done) => {
    const { table, legal, version, view } = JSON.parse(text);
    const move = legal?.[version % legal.length];
    if (table?.result) done();
    else if (move) send({ type: "move", version, move, seat: view.question.seat });
  });
  return ask(`tables/${id}/record`);
}"""


@pytest.fixture
def host(tmp_path):
    with StaticHost(tmp_path) as running:
        yield running


def installed(devices, host, **options):
    devices.allow(NETWORK_DOWN)
    page = devices.phone(base_url=f"{host.url}/", **options)
    page.goto("")
    expect(page.locator(SETTLED)).to_have_attribute("data-state", "ready", timeout=120_000)
    return page


def start_huns(page):
    page.goto("?page=new/huns")
    button(page, "Start the game").click()
    return make_a_move(page)


def home(page):
    page.get_by_role("link", name="Tablée, home").click()


def test_everything_for_one_device_works_once_the_host_is_gone(devices, host, server, tmp_path):
    page = installed(devices, host)
    expect(page.get_by_text("needs a server")).to_be_visible()
    assert accessibility_faults(page) == []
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
    expect(page.get_by_label("Chances of winning").first).to_be_attached(timeout=120_000)
    for name, shown in [
        ("Tutorial", ".h-table"),
        ("Cards", ".hc-card"),
        ("Score pad", ".h-sheet"),
        ("Workshop", ".hc-card"),
    ]:
        page.goto("")
        page.get_by_role("link", name=name, exact=True).first.click()
        expect(page.locator(shown).first).to_be_visible()
    for name, shown in [("Timed run", ".solo-level"), ("Print", ".paper-answer"), ("Daily", ".solo-play")]:
        home(page)
        page.get_by_role("link", name=name, exact=True).last.click()
        expect(page.locator(shown).first).to_be_visible()
    page.keyboard.type(keys_for(str(topthat.solve(page.locator("[data-card]").get_attribute("data-card"))[0])) + "\n")
    expect(page.get_by_text("Well done!")).to_be_visible()

    home(page)
    page.evaluate("""localStorage["tablee.options.topthat"] = '{"target": 1, "deck": ["hat ~coin"]}'""")
    page.get_by_role("link", name="Play Top That!").click()
    button(page, "Start the game").click()
    expect(page.locator('[data-phase="building"] [data-card]')).to_be_visible()
    page.keyboard.type(keys_for("hat:up coin") + "\n")
    expect(page.locator(".tt-final h2")).to_have_text("You win!")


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
    expect(first.locator(".h-result")).to_have_count(0)
    worker.evaluate("() => { IDBObjectStore.prototype.add = self.add }")
    resign(first)
    expect(first.locator(".h-result")).to_be_visible()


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


def test_an_update_comes_whole_or_not_at_all_and_waits_for_the_game(devices, host, tmp_path, monkeypatch):
    page = installed(devices, host)
    version, game = start_huns(page), page.url
    pages = shutil.copytree(_writer._PAGES, tmp_path / "pages")
    index = pages / "index.html"
    index.write_text(index.read_text(encoding="utf-8").replace("<body>", '<body data-edition="2">'), encoding="utf-8")
    monkeypatch.setattr(_writer, "_PAGES", pages)
    old_index = (host.folder / "index.html").read_bytes()
    update = """async () => {
      const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
      return new Promise((done) => {
        installing.addEventListener("statechange", () => done(installing.state));
        setTimeout(done, 120_000);
      });
    }"""
    devices.allow("integrity", "Failed to fetch", "SRI")
    write_site(host.folder)
    new_index = (host.folder / "index.html").read_bytes()
    (host.folder / "index.html").write_bytes(old_index)
    assert page.evaluate(update) == "redundant"
    (host.folder / "index.html").write_bytes(new_index)
    assert page.evaluate(update) == "installed"
    home(page)
    page.reload()
    expect(page.get_by_text("A new version is waiting")).to_be_visible(timeout=120_000)
    expect(page.locator("[data-edition]")).to_have_count(0)

    host.stop()

    def is_updated():
        page.goto("about:blank")
        page.wait_for_timeout(500)
        page.goto(game)
        return page.locator("[data-edition]").count()

    wait_until(is_updated, what="the new version")
    assert version_on(page) >= version


def test_what_a_device_stored_with_an_earlier_version_opens(devices, host):
    sample = json.loads(gzip.decompress((FIXTURES / "site-storage-1.json.gz").read_bytes()))
    origin = host.url.removesuffix("/family/games")
    page = installed(devices, host, storage_state={"origins": [sample["storage"] | {"origin": origin}]})
    expect(page.get_by_text("Your games (3)")).to_be_visible()
    page.goto(sample["pages"]["finished"])
    expect(page.locator(".h-result")).to_be_visible()
    page.goto(sample["pages"]["race"])
    expect(page.locator(".tt-final h2")).to_have_text("You win!")
    page.goto(sample["pages"]["running"])
    assert version_on(page) == sample["pages"]["version"]
    assert make_a_move(page) > sample["pages"]["version"]


def test_a_seed_gives_the_same_record_as_on_the_server(devices, host, server):
    table = {"game": "huns", "seats": ["open", "open"], "options": {"daily": "2027-01-31"}}
    table_id = server.create(**table)
    token = server.post(f"/api/tables/{table_id}/join", {"name": "Zoé"}).json()["token"]
    server.post(f"/api/tables/{table_id}/join", {"name": "Léo", "token": token})
    device = server.connect(table_id, token)
    device.do("start")
    while legal := device.state["legal"]:
        version, seat = device.state["version"], device.state["view"]["question"]["seat"]
        device.do("move", version=version, move=legal[version % len(legal)], seat=seat)
    record = server.get(f"/api/tables/{table_id}/record").json()
    assert len(record["steps"]) > 100
    assert installed(devices, host).evaluate(PLAY_THE_DEAL, table) == record
