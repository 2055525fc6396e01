"""Some of a pack's cards on paper, with bleed, and as images."""

import re
from io import BytesIO
from zipfile import ZipFile

import pytest
from PIL import Image
from playwright.sync_api import expect

from tablee.huns import Pack, pack_bytes
from tests.support import find
from tests.support.browser import A4, LETTER, accessibility_faults, printed
from tests.support.packs import LONG_TEXT, upload
from tests.support.shell import button

RED, MAGENTA = (196, 53, 36), (255, 0, 255)
UNFINISHED = [
    {"id": "aunt", "deck": "raid", "en": "../Aunt", "copies": 2, "effects": "gain 1 red", "text_en": LONG_TEXT},
    {"id": "song", "deck": "curse", "slots": 2, "en": "Song", "text_en": "Sing."},
]


def address(server, cards):
    pack = upload(server, pack_bytes(Pack({"name": "Ours/2", "cards": cards}), "csv"))
    return f"huns/print?pack={pack.json()['id']}"


def saved(page, name):
    with page.expect_download() as download:
        button(page, name).click()
    return download.value


def test_only_what_has_changed_or_is_tapped_is_printed(phone, server):
    cards, scope = find.part(phone, "paper-card"), phone.get_by_role("combobox", name="What to print")
    phone.goto(address(server, UNFINISHED))
    expect(cards).to_have_count(3)
    expect(cards.first).to_contain_text(LONG_TEXT)
    expect(cards.first.get_by_role("img")).to_have_accessible_name(re.compile(r"Each opponent sings.*1 red"))
    assert printed(phone) == [A4] * (1 + 2)  # with our wagons, since it has none
    button(phone, "Mark them as printed").tap()
    scope.select_option("unprinted")
    expect(button(phone, "Print")).to_be_disabled()

    phone.goto(address(server, [UNFINISHED[0], UNFINISHED[1] | {"text_en": "Hum."}]))
    scope.select_option("unprinted")
    expect(cards).to_have_text([re.compile(r"Hum\.")])
    button(phone, "Choose cards").tap()
    phone.get_by_role("dialog").locator("label").first.tap()
    expect(button(phone, "Done (2 chosen)")).to_be_visible()
    assert accessibility_faults(phone) == []
    button(phone, "Done (2 chosen)").tap()
    expect(cards).to_have_text([re.compile("Aunt"), re.compile("Song")])


@pytest.mark.parametrize(("locale", "paper"), [("en-GB", A4), ("en-US", LETTER)])
def test_with_bleed_the_marks_keep_the_cards_size_and_the_backs_line_up(devices, server, locale, paper):
    page = devices.desktop(locale=locale)
    page.goto(address(server, UNFINISHED) + "&cards=aunt")
    page.get_by_label("With backs").check()
    page.get_by_label("With 3 mm of bleed").check()
    expect(page.locator("[data-bleeds=true]")).to_have_count(2 + 2)
    marks = find.part(page, "marks").locator("path").get_attribute("d")
    assert re.findall(r"M(\d+) -", marks) == ["3", "66", "72", "135"]
    assert re.findall(r"M-[\d.]+ (\d+)", marks) == ["3", "91"]
    assert printed(page) == [paper] * 2
    page.emulate_media(media="print")
    sheet = find.part(page, "sheet").first.bounding_box()
    front, back = (page.locator(each).first.bounding_box() for each in ("[data-part=paper-card]", "[data-back]"))
    assert [round(front[side] * 25.4 / 96, 1) for side in ("width", "height")] == [69, 94]
    assert front["x"] - sheet["x"] == pytest.approx(sheet["x"] + sheet["width"] - back["x"] - back["width"], abs=1)


def test_cards_are_saved_as_images_at_300_dpi(devices, server):
    page = devices.phone(color_scheme="dark")
    pack = address(server, UNFINISHED)
    page.goto(pack + "&cards=song")
    one = saved(page, "Save as an image (PNG)")
    with Image.open(one.path()) as image:
        assert (one.suggested_filename, image.size, round(image.info["dpi"][0])) == ("song.png", (744, 1039), 300)

    page.goto(pack + "&cards=aunt")
    page.get_by_label("With backs").check()
    page.get_by_label("With 3 mm of bleed").check()
    with ZipFile(saved(page, "Save 3 images (ZIP)").path()) as archive:
        assert archive.namelist() == ["aunt.png", "aunt-2.png", "back-raid.png"]
        with Image.open(archive.open("aunt.png")) as image:
            assert image.size == (815, 1110)
            for corner in ((0, 0), (814, 1109)):
                assert image.getpixel(corner)[:3] == pytest.approx(RED, abs=6)


def test_an_own_picture_is_in_its_cards_image(phone, server):
    picture, zipped = BytesIO(), BytesIO()
    Image.new("RGB", (40, 30), MAGENTA).save(picture, "PNG")
    with ZipFile(zipped, "w") as archive:
        archive.writestr("pack.csv", "id,deck,en,effects,picture\naunt,raid,Aunt,gain 1 red,aunt.png\n")
        archive.writestr("aunt.png", picture.getvalue())
    phone.goto(f"huns/print?cards=aunt&pack={upload(server, zipped.getvalue(), 'ours.zip').json()['id']}")
    with Image.open(saved(phone, "Save as an image (PNG)").path()) as image:
        assert image.getpixel((372, 350))[:3] == pytest.approx(MAGENTA, abs=12)
