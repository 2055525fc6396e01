"""A card's own picture, from a file to the table, paper and its deletion."""

import gzip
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


def test_a_photo_is_cropped_kept_and_deleted(phone):
    phone.goto("huns/workshop")
    button(phone, "New pack").click()
    button(phone, "Start empty").click()
    button(phone, "Invent a card").click()
    form = phone.get_by_role("dialog", name="Card")
    form.get_by_label("Name", exact=True).fill("Our dog")
    choose(form, "Use my own picture", "dog.jpg", picture("JPEG", (2000, 3000)))
    button(phone, "Use this picture").click()
    expect(photos(form)).to_be_visible()
    expect(button(form, "Delete the picture")).to_be_visible()
    assert accessibility_faults(phone) == []
    button(form, "Delete the picture").click()
    button(phone.get_by_role("dialog", name="Delete the picture"), "Delete").click()
    expect(photos(phone)).to_have_count(0)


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
