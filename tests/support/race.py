"""Hands for Top That! pages, and tables to try them on."""

from playwright.sync_api import expect

from tablee import topthat
from tests.support import find
from tests.support.browser import drawn, open_table

QUICK = {"target": 2, "pause_ms": 400, "time_limit_ms": None}
ONE_CARD = QUICK | {"target": 1}
SOLO_KEYS = {"hat": "1", "cup": "2", "tube": "3", "coin": "4", "rabbit": "5", "flip hat": "e", "flip cup": "r"}
RIGHT_KEYS = {"hat": "6", "cup": "7", "tube": "8", "coin": "9", "rabbit": "0", "flip hat": "u", "flip cup": "i"}
FLIPPED = {"hat:down", "cup:up"}

# Keeps each movement of a stack's picture in `moves`, so that no test has to catch one in flight.
RECORD_MOVES = """() => {
    window.moves = [];
    const { animate } = Element.prototype;
    Element.prototype.animate = function (frames, timing) {
        moves.push({ what: this.dataset.piece ?? this.dataset.part, poses: frames.map((frame) => frame.transform) });
        return animate.call(this, frames, timing);
    };
}"""


def inputs_for(stack):
    inputs = []
    for drop in stack.split():
        piece = drop.partition(":")[0]
        inputs += [f"flip {piece}", piece] if drop in FLIPPED else [piece]
    return inputs


def card_of(page, number=1):
    cards = page.locator(f'[data-round="{number}"][data-phase="building"] [data-card]')
    return cards.first.get_attribute("data-card")


def answer(page, number=1):
    return str(topthat.solve(card_of(page, number))[0])


def control(area, name):
    return area.locator(f'[data-input="{name}"]')


def click_and_call(area, stack):
    for name in [*inputs_for(stack), "call"]:
        control(area, name).click()


def keys_for(stack, keys=SOLO_KEYS):
    return "".join(keys[name] for name in inputs_for(stack))


def area_of(page, seat):
    return page.locator(f'[data-seat="{seat}"]')


def expect_stack(area, stack):
    expect(find.builder(area)).to_have_attribute("data-stack", stack)


def expect_heading(page, text):
    expect(page.get_by_role("heading", name=text)).to_be_visible()


def fits(page):
    drawn(page)
    return page.evaluate("""[document.documentElement, document.querySelector("main")].every(
        (box) => box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth)""")


def centre(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


class Fingers:
    """Touches that go through the browser's own input handling."""

    def __init__(self, page):
        self.session = page.context.new_cdp_session(page)
        self.points = {}

    def send(self, kind, points):
        self.session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)})

    def touch(self, finger, point):
        kind = "touchMove" if finger in self.points else "touchStart"
        self.points[finger] = {"id": finger, **point}
        self.send(kind, self.points.values())

    def slide(self, finger, end):
        start = self.points[finger]
        for step in (1, 2, 3):
            self.touch(finger, {axis: start[axis] + (end[axis] - start[axis]) * step / 3 for axis in "xy"})

    def lift(self, finger):
        self.send("touchEnd", [self.points.pop(finger)])

    def tap(self, finger, point):
        self.touch(finger, point)
        self.lift(finger)


def start(server, page, options, names=("Zoé",)):
    """Starts a game against a player who never shows up, so that a slow machine loses no race."""
    table = open_table(server, "topthat", [*((page, name) for name in names), "open"], options, start=False)
    server.join(table, "Max")
    find.start_button(page).click()
    return table
