"""Every kind of Huns question fits its screen and passes axe."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tablee.huns import standard_pack
from tests.huns.playing import WIDE_PACK
from tests.huns.positions import FROZEN
from tests.support import find
from tests.support.browser import DESKTOP, PHONE, SIDEWAYS, accessibility_faults, resize
from tests.support.huns_page import MISFITS, Player
from tests.support.huns_positions import asking, position, sit_at

KINDS = ["die", "keep", "victim", "answer", "place", "wagon", "end", "gain", "gain_die", "steal_colour", "steal_seat"]
QUESTIONS = {kind: asking(kind, from_round=5) for kind in KINDS} | {
    "setup": asking("setup"),
    "lose_colour": asking("lose_colour"),
    "lose_wagon": asking("lose_wagon"),
    "keep of two": lambda view: len(view["drawn"]) == 2,
    "keep of three": lambda view: len(view["drawn"]) == 3,
    "keep of five": lambda view: len(view["drawn"]) >= 5,
    "last round": lambda view: view["last_round"] and view["question"]["kind"] == "die",
}
WIDER = ["either", "swap_shown", "turn_face", "discard", "move_to"]
SPENT = {"used", "fled", "lifted", "discarded"}
SCREENS = [{"width": 390, "height": 844}, PHONE["viewport"], SIDEWAYS, DESKTOP["viewport"]]
UNREADABLE = (Path(__file__).parents[1] / "support/readable.js").read_text(encoding="utf-8")

# The parts of the board that hold more than they show.
SCROLLING = """() => [...document.querySelectorAll("html, [data-part=middle], [data-part=others], [data-part=dock]")]
  .filter((each) => each.scrollHeight > each.clientHeight + 1).map((each) => [each.className, each.scrollHeight])"""


@pytest.mark.parametrize("question", [*QUESTIONS, *WIDER])
def test_a_question_fits_a_phone_and_passes_axe_in_both_themes(devices, server, question):
    page = devices.phone(locale="fr")
    wanted = (QUESTIONS[question], FROZEN) if question in QUESTIONS else (asking(question), WIDE_PACK)
    sit_at(server, page, position(4, *wanted))
    assert page.evaluate(MISFITS) + page.evaluate(UNREADABLE) == []
    if page.locator("[data-die]").count():
        page.locator("[data-die]").last.click()
        assert page.evaluate(MISFITS) == []
    resize(page, **SIDEWAYS)
    assert page.evaluate(MISFITS) + page.evaluate(UNREADABLE) == []
    for choice in page.locator("[data-action]").all():
        expect(choice).to_be_in_viewport(ratio=0.99)
    resize(page, **PHONE["viewport"])
    for theme in ("light", "dark"):
        page.emulate_media(color_scheme=theme)
        expect(page.locator("html")).to_have_attribute("data-theme", theme)
        assert accessibility_faults(page, colours_only=theme == "dark") == []


@pytest.mark.parametrize("question", ["die", "place", "keep", "wagon", "end"])
def test_the_first_edition_s_most_wagons_fit_a_phone(devices, server, question):
    def with_four(view):
        return asking(question)(view) and len(view["seats"][view["to_move"]]["wagons"]) >= 4 - (question == "wagon")

    page = devices.phone(locale="fr")
    sit_at(server, page, position(4, with_four, standard_pack(1)))
    assert page.evaluate(MISFITS) == []
    if question in ("die", "place"):
        assert find.part(page, "middle").locator("[data-spot^=wagons] > *").first.bounding_box()["width"] > 100


def test_four_full_camps_are_in_sight_on_a_desktop(devices, server):
    page = devices.desktop(locale="fr")
    full = position(4, lambda view: asking("die")(view) and min(len(camp["cards"]) for camp in view["seats"]) >= 10)
    sit_at(server, page, full)
    page.locator("[data-die]").last.click()
    expect(page.locator("section[data-seat] [data-part=card]")).to_have_count(
        sum(card["status"] not in SPENT for camp in full.view["seats"] for card in camp["cards"])
    )
    assert page.evaluate(SCROLLING) == []
    assert page.evaluate(MISFITS) == []
    assert accessibility_faults(page) == []


@pytest.mark.parametrize("question", ["die", "victim"])
def test_a_late_game_shows_every_camp_in_words_that_can_be_read(devices, server, question):
    page = devices.desktop(locale="fr")
    late = position(4, lambda view: asking(question)(view) and min(len(camp["cards"]) for camp in view["seats"]) >= 7)
    sit_at(server, page, late)
    for screen in SCREENS:
        resize(page, **screen)
        assert page.evaluate(UNREADABLE) == []
        for seat, camp in enumerate(late.view["seats"]):
            shown = page.locator(f'[data-camp="{seat}"]')
            expect(shown).to_be_in_viewport(ratio=0.99)
            expect(shown).to_contain_text(f"{camp['score']['total']} PV".replace("-", "\N{MINUS SIGN}"))
            expect(shown.get_by_role("img", name=re.compile("^chariot "))).to_have_count(len(camp["wagons"]))
            curses = sum(card["deck"] == "black" and card["status"] == "active" for card in camp["cards"])
            if screen != DESKTOP["viewport"]:
                assert shown.get_by_role("img", name="Fléaux").all_inner_texts() == [str(curses)] * bool(curses)


def test_working_cards_have_their_sentence_and_spent_ones_are_a_tap_away(devices, server):
    def spent(view):
        return [card["status"] in SPENT for card in view["seats"][view["to_move"]]["cards"]]

    page = devices.phone(locale="fr", viewport=SCREENS[0])
    chosen = position(4, lambda view: asking("die")(view) and sorted(spent(view)) == [False] * 3 + [True] * 2)
    sit_at(server, page, chosen)
    expect(find.part(find.part(page, "camp-cards"), "card-text").filter(visible=True)).to_have_count(3)
    page.get_by_role("button", name=re.compile(r"2\scartes rangées")).click()
    expect(find.part(page.get_by_role("dialog"), "card")).to_have_count(2)
    assert page.evaluate(UNREADABLE) + accessibility_faults(page) == []


def test_on_a_shared_screen_camps_keep_their_places_and_the_one_to_play_is_marked(desktop, open_table):
    player = Player(desktop)
    open_table("huns", [(desktop, name) for name in ("Zoé", "Max", "Léa")])
    places, marked = set(), set()
    while len(marked) < 3:
        player.offers()
        places.add(str([camp.bounding_box() for camp in desktop.locator("[data-camp]").all()]))
        name = find.names(desktop.locator("[data-camp][data-active=true]")).inner_text()
        expect(find.sentence(desktop)).to_contain_text(name)
        marked.add(name)
        player.act(next((action for action in player.legal if action.startswith("plunder")), player.legal[0]))
    assert len(places) == 1


def test_a_phone_shows_one_s_cards_and_an_opponent_is_one_tap_away(devices, server):
    page = devices.phone()
    chosen = position(4, lambda view: asking("die")(view) and len(view["seats"][view["to_move"]]["cards"]) == 5)
    sit_at(server, page, chosen)
    expect(find.part(page, "camp-cards")).to_be_in_viewport(ratio=1)
    other = (chosen.seat + 1) % 4
    find.seat_buttons(page).nth(other).click()
    expect(page.locator(f'section[data-seat="{other}"] [data-spot^=wagons]')).to_be_in_viewport(ratio=1)


def test_every_colour_has_a_shape_of_its_own(devices, server):
    page = devices.desktop()
    sit_at(server, page, position(4, asking("die", from_round=8)))
    shapes = set()
    for colour in ("blue", "red", "green", "black", "yellow"):
        pieces = page.locator(f"[data-hue={colour}]:is(g, svg)")
        (shape,) = set(
            pieces.evaluate_all("all => all.map(one => one.querySelector('[data-part=glyph]')?.getAttribute('d'))")
        )
        shapes.add(shape)
    assert len(shapes - {None}) == 5


def test_the_first_load_of_a_table_is_under_200_kb(devices, server):
    page = devices.phone()
    requests, frames = [], []
    page.on("requestfinished", lambda request: requests.append(request))
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))
    with page.expect_response(re.compile(r"/Effects-.*\.js")):  # motion and sound come after the board, and count too
        sit_at(server, page, position(4, asking("setup")))
    page.wait_for_load_state("networkidle")
    assert any("/huns-" in request.url for request in requests)
    sizes = [request.sizes() for request in requests]
    files = sum(max(0, size["responseBodySize"]) + size["responseHeadersSize"] for size in sizes)
    messages = sum(len(frame.encode()) for frame in frames)  # as if the socket did not compress
    print(f"{files} bytes over HTTP, {messages} on the socket")
    assert files + messages < 200_000


@pytest.mark.parametrize("question", ["keep of two", "keep of three", "wagon", "gain", "answer"])
def test_a_row_of_one_s_cards_stays_in_sight_under_a_tall_question(devices, server, question):
    wanted = QUESTIONS[question]
    page = devices.phone(locale="fr")
    sit_at(
        server, page, position(4, lambda view: wanted(view) and 4 <= len(view["seats"][view["to_move"]]["cards"]) <= 7)
    )
    expect(find.part(page, "camp-cards")).to_be_in_viewport(ratio=0.95)
