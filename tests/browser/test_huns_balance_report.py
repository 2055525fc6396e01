"""The balance report, opened from a file as a designer opens it."""

from playwright.sync_api import expect

from tablee.lab import Study, html_report, measure_balance, on_processes
from tests.support.browser import Devices, accessibility_faults


def test_the_report_loads_nothing_and_is_accessible_on_a_phone(browser, tmp_path):
    study = Study(games=20, bot="random")
    file = tmp_path / "report.html"
    file.write_text(html_report(measure_balance(study, on_processes(1)), study.pack, "fr"), encoding="utf-8")
    devices = Devices(browser, None)
    page = devices.phone()
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(file.as_uri())

    expect(page.get_by_role("heading", level=2).first).to_have_text("Verdicts")
    expect(page.locator("#cards tbody tr")).to_have_count(len(study.pack.cards(study.players)))
    expect(page.locator("script")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]
    assert accessibility_faults(page) == []
    assert requests == [file.as_uri()]
    assert devices.close() == []
