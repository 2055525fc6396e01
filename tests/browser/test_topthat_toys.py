"""Pieces come off the stack, move like toys, and are pointed at after a wrong call."""

from playwright.sync_api import expect

from tablee import topthat
from tests.support import find
from tests.support.browser import accessibility_faults
from tests.support.race import (
    QUICK,
    RECORD_MOVES,
    Fingers,
    area_of,
    card_of,
    centre,
    control,
    expect_stack,
    inputs_for,
    keys_for,
    start,
)


def drawn(area, piece):
    return find.part(area, "scene").locator(f'[data-piece="{piece}"]').last


def marks(page):
    found = page.locator("[data-mark]").evaluate_all("(marks) => marks.map(({ dataset }) => ({ ...dataset }))")
    return {(kind, mark["mark"]) for mark in found for kind in mark["kinds"].split()}


def test_any_piece_is_pulled_or_tapped_off_on_either_side_of_a_tablet(devices, open_table):
    tablet = devices.phone(viewport={"width": 1180, "height": 740})
    open_table("topthat", [(tablet, "Zoé"), (tablet, "Léa")], QUICK)
    card_of(tablet)
    fingers = Fingers(tablet)
    for seat in (0, 1):
        area = area_of(tablet, seat)
        for name in inputs_for("hat:down tube cup:down coin rabbit"):
            control(area, name).tap()
        expect_stack(area, "hat:down tube cup:down coin rabbit")
        hat = centre(drawn(area, "hat"))
        aside = hat | {"x": hat["x"] + 120}
        fingers.touch(0, hat)
        fingers.slide(0, aside)
        expect(drawn(area, "tube")).to_have_attribute("transform", "translate(0 0)")
        tablet.wait_for_function(
            """({ x, y }) => {
                const box = document.querySelector("[data-part=carried]").getBoundingClientRect();
                return Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y) < 2;
            }""",
            arg=aside,
        )
        fingers.lift(0)
        expect_stack(area, "tube cup:down coin rabbit")
        fingers.tap(0, centre(drawn(area, "tube")))  # through the cup's glass
        expect_stack(area, "cup:down coin rabbit")
        area.get_by_role("button", name="Take off the coin").tap()
        expect_stack(area, "cup:down rabbit")


def test_a_key_takes_a_piece_off_and_the_rest_settle_wobble_and_topple(devices):
    def moves(keys, stack):
        page.evaluate("moves.length = 0")
        page.keyboard.type(keys)
        expect_stack(page, stack)
        return {move["what"]: move["poses"] for move in page.evaluate("moves")}

    page = devices.desktop(reduced_motion="no-preference")
    page.goto("topthat/puzzles?n=1")
    expect_stack(page, "")
    page.evaluate(RECORD_MOVES)
    assert len(set(moves("345", "tube coin rabbit")["sway"])) > 2

    settling = moves("3", "coin rabbit")
    assert [settling["coin"][at].split(" rotate")[0] for at in (0, -1)] == [
        "translate(0px, -38px)",
        "translate(0px, -4px)",
    ]
    assert "rabbit" in settling
    expect(find.builder(page).locator("[aria-live]")).to_have_text("Took off the tube. Stack, in order: coin; rabbit.")

    toppling = moves("c54", "rabbit coin")
    assert all("rotate(0deg)" not in toppling[piece][-1] for piece in ("rabbit", "coin"))

    page.emulate_media(reduced_motion="reduce")
    assert moves("5", "coin") == {}


def test_a_wrong_call_at_a_table_points_at_each_fault_and_nothing_does_before(desktop, server):
    card, stack = "hat* cup tube ~rabbit", "hat:down tube cup:down coin"
    start(server, desktop, QUICK | {"deck": [card]})
    card_of(desktop)
    desktop.keyboard.type(keys_for(stack))
    expect_stack(desktop, stack)
    assert marks(desktop) == set()
    desktop.keyboard.press("Enter")
    expect(desktop.locator("[data-mark]")).to_have_count(4)
    assert marks(desktop) == {(fault.kind, fault.piece) for fault in topthat.judge(card, stack).faults}
    assert accessibility_faults(desktop) == []
