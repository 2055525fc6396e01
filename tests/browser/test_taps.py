"""A tap does what was meant: not what has just appeared under it, and not twice."""

import pytest
from playwright.sync_api import expect

from tablee import topthat
from tests.support import find
from tests.support.browser import open_table as lay
from tests.support.huns_page import Player
from tests.support.huns_positions import asking, position, sit_at
from tests.support.race import QUICK, area_of, card_of, centre, control, expect_stack, inputs_for, start
from tests.support.shell import button, open_menu, resign

TABLET = {"width": 1024, "height": 768}

# What a finger would meet, at the very moment that the button appears.
MET_AT_ONCE = """(selector) => { window.met = new Promise((resolve) => new MutationObserver(() => {
  const button = document.querySelector(selector);
  if (!button) return;
  const { x, y, width, height } = button.getBoundingClientRect();
  resolve(button.contains(document.elementFromPoint(x + width / 2, y + height / 2)));
}).observe(document.body, { subtree: true, childList: true, attributes: true })) }"""


@pytest.fixture
def phone(devices):
    return devices.phone(as_shipped=True)


def double_tap(locator):
    """The touches carry their own times, so that a slow machine does not part them."""
    expect(locator).to_have_css("pointer-events", "auto")
    locator.scroll_into_view_if_needed()
    page, point = locator.page, centre(locator)
    session, now = page.context.new_cdp_session(page), page.evaluate("Date.now()") / 1000
    for late, kind in ((0, "touchStart"), (0.05, "touchEnd"), (0.25, "touchStart"), (0.3, "touchEnd")):
        points = [point] if kind == "touchStart" else []
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": now + late})
        page.wait_for_timeout(350 if late == 0.05 else 0)  # until whatever the first tap brought is ready


def test_a_button_takes_no_tap_as_it_appears_and_takes_one_soon_after(phone, server):
    player = Player(phone)
    sit_at(server, phone, position(2, asking("die")))
    phone.evaluate(MET_AT_ONCE, '[data-action="plunder red"]')
    player.act("plunder red")
    assert phone.evaluate("met") is False
    assert player.moves[0] == "plunder red"


def test_a_double_tap_removes_one_seat_and_starts_one_game(phone, server, open_table):
    table = open_table("huns", [(phone, "Zoé"), *["bot:easy"] * 3], start=False)
    sent = []
    phone.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    phone.reload()
    double_tap(button(phone, "Remove seat 2"))
    expect(phone.get_by_role("main").get_by_role("listitem")).to_have_count(3)
    double_tap(button(phone, "Start the game"))
    expect(find.part(phone, "table")).to_be_visible()
    assert [sum(kind in frame for frame in sent) for kind in ("configure", "start")] == [1, 1]
    assert len(server.get(f"/api/tables/{table}").json()["seats"]) == 3


def test_a_double_tap_removes_one_game_which_can_be_brought_back(phone, open_table):
    for _ in range(2):
        open_table("huns", [(phone, "Zoé"), "open"], start=False)
    phone.goto("games")
    double_tap(button(phone, "Remove from this list").first)
    expect(find.game_links(phone)).to_have_count(1)
    button(phone, "Bring back").tap()
    expect(find.game_links(phone)).to_have_count(2)
    phone.reload()
    expect(find.game_links(phone)).to_have_count(2)


def test_a_double_tap_on_the_call_leaves_the_result_in_sight(phone):
    phone.goto("topthat/puzzles?n=1")
    for name in inputs_for(str(topthat.solve(phone.locator("[data-card]").get_attribute("data-card"))[0])):
        control(phone, name).tap()
    double_tap(control(phone, "call"))
    expect(phone.get_by_text("Well done!")).to_be_visible()
    assert phone.url.endswith("n=1")


def test_a_double_tap_places_a_piece_and_does_not_take_it_off_again(phone):
    phone.goto("topthat/puzzles?n=1")
    double_tap(control(phone, "tube"))
    control(phone, "coin").tap()
    expect_stack(phone, "tube coin")


def test_pieces_and_steppers_take_quick_taps(phone):
    phone.goto("huns/pad")
    more = phone.get_by_role("button", name="Raids: one more").first
    double_tap(more)
    expect(phone.get_by_role("spinbutton").first).to_have_value("2")


def test_the_second_person_to_press_pause_does_not_resume(phone, server):
    start(server, phone, QUICK)
    card_of(phone)
    phone.evaluate(MET_AT_ONCE, '[data-lit="true"]')
    button(phone, "Pause").tap()
    assert phone.evaluate("met") is False
    expect(phone.get_by_text("Pausing after this card")).to_be_visible()


def test_stacks_outlive_a_stray_tap_a_reload_and_a_neighbour_s_resignation(devices, server):
    tablet = devices.phone(viewport=TABLET)
    lay(server, "topthat", [(tablet, name) for name in ("Zoé", "Léa", "Bo", "Max")], QUICK)
    card_of(tablet)
    control(area_of(tablet, 2), "tube").tap()
    place = area_of(tablet, 2).bounding_box()["y"]
    tablet.touchscreen.tap(**centre(tablet.get_by_role("banner").get_by_role("link").first))
    tablet.reload()
    expect_stack(area_of(tablet, 2), "tube")

    button(tablet, "Pause").tap()
    resign(tablet)
    expect(area_of(tablet, 0)).to_have_count(0)
    expect_stack(area_of(tablet, 2), "tube")
    assert area_of(tablet, 2).bounding_box()["y"] == pytest.approx(place, abs=30)


def test_stopping_a_run_asks_first(phone):
    phone.goto("topthat/run")
    phone.get_by_role("button", name="Easy").tap()
    for answer, heading in (("Keep going", "Card 1/5"), ("Stop", "Timed run")):
        button(phone, "Stop").tap()
        button(phone.get_by_role("dialog"), answer).tap()
        expect(phone.get_by_role("heading", level=1)).to_have_text(heading)


def test_back_closes_the_rules_and_only_then_leaves(devices):
    phone = devices.phone()  # as shipped, it would take the second tap on Rules for half of a double tap
    phone.goto(".")
    phone.get_by_role("link", name="Play Huns").tap()
    button(phone, "Rules").tap()
    expect(phone.get_by_role("dialog")).to_be_visible()
    phone.evaluate("history.back()")
    expect(phone.get_by_role("dialog")).to_have_count(0)
    expect(button(phone, "Start the game")).to_be_visible()

    button(phone, "Rules").tap()
    button(phone, "Close").tap()
    expect(phone.get_by_role("dialog")).to_have_count(0)
    phone.evaluate("history.back()")
    expect(phone.get_by_role("link", name="Play Huns")).to_be_visible()


def splittable(view):
    return [each["all"] for each in view["previews"] if each.get("all", {}).get("action", "").endswith(" all")]


def test_one_tap_loads_all_that_fits_and_one_undo_takes_it_back(devices, server):
    page = devices.desktop()
    player, chosen = Player(page), position(2, lambda view: any(not each["completes"] for each in splittable(view)))
    sit_at(server, page, chosen)
    (whole, *_) = [each for each in splittable(chosen.view) if not each["completes"]]
    expect(find.part(page, "dock").locator(f'[data-action="{whole["action"][:-4]}"]')).to_contain_text("Just 1")
    wagons = find.part(page, "middle").locator('[data-spot^="wagons"]')
    before = wagons.aria_snapshot()
    player.act(whole["action"])
    expect(find.log(page)).to_contain_text(f"Zoé\u2069 loads {whole['count']} ")
    expect(wagons).not_to_match_aria_snapshot(before)
    player.click('[data-step="undo"]')
    expect(find.log(page)).to_contain_text("takes back")
    expect(wagons).to_match_aria_snapshot(before)


def test_the_speed_is_remembered(devices, open_table):
    page = devices.phone(reduced_motion="no-preference")
    open_table("huns", [(page, "Zoé"), "bot:easy"])
    open_menu(page).get_by_label("Speed").select_option("Instant")
    page.reload()
    expect(open_menu(page).get_by_label("Speed")).to_have_value("instant")
