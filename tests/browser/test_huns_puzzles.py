"""The puzzles of one turn, on a server and on the static site."""

import datetime

from playwright.sync_api import expect

from tablee.huns.puzzles import book
from tests.support.browser import accessibility_faults
from tests.support.shell import button


def play(page, moves):
    for version, move in enumerate(moves):
        expect(page.locator(f'[data-part=table][data-version="{version}"][data-playing=false]')).to_be_visible()
        verb, _, what = move.partition(" ")
        if verb in ("draw", "plunder"):
            page.locator(f"[data-die={what.split()[0]}]").press("Enter")
        page.locator(f'[data-action="{move}"]').first.press("Enter")


def test_the_daily_puzzle_is_solved_by_keyboard_and_leads_to_the_next(devices):
    page = devices.phone(timezone_id="UTC")
    page.clock.set_fixed_time(datetime.datetime(2027, 1, 1, 12, tzinfo=datetime.UTC))
    page.goto("huns/puzzles")
    expect(button(page, "Solve it")).to_be_visible()
    assert accessibility_faults(page) == []
    button(page, "Solve it").press("Enter")
    page.wait_for_url("**?n=*")
    play(page, book.entries()[int(page.url.rpartition("=")[2]) - 1].answer)
    expect(page.get_by_text("Solved!")).to_be_visible()
    expect(button(page, "Next puzzle")).to_be_focused()
    assert accessibility_faults(page) == []
    page.keyboard.press("Enter")
    expect(page.get_by_text("Score the most this turn.")).to_be_visible()
    button(page, "All puzzles").click()
    page.reload()
    expect(page.get_by_text("1 day in a row")).to_be_visible()
    expect(page.get_by_text("1 of 120 solved")).to_be_visible()


def test_a_daily_puzzle_that_is_solved_after_midnight_counts_for_its_own_day(devices):
    page = devices.phone(timezone_id="UTC")
    page.clock.set_fixed_time(datetime.datetime(2027, 1, 1, 23, 59, tzinfo=datetime.UTC))
    page.goto("huns/puzzles?n=daily")
    expect(page.get_by_text("Score the most this turn.")).to_be_visible()
    page.clock.set_fixed_time(datetime.datetime(2027, 1, 2, 0, 1, tzinfo=datetime.UTC))
    play(page, book.entries()[int(page.url.rpartition("=")[2]) - 1].answer)
    page.wait_for_function("() => localStorage['tablee.huns.puzzles']")
    assert page.evaluate("JSON.parse(localStorage['tablee.huns.puzzles']).days") == ["2027-01-01"]


def test_on_the_static_site_an_answer_is_shown_and_does_not_count(devices, host):
    page, answer = devices.phone(locale="fr"), book.entries()[0].answer
    page.goto(f"{host.url}/?page=huns/puzzles&n=1")
    button(page, "Solution").click(timeout=120_000)
    for number in range(1, len(answer) + 1):
        expect(page.get_by_text(f"Solution, {number} sur {len(answer)}")).to_be_visible()
        button(page, "Jouer ce coup").press("Enter")
    expect(page.get_by_text("Voilà la solution.")).to_be_visible()
    assert page.evaluate("JSON.parse(localStorage['tablee.huns.puzzles'])") == {"solved": [], "shown": [1], "days": []}
    button(page, "Réessayer").click()
    play(page, answer)
    expect(page.get_by_text("on ne peut pas faire mieux")).to_be_visible()
