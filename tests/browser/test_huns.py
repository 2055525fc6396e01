"""The Huns table, played by clicking."""

import json
import random

import pytest
from playwright.sync_api import expect

from tests.support.browser import accessibility_faults
from tests.support.huns_positions import asking, position, sit_at

STILL = {"reduced_motion": "reduce"}

# Waits for the table to ask something new, and lists the buttons that answer it.
OFFERS = """(asked) => {
  const table = document.querySelector(".h-table");
  if (!table || table.dataset.playing === "true") return null;
  if (document.querySelector(".h-result")) return { over: true };
  const all = (name) => [...document.querySelectorAll(`[data-${name}]`)].map((button) => button.dataset[name]);
  const offers = {
    version: Number(table.dataset.version), actions: all("action"), dice: all("die"),
    covered: all("step").includes("hand-over"),
  };
  return offers.version > asked && (offers.covered || offers.actions.length + offers.dice.length) ? offers : null;
}"""

# What sticks out sideways, and what a phone must show at once but does not.
MISFITS = """() => {
  const dock = document.querySelector(".h-dock").getBoundingClientRect();
  const box = (element) => element.getBoundingClientRect();
  const all = (selector) => [...document.querySelectorAll(selector)];
  return [
    ...all("html, main, .h-middle, .h-dock").filter((each) => each.scrollWidth > each.clientWidth),
    ...all(".h-sentence").filter((each) => box(each).bottom > innerHeight),
    ...all(".h-die-place, .h-middle .h-camp-wagons")
      .filter((each) => box(each).top < 0 || box(each).bottom > dock.top + 1),
    ...all(".h-table button").filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44),
  ].map((each) => each.outerHTML.slice(0, 160));
}"""


class Player:
    """Answers at random, and plunders twice as often as it draws."""

    def __init__(self, page):
        self.page = page
        self.random = random.Random(1)
        self.answered = -1
        self.legal = []
        self.table = None
        self.moves = []
        self._last_x = 0
        page.on("websocket", lambda socket: socket.on("framereceived", self._hear))
        page.on("websocket", lambda socket: socket.on("framesent", self._note))

    def _hear(self, frame):
        if (message := json.loads(frame))["type"] == "state":
            self.legal, self.table = message["legal"], message["table"]

    def _note(self, frame):
        if (message := json.loads(frame))["type"] == "move":
            self.moves.append(message["move"])

    def offers(self):
        return self.page.wait_for_function(OFFERS, arg=self.answered).json_value()

    def click(self, selector):
        """Two quick clicks in one place count as one, so a click that would be an echo lands beside the last."""
        button = self.page.locator(selector)
        left, width = button.evaluate("button => [button.getBoundingClientRect().x, button.offsetWidth]")
        x = max(12, width - 12, key=lambda each: abs(left + each - self._last_x))
        self._last_x = left + x
        button.click(position={"x": x, "y": 22})

    def act(self, action):
        version = self.offers()["version"]
        verb, _, colour = action.partition(" ")
        if verb in ("draw", "plunder"):
            self.click(f'[data-die="{colour}"]')
        self.click(f'[data-action="{action}"]')
        self.answered = version

    def answer(self):
        """Returns False once the game is over."""
        offers = self.offers()
        if offers.get("over"):
            return False
        if offers["covered"]:
            self.click('[data-step="hand-over"]')
            offers = self.offers()
        with_dice = [action for action in self.legal if action.split()[0] in ("draw", "plunder")]
        assert sorted(offers["actions"] + with_dice) == sorted(self.legal)
        assert self.page.evaluate(MISFITS) == []
        self.act(self.random.choice(self.legal + [action for action in with_dice if action.startswith("plunder")]))
        return True

    def plunder_until(self, condition):
        while not condition(offers := self.offers()):
            self.act(next((action for action in self.legal if action.startswith("plunder")), self.legal[0]))
        return offers

    def high_die(self):
        """Plays until there is a die that would let it choose among cards, and returns its colour."""
        dice = self.page.locator('[data-die][aria-label$="2"], [data-die][aria-label$="3"]')
        self.plunder_until(lambda _: dice.count())
        return dice.first.get_attribute("data-die")


def only_end(offers):
    return offers["actions"] == ["end"]


def log_lines(page):
    return page.locator(".h-log p").all_inner_texts()


@pytest.mark.parametrize(("size", "locale", "bots"), [("phone", "fr", 3), ("desktop", "en-GB", 1)])
def test_a_whole_game_by_clicking(devices, open_table, size, locale, bots):
    page = getattr(devices, size)(locale=locale, **STILL)
    player = Player(page)
    open_table("huns", [(page, "Zoé"), *["bot:normal"] * bots])
    while player.answer():
        pass

    summary = player.table["result"]
    result = page.get_by_role("dialog")
    for seat, score in enumerate(summary["scores"]):
        expect(result.locator(f'[data-total="{seat}"]')).to_have_text(str(score))
    expect(result.locator("tbody tr")).to_have_count(7)
    expect(result.locator('thead [data-winner="true"]')).to_have_count(len(summary["winners"]))
    expect(result.locator(".shell-after")).to_be_visible()
    assert accessibility_faults(page) == []


def test_drawn_cards_wait_for_the_hand_over_on_a_shared_screen(devices, open_table):
    page = devices.phone(**STILL)
    player = Player(page)
    open_table("huns", [(page, "Zoé"), (page, "Max")])
    player.act(f"draw {player.high_die()}")

    assert player.offers()["covered"]
    expect(page.locator(".h-sentence")).to_contain_text("Pass the screen to")
    expect(page.locator(".hc-card, [data-action]")).to_have_count(0)
    player.click('[data-step="hand-over"]')
    expect(page.locator('[data-action^="keep"]')).to_have_count(len(player.legal))
    assert accessibility_faults(page) == []

    page.reload()
    expect(page.locator('[data-step="hand-over"]')).to_be_visible()
    expect(page.locator(".hc-card")).to_have_count(0)


def test_an_opponent_sees_whose_decision_it_is_and_no_drawn_card(devices, open_table):
    drawer, watcher = devices.phone(**STILL), devices.desktop(**STILL)
    player = Player(drawer)
    table = open_table("huns", [(drawer, "<b>Léa</b>"), (drawer, "<b>Léo</b>")])
    watcher.goto(f"t/{table}")
    player.act(f"draw {player.high_die()}")

    expect(watcher.locator(".h-sentence")).to_contain_text("</b>\u2069 to choose the card to play.")
    expect(watcher.locator(".hc-card, [data-action], [data-die]")).to_have_count(0)
    assert accessibility_faults(watcher) == []


def test_the_second_half_of_a_double_click_answers_nothing(devices, open_table):
    page = devices.open(viewport={"width": 360, "height": 640}, **STILL)
    player = Player(page)
    open_table("huns", [(page, "Zoé"), "bot:normal"])
    colour = player.high_die()
    player.click(f'[data-die="{colour}"]')
    box = page.locator(f'[data-action="draw {colour}"]').bounding_box()
    spot = [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]
    page.mouse.click(*spot)
    page.wait_for_function("([x, y]) => document.elementFromPoint(x, y).closest('[data-action^=keep]')", arg=spot)
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)

    page.reload()
    assert player.offers()["actions"][0].startswith("keep")
    assert player.moves[-1] == f"draw {colour}"


def test_a_lone_end_can_be_made_automatic(devices, open_table):
    page = devices.desktop(**STILL)
    player = Player(page)
    open_table("huns", [(page, "Zoé"), "bot:normal"])
    player.plunder_until(only_end)
    page.get_by_label("End my turn for me").check()
    expect(page.locator(".h-log-turn")).to_have_count(2)
    assert player.moves.count("end") == 1


def test_a_bot_s_turn_is_told_step_by_step_until_a_tap_skips_it(devices, open_table):
    page = devices.desktop()
    page.clock.install()
    player = Player(page)
    open_table("huns", [(page, "Zoé"), "bot:normal"])
    offers = player.plunder_until(only_end)
    dice = page.locator(".h-die-place:not(.h-gone)").count()

    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 2)
    player.act("end")
    page.wait_for_function("v => document.querySelector('.h-table').dataset.version > v + 1", arg=offers["version"])
    expect(page.locator(".h-sentence")).to_contain_text("to play.")
    expect(page.locator(".h-die-place:not(.h-gone)")).to_have_count(dice)
    expect(page.locator("[data-die], [data-action]")).to_have_count(0)

    page.locator(".h-supply").click()
    expect(page.locator(".h-die-place:not(.h-gone)")).to_have_count(dice - 1)


def test_a_whole_game_by_keyboard_alone(devices, server):
    page = devices.desktop(**STILL)
    player = Player(page)
    sit_at(server, page, position(2, asking("die")))
    while not page.locator("[data-die]:focus").count():
        page.keyboard.press("Tab")
    while not (offers := player.offers()).get("over"):
        if offers["dice"]:
            expect(page.locator("[data-die]:focus")).to_have_count(1)
            page.keyboard.press("Enter")
        expect(page.locator("[data-action]:focus")).to_have_count(1)
        page.keyboard.press("Enter")
        player.answered = offers["version"]
    expect(page.get_by_role("log")).to_contain_text("The game is over")
