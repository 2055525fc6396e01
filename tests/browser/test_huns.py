"""The Huns table, played by clicking."""

import re

from playwright.sync_api import expect

from tests.support import find
from tests.support.browser import accessibility_faults
from tests.support.huns_page import Player
from tests.support.huns_positions import asking, position, sit_at
from tests.support.shell import YOUR_TURN


def only_end(offers):
    return offers["actions"] == ["end"]


def play_to_the_result(player):
    page = player.page
    while player.answer():
        pass

    summary = player.table["result"]
    result = page.get_by_role("dialog")
    for seat, score in enumerate(summary["scores"]):
        expect(result.locator(f'[data-total="{seat}"]')).to_have_text(str(score))
    expect(find.part(result, "podium").locator('[data-winner="true"]')).to_have_count(len(summary["winners"]))
    assert accessibility_faults(page) == []
    expect(find.huns_figures(page).locator("tbody tr")).to_have_count(7)
    expect(result.locator('thead [data-winner="true"]')).to_have_count(len(summary["winners"]))
    expect(result.get_by_role("button", name=re.compile("Rematch|Revanche"))).to_be_visible()
    assert accessibility_faults(page) == []


def test_a_whole_game_by_clicking(devices, open_table):
    player = Player(devices.phone(locale="fr"))
    open_table("huns", [(player.page, "Zoé"), *["bot:normal"] * 3])
    play_to_the_result(player)


def test_the_last_rounds_of_a_duel_by_clicking_on_a_desktop(desktop, server):
    player = Player(desktop)
    sit_at(server, desktop, position(2, lambda view: asking("die")(view) and min(view["reserve"].values()) < 3))
    play_to_the_result(player)


def test_drawn_cards_wait_for_the_others_to_look_away_on_a_shared_screen(devices, open_table):
    page = devices.phone()
    player = Player(page)
    open_table("huns", [(page, "Zoé"), (page, "Max")])
    player.act(f"draw {player.high_die()}")

    assert player.offers()["covered"]
    expect(find.sentence(page)).to_contain_text("may see these cards. Everyone else, look away.")
    expect(page.locator("[data-part=card], [data-action]")).to_have_count(0)
    player.click('[data-step="hand-over"]')
    expect(page.locator('[data-action^="keep"]')).to_have_count(len(player.legal))
    assert accessibility_faults(page) == []

    page.reload()
    expect(page.locator('[data-step="hand-over"]')).to_be_visible()
    expect(find.part(page, "card")).to_have_count(0)


def test_an_opponent_sees_whose_decision_it_is_and_no_drawn_card(devices, open_table):
    drawer, watcher = devices.phone(), devices.desktop()
    player = Player(drawer)
    table = open_table("huns", [(drawer, "<b>Léa</b>"), (drawer, "<b>Léo</b>")])
    watcher.goto(f"t/{table}")
    player.act(f"draw {player.high_die()}")

    expect(find.sentence(watcher)).to_contain_text("</b>\u2069 to choose the card to play.")
    expect(watcher.locator("[data-part=card], [data-action], [data-die]")).to_have_count(0)
    assert accessibility_faults(watcher) == []


def test_a_bot_s_turn_is_told_step_by_step_until_a_tap_skips_it(devices, open_table):
    page = devices.desktop(reduced_motion="no-preference")
    page.clock.install()
    player = Player(page)
    open_table("huns", [(page, "Zoé"), "bot:normal"])
    offers = player.plunder_until(only_end)
    dice = page.locator("[data-part=die-place]:not([role=img])").count()

    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 2)
    player.act("end")
    page.wait_for_function(
        "v => document.querySelector('[data-part=table]').dataset.version > v + 1", arg=offers["version"]
    )
    expect(page).to_have_title(YOUR_TURN)
    expect(find.sentence(page)).to_contain_text(re.compile("Bip. (draws|plunders)"))
    expect(page.locator("[data-part=die-place]:not([role=img])")).to_have_count(dice - 1)
    expect(page.locator("[data-die], [data-action]")).to_have_count(0)

    find.supply(page).click()
    expect(page.locator('[data-part=table][data-playing="false"]')).to_be_visible()


def test_a_whole_game_by_keyboard_alone(devices, server):
    page = devices.desktop()
    player = Player(page)
    sit_at(server, page, position(2, asking("die")))
    while not page.locator("[data-die]:focus").count():
        page.keyboard.press("Tab")
    while not (offers := player.offers()).get("over"):
        if offers["dice"]:
            expect(page.locator("[data-die]:focus")).to_have_count(1)
            page.keyboard.press("Enter")
        expect(page.locator("[data-action]:focus")).to_have_count(1)
        page.keyboard.press("Enter")
        player.answered = offers["version"]
    expect(page.get_by_role("log")).to_contain_text("The game is over")
