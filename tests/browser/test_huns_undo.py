"""Undo at the Huns table."""

from playwright.sync_api import expect

from tests.support.huns_page import Player


def log_lines(page):
    return page.locator(".h-log p").all_inner_texts()


def test_undo_restores_the_board_and_the_log_on_every_screen(devices, open_table):
    page, rival = devices.desktop(), devices.desktop()
    player = Player(page)
    open_table("huns", [(page, "Zoé"), (rival, "Max")])
    player.offers()
    undo = '[data-step="undo"]'
    expect(page.locator(undo)).to_have_count(0)
    board = [each.locator(".h-supply, .h-camp").all_inner_texts() for each in (page, rival)]

    player.act("plunder red")
    expect(rival.locator(".h-log")).to_contain_text("plunders")
    expect(rival.locator(undo)).to_have_count(0)
    player.click(undo)
    for each, before in zip((page, rival), board, strict=True):
        expect(each.locator(".h-log p")).to_have_text(["Round 1", "\u2068Zoé\u2069 takes back a move."])
        expect(each.locator(".h-die-place:not(.h-gone)")).to_have_count(5)
        assert each.locator(".h-supply, .h-camp").all_inner_texts() == before
    expect(page.locator(undo)).to_have_count(0)

    player.act("plunder blue")
    expect(page.locator(".h-log-turn")).to_contain_text(["blue"])
    told = log_lines(page)
    assert not any("red" in line.split() or "takes back" in line for line in told)
    page.reload()
    expect(page.locator(undo)).to_be_visible()
    assert log_lines(page) == told
