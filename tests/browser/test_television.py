"""The television, with the most that it may have to show."""

import re

from playwright.sync_api import expect

from tablee import topthat
from tests.support import find
from tests.support.browser import accessibility_faults, resize
from tests.support.race import QUICK, card_of, control, fits
from tests.support.rooms import Room
from tests.support.shell import button

NAMES = [f"Maximilienne Dubreuil {number}" for number in range(10, 50)]
SCREENS = ((1920, 1080), (960, 540), (1280, 720))
# Whether every name is inside its box, in letters of at least this share of the screen's height.
ARE_LEGIBLE = """(least) => {
    const names = [...document.querySelectorAll("main bdi")].filter((name) => !name.closest(".visually-hidden"));
    return names.length > 0 && names.every((name) => {
        const [own, box] = [name, name.closest("[data-part=fitted]")].map((each) => each.getBoundingClientRect());
        const spill = Math.max(box.left - own.left, own.right - box.right, box.top - own.top, own.bottom - box.bottom);
        return spill < 4 && parseFloat(getComputedStyle(name).fontSize) >= least * innerHeight;
    });
}"""


def television_of(devices, room, *members):
    page = devices.open(viewport={"width": 1280, "height": 720}, locale="fr")
    if members:
        room.open(page, *members)
    else:
        page.goto(f"r/{room.id}")
    button(page, "Utiliser cet écran comme télévision").click()
    return page


def expect_legible(page, scope, names, least):
    expect(find.names(scope)).to_have_count(len(names))
    assert sorted(find.names(scope).all_inner_texts()) == sorted(names)
    for width, height in SCREENS:
        resize(page, width, height)
        page.wait_for_function(ARE_LEGIBLE, arg=least)
        assert fits(page), (width, height)


def test_forty_people_all_appear_and_so_does_each_of_their_ten_results(devices, server):
    room = Room(server, *NAMES)
    for first in range(0, 40, 4):
        room.play(*NAMES[first : first + 4])
        room.attend(*NAMES[first : first + 4])
    television = television_of(devices, room)
    button(television, "Les tables").click()
    expect(find.part(find.part(television, "result"), "crown")).to_have_count(10)
    expect(find.part(find.part(television, "chips"), "face")).to_have_count(40)
    expect_legible(television, find.part(television, "result"), NAMES, least=0.016)
    button(television, "Ce soir").click()
    expect(find.part(find.part(television, "podium"), "crown")).to_have_count(10)
    expect_legible(television, find.part(television, "podium"), NAMES, least=0.016)
    assert accessibility_faults(television) == []


def test_twelve_race_and_an_unfinished_stack_is_shown_only_after_the_round(devices, server):
    room = Room(server, *NAMES[:12])
    television, phone = television_of(devices, room), room.open(devices.phone(), NAMES[0])
    (table,) = room.deal("topthat", options=QUICK | {"wait_for_ready": True})
    quickest, *others = (server.connect(table["id"], room.tokens[name]) for name in NAMES[1:12])
    card, scores = card_of(television), find.scores(television)
    card_of(phone)
    control(phone, "coin").tap()
    slow = scores.get_by_role("listitem").filter(has_text=NAMES[0])
    expect(slow.get_by_role("img", name="1 objet posé")).to_be_visible()
    expect(television.locator("[data-piece]")).to_have_count(0)
    quickest.send("call", round=1, stack=str(topthat.solve(card)[0]), elapsed_ms=1e9)
    expect(slow).to_contain_text("Pas fini")
    expect(slow.locator("[data-piece=coin]").first).to_be_attached()
    expect_legible(television, scores, NAMES[:12], least=0.018)
    assert accessibility_faults(television) == []
    for other in others:
        other.send("resign")
    server.connect(table["id"], room.tokens[NAMES[0]]).send("resign")
    expect(find.part(television, "podium").locator("[data-place='1']")).to_contain_text(NAMES[1])
    expect_legible(television, find.part(television, "podium"), NAMES[:12], least=0.025)


def test_the_host_s_laptop_deals_as_a_television_and_is_sent_nothing_of_their_seat(devices, server):
    room = Room(server, "Zoé", "Max")
    room.attend("Max")
    laptop = television_of(devices, room, "Zoé")
    expect(laptop.get_by_role("heading", name="Dans le salon (1)")).to_be_visible()
    expect(button(laptop, "Jouer à Huns")).to_be_visible()
    sent = []
    laptop.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    (table,) = room.deal("huns")
    room.sit(table)
    laptop.wait_for_url(re.compile("/t/"))
    expect(find.part(laptop, "table")).to_be_visible()
    assert sent
    assert not any(room.tokens["Zoé"] in frame for frame in sent)
    button(laptop, "Revenir à la gestion du salon").click()
    expect(find.part(laptop, "table").get_by_text("vous", exact=True).first).to_be_visible()
