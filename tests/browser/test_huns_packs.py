"""Designers' packs in the workshop, at a table and on paper."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import find
from tests.support.browser import A4, LETTER, REFUSED, accessibility_faults, printed
from tests.support.packs import LONG_NAME, designed, upload
from tests.support.shell import button, make_a_move, table_of

SPILLING = """cards => cards.filter((card) => {
    const box = card.getBoundingClientRect();
    return card.querySelector("[data-part=card-scene]").clientHeight < box.height / 10 ||
        [...card.querySelectorAll("[data-part=card-name], [data-part=sign], [data-part=card-text]")].some((part) => {
            const { left, right, bottom } = part.getBoundingClientRect();
            return left < box.left || right > box.right || bottom > box.bottom || part.scrollWidth > box.width;
        });
}).map((card) => card.ariaLabel)"""


def choose(page, content, name="mine.csv"):
    page.locator("input[type=file]").set_input_files({"name": name, "mimeType": "text/plain", "buffer": content})


def broken_cards(page):
    return find.part(page, "card").evaluate_all(SPILLING)


def test_a_designer_fixes_a_file_then_plays_it_against_a_bot(devices, phone, server):
    devices.allow(REFUSED)
    phone.goto("huns/workshop")
    phone.get_by_role("link", name="Standard pack").click()
    with phone.expect_download() as download:
        phone.get_by_role("link", name="Excel").click()
    choose(phone, download.value.path().read_bytes(), download.value.suggested_filename)
    expect(phone.get_by_text("No mistakes.")).to_be_visible()

    choose(phone, designed().replace(b"no-raids", b"no-raidz").replace(b"no-theft", b"<b>"))
    mistakes = phone.locator(":has(> [role=alert])").get_by_role("listitem")
    expect(mistakes).to_have_count(3)
    expect(mistakes.last).to_have_text(re.compile(r"row \d+ · .+ · column “effects”.*Did you mean “no-raids”\?"))
    expect(mistakes.first).to_contain_text("<b>")
    expect(mistakes.first).to_be_in_viewport()
    assert accessibility_faults(phone) == []

    choose(phone, designed())
    expect(phone.get_by_role("heading", name="<i>Mine</i>")).to_be_visible()
    phone.get_by_role("link", name="My packs").click()
    expect(phone.get_by_role("listitem").filter(has_text="<i>Mine</i>")).to_have_count(1)
    phone.go_back()
    phone.reload()
    expect(find.part(phone, "card-name").filter(has_text="<b>")).to_have_count(4)
    assert broken_cards(phone) == []
    phone.get_by_label("Cards’ language").select_option("fr")
    expect(find.part(phone, "card-name").filter(has_text="Retardataire")).to_be_visible()
    assert broken_cards(phone) == []
    assert accessibility_faults(phone) == []

    button(phone, "Play with this pack").click()
    expect(phone.get_by_text(re.compile("1 card banned: .Song of the steppe"))).to_be_visible()
    button(phone, "Start the game").click()
    assert server.get(f"/api/tables/{table_of(phone)}").json()["options"]["banned"] == ["song"]
    versions = [make_a_move(phone) for _ in range(5)]
    assert versions == sorted(set(versions))
    button(phone, "Cards").click()
    names = find.part(phone.get_by_role("dialog"), "card-name")
    expect(names).to_have_count(22)
    assert set(names.all_inner_texts()) == {"<b>", "=1+1", LONG_NAME, "Garde", "Mud", "Hoard"}


def test_a_slow_upload_does_not_pull_its_sender_back_to_the_workshop(phone, server):
    held = []
    phone.route("**/api/huns/packs?*", lambda route: held.append(route))
    phone.goto("huns/workshop")
    with phone.expect_request("**/api/huns/packs?*"):
        choose(phone, designed())
    button(phone, "Back").click()
    expect(phone.get_by_role("heading", name="Pull up a chair")).to_be_visible()
    with phone.expect_request_finished(lambda request: request.method == "POST"):
        held[0].continue_()
    phone.evaluate("async () => void (await (await fetch('api/health')).text())")
    assert phone.evaluate("location.href") == f"{server.url}/"


def test_a_host_brings_a_pack_to_the_lobby_and_a_guest_sees_the_bans(devices, desktop, open_table):
    guest = devices.phone(locale="fr-FR", color_scheme="dark")
    open_table("huns", [(desktop, "Zoé"), (guest, "Max")], start=False)
    choose(desktop, designed("toml"), "mine.toml")
    expect(guest.get_by_text("<i>Mine</i>")).to_be_visible()
    expect(guest.locator("input[type=file]")).to_have_count(0)

    button(desktop, "See or ban cards").press("Enter")
    copies = desktop.get_by_role("checkbox", name="Ban =1+1")
    copies.first.press("Space")
    expect(copies.last).to_be_checked()
    last_curse = desktop.get_by_role("checkbox", name="Ban Mud").first
    last_curse.click()
    expect(desktop.get_by_role("dialog").get_by_role("alert")).to_contain_text("The curse deck must keep one card")
    expect(last_curse).not_to_be_checked()
    assert accessibility_faults(desktop) == []

    button(guest, "Voir les cartes").click()
    expect(guest.get_by_role("dialog").get_by_text("Écartée", exact=True)).to_have_count(4)
    expect(guest.get_by_role("checkbox")).to_have_count(0)
    assert accessibility_faults(guest) == []

    desktop.keyboard.press("Escape")
    button(desktop, "Use the standard pack").click()
    expect(guest.get_by_role("dialog", name="Paquet standard")).to_be_visible()
    expect(guest.get_by_role("dialog").get_by_text("Écartée")).to_have_count(0)


@pytest.mark.parametrize(("locale", "paper", "name"), [("fr-FR", A4, "Retardataire"), ("en-US", LETTER, "Latecomer")])
def test_a_pack_prints_whole_at_its_true_size(devices, server, locale, paper, name):
    page = devices.desktop(locale=locale, color_scheme="dark")
    page.goto(f"huns/print?pack={upload(server, designed()).json()['id']}")
    expect(find.part(page, "paper-card")).to_have_count(24 + 4)  # each copy of "=1+1" has two versions
    expect(find.part(page, "paper-wagon")).to_have_count(20)
    expect(page.locator("[data-card=sum] [data-part=player-counts]")).to_have_text(["2", "3+"])
    expect(page.locator("[data-card=late]")).to_contain_text(name)
    expect(find.part(page, "player-counts")).to_have_count(9)
    expect(page.locator("[data-card=song]")).to_contain_text("Each opponent sings")
    assert printed(page) == [paper] * (4 + 2)

    page.get_by_role("combobox").nth(1).select_option("2")
    page.get_by_role("checkbox").first.check()
    expect(find.part(page, "paper-card")).to_have_count(23)
    expect(find.part(page, "player-counts")).to_have_count(0)
    assert accessibility_faults(page) == []
    assert printed(page) == [paper] * 2 * (3 + 2)

    page.emulate_media(media="print")
    assert broken_cards(page) == []
    for piece, size in (("[data-part=paper-card]", [63, 88]), ("[data-part=paper-wagon]", [63, 44])):
        box = page.locator(piece).first.bounding_box()
        assert [round(box[side] * 25.4 / 96, 1) for side in ("width", "height")] == size
    sheet = find.part(page, "sheet").first.bounding_box()
    front, back = (page.locator(each).first.bounding_box() for each in ("[data-part=paper-card]", "[data-back]"))
    assert front["x"] - sheet["x"] == pytest.approx(sheet["x"] + sheet["width"] - back["x"] - back["width"], abs=1)
