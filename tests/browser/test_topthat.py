"""One player's hands at Top That!: mouse, keys and touch."""

from playwright.sync_api import expect

from tablee import topthat
from tests.support import find
from tests.support.browser import NETWORK_DOWN, accessibility_faults
from tests.support.race import (
    ONE_CARD,
    QUICK,
    RECORD_MOVES,
    Fingers,
    answer,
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
from tests.support.server import wait_until

COUNT_NOTES = """window.notes = [];
    window.OscillatorNode = class extends OscillatorNode {
        constructor(context, options) { super(context, options); notes.push(options.frequency); }
    };
    window.AudioContext = class extends AudioContext {
        constructor() { super(); window.audio = this; }
    }"""


def test_a_game_is_played_by_keys_alone_and_announced(desktop, server):
    start(server, desktop, QUICK)
    told = find.part(desktop, "table").get_by_role("status").first
    stack = answer(desktop)
    expect(told).to_contain_text("Card: ")
    desktop.keyboard.type("p" + keys_for(stack))
    expect(find.builder(desktop).locator("[aria-live]")).to_contain_text("Stack, in order: ")
    desktop.keyboard.press("Enter")
    expect(told).to_have_text("You win the card! \u2068Zoé\u2069, 1 card. \u2068Max\u2069, 0 cards. Paused")
    expect(desktop.locator("[data-ours] [data-side=front]")).to_have_count(len(stack.split()))
    assert accessibility_faults(desktop) == []

    desktop.keyboard.type("p")
    desktop.keyboard.type(keys_for(answer(desktop, 2)) + "\n")
    expect(told).to_have_text("You win!")
    expect(find.ranking(desktop).get_by_role("listitem").first.get_by_role("img")).to_have_accessible_name("2 cards")
    desktop.keyboard.press("Tab")
    expect(desktop.get_by_role("button", name="Rematch")).to_be_focused()
    assert fits(desktop)


def test_no_tap_is_dropped_while_pieces_fall_and_the_socket_is_stalled(devices, server):
    phone = devices.phone(reduced_motion="no-preference")
    stalled, held = [], []

    def link(page_end):
        server_end = page_end.connect_to_server()
        page_end.on_message(lambda message: (held.append if stalled else server_end.send)(message))
        server_end.on_message(lambda message: None if stalled else page_end.send(message))

    phone.route_web_socket("**/ws", link)
    start(server, phone, QUICK)
    card_of(phone)
    stack = "hat:down cup:up tube coin rabbit"
    buttons = [centre(control(phone, name)) for name in [*inputs_for(stack), "call"]]
    assert len(buttons) == 8
    fingers = Fingers(phone)
    phone.evaluate(RECORD_MOVES)
    stalled.append(True)
    for button in buttons:
        fingers.tap(0, button)
    expect_stack(phone, stack)
    expect(find.builder(phone)).to_have_attribute("data-locked", "true")
    phone.wait_for_function("() => moves.some(({ what }) => what === 'rabbit')")
    assert [message for message in held if f'"stack":"{stack}"' in message]


def test_each_action_has_its_sound_until_muted(desktop, server):
    def heard(keys):
        desktop.evaluate("notes.length = 0")
        desktop.keyboard.type(keys)
        return tuple(desktop.evaluate("notes"))

    desktop.add_init_script(COUNT_NOTES)
    start(server, desktop, QUICK)
    card_of(desktop)
    desktop.wait_for_function("() => window.audio?.state === 'running'")
    tunes = [heard(key) for key in "5e4c3"]
    assert all(tunes)
    assert len(set(tunes)) == 5
    desktop.get_by_role("button", name="Mute").click()
    assert heard("1e") == ()
    expect_stack(desktop, "tube hat:up")
    desktop.get_by_role("button", name="Mute").click()
    desktop.keyboard.type("c54")
    desktop.evaluate("notes.length = 0")
    desktop.keyboard.press("Enter")
    desktop.wait_for_function("() => notes.length > 0")
    expect(desktop.locator("[data-fault]").first).to_be_visible()


def test_a_game_against_bots_reaches_its_end(phone, server, open_table):
    open_table("topthat", [(phone, "Zoé"), "bot:hard", "bot:hard", "bot:hard"], ONE_CARD | {"max_difficulty": 1})
    winner = find.ranking(phone).locator('[data-wins="true"]')
    wait_until(lambda: server.skip(1000) or winner.count(), what="a bot to win")
    expect(winner).to_contain_text("best")
    expect(find.ranking(phone).get_by_role("listitem").last).to_be_visible()
    assert fits(phone)


def test_a_game_is_won_by_dragging_with_a_second_finger_on_the_screen(phone, server):
    start(server, phone, ONE_CARD)
    fingers = Fingers(phone)
    stack = answer(phone)
    stage = centre(find.part(phone, "scene"))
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


def test_a_tap_acts_once_and_a_drag_that_misses_the_stage_does_nothing(phone, server):
    start(server, phone, QUICK)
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


def test_keys_take_back_clear_and_cut_away(desktop, server):
    start(server, desktop, QUICK)
    card_of(desktop)
    desktop.keyboard.type("\n5324")
    desktop.keyboard.press("Backspace")
    expect_stack(desktop, "rabbit tube cup:down")
    expect(desktop.locator('[data-side="front"] [data-opened=true]')).to_have_count(2)
    desktop.keyboard.type("x")
    expect(desktop.locator("[data-opened=true]")).to_have_count(0)
    desktop.keyboard.type("c54")
    expect(desktop.get_by_text("It fell over!", exact=True)).to_be_visible()
    control(desktop, "clear").press("Enter")
    expect_stack(desktop, "")


def test_the_time_sent_runs_from_showing_the_card(desktop, server):
    sent = []
    desktop.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    desktop.add_init_script("window.clock = 5000; performance.now = () => window.clock")
    start(server, desktop, ONE_CARD)
    stack = answer(desktop)
    desktop.evaluate("window.clock += 1234")
    click_and_call(desktop, stack)
    expect_heading(desktop, "You win!")
    assert [frame for frame in sent if '"call"' in frame and '"elapsed_ms":1234}' in frame]


def test_a_call_made_offline_goes_out_on_return(devices, desktop, server):
    devices.allow(NETWORK_DOWN)
    desktop.clock.install()
    links, online = [], True
    # While offline, a new socket leads nowhere.
    desktop.route_web_socket("**/ws", lambda route: online and links.append(route.connect_to_server() and route))
    start(server, desktop, ONE_CARD)
    stack = answer(desktop)
    online = False
    links[-1].close()
    expect(find.part(desktop, "alerts").locator("p")).to_be_visible()
    click_and_call(desktop, stack)
    expect(find.builder(desktop)).to_have_attribute("data-locked", "true")
    online = True
    desktop.clock.fast_forward(8000)  # the page gives up on the socket that led nowhere
    expect_heading(desktop, "You win!")


def test_the_form_sets_every_option(server, phone):
    phone.goto("new/topthat")
    phone.get_by_label("The game ends").select_option(label="At another number of cards")
    expect(phone.get_by_label("Cards to win")).to_have_value("3")
    phone.get_by_label("The game ends").select_option(label="When the deck runs out")
    phone.get_by_label("Time for each card").select_option(label="No limit")
    phone.get_by_label("Time between cards").select_option(label="10 s")
    phone.get_by_label("Which cards").select_option(label="Easy, for young children")
    phone.get_by_label("Your name").fill("Zoé")
    phone.get_by_label("Head start for \u2068Zoé").select_option(label="5 s")
    phone.get_by_label("Automatic handicap").check()
    assert accessibility_faults(phone) == []
    phone.get_by_role("button", name="Start").click()
    expect(phone.get_by_text("cards left")).to_be_visible()
    options = server.get(f"/api/tables/{phone.url.rpartition('/')[2]}").json()["options"]
    assert (options["target"], options["time_limit_ms"], options["pause_ms"]) == (None, None, 10_000)
    assert (options["max_difficulty"], options["head_starts_ms"], options["auto_handicap"]) == (2, [5000, 0], True)
    expect(find.scores(phone).get_by_role("listitem").last.get_by_role("img", name="starts 5 s later")).to_be_visible()


def test_the_rules_show_a_right_example_and_set_rulings_apart(phone):
    phone.goto("new/topthat")
    phone.get_by_role("button", name="Rules").click()
    card = find.part(phone, "worked-example").locator("[data-card]").get_attribute("data-card")
    assert topthat.judge(
        card, find.part(phone, "worked-example").locator("[data-stack]").get_attribute("data-stack")
    ).ok
    expect(phone.get_by_role("note").filter(has_text="Nothing stands on the rabbit")).to_be_visible()
    assert accessibility_faults(phone) == []
