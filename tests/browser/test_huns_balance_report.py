"""The balance report, opened from a file as a designer opens it."""

from playwright.sync_api import expect

from tablee.lab import Study, html_report, measure_balance, on_processes
from tests.support.browser import accessibility_faults


def test_the_report_loads_nothing_and_is_accessible_on_a_phone(phone, tmp_path):
    study = Study(games=20, bot="random")
    file = tmp_path / "report.html"
    file.write_text(html_report(measure_balance(study, on_processes(1)), study.pack, "fr"), encoding="utf-8")
    requests = []
    phone.on("request", lambda request: requests.append(request.url))
    phone.goto(file.as_uri())

    expect(phone.get_by_role("heading", level=2).first).to_have_text("Verdicts")
    expect(phone.locator("#cards tbody tr")).to_have_count(len(study.pack.cards(study.players)))
    expect(phone.locator("script")).to_have_count(0)
    assert phone.evaluate("document.documentElement.scrollWidth") == phone.viewport_size["width"]
    assert accessibility_faults(phone) == []
    assert requests == [file.as_uri()]
