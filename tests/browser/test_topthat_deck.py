"""A deck of one's own, and stars that mean empty."""

from playwright.sync_api import expect

from tablee import topthat
from tests.support import find
from tests.support.browser import A4, accessibility_faults, printed
from tests.support.race import keys_for
from tests.support.shell import button

CARD, IN_THE_HAT, IN_THE_CUP = "hat* cup ~rabbit", "cup:down hat:up rabbit", "hat:down cup:up rabbit"


def tap(page, *pieces):
    for piece in pieces:
        page.locator(f'[data-card] button[data-piece="{piece}"]').click()


def test_a_deck_is_made_by_tapping_then_shared_printed_and_raced(devices, phone):
    phone.goto("topthat/deck")
    phone.get_by_label("Stars mean").select_option("empty")
    verdict = phone.locator("section:has([data-repeats])").get_by_role("status")
    tap(phone, "hat", "hat", "hat", "rabbit", "rabbit")
    expect(verdict).to_have_text("No stack is right for this card.")
    tap(phone, "cup")
    expect(verdict).to_contain_text(f"Difficulty {topthat.difficulty(CARD, 'empty')} of 5")
    button(phone, "Add to the deck").click()
    phone.reload()
    expect(phone.get_by_role("heading", name="The deck: 1 card")).to_be_visible()
    link = phone.get_by_label("The deck’s link").input_value()
    assert accessibility_faults(phone) == []

    friend = devices.desktop()
    friend.goto(link[link.index("topthat/") :])
    friend.get_by_role("link", name="Print it").click()
    expect(friend.locator("[role=img][data-card]")).to_have_attribute("data-card", CARD)
    assert topthat.judge(CARD, friend.locator("[data-answer]").get_attribute("data-answer"), "empty")
    assert printed(friend) == [A4] * 2
    friend.go_back()
    expect(friend.get_by_text("Difficulty").first).to_be_visible()
    button(friend, "Race with it").click()
    find.start_button(friend).click()
    expect(friend.get_by_role("img", name="hat visible and empty")).to_be_visible()
    friend.keyboard.type(keys_for(IN_THE_HAT) + "\n")
    expect(friend.locator('[data-fault="should_be_empty"]').first).to_be_visible()
    button(friend, "Rules").click()
    expect(friend.get_by_text("With stars: empty.")).to_be_visible()

    friend.goto("new/topthat")
    friend.locator('[name="difficulty"]').select_option("1-5")
    expect(friend.locator('[name="ending"]')).to_have_value("standard")
    expect(friend.get_by_label("Stars mean")).to_have_value("full")


def test_a_shared_deck_is_kept_beside_one_s_own_with_what_its_stars_mean(phone):
    phone.goto("topthat/deck")
    tap(phone, "hat", "cup")
    button(phone, "Add to the deck").click()
    phone.goto(f"topthat/deck?cards={CARD.replace(' ', '-')}&stars=empty")
    button(phone, "Keep this deck").click()
    phone.goto("topthat/deck")
    expect(phone.get_by_role("img", name="hat visible and empty")).to_be_visible()
    button(phone, "Delete").click()
    button(phone.get_by_role("dialog"), "Delete").click()
    expect(phone.get_by_label("Your decks").get_by_role("option")).to_have_text(["Deck 1: 1 card", "A new deck"])
    expect(phone.get_by_label("Stars mean")).to_have_value("full")


def test_stars_mean_one_thing_for_tables_the_rules_and_paper(phone):
    phone.goto("new/topthat")
    phone.get_by_label("Stars mean").select_option("empty")
    phone.goto("topthat/rules")
    expect(phone.get_by_text("With stars: empty.")).to_be_visible()
    phone.goto("topthat/print")
    expect(phone.get_by_text("Stars: with nothing inside.")).to_have_count(3)
    phone.get_by_label("Stars mean").select_option("full")
    phone.goto("new/topthat")
    expect(phone.get_by_label("Stars mean")).to_have_value("full")


def test_a_deck_is_offered_in_a_room_and_no_longer_once_it_is_deleted(phone):
    phone.goto(f"topthat/deck?cards={CARD.replace(' ', '-')}&stars=empty")
    button(phone, "Race with it").click()
    expect(phone.get_by_label("Which cards").locator(":checked")).to_have_text("Your deck 1: 1 card")

    phone.goto("new/room")
    phone.get_by_label("Your name").fill("Zoé")
    button(phone, "Open the room").click()
    button(phone, "Play Top That!").click()
    phone.get_by_role("dialog").locator("summary", has_text="Options").click()
    phone.get_by_label("Which cards").select_option("Your deck 1: 1 card")
    find.start_button(phone).click()
    expect(phone.get_by_role("img", name="hat visible and empty")).to_be_visible()

    phone.goto("topthat/deck")
    button(phone, "Delete").click()
    button(phone.get_by_role("dialog"), "Delete").click()
    phone.goto("new/topthat")
    expect(phone.get_by_label("Which cards").locator(":checked")).to_have_text("All of them")
    expect(phone.get_by_label("Which cards")).not_to_contain_text("deck")
    expect(phone.get_by_label("Stars mean")).to_have_value("full")


def test_work_that_the_storage_refuses_is_said_to_be_unsaved_and_can_go_to_a_file(phone):
    phone.goto("topthat/deck")
    tap(phone, "hat", "cup")
    phone.evaluate("() => { Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') } }")
    button(phone, "Add to the deck").click()
    with phone.expect_download() as saved:
        button(phone.get_by_role("dialog", name="This could not be saved"), "Save to a file").click()
    assert "hat cup" in saved.value.path().read_text()


def test_each_meaning_has_its_own_path_and_its_own_marks(desktop, server):
    chapters = server.get("/api/topthat/puzzles?stars=empty").json()["chapters"]
    number = [puzzle["card"] for chapter in chapters for puzzle in chapter["puzzles"]].index(CARD) + 1
    desktop.goto(f"topthat/puzzles?n={number}&stars=empty")
    expect(desktop.get_by_role("img", name="hat visible and empty")).to_be_visible()
    desktop.keyboard.type(keys_for(IN_THE_CUP) + "\n")
    expect(desktop.get_by_text("Well done!")).to_be_visible()
    desktop.goto("topthat/puzzles")
    expect(desktop.get_by_text("0 of 302 solved")).to_be_visible()
    desktop.get_by_label("Stars mean").select_option("empty")
    expect(desktop.get_by_text("1 of 191 solved")).to_be_visible()

    twentieth = [
        each["card"] for chapter in server.get("/api/topthat/puzzles").json()["chapters"] for each in chapter["puzzles"]
    ][19]
    desktop.goto("topthat/puzzles?n=20")
    expect(desktop.locator("[data-card]")).to_have_attribute("data-card", twentieth)
