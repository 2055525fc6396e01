"""Top That! with the most to show: the longest names and the most faults, in French, on screens of many sizes."""

import pytest
from playwright.sync_api import expect

from tablee import topthat
from tests.support import find
from tests.support.browser import resize
from tests.support.race import QUICK, answer, area_of, card_of, control, inputs_for

NAMES = ["Marie-Wilhelmine Mommaer", "Maximilien-Mohammed Wamm", "Anne-Emmanuelle Waumanne", "Guillaume-Amaury Mowenam"]
ELSEWHERE = "Wolfgang-Emmanuel Maumon"
DECK = ["hat* ~cup* ~tube* ~coin ~rabbit", "hat* ~cup* ~tube ~coin ~rabbit"]
MOST_FAULTS = "hat:down cup:down tube coin rabbit"
TOPPLES = "hat:down rabbit coin"

PHONES = [(360, 640), (375, 553)]
SIDEWAYS = [(740, 360), (844, 340)]
TABLETS = [(600, 960), (768, 1024), (960, 600), (1180, 740), (1920, 1080)]
# How many share the screen, whether face to face, and on which screens.
SEATINGS = [
    (1, False, PHONES + SIDEWAYS + TABLETS),
    (2, True, PHONES + TABLETS),
    (4, True, PHONES + TABLETS),
    (3, False, SIDEWAYS + TABLETS),
    (4, False, SIDEWAYS + TABLETS),
]

# What leaves the screen, is cut in two, is too small to make out or faces the wrong way.
MISFITS = """(least) => {
    const faults = [];
    const box = (element) => element.getBoundingClientRect();
    const middle = (element) => [box(element).x + box(element).width / 2, box(element).y + box(element).height / 2];
    const within = (inner, outer) => ["left", "top"].every((side) => box(inner)[side] >= box(outer)[side] - 1)
        && ["right", "bottom"].every((side) => box(inner)[side] <= box(outer)[side] + 1);
    const meet = (a, b) => [["left", "right"], ["top", "bottom"]].every(
        ([low, high]) => Math.min(box(a)[high], box(b)[high]) - Math.max(box(a)[low], box(b)[low]) > 1);
    const main = document.querySelector("main");
    const all = (selector) => [...main.querySelectorAll(selector)];
    if (main.scrollHeight > main.clientHeight || main.scrollWidth > main.clientWidth) faults.push("the page scrolls");
    for (const each of all("[data-part=verdict], [data-part=card], h2, button"))
        if (each.checkVisibility() && !within(each, main))
            faults.push(`${each.textContent.slice(0, 30)} leaves the screen`);
    for (const scene of all("[data-part=scene]")) {
        const { width, height } = box(scene);
        if (Math.min(width, height) < least) faults.push(`a stack has ${Math.round(width)} by ${Math.round(height)}`);
        if (all("[data-part=ready] button").some((button) => !scene.closest("ul") && meet(scene, button)))
            faults.push("a stack lies on a button");
        for (const sign of scene.querySelectorAll("[data-mark] rect"))
            if (!within(sign, scene)) faults.push("a sign is cut");
    }
    for (const list of all("[data-part=faults]").filter((each) => box(each).width > 1)) {
        const isCut = (reason) => meet(reason, list) && !within(reason, list);
        if (!within(list, list.closest("[data-part=verdict], [data-part=mend]")) || [...list.children].some(isCut))
            faults.push("a reason is cut");
    }
    for (const button of all("button").filter((each) => each.checkVisibility())) {
        const isCovered = !button.contains(document.elementFromPoint(...middle(button)));
        if (isCovered || Math.min(box(button).width, box(button).height) < 43.9)
            faults.push(`${button.ariaLabel ?? button.textContent} is out of reach`);
    }
    const isTurned = (element) => element.closest("[data-turned=true], [data-far=true]") !== null;
    for (const area of all("[data-seat]")) {
        const away = (card) => Math.hypot(...middle(card).map((at, axis) => at - middle(area)[axis]));
        const [nearest] = all("[data-card]").sort((a, b) => away(a) - away(b));
        if (isTurned(nearest) !== isTurned(area)) faults.push("a player's nearest card is upside down");
    }
    return [...new Set(faults)];
}"""


def call(page, seat, stack):
    area_of(page, seat).evaluate(
        """(area, inputs) => inputs.forEach((input) => area.querySelector(`[data-input="${input}"]`).click())""",
        [*inputs_for(stack), "call"],
    )


def misfits(page, screens, stage):
    found = []
    for width, height in screens:
        resize(page, width, height)
        faults = page.evaluate(MISFITS, 90 if min(width, height) >= 700 else 44)
        found += [f"{stage}, {width} by {height}: {fault}" for fault in faults]
    return found


def sit(devices, open_table, people, around, options):
    """Returns the shared screen and one more player's. The first result will wait."""
    page, other = devices.phone(locale="fr"), devices.desktop()
    page.add_init_script(f"localStorage['tablee.topthat.around'] = {str(around).lower()}")
    players = [*((page, name) for name in NAMES[:people]), (other, ELSEWHERE)]
    open_table("topthat", players, QUICK | {"deck": DECK, "target": 5, "wait_for_ready": True} | options)
    card_of(page)
    return page, other


def call_wrong(page, people):
    for seat in range(people):
        call(page, seat, TOPPLES if seat == 2 else MOST_FAULTS)


@pytest.mark.parametrize(("people", "around", "screens"), SEATINGS)
def test_wrong_stacks_and_their_reasons_fit(devices, open_table, people, around, screens):
    assert len(topthat.judge(DECK[0], MOST_FAULTS).faults) == 7
    page, other = sit(devices, open_table, people, around, {})
    call_wrong(page, people)
    expect(find.part(page, "verdict")).to_have_count(people)
    found = misfits(page, screens, "judged")

    call(other, people, answer(other))
    expect(find.part(page, "ready").first).to_be_visible()
    assert found + misfits(page, screens, "result") == []


@pytest.mark.parametrize(("people", "around", "screens"), SEATINGS[::2])
def test_stacks_to_be_mended_fit(devices, open_table, people, around, screens):
    page, _ = sit(devices, open_table, people, around, {"scoring": "everyone"})
    call_wrong(page, people)
    expect(page.locator("[data-stack]:has([data-mark])")).to_have_count(people)
    assert misfits(page, screens, "mending") == []


@pytest.mark.parametrize(("people", "around", "screens"), SEATINGS[2::2])
def test_buzzers_and_answers_fit(devices, open_table, people, around, screens):
    page, other = sit(devices, open_table, people, around, {"pieces": "real"})
    found = misfits(page, screens, "buzzers")
    control(other, "buzz").click()
    expect(find.part(page, "check").first).to_be_visible()
    found += misfits(page, screens, "checking")
    control(other, "yes").click()
    expect(find.part(page, "ready").first).to_be_visible()
    assert found + misfits(page, {*screens, *SIDEWAYS}, "answers") == []


def test_the_last_card_fits_beside_the_ranking(devices, open_table):
    page, other = sit(devices, open_table, 1, False, {"target": 1, "wait_for_ready": False})
    call_wrong(page, 1)
    expect(find.part(page, "verdict")).to_have_count(1)
    call(other, 1, answer(other))
    expect(find.ranking(page)).to_be_visible()
    assert misfits(page, SEATINGS[0][2], "over") == []
