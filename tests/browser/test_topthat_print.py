"""Top That! on paper, as Chromium prints it."""

import pytest
from playwright.sync_api import expect

from tablee import topthat
from tests.support import find
from tests.support.browser import A4, LETTER, accessibility_faults, printed


def cards_with_right_answers(page):
    cards = page.locator("[role=img][data-card]").evaluate_all("all => all.map(each => each.dataset.card)")
    answers = page.locator("[data-answer]").evaluate_all("all => all.map(each => each.dataset.answer)")
    assert all(topthat.judge(card, answer).ok for card, answer in zip(cards, answers, strict=True))
    assert page.locator("[data-solves]").evaluate_all("all => all.map(each => each.dataset.solves)") == cards
    return cards


@pytest.mark.parametrize(("locale", "paper"), [("fr-FR", A4), ("en-US", LETTER)])
def test_the_deck_prints_at_its_true_size_on_the_paper_of_the_region(devices, locale, paper):
    page = devices.desktop(locale=locale, color_scheme="dark")
    page.goto("topthat/print")
    expect(page.locator("[role=img][data-card]")).to_have_count(55)
    assert cards_with_right_answers(page) == list(map(str, topthat.standard_deck()))
    assert printed(page) == [paper] * 10
    page.emulate_media(media="print")
    cuts = find.part(page, "marks").first.bounding_box()
    assert [round(cuts[side] * 25.4 / 96) for side in ("width", "height")] == [3 * 60, 3 * 84]


def test_a_sheet_has_cards_of_one_difficulty_with_room_to_answer_and_none_comes_twice(phone):
    phone.goto("topthat/print")
    phone.get_by_role("combobox", name="Cards").select_option("5")
    expect(phone.get_by_text("draw your stack in the box")).to_be_visible()
    hardest = [str(card) for card in topthat.solvable_cards() if topthat.difficulty(card) == 5]
    seen, sheets = [], -(-len(hardest) // 8)
    for sheet in range(1, sheets + 1):
        other_cards = phone.get_by_role("button", name=f"Other cards ({sheet}/{sheets})")
        expect(other_cards).to_be_visible()
        seen += cards_with_right_answers(phone)
        other_cards.tap()
    assert sorted(seen) == sorted(hardest)
    assert accessibility_faults(phone) == []
    assert printed(phone) == [A4] * 2
    phone.get_by_role("combobox", name="Paper").select_option("letter")
    phone.get_by_label("With answers").uncheck()
    assert printed(phone) == [LETTER]
