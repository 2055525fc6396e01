"""Top That! as people play it: by mouse, by keys and by touch."""

import pytest
from playwright.sync_api import expect

from tablee import topthat
from tests.support.browser import NETWORK_DOWN, accessibility_faults, visit

QUICK = {"target": 2, "pause_ms": 400, "time_limit_ms": None}
ONE_CARD = QUICK | {"target": 1}
LINGERING = {"pause_ms": 6000, "time_limit_ms": None}
SOLO_KEYS = {"hat": "1", "cup": "2", "tube": "3", "coin": "4", "rabbit": "5", "flip hat": "e", "flip cup": "r"}
RIGHT_KEYS = {"hat": "6", "cup": "7", "tube": "8", "coin": "9", "rabbit": "0", "flip hat": "u", "flip cup": "i"}
FLIPPED = {"hat:down", "cup:up"}


def inputs_for(stack):
    inputs = []
    for drop in stack.split():
        piece = drop.partition(":")[0]
        inputs += [f"flip {piece}", piece] if drop in FLIPPED else [piece]
    return inputs


def card_of(page, number=1):
    return page.locator(f'[data-round="{number}"][data-phase="building"] [data-card]').get_attribute("data-card")


def answer(page, number=1):
    return str(topthat.solve(card_of(page, number))[0])


def control(area, name):
    return area.locator(f'[data-input="{name}"]')


def click_and_call(area, stack):
    for name in [*inputs_for(stack), "call"]:
        control(area, name).click()


def expect_stack(area, stack):
    expect(area.locator(".tt-builder")).to_have_attribute("data-stack", stack)


def expect_heading(page, text):
    expect(page.get_by_role("heading", name=text)).to_be_visible()


def fits(page):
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


@pytest.fixture
def start(server, open_table):
    """Starts a game against a player who never shows up, so that a slow machine loses no race."""

    def start(page, options, names=("Zoé",)):
        table = open_table("topthat", [*((page, name) for name in names), "open"], options, start=False)
        server.join(table, "Max")
        page.get_by_role("button", name="Start").click()
        return table

    return start


def test_a_game_is_won_by_clicking(page, start):
    start(page, QUICK)
    for number in (1, 2):
        stack = answer(page, number)
        assert fits(page)
        click_and_call(page, stack)
    expect_heading(page, "You win!")
    expect(page.locator(".tt-ranking li").first.get_by_role("img")).to_have_accessible_name("2 cards")
    expect(page.locator(".tt-after").get_by_role("button", name="Rematch")).to_be_visible()
    assert fits(page)


def test_a_game_against_bots_reaches_its_end(phone, open_table):
    open_table("topthat", [(phone, "Zoé"), "bot:hard", "bot:hard", "bot:hard"], ONE_CARD)
    expect(phone.locator('.tt-ranking [data-wins="true"]')).to_contain_text("best", timeout=90_000)
    expect(phone.locator(".tt-ranking li").last).to_be_visible()
    assert fits(phone)


def test_a_game_is_won_by_keys_with_no_wait_between_them(desktop, start):
    start(desktop, QUICK)
    for number in (1, 2):
        keys = [SOLO_KEYS[name] for name in inputs_for(answer(desktop, number))]
        assert len(keys) < 8
        desktop.keyboard.type("".join(keys) + "\n")
    expect_heading(desktop, "You win!")


def test_a_game_is_won_by_dragging_with_a_second_finger_on_the_screen(phone, start):
    start(phone, QUICK)
    fingers = Fingers(phone)
    for number in (1, 2):
        stack = answer(phone, number)
        stage = centre(phone.locator(".tt-scene"))
        for name in inputs_for(stack):
            button = centre(control(phone, name))
            if name.startswith("flip"):
                fingers.tap(0, button)
                continue
            fingers.touch(0, button)
            fingers.slide(0, button | {"y": button["y"] - 20})
            fingers.touch(1, button)
            fingers.slide(0, stage)
            fingers.lift(1)
            expect(control(phone, name)).to_have_attribute("data-dragged", "true")
            fingers.lift(0)
        expect_stack(phone, stack)
        assert phone.evaluate("[scrollY, visualViewport.scale]") == [0, 1]
        fingers.tap(0, centre(control(phone, "call")))
    expect_heading(phone, "You win!")


def test_a_tap_acts_once_and_a_drag_that_misses_the_stage_does_nothing(phone, start):
    start(phone, QUICK)
    card_of(phone)
    for name in ("tube", "flip hat", "hat", "coin", "takeBack"):
        control(phone, name).tap()
    expect_stack(phone, "tube hat:down")
    fingers = Fingers(phone)
    fingers.touch(0, centre(control(phone, "rabbit")))
    fingers.slide(0, centre(control(phone, "call")))
    fingers.lift(0)
    control(phone, "flip hat").tap()
    expect_stack(phone, "tube hat:up")


def test_keys_take_back_clear_and_cut_away(desktop, start):
    start(desktop, QUICK)
    card_of(desktop)
    desktop.keyboard.type("\n5324")
    desktop.keyboard.press("Backspace")
    expect_stack(desktop, "rabbit tube cup:down")
    expect(desktop.locator('[data-side="front"] .tt-opened')).to_have_count(2)
    desktop.keyboard.type("x")
    expect(desktop.locator(".tt-opened")).to_have_count(0)
    desktop.keyboard.type("c54")
    expect(desktop.locator(".tt-caption")).to_have_text("It fell over!")
    control(desktop, "clear").press("Enter")
    expect_stack(desktop, "")


def test_a_wrong_caller_sees_why_and_others_see_only_that_they_are_out(devices, phone, desktop, open_table):
    table = open_table("topthat", [(phone, "Zoé"), (desktop, "<b>Max</b>")], ONE_CARD)
    television = devices.desktop(locale="fr")
    visit(television, table)
    card = card_of(television)
    expect(television.locator(".tt-builder")).to_have_count(0)

    click_and_call(phone, "rabbit coin")
    faults = phone.locator("[data-fault]")
    expect(faults.first).to_have_text("The coin cannot stand on the rabbit.")
    expect(faults.locator("svg")).to_have_count(len(topthat.judge(card, "rabbit coin").faults))
    assert fits(phone)
    expect(desktop.get_by_role("img", name="out", exact=True)).to_be_visible()
    expect(desktop.locator("[data-fault]")).to_have_count(0)
    assert accessibility_faults(phone) == accessibility_faults(desktop) == []

    click_and_call(desktop, answer(desktop))
    expect(television.locator(".tt-final h2")).to_have_text("\u2068<b>Max</b>\u2069 a gagné\xa0!")
    expect(faults.first).to_be_visible()
    assert accessibility_faults(television) == []


def test_pieces_are_locked_in_the_countdown_and_the_winning_stack_is_shown(phone, start):
    start(phone, LINGERING)
    phone.locator('[data-phase="countdown"] [data-input="tube"]').dispatch_event("click")
    stack = answer(phone)
    expect_stack(phone, "")
    click_and_call(phone, stack)
    shown = phone.wait_for_function(
        """() => document.querySelector(".tt-result") && [
            document.querySelector(".tt-result h2").textContent,
            document.querySelectorAll(".tt-result [data-side=front]").length,
        ]"""
    )
    assert shown.json_value() == ["You win the card!", len(stack.split())]


def test_two_people_share_one_keyboard(desktop, start):
    start(desktop, ONE_CARD, names=("Zoé", "Léa"))
    stack = answer(desktop)
    desktop.keyboard.type("3" + "".join(RIGHT_KEYS[name] for name in inputs_for(stack)))
    expect_stack(desktop.locator('[data-seat="0"]'), "tube")
    expect_stack(desktop.locator('[data-seat="1"]'), stack)
    desktop.keyboard.press("Enter")
    expect(desktop.locator('.tt-ranking [data-wins="true"]')).to_contain_text("Léa")


def test_the_time_sent_runs_from_showing_the_card(desktop, start):
    sent = []
    desktop.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    desktop.add_init_script("window.clock = 0; performance.now = () => window.clock")
    start(desktop, LINGERING | {"target": 1})
    desktop.evaluate("window.clock = 5000")
    stack = answer(desktop)
    desktop.evaluate("window.clock += 1234")
    click_and_call(desktop, stack)
    expect_heading(desktop, "You win!")
    assert [frame for frame in sent if '"call"' in frame and '"elapsed_ms":1234}' in frame]


def test_a_call_made_offline_goes_out_on_return(devices, desktop, start):
    devices.allow(NETWORK_DOWN)
    links = []
    desktop.route_web_socket("**/ws", lambda route: links.append(route.connect_to_server() and route))
    start(desktop, ONE_CARD)
    stack = answer(desktop)
    desktop.route("**/api/tables/*", lambda route: route.abort())
    links[-1].close()
    expect(desktop.locator(".shell-alerts p")).to_be_visible()
    click_and_call(desktop, stack)
    expect(desktop.locator(".tt-builder")).to_have_attribute("data-locked", "true")
    desktop.unroute("**/api/tables/*")
    expect_heading(desktop, "You win!")


def test_the_form_sets_the_ending_and_the_times(server, phone):
    phone.goto("new/topthat")
    phone.get_by_label("The game ends").select_option(label="At another number of cards")
    expect(phone.get_by_label("Cards to win")).to_have_value("3")
    phone.get_by_label("The game ends").select_option(label="When the deck runs out")
    phone.get_by_label("Time for each card").select_option(label="No limit")
    phone.get_by_label("Pause between cards").select_option(label="10 s")
    phone.get_by_role("button", name="Start").click()
    expect(phone.locator(".tt-round")).to_contain_text("cards left")
    options = server.get(f"/api/tables/{phone.url.rpartition('/')[2]}").json()["options"]
    assert (options["target"], options["time_limit_ms"], options["pause_ms"]) == (None, None, 10_000)


def test_the_rules_show_a_right_example_and_set_rulings_apart(phone):
    phone.goto("new/topthat")
    phone.get_by_role("button", name="Rules").click()
    card = phone.locator(".tt-worked [data-card]").get_attribute("data-card")
    assert topthat.judge(card, phone.locator(".tt-worked [data-stack]").get_attribute("data-stack")).ok
    expect(phone.get_by_role("note").filter(has_text="Nothing stands on the rabbit")).to_be_visible()
    assert accessibility_faults(phone) == []


@pytest.mark.parametrize(("width", "height", "people"), [(375, 553, 1), (740, 360, 1), (360, 640, 2), (1024, 768, 3)])
def test_every_button_is_in_reach_on_cramped_screens(devices, start, width, height, people):
    page = devices.phone(viewport={"width": width, "height": height})
    start(page, QUICK, names=("Zoé", "Léa", "Bo")[:people])
    card_of(page)
    out_of_reach = page.locator("[data-input]").evaluate_all("""(buttons) => buttons.filter((button) => {
        const { x, y, width, height } = button.getBoundingClientRect();
        return Math.min(width, height) < 44 || document.elementFromPoint(x + width / 2, y + height / 2) !== button;
    }).map((button) => button.ariaLabel)""")
    assert out_of_reach == []
    stage = page.locator(".tt-scene").first.bounding_box()
    assert min(stage["width"], stage["height"]) >= 80
    expect(page.locator("[data-input]")).to_have_count(11 * people)
    assert fits(page)
