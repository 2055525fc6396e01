"""A card's own picture, from a file to the table, paper and its deletion."""

import gzip
import io
import json
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect

from tablee import huns
from tests.support import find
from tests.support.browser import accessibility_faults
from tests.support.pictures import opened, picture, sheet, zipped
from tests.support.shell import button
from tests.support.worker_home import WorkerHome

TOKEN = "a" * 32
FIXTURES = Path(__file__).parents[1] / "fixtures"

_ASK = """async (message) => {
  worker.postMessage({ ...message, request: -1, file: new Uint8Array(message.file) });
  const { content } = await new Promise((done) => asked.set(-1, done));
  return [...new Uint8Array(content)];
}"""


def choose(page, label, name, content):
    page.get_by_label(label).set_input_files({"name": name, "mimeType": "application/octet-stream", "buffer": content})


def photos(page):
    return find.part(page, "card-photo")


def new_card(page):
    page.goto("huns/workshop")
    button(page, "New pack").click()
    button(page, "Start empty").click()
    button(page, "Invent a card").click()
    form = page.get_by_role("dialog", name="Card")
    form.get_by_label("Name", exact=True).fill("Our dog")
    return form


def test_a_photo_is_cropped_kept_and_deleted(phone):
    form = new_card(phone)
    choose(form, "Use my own picture", "dog.svg", b"<svg/>")
    expect(phone.get_by_role("alert").filter(has_text="not a JPEG")).to_be_visible()
    phone.keyboard.press("Escape")

    # Its blue left side is the top once it is upright, and the right once it is turned.
    photo, exif, file = Image.new("RGB", (1600, 1200), "red"), Image.Exif(), io.BytesIO()
    photo.paste("blue", (0, 0, 800, 1200))
    exif[0x0112] = 6
    photo.save(file, "JPEG", exif=exif)
    choose(form, "Use my own picture", "dog.jpg", file.getvalue())
    button(phone, "Turn").click()
    phone.get_by_role("slider").fill("3")
    frame = phone.get_by_role("application")
    assert accessibility_faults(phone) == []
    frame.drag_to(frame, source_position={"x": 250, "y": 50}, target_position={"x": 10, "y": 50})
    with phone.expect_response("**/api/huns/pictures?*") as added:
        button(phone, "Use this picture").click()
    kept = opened(phone.request.get(f"api/huns/pictures/{added.value.json()['id']}").body())
    (_, most_red), _, (least_blue, _) = kept.getextrema()
    assert (kept.size, most_red < 30, least_blue > 220) == ((768, 576), True, True)
    expect(photos(form)).to_be_visible()
    expect(button(form, "Delete the picture")).to_be_visible()
    assert accessibility_faults(phone) == []
    button(form, "Delete the picture").click()
    button(phone.get_by_role("dialog", name="Delete the picture"), "Delete").click()
    expect(photos(phone)).to_have_count(0)


def test_a_picture_that_arrives_after_its_form_is_closed_undoes_nothing(phone):
    form, held = new_card(phone), []
    phone.route("**/api/huns/pictures?*", lambda route: held.append(route))
    choose(form, "Use my own picture", "dog.png", picture())
    with phone.expect_request("**/api/huns/pictures?*"):
        button(phone, "Use this picture").click()
    button(phone.get_by_role("dialog", name="Crop the picture"), "Close").click()
    button(form, "Close").click()
    button(phone, "Invent a card").click()
    form.get_by_label("Name", exact=True).fill("Our cat")
    with phone.expect_request_finished(lambda request: request.method == "GET" and "/pictures/" in request.url):
        held[0].continue_()
    button(form, "My pictures").click()
    expect(phone.get_by_role("img", name="Picture 1")).to_be_visible()
    phone.keyboard.press("Escape")
    expect(form.get_by_label("Name", exact=True)).to_have_value("Our cat")


def test_a_zips_pictures_show_in_the_workshop_on_paper_and_to_another_player(devices, open_table):
    phone, friend = devices.phone(), devices.desktop()
    phone.goto("huns/workshop")
    files = {"Mine/cards.csv": sheet(*["Dog.JPG"] * 60), "Mine/dog.jpg": picture("JPEG", (1600, 1200))}
    choose(phone, "Open a pack file", "Mine.zip", zipped(files))
    expect(photos(phone).first).to_be_visible()
    with phone.expect_download() as downloading:
        button(phone, "Download a ZIP, with the pictures").click()
    assert opened(huns.load_pack(downloading.value.path()).pictures["dog.jpg"]).size == (800, 600)

    pack = phone.url.partition("pack=")[2]
    friend.goto(f"huns/print?pack={pack}")
    expect(photos(find.part(friend, "sheet").first)).to_have_count(9)
    open_table("huns", [(friend, "Max"), "bot:easy"], {"pack": pack, "opening": {"camps": [{"cards": ["lasso"]}, {}]}})
    expect(photos(friend).first).to_be_attached()

    button(phone, "My pictures").click()
    button(phone.get_by_role("dialog"), "Delete").click()
    button(phone.get_by_role("dialog", name="Delete the picture"), "Delete").click()
    expect(photos(phone)).to_have_count(0)


def test_the_static_site_keeps_a_stored_picture_and_decodes_a_new_one(devices, host):
    storage = json.loads(gzip.decompress((FIXTURES / "site-storage-4.json.gz").read_bytes()))["storage"]
    origins = [storage | {"origin": host.url.removesuffix("/family/games")}]
    page = devices.phone(base_url=f"{host.url}/", storage_state={"origins": origins})
    home = WorkerHome(page)

    def ask(name, fields, file=b"", **more):
        return bytes(page.evaluate(_ASK, {"name": name, "fields": json.dumps(fields), "file": list(file), **more}))

    mine = home.post("/api/huns/pictures/mine", {"token": TOKEN}).json()
    (earlier,), owner = mine["ids"], {"owner": mine["owner"]}
    assert opened(ask("GET huns/pictures/{id}", {"id": earlier})).size == (40, 30)

    exif, guest = Image.Exif(), {"room": "a" * 26, "device": "phone"}
    exif[0x0112] = 6
    photo = picture("JPEG", (1600, 1200), exif=exif)
    assert json.loads(ask("POST huns/pictures", owner, photo, guest=guest))["code"] == "not_owner"
    assert json.loads(ask("POST huns/pictures", owner, b"<svg/>"))["code"] == "bad_picture"
    added = json.loads(ask("POST huns/pictures", owner, photo))
    stored = opened(ask("GET huns/pictures/{id}", added, guest=guest))
    assert (stored.size, dict(stored.getexif())) == ((600, 800), {})
    assert home.post("/api/huns/pictures/delete", {"token": TOKEN, **added}).json()["ids"] == [earlier]
