"""A member adds a card to the room's pack. The next deal has it, and it follows the room to another home."""

import gzip
import json

from playwright.sync_api import expect

from tests.browser.test_huns_pictures import FIXTURES, choose, photos
from tests.support import find
from tests.support.browser import NETWORK_DOWN, REFUSED, accessibility_faults
from tests.support.pages import FOLLOW_A_LINK
from tests.support.peers import PYTHON_MS, device, enter, open_room
from tests.support.pictures import picture
from tests.support.rooms import Room
from tests.support.shell import button

PACK = "The room’s Huns pack"


def invent(page, name, photo=None):
    button(page, PACK).tap()
    button(page, "Invent a card").tap()
    page.get_by_label("Name", exact=True).fill(name)
    form = page.get_by_role("dialog", name="Card", exact=True)
    expect(form.get_by_text(name)).to_be_visible(timeout=PYTHON_MS)
    if photo:
        choose(page, "Use my own picture", "dog.jpg", photo)
        button(page, "Use this picture").tap()
        expect(photos(form)).to_be_visible()
    page.keyboard.press("Escape")  # which loses nothing
    button(page, "Invent a card").tap()
    button(page, "Add to the room’s pack").tap()
    expect(form).to_have_count(0)
    expect(page.get_by_role("dialog").get_by_role("listitem").first).to_contain_text(name)


def expect_the_dog(page):
    button(page, PACK).click()
    expect(photos(page.get_by_role("listitem").filter(has_text="Our dog"))).to_be_visible(timeout=PYTHON_MS)


def adds_a_card(request):
    return request.url.endswith("/huns/card")


def load(page, content):
    page.locator("[type=file]").set_input_files({"name": "a.json", "mimeType": "application/json", "buffer": content})


def test_a_members_card_is_in_the_next_deal(devices, server):
    room = Room(server, "Ana", "Zoé")
    ana, zoe = room.open(devices.desktop(), "Ana"), room.open(devices.phone(), "Zoé")
    invent(zoe, "Our dog", picture("JPEG", (800, 600)))
    assert accessibility_faults(zoe) == []
    button(zoe, "Invent a card").tap()
    zoe.get_by_label("Name", exact=True).fill("Half made")
    zoe.reload()
    button(zoe, PACK).tap()
    button(zoe, "Invent a card").tap()
    expect(zoe.get_by_label("Name", exact=True)).to_have_value("Half made")

    expect_the_dog(ana)
    ana.keyboard.press("Escape")
    button(ana, "Play Huns").click()
    expect(ana.get_by_label("Play with the room’s pack (1 new card)")).to_be_checked()
    find.start_button(ana).click()
    ana.wait_for_url("**/t/*")
    assert room.info()["options"]["huns"]["pack"] == room.do("Ana", "huns/pack")["played"]


def test_a_card_whose_answer_was_lost_is_not_replaced_by_the_next(devices, phone, server):
    devices.allow(NETWORK_DOWN)
    room = Room(server, "Zoé")
    room.open(phone, "Zoé").route("**/huns/card", lambda route: (route.fetch(), route.abort()), times=1)
    for name in ("Our dog", "Our cat"):
        phone.reload()
        button(phone, PACK).tap()
        button(phone, "Invent a card").tap()
        phone.get_by_label("Name", exact=True).fill(name)
        with phone.expect_event("requestfailed" if name == "Our dog" else "requestfinished", adds_a_card):
            button(phone, "Add to the room’s pack").tap()
    assert [each["row"]["en"] for each in room.do("Zoé", "huns/pack")["cards"]] == ["Our dog", "Our cat"]


def test_a_guest_of_a_phone_adds_a_card_then_prints_and_copies_the_pack(network):
    network.allow(NETWORK_DOWN)
    place = network.place()
    host, guest = device(place), device(place)
    enter(guest, open_room(host), "Max")
    invent(host, "Our dog", picture("JPEG", (800, 600)))
    invent(guest, "Our cat")
    expect(host.get_by_role("dialog").get_by_role("listitem").first).to_contain_text("Our cat")
    button(guest, "Print the new cards").tap()
    expect(photos(find.part(guest, "sheet"))).to_have_count(1, timeout=PYTHON_MS)
    guest.go_back()
    button(guest, PACK).tap()
    button(guest, "Copy to my shelf").tap()
    guest.wait_for_url("**/?page=huns/editor", timeout=PYTHON_MS)
    host.close()
    expect(photos(guest)).to_have_count(1, timeout=PYTHON_MS)


def test_the_pictures_follow_a_room_to_a_server_and_a_shelf_to_another_device(devices, host):
    devices.allow(NETWORK_DOWN, REFUSED)  # a home is asked whether it has a picture
    storage = json.loads(gzip.decompress((FIXTURES / "site-storage-4-room-pack.json.gz").read_bytes()))["storage"]
    origins = [storage | {"origin": host.url.removesuffix("/family/games")}]
    old = devices.phone(base_url=f"{host.url}/", storage_state={"origins": origins})
    old.goto("")
    old.get_by_role("link", name="Our room").click()
    with old.expect_download(timeout=PYTHON_MS) as room_file:
        button(old, "Save the room to a file").click(timeout=PYTHON_MS)
    expect_the_dog(old)
    button(old, "Copy to my shelf").click()
    expect(button(old, "Type in a card")).to_be_visible()
    old.evaluate(FOLLOW_A_LINK, "?page=games")
    with old.expect_download() as progress_file:
        button(old, "Save to a file").click()

    served = devices.desktop()
    served.goto("games")
    load(served, room_file.value.path().read_bytes())
    served.get_by_role("link", name="Go to the room").click()
    expect_the_dog(served)

    served.goto("games")
    for said in ("Added: 1", "already had everything"):
        load(served, progress_file.value.path().read_bytes())
        expect(find.progress(served)).to_contain_text(said)
    served.goto("huns/editor")
    expect(photos(served)).to_have_count(1)
