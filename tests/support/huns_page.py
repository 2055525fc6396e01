"""What a person does at a Huns table."""

import json
import random

from tests.support.client import as_state
from tests.support.server import Server

# What a device keeps so that its next game is short, with a deck of raids, and its bots' turns are not told.
SHORT_GAME = {
    "tablee.huns.speed": '"instant"',
    "tablee.options.huns": '{"banned": ["forge", "pasture", "barrow", "mint", "caravan", "tribute", "long-ride"]}',
}

# Waits for the table to ask something new, and lists the buttons that answer it.
OFFERS = """(asked) => {
  const table = document.querySelector("[data-part=table]");
  if (!table || table.dataset.playing === "true") return null;
  if (document.querySelector("dialog:has([data-total])")) return { over: true };
  const all = (name) => [...document.querySelectorAll(`[data-${name}]`)].map((button) => button.dataset[name]);
  const offers = {
    version: Number(table.dataset.version), actions: all("action"), dice: all("die"),
    covered: all("step").includes("hand-over"),
  };
  return offers.version > asked && (offers.covered || offers.actions.length + offers.dice.length) ? offers : null;
}"""

# What sticks out sideways, and what a phone must show at once but does not.
MISFITS = """() => {
  const dock = document.querySelector("[data-part=dock]").getBoundingClientRect();
  const box = (element) => element.getBoundingClientRect();
  const all = (selector) => [...document.querySelectorAll(selector)];
  const floor = innerHeight < 520 ? innerHeight : dock.top + 1; // sideways, the panel is beside the board
  return [
    ...all("html, main, [data-part=middle], [data-part=dock]").filter((each) => each.scrollWidth > each.clientWidth),
    ...all("[data-part=prompt-head] [role=status]")
      .filter((each) => box(each).top < dock.top || box(each).bottom > innerHeight),
    ...all("html, main").filter((each) => each.scrollHeight > each.clientHeight),
    ...all("[data-part=die-place], [data-part=middle] [data-spot^=wagons]")
      .filter((each) => box(each).top < 0 || box(each).bottom > floor),
    ...all("[data-part=table] button").filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44),
  ].map((each) => each.outerHTML.slice(0, 160));
}"""


class Player:
    """Answers by the test's seed, and plunders twice as often as it draws."""

    def __init__(self, page):
        self.page = page
        self.random = random.Random(Server.seed)
        self.answered = -1
        self.legal = []
        self.table = self._state = None
        self.moves = []
        page.on("websocket", lambda socket: socket.on("framereceived", self._hear))
        page.on("websocket", lambda socket: socket.on("framesent", self._note))

    def _hear(self, frame):
        if (message := as_state(self._state, json.loads(frame)))["type"] == "state":
            self._state = message
            self.legal, self.table = message["legal"], message["table"]

    def _note(self, frame):
        if (message := json.loads(frame))["type"] == "move":
            self.moves.append(message["move"])

    def offers(self):
        return self.page.wait_for_function(OFFERS, arg=self.answered).json_value()

    def click(self, selector):
        self.page.locator(selector).click()

    def act(self, action):
        version = self.offers()["version"]
        verb, *rest = action.split()
        if verb in ("draw", "plunder"):
            self.click(f'[data-die="{rest[0]}"]')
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
        shown = {action.removesuffix(" all") for action in offers["actions"]}
        assert sorted([*shown, *with_dice]) == sorted(self.legal)
        assert self.page.evaluate(MISFITS) == []
        self.act(
            self.random.choice(
                offers["actions"] + with_dice + [action for action in with_dice if action.startswith("plunder")]
            )
        )
        return True

    def plunder_until(self, condition):
        while not condition(offers := self.offers()):
            self.act(next((action for action in self.legal if action.startswith("plunder")), self.legal[0]))
        return offers

    def high_die(self):
        """Plays until there is a die that would let it choose among cards, and returns its colour."""
        dice = self.page.locator('[data-die][aria-label*="2"], [data-die][aria-label*="3"]')
        self.plunder_until(lambda _: dice.count())
        return dice.first.get_attribute("data-die")
