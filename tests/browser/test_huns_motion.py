"""A turn of Huns can be followed as it is played."""

import re

from playwright.sync_api import expect

from tests.support import find
from tests.support.browser import SIDEWAYS, accessibility_faults
from tests.support.huns_page import Player
from tests.support.huns_positions import asking, position, sit_at

# Notes each piece that sets off and each card that lights up, since neither lasts long enough to be waited for.
WATCH = """() => {
  const seen = (window.seen = { flights: [], lit: [], rounds: [] });
  const known = new WeakSet();
  const centre = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const spotsAt = ([x, y]) => [...document.querySelectorAll("[data-spot]")]
    .filter((spot) => Math.hypot(centre(spot)[0] - x, centre(spot)[1] - y) < 4).map((spot) => spot.dataset.spot);
  new MutationObserver(() => {
    const sentence = document.querySelector("[data-part=prompt-head] [role=status]").textContent;
    seen.rounds.push([sentence, document.querySelector("[data-part=round]").textContent]);
    for (const flight of document.querySelectorAll("[data-part=flight]")) {
      const [animation] = flight.getAnimations();
      if (!animation || known.has(flight)) continue;
      known.add(flight);
      const [from, to] = [0, 0.9].map((part) => {
        animation.currentTime = part * animation.effect.getTiming().duration;
        return spotsAt(centre(flight));
      });
      seen.flights.push({ from, to, piece: flight.firstElementChild.dataset.part });
    }
    for (const card of document.querySelectorAll("section[data-seat] [data-lit=true]")) {
      const name = card.querySelector("[data-part=card-name]").textContent;
      seen.lit.push({ seat: Number(card.closest("section[data-seat]").dataset.seat), name, sentence });
    }
  }).observe(document.querySelector("[data-part=table]"), { subtree: true, childList: true, attributes: true });
}"""


def end_the_first_turn(server, page):
    """Three bots play next. Returns the player and their seat."""
    player, chosen = Player(page), position(4, asking("end"))
    sit_at(server, page, chosen)
    expect(find.part(page, "reading")).to_be_attached()  # it comes with the motion
    page.evaluate(WATCH)
    player.act("end")
    return player, chosen.seat


def test_a_bot_s_die_flies_to_its_camp_and_its_card_lights_up(devices, server):
    page = devices.desktop(reduced_motion="no-preference")
    _, seat = end_the_first_turn(server, page)
    lit = page.wait_for_function("seat => seen.lit.find((each) => each.seat !== seat)", arg=seat).json_value()
    assert lit["name"] in lit["sentence"]
    die = next(flight for flight in page.evaluate("seen.flights") if flight["piece"] == "die")
    assert any(spot.startswith("die ") for spot in die["from"])
    assert f"seat {(seat + 1) % 4}" in die["to"]


def test_nothing_flies_with_reduced_motion(devices, server):
    page = devices.desktop(reduced_motion="reduce")
    player, _ = end_the_first_turn(server, page)
    player.offers()
    assert page.evaluate("seen.rounds")
    assert page.evaluate("seen.flights") == []


def test_a_new_round_opens_on_its_first_turn(devices, server):
    page = devices.phone(reduced_motion="no-preference")
    player, chosen = Player(page), position(4, lambda view: asking("end")(view) and view["turn"] == 4)
    sit_at(server, page, chosen)
    page.evaluate(WATCH)
    player.act("end")
    opening = page.wait_for_function("() => seen.rounds.find(([sentence]) => sentence.startsWith('Round'))")
    assert opening.json_value()[1] == f"Round {chosen.view['round'] + 1} · turn 1 of 5"


def lone_draws(view):
    return [each for each in view["previews"] if each["action"] == "draw yellow" and each["count"] == 1]


def test_a_card_drawn_alone_is_shown_to_its_player(devices, server):
    page = devices.phone(reduced_motion="no-preference")
    player = Player(page)
    sit_at(server, page, position(4, lone_draws))
    page.evaluate(WATCH)
    player.act("draw yellow")
    lit = page.wait_for_function("() => seen.lit[0]").json_value()
    assert lit["sentence"] == f"\u2068Zoé\u2069 plays {lit['name']}."
    expect(page.locator('[data-action="end"]')).to_be_visible()


# Counts the sounds that begin, each of which makes its own noise, and notes each vibration.
LISTEN = """{
  window.heard = { sounds: 0, vibrations: [] };
  const copy = AudioBuffer.prototype.copyToChannel;
  AudioBuffer.prototype.copyToChannel = function (...given) { heard.sounds++; copy.apply(this, given) };
  navigator.vibrate = (pattern) => heard.vibrations.push(pattern);
}"""


def sending(view):
    return [each for each in view["previews"] if "sends" in each and "dispatches" in each]


def send_a_wagon(server, page):
    player, chosen = Player(page), position(2, sending)
    page.add_init_script(LISTEN)
    sit_at(server, page, chosen)
    expect(find.part(page, "reading")).to_be_attached()
    page.evaluate(WATCH)
    plunder = sending(chosen.view)[0]
    die = page.locator(f'[data-die="{plunder["action"].split()[1]}"]')
    expect(die).to_have_accessible_name(re.compile(f"Can dispatch the {plunder['sends']} wagon"))
    expect(find.part(die, "sends")).to_be_visible()
    expect(find.part(page, "sends")).to_have_count(sum("sends" in each for each in chosen.view["previews"]))
    player.act(plunder["action"])
    page.wait_for_function("() => seen.flights.some(({ piece }) => piece === 'leaving')")
    player.offers()


def test_a_die_says_that_it_sends_a_wagon_which_is_seen_heard_and_felt(devices, server):
    page = devices.phone(reduced_motion="no-preference")
    send_a_wagon(server, page)
    page.wait_for_function("() => heard.sounds && heard.vibrations.length")


def test_a_muted_table_neither_sounds_nor_vibrates(devices, server):
    page = devices.phone(reduced_motion="no-preference")
    page.add_init_script("localStorage['tablee.muted'] = true")
    send_a_wagon(server, page)
    assert page.evaluate("heard") == {"sounds": 0, "vibrations": []}


def test_keys_read_the_table_unless_one_types_or_turns_them_off(desktop, server):
    chosen = position(2, asking("die", from_round=5))
    sit_at(server, desktop, chosen)
    reading, rival = find.part(desktop, "reading"), 1 - chosen.seat
    expect(reading).to_be_attached()
    desktop.keyboard.press("d")
    for colour, face in chosen.view["dice"].items():
        expect(reading).to_contain_text(f"{colour.title()} die showing {face}")
    desktop.keyboard.press(str(rival + 1))
    expect(reading).to_contain_text(f": {chosen.view['seats'][rival]['score']['total']} point")
    desktop.keyboard.press("w")
    wagons = re.compile(f"^{chosen.view['seats'][chosen.seat]['wagons'][0]['symbol'].title()} wagon")
    expect(reading).to_have_text(wagons)

    desktop.evaluate("document.body.appendChild(document.createElement('input')).focus()")
    desktop.keyboard.press("d")
    expect(desktop.locator("body > input")).to_have_value("d")
    find.menu_button(desktop).click()
    desktop.get_by_label("Keys for a screen reader").uncheck()
    desktop.keyboard.press("Escape")
    expect(desktop.get_by_role("dialog")).to_have_count(0)
    desktop.keyboard.press("d")
    expect(reading).to_have_text(wagons)
    desktop.get_by_text("Read the table aloud").press("Enter")
    find.named(desktop, "button", "The dice").press("Enter")
    expect(reading).to_contain_text("die showing")


def ends_the_game(view):
    return [each["action"] for each in view["previews"] if each.get("ends_game")]


def test_the_score_is_counted_up_and_fits_a_phone_held_sideways(devices, server):
    page = devices.phone(reduced_motion="no-preference", viewport=SIDEWAYS)
    page.add_init_script("""localStorage['tablee.huns.speed'] = '"slow"'""")
    player, chosen = Player(page), position(4, ends_the_game)
    sit_at(server, page, chosen)
    player.act(ends_the_game(chosen.view)[0])
    result = find.huns_result(page)
    expect(result).to_have_accessible_name("Counting the spoils…")
    expect(result.locator('[data-winner="true"]')).to_have_count(0)
    expect(result.get_by_role("button", name=re.compile("Rematch|review"))).to_have_count(0)
    find.named(result, "button", "Skip").click()

    expect(result).to_have_accessible_name(re.compile("win"))
    expect(result.locator("[data-total]")).to_have_text([str(score) for score in player.table["result"]["scores"]])
    expect(find.part(result, "told")).to_contain_text(re.compile(r"win.*points.*In round \d+"))
    for each in result.locator("[data-total], [data-part=moment], .button").all():
        expect(each).to_be_in_viewport(ratio=0.99)
    assert accessibility_faults(page) == []
    for total in find.huns_figures(page).locator("[data-total]").all():
        expect(total).to_be_in_viewport(ratio=0.99)
