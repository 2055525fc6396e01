"""Undo at the Huns table."""

from playwright.sync_api import expect

from tests.support import find
from tests.support.huns_page import Player
from tests.support.huns_positions import asking, position, sit_at
from tests.support.race import centre


def log_lines(page):
    return find.log(page).locator("p").all_inner_texts()


def test_undo_restores_the_board_and_the_log_on_every_screen(devices, open_table):
    page, rival = devices.desktop(), devices.desktop()
    player = Player(page)
    open_table("huns", [(page, "Zoé"), (rival, "Max")])
    player.offers()
    undo = '[data-step="undo"]'
    expect(page.locator(undo)).to_have_count(0)
    board = [find.supply(each).or_(each.locator("section[data-seat]")).all_inner_texts() for each in (page, rival)]

    player.act("plunder red")
    expect(find.log(rival)).to_contain_text("plunders")
    expect(rival.locator(undo)).to_have_count(0)
    player.click(undo)
    for each, before in zip((page, rival), board, strict=True):
        expect(find.log(each).locator("p")).to_have_text(["Round 1", "\u2068Zoé\u2069 takes back a move."])
        expect(each.locator("[data-part=die-place]:not([role=img])")).to_have_count(5)
        assert find.supply(each).or_(each.locator("section[data-seat]")).all_inner_texts() == before
    expect(page.locator(undo)).to_have_count(0)

    player.act("plunder blue")
    expect(page.locator("[data-kind=turn]")).to_contain_text(["blue"])
    told = log_lines(page)
    assert not any("red" in line.split() or "takes back" in line for line in told)
    page.reload()
    expect(page.locator(undo)).to_be_visible()
    assert log_lines(page) == told


def test_a_turn_waits_for_undo_and_a_late_tap_there_lands_on_nothing(devices, open_table):
    page = devices.phone(as_shipped=True)
    page.clock.install()
    player = Player(page)
    open_table("huns", [(page, "Zoé"), (page, "Max")], {"hints": True})
    page.locator('[data-die="red"]').press("Enter")
    while (offers := player.offers())["actions"] != ["end"]:
        player.answered = offers["version"]
        page.locator(f'[data-action="{offers["actions"][-1]}"]').press("Enter")
    page.clock.run_for(5000)
    undo = centre(page.get_by_role("button", name="Undo"))
    assert "end" not in player.moves

    page.get_by_role("button", name="End turn").press("Enter")
    expect(find.sentence(page)).to_contain_text("Max")
    expect(page.get_by_role("button", name="Hint")).to_have_css("pointer-events", "auto")
    assert page.evaluate("({x, y}) => document.elementFromPoint(x, y).closest('button')", undo) is None


def test_a_turn_with_nothing_to_undo_ends_by_itself(devices, server):
    page = devices.desktop(as_shipped=True)
    player = Player(page)
    sit_at(server, page, position(2, lambda view: asking("die")(view) and view["dice"].get("yellow") == 1))
    player.act("draw yellow")
    expect(page.get_by_role("log")).to_contain_text("Zoé\u2069 plays")
    expect(page.locator("[data-die]").first).to_be_visible()
    assert player.moves == ["draw yellow", "end"]


def test_a_button_that_changes_while_it_is_held_does_nothing(devices, server):
    page = devices.desktop()
    player = Player(page)
    sit_at(server, page, position(2, asking("die")))
    page.locator('[data-die="red"]').click()
    page.locator('[data-action="plunder red"]').hover()
    page.mouse.down()
    page.locator('[data-die="blue"]').press("Enter")
    expect(page.locator('[data-action="plunder blue"]')).to_be_visible()
    page.mouse.up()
    page.locator('[data-action="draw blue"]').click()
    expect(page.get_by_role("log")).to_contain_text("Zoé\u2069 draws")
    assert player.moves == ["draw blue"]
