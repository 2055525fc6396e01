"""A designer on the site that needs no server."""

from playwright.sync_api import expect

from tablee import huns
from tablee.site import _writer
from tests.browser.test_huns_packs import choose
from tests.browser.test_site import expect_readiness, home, installed
from tests.support.packs import designed
from tests.support.pages import FOLLOW_A_LINK
from tests.support.peers import PYTHON_MS
from tests.support.shell import button, make_a_move

STORED = """async () => {
  const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
  return requests.flat().flatMap(({ url }) => url.match(/-(\\w+)\\.zip$/)?.[1] ?? []).sort();
}"""


def test_the_workshop_is_fetched_when_it_is_needed_then_works_offline_even_after_an_update(devices, host, monkeypatch):
    devices.allow("integrity", "Failed to fetch", "SRI")
    page = installed(devices, host)
    page.evaluate(FOLLOW_A_LINK, "?page=huns/workshop&pack=standard")
    with host.unreachable():
        page.get_by_role("link", name="Excel").click()
        expect(page.get_by_role("alert")).to_contain_text("needs a download first", timeout=PYTHON_MS)
    assert page.evaluate(STORED) == ["python_stdlib", "tablee"]

    with page.expect_download(timeout=PYTHON_MS) as download:
        page.get_by_role("link", name="Excel").click()
    assert huns.read_pack(download.value.path().read_bytes(), download.value.suggested_filename) == huns.standard_pack()
    choose(page, designed("xlsx", "First"), "mine.xlsx")
    expect(page.get_by_role("heading", name="First")).to_be_visible(timeout=PYTHON_MS)
    assert page.evaluate(STORED) == ["python_stdlib", "tablee", "workshop"]

    archives, first = _writer.python_archives(), page.url
    monkeypatch.setattr(
        _writer, "python_archives", lambda: archives | {"workshop.zip": archives["workshop.zip"] + b" "}
    )
    host.publish()
    home(page)
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(button(page, "Update now")).to_be_visible(timeout=PYTHON_MS)
    host.stop()
    with page.expect_navigation():
        button(page, "Update now").click()
    expect_readiness(page, "ready")
    assert page.evaluate(STORED) == ["python_stdlib", "tablee", "workshop"]
    page.evaluate(FOLLOW_A_LINK, first)
    expect(page.get_by_role("heading", name="First")).to_be_visible(timeout=PYTHON_MS)
    choose(page, designed("xlsx", "Second"), "mine.xlsx")
    expect(page.get_by_role("heading", name="Second")).to_be_visible(timeout=PYTHON_MS)
    page.locator("main button.primary").click()
    expect(page.locator("bdi", has_text="Second")).to_be_visible()
    button(page, "Start the game").click()
    make_a_move(page)
