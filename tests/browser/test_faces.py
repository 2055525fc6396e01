"""A person has a face and a label, which follow them and are never another's."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support import find
from tests.support.browser import accessibility_faults, visit
from tests.support.race import ONE_CARD, answer, card_of, click_and_call
from tests.support.shell import button, resign, sit_down, sitter, table_of, version_on

LEGIBLE = (Path(__file__).parents[1] / "support/legible.js").read_text(encoding="utf-8")
ALIKE = ["Marie-Charlotte Dubois", "Marie-Charlotte Dupont", "Jean-Baptiste", "Jean-Baptiste"]
MORE = ["Christophe", "Christian", "Maximilienne", "Guillaume B", "Guillaume D", "Léa", "Léo", "Mohammed"]


def faces(scope):
    return find.part(scope, "face").evaluate_all("all => all.map((face) => face.dataset.face)")


def picker(page):
    page.get_by_role("button", name="Change face").last.click()
    return page.get_by_role("dialog", name="Pick a face")


def pick(page, *choices):
    dialog = picker(page)
    for choice in choices:
        find.named(dialog, "radio", choice).check()
    button(dialog, "Done").click()


def expect_told_apart(scope, count):
    expect(find.names(scope)).to_have_count(count)
    read = find.names(scope).evaluate_all(LEGIBLE)
    assert len(set(read)) == len(set(faces(scope))) == count, read
    for mark in (r"^M.*Dub", r"^M.*Dup", r"^J.* \(2\)$"):
        assert len([each for each in read if re.search(mark, each)]) == 1, read


@pytest.mark.parametrize("width", [320, 360])
def test_no_two_players_of_huns_read_the_same(devices, open_table, width):
    page = devices.phone(locale="fr", viewport={"width": width, "height": 640})
    others = devices.desktop()
    open_table("huns", [(page, ALIKE[0]), *((others, name) for name in ALIKE[1:])])
    expect_told_apart(find.named(page, "navigation", "Joueurs"), 4)
    for _ in range(3):
        before = version_on(others)
        resign(others)
        expect(find.part(others, "table")).not_to_have_attribute("data-version", str(before))
    expect_told_apart(find.part(page, "podium"), 4)
    expect_told_apart(find.huns_figures(page), 4)


@pytest.mark.parametrize("names", [ALIKE, ALIKE + MORE], ids=len)
def test_no_two_racers_read_the_same(devices, server, names):
    page = devices.phone(locale="fr")
    table = server.create("topthat", ["open"] * len(names), ONE_CARD)
    tokens = [server.join(table, name)["token"] for name in names]
    visit(page, table, tokens[0])
    expect_told_apart(page.get_by_role("main").get_by_role("list").first, len(names))
    find.start_button(page).click()
    card_of(page)
    expect_told_apart(find.scores(page), len(names))
    click_and_call(find.builder(page), answer(page))
    expect_told_apart(find.ranking(page), len(names))


def test_a_picked_face_follows_its_owner_to_the_replay_and_the_next_table(phone, server):
    phone.goto("new/huns")
    phone.get_by_label("Your name").fill("Zoé")
    pick(phone, "Octopus", "Pink")
    find.start_button(phone).click()
    expect(find.seat_buttons(phone).first).to_contain_text("Zoé")
    assert faces(find.seat_buttons(phone)) == ["octopus", "Bodo"]
    table = table_of(phone)
    resign(phone)
    result = find.huns_result(phone)
    expect(result).to_have_accessible_name(re.compile("Bodo. wins!"))
    assert faces(result.get_by_role("heading")) == ["Bodo"]

    phone.goto(f"huns/replay?table={table}")
    expect(find.seat_buttons(phone).first).to_contain_text("Zoé")
    assert faces(find.seat_buttons(phone)) == ["octopus", "Bodo"]
    phone.goto("games")
    expect(find.game_links(phone)).to_contain_text("Zoé")
    assert faces(find.game_links(phone)) == ["octopus", "Bodo"]

    visit(phone, server.create("topthat", ["open", "open"]))
    expect(button(phone, "Change face: Octopus, pink")).to_be_visible()
    sit_down(phone, "Zoé")
    expect(find.part(sitter(phone, "Zoé"), "face")).to_have_attribute("data-colour", "pink")
    assert faces(sitter(phone, "Zoé")) == ["octopus"]


def test_a_face_is_picked_by_keyboard_and_a_taken_one_is_passed_over(desktop, server):
    table = server.create("huns", ["open", "open"])
    server.post(f"/api/tables/{table}/join", {"name": "Léo", "face": {"character": "owl", "colour": "red"}})
    visit(desktop, table)
    dialog = picker(desktop)
    characters = dialog.get_by_role("radiogroup", name="Character").get_by_role("radio")
    expect(characters).to_have_count(40)
    expect(find.named(dialog, "radio", "Owl")).to_be_disabled()
    assert accessibility_faults(desktop) == []
    characters.first.press("Space")
    desktop.keyboard.press("ArrowRight")
    desktop.keyboard.press("Enter")
    expect(desktop.get_by_role("button", name="Change face: Cat")).to_be_focused()
    expect(find.part(desktop, "sitter").filter(has_text="Open seat")).to_be_visible()


def test_someone_who_types_no_name_goes_by_their_character_even_after_changing_it(phone, server):
    visit(phone, server.create("huns", ["open", "open"]))
    pick(phone, "Hedgehog")
    sit_down(phone, "")
    assert faces(sitter(phone, "Hedgehog")) == ["hedgehog"]
    phone.get_by_role("button", name="Change the name or face of").click()
    pick(phone, "Whale")
    button(phone, "Save").click()
    expect(find.part(sitter(phone, "Whale"), "face")).to_have_attribute("data-face", "whale")


def test_a_screen_reader_hears_a_shortened_name_whole(phone, open_table):
    open_table("huns", [(phone, "Christophe"), (phone, "Christian")])
    expect(find.seat_buttons(phone).first).to_have_accessible_name(re.compile(r"^Christophe\b"))
