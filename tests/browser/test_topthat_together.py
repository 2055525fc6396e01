"""Several people at Top That!: on one screen, and on their own with a television."""

import pytest
from playwright.sync_api import expect

from tablee import topthat
from tests.support import find
from tests.support.browser import accessibility_faults, resize, visit
from tests.support.race import (
    ONE_CARD,
    QUICK,
    RIGHT_KEYS,
    Fingers,
    answer,
    area_of,
    card_of,
    centre,
    click_and_call,
    control,
    expect_heading,
    expect_stack,
    fits,
    inputs_for,
    keys_for,
    start,
)

TABLET = {"width": 1024, "height": 768}
NAMES = ("Zoé", "Léa", "Bo", "Max")

OUT_OF_REACH = """(buttons) => buttons.filter((button) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    const touched = document.elementFromPoint(x + width / 2, y + height / 2);
    return Math.min(width, height) < 43.9 || !button.contains(touched);
}).map((button) => button.ariaLabel)"""


def is_upside_down(area):
    return centre(control(area, "call"))["y"] < centre(control(area, "hat"))["y"]


def test_four_people_drag_and_tap_at_once_around_a_tablet(devices, open_table):
    tablet = devices.phone(viewport=TABLET)
    open_table("topthat", [(tablet, name) for name in NAMES], QUICK)
    stack = answer(tablet)
    areas = [area_of(tablet, seat) for seat in range(4)]
    assert [is_upside_down(area) for area in areas] == [False, False, True, True]
    hats = [centre(hat)["x"] for hat in tablet.locator("[data-part=demand]:first-child").all()]
    lasts = [centre(last)["x"] for last in tablet.locator("[data-part=demand]:last-child").all()]
    assert [first < last for first, last in zip(hats, lasts, strict=True)] == [True, False]

    fingers = Fingers(tablet)
    pieces = ["hat", "tube", "coin", "rabbit"]
    for seat, area in enumerate(areas):
        fingers.touch(seat, centre(control(area, pieces[seat])))
    for seat, area in enumerate(areas):
        fingers.slide(seat, centre(find.part(area, "scene")))
    for seat, area in enumerate(areas):
        expect(control(area, pieces[seat])).to_have_attribute("data-dragged", "true")
        carried = centre(find.part(control(area, pieces[seat]), "button-face"))
        assert carried == pytest.approx(centre(find.part(area, "scene")), abs=12)
    for seat in range(3):
        fingers.lift(seat)
    fingers.tap(4, centre(control(areas[0], "flip hat")))
    fingers.lift(3)
    for area, built in zip(areas, ["hat:down", *pieces[1:]], strict=True):
        expect_stack(area, built)
    assert tablet.evaluate("[scrollY, visualViewport.scale]") == [0, 1]
    assert accessibility_faults(tablet) == []

    fingers.touch(0, centre(find.part(areas[0], "scene")))
    fingers.tap(1, centre(tablet.get_by_role("button", name="Pause")))
    for name in ["clear", *inputs_for(stack), "call"]:
        fingers.tap(1, centre(control(areas[3], name)))
    expect(tablet.get_by_role("heading", name="wins the card")).to_have_count(2)
    expect(tablet.locator('[data-turned="true"] [data-status="wins"]')).to_contain_text("Max")
    fingers.lift(0)
    assert accessibility_faults(tablet) == []

    tablet.get_by_role("button", name="Sit side by side").tap()
    tablet.get_by_role("button", name="Resume").tap()
    card_of(tablet, 2)
    assert not any(is_upside_down(area) for area in areas)


def test_two_people_share_one_keyboard(desktop, server):
    start(server, desktop, ONE_CARD, names=NAMES[:2])
    stack = answer(desktop)
    desktop.keyboard.type("3" + keys_for(stack, RIGHT_KEYS))
    expect_stack(area_of(desktop, 0), "tube")
    expect_stack(area_of(desktop, 1), stack)
    desktop.keyboard.press("Enter")
    expect(find.ranking(desktop).locator('[data-wins="true"]')).to_contain_text("Léa")


def test_a_head_start_locks_the_others_pieces_on_a_shared_screen(desktop, open_table):
    desktop.add_init_script("window.clock = 0; performance.now = () => window.clock")
    open_table("topthat", [(desktop, "Zoé"), (desktop, "Léa")], QUICK | {"head_starts_ms": [30_000, 0]})
    card_of(desktop)
    hourglass = area_of(desktop, 1).get_by_role("timer")
    expect(hourglass).to_be_visible()
    desktop.keyboard.type("38")
    expect_stack(area_of(desktop, 0), "tube")
    expect_stack(area_of(desktop, 1), "")
    desktop.evaluate("window.clock += 30000")
    expect(hourglass).to_have_count(0)
    desktop.keyboard.type("9")
    expect_stack(area_of(desktop, 1), "coin")


def test_a_head_start_set_in_the_lobby_holds_back_the_other_card(devices, open_table):
    child, parent = devices.phone(), devices.phone(locale="fr")
    open_table("topthat", [(child, "Zoé"), (parent, "Papa")], ONE_CARD, start=False)
    child.get_by_label("Head start for \u2068Zoé").select_option(label="3 s")
    expect(parent.get_by_label("Avance pour \u2068Zoé")).to_have_value("3000")
    parent.evaluate("""window.seen = new Set();
        new MutationObserver(() => {
            const table = document.querySelector('[data-phase="building"]');
            const has = (selector) => table.querySelector(selector) !== null;
            if (table) seen.add(["[role=timer]", "[data-card]", '[data-locked="true"]'].filter(has).join(" "));
        }).observe(document.body, { childList: true, subtree: true })""")
    child.get_by_role("button", name="Start").click()
    stack = answer(parent)
    assert parent.evaluate("[...seen]") == ['[role=timer] [data-locked="true"]', "[data-card]"]
    expect(child.get_by_role("img", name="starts 3 s later")).to_be_visible()
    click_and_call(parent, stack)
    expect_heading(parent, "Vous avez gagné")


def test_two_devices_and_a_television_follow_one_round(devices, open_table):
    phone, desktop = devices.phone(), devices.desktop()
    television = devices.desktop(viewport={"width": 1920, "height": 1080}, locale="fr", color_scheme="dark")
    visit(television, open_table("topthat", [(phone, "Zoé"), (desktop, "<b>Max</b>")], QUICK))
    card = card_of(television)
    expect(find.builder(television)).to_have_count(0)
    expect(television.get_by_role("button", name="Pause")).to_have_count(0)

    for name in ("rabbit", "coin"):
        control(phone, name).tap()
    expect(desktop.get_by_role("img", name="2 pieces placed")).to_be_visible()
    expect(television.get_by_role("img", name="2 objets posés")).to_be_visible()
    expect(television.locator("[data-piece]")).to_have_count(0)
    assert find.names(find.scores(television)).first.bounding_box()["height"] >= 48
    assert fits(television)

    control(phone, "call").tap()
    faults = phone.locator("[data-fault]")
    expect(faults.first).to_have_text("The coin cannot stand on the rabbit.")
    expect(faults.locator("svg")).to_have_count(len(topthat.judge(card, "rabbit coin").faults))
    expect(find.part(phone, "table").get_by_role("status").first).to_contain_text("Not quite! The coin cannot stand")
    assert fits(phone)
    expect(desktop.get_by_role("img", name="out", exact=True)).to_be_visible()
    expect(desktop.locator("[data-fault]")).to_have_count(0)
    assert accessibility_faults(phone) == accessibility_faults(desktop) == []

    phone.get_by_role("button", name="Pause").tap()
    expect(desktop.get_by_role("button", name="Cancel the pause")).to_be_visible()
    desktop.keyboard.type(keys_for(answer(desktop)) + "\n")
    expect(television.locator("main h2")).to_have_text("\u2068<b>Max</b>\u2069 gagne la carte")
    fallen, winning = find.scores(television).get_by_role("listitem").all()
    expect(fallen.locator("[data-toppled=true]")).to_be_visible()
    expect(winning.locator("[data-toppled=false]")).to_be_visible()
    expect(television.get_by_text("En pause", exact=True)).to_be_visible()
    expect(faults.first).to_be_visible()
    assert accessibility_faults(television) == []
    assert fits(television)

    desktop.get_by_role("button", name="Resume").click()
    card_of(television, 2)
    expect(television.get_by_role("img", name="0 objet posé")).to_have_count(2)


def test_pieces_are_locked_in_a_countdown_which_can_be_paused(phone, server):
    phone.add_init_script("""new MutationObserver((_, observer) => {
        const buttons = document.querySelectorAll('[data-phase=countdown] :is([data-input=tube], [aria-label=Pause])');
        if (buttons.length < 2) return;
        observer.disconnect();
        for (const button of buttons) button.click();
    }).observe(document, { subtree: true, childList: true, attributes: true })""")
    start(server, phone, {"pause_ms": 6000})
    expect(phone.locator("[data-face-down]")).to_have_text("Paused")
    expect_stack(phone, "")
    phone.get_by_role("button", name="Resume").tap()
    expect(find.part(phone, "count")).to_be_visible()


def test_a_television_says_when_the_table_waits_for_a_person(devices, server):
    phone, television = devices.phone(), devices.desktop()
    visit(television, start(server, phone, {"pause_ms": 2000, "time_limit_ms": 1000}))
    phone.close()
    expect(television.get_by_text("Waiting for a player")).to_be_visible()


@pytest.mark.parametrize(
    ("people", "screens"),
    [
        (1, [(375, 553), (360, 640), (740, 360), (844, 340)]),
        (2, [(360, 640), (375, 553), (768, 1024), (1024, 768)]),
        (3, [(1024, 768), (360, 640)]),
        (4, [(1024, 768), (768, 1024), (360, 640)]),
    ],
)
def test_every_button_is_in_reach_on_cramped_screens(devices, open_table, server, people, screens):
    page = devices.phone()
    if people == 4:
        open_table("topthat", [(page, name) for name in NAMES], QUICK)
    else:
        start(server, page, QUICK, names=NAMES[:people])
    card_of(page)
    expect(page.locator("[data-input]")).to_have_count(11 * people)
    for width, height in screens:
        resize(page, width, height)
        assert find.part(page, "table").get_by_role("button").evaluate_all(OUT_OF_REACH) == [], (width, height)
        stage = find.part(page, "scene").first.bounding_box()
        assert min(stage["width"], stage["height"]) >= (60 if people > 1 else 170 if width == 844 else 80), (
            width,
            height,
        )
        assert fits(page), (width, height)
