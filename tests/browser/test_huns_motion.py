"""A turn of Huns can be followed as it is played."""

from playwright.sync_api import expect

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
      seen.flights.push({ from, to, die: !!flight.querySelector("[data-part=die]") });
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
    page.evaluate(WATCH)
    player.act("end")
    return player, chosen.seat


def test_a_bot_s_die_flies_to_its_camp_and_its_card_lights_up(devices, server):
    page = devices.desktop(reduced_motion="no-preference")
    _, seat = end_the_first_turn(server, page)
    lit = page.wait_for_function("seat => seen.lit.find((each) => each.seat !== seat)", arg=seat).json_value()
    assert lit["name"] in lit["sentence"]
    die = next(flight for flight in page.evaluate("seen.flights") if flight["die"])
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
