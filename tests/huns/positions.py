"""Small positions on the frozen pack, played by action names.

    p = Position(dice="2 red", cards={0: "lasso"}, wagons={0: ["3 red, 2 blue: 1 blue", "5 green"]})
    p.play("plunder red")
    assert p.loads(0) == [{"blue": 1, "red": 3}, {}]

Unless told otherwise it is the first turn of round 1, every die shows 1, and every seat has two empty wagons with one
slot of each colour. Cubes that the position lays out are taken from the reserve.
"""

from pathlib import Path

from tablee import huns
from tablee.huns.packs.numbering import numbered
from tablee.huns.rules import codes as c
from tablee.huns.rules.cards import refresh
from tablee.huns.rules.flow import advance, begin_turn
from tablee.huns.rules.names import COLOURS, SYMBOLS
from tablee.huns.rules.state import new_state

FROZEN = huns.load_pack(Path(__file__).with_name("frozen.toml"))
PLAIN_WAGON = "1 blue, 1 red, 1 green, 1 black, 1 yellow"
STATUSES = {"active": c.ACTIVE, "ready": c.READY, "used": c.USED, "waiting": c.WAITING, "lifted": c.LIFTED}
STATUSES |= {"fled": c.FLED, "discarded": c.DISCARDED}


def pack_with(*cards):
    """The frozen pack and more cards, each a row such as `{"en": "Oxen", "deck": "raid", "effects": "lose 2"}`."""
    data = FROZEN.to_json()
    return huns.Pack({**data, "cards": [*data["cards"], *cards]})


def counts(text):
    """Reads `2 red, 1 blue`."""
    return {COLOURS.index(colour): int(count) for count, colour in (part.split() for part in _parts(text))}


def _parts(text):
    return [part.strip() for part in text.split(",") if part.strip()]


def _named(numbers):
    return {colour: count for colour, count in zip(COLOURS, numbers, strict=True) if count}


def _heap_named(heap):
    return _named(c.of_colour(heap, colour) for colour in range(5))


class Position:
    """Arguments by seat are dictionaries.

    dice        `"2 red, 3 blue"`: these faces; the other dice show 1. With `turn`, that many of the others are gone.
    wagons      `{0: ["bow 3 red, 2 blue: 1 red", …]}`: a symbol (else horse), the slots, and after `:` the cubes
    cards       `{0: "lasso, smith:waiting, fog:active:2"}`: id, status, cubes on it. Without a status a card works:
                a mercenary is filled and a raid is ready. A curse was given by the next seat.
    stash       `{0: {"bow": "3 red"}}`;  dispatched: `{0: "bow, bow, sun"}`
    tops        `"lasso, torch, fog"`: each on top of its deck, in this order; the rest of that deck follows in order
    decks       `{"blue": 1}`: how many cards are left;  reserve: `"0 red"`;  pile, display: how many wagons are left
    """

    def __init__(
        self,
        players=2,
        *,
        dice="",
        wagons=None,
        cards=None,
        stash=None,
        dispatched=None,
        tops="",
        decks=None,
        reserve="",
        pile=None,
        display=4,
        round=1,
        turn=0,
        first=0,
        pack=FROZEN,
        seed=0,
    ):
        self.game = huns.Game(players, seed, pack)
        self.game._history = None
        state = self.game._state = new_state(numbered.__wrapped__(pack, players))  # not shared, since it gains wagons
        supply = state.supply
        supply.display, supply.pile = supply.pile[:display], supply.pile[display:][:pile]
        for seat, camp in enumerate(state.camps):
            for text in (wagons or {}).get(seat, [PLAIN_WAGON] * 2):
                self._add_wagon(camp, text)
            for text in _parts((cards or {}).get(seat, "")):
                self._add_card(seat, *text.split(":"))
            for symbol, text in (stash or {}).get(seat, {}).items():
                for colour, count in counts(text).items():
                    camp.stash[5 * SYMBOLS.index(symbol) + colour] = count
                    supply.reserve[colour] -= count
            camp.dispatched = [SYMBOLS.index(symbol) for symbol in _parts((dispatched or {}).get(seat, ""))]
            refresh(state, camp)
        self._stack_decks([state.pack.card_numbers[name] for name in _parts(tops)], decks or {})
        for colour, count in counts(reserve).items():
            supply.reserve[colour] = count
        faces = counts(dice)
        gone = [colour for colour in reversed(range(5)) if colour not in faces][:turn]
        supply.dice = [0 if colour in gone else faces.get(colour, 1) for colour in range(5)]
        state.round, state.turn, state.first = round, turn, first
        begin_turn(state)
        advance(state)
        self.game._settle()

    @property
    def state(self):
        return self.game._state

    def play(self, *names):
        """Plays actions, given one by one or as `"draw blue, keep lasso"`."""
        for name in _parts(",".join(names)):
            self.game.apply(self.game.parse_action(name))
        return self

    @property
    def legal(self):
        return [self.game.action_name(action) for action in self.game.legal_actions()]

    @property
    def to_move(self):
        return self.game.to_move

    @property
    def scores(self):
        return self.game.scores()

    @property
    def holding(self):
        return {COLOURS[self.state.colour]: self.state.hand} if self.state.hand else {}

    @property
    def reserve(self):
        return dict(zip(COLOURS, self.state.supply.reserve, strict=True))

    @property
    def drawn(self):
        return [self.state.pack.cards[card].id for card in self.state.drawn]

    def deck(self, colour):
        return [self.state.pack.cards[card].id for card in self.state.supply.decks[COLOURS.index(colour)]]

    def loads(self, seat):
        """The cubes on each of the seat's wagons."""
        return [_heap_named(load) for load in self.state.camps[seat].loads]

    def cubes_on(self, card):
        return _heap_named(self.state.laid[self.state.pack.card_numbers[card]])

    def status(self, card):
        """None if it is in no camp. A treasure is `active`; its points tell whether it is met."""
        status = self.state.status[self.state.pack.card_numbers[card]]
        return next((name for name, code in STATUSES.items() if code == status), None)

    def _add_wagon(self, camp, text):
        pack = self.state.pack
        symbol = next((symbol for symbol in SYMBOLS if text.startswith(symbol)), "horse")
        slots, _, cubes = text.removeprefix(symbol).partition(":")
        camp.wagons.append(len(pack.slots))
        pack.symbols.append(SYMBOLS.index(symbol))
        pack.slots.append(sum(c.heap(colour, count) for colour, count in counts(slots).items()))
        camp.loads.append(self._taken(counts(cubes)))

    def _add_card(self, seat, name, status=None, cubes=None):
        state = self.state
        card = state.pack.card_numbers[name]
        rule = state.pack.cards[card]
        state.supply.decks[rule.deck].remove(card)
        state.supply.unseen[rule.deck] -= 1
        state.camps[seat].cards.append(card)
        state.status[card] = STATUSES[status or ("ready" if rule.deck == c.RAIDS else "active")]
        is_full = state.status[card] == (c.ACTIVE if rule.deck == c.MERCENARIES else c.LIFTED)
        state.laid[card] = self._taken({rule.deck: int(cubes or (rule.slots if is_full else 0))})
        if rule.deck == c.CURSES:
            state.giver[card] = (seat + 1) % len(state.camps)

    def _taken(self, cubes):
        for colour, count in cubes.items():
            self.state.supply.reserve[colour] -= count
        return sum(c.heap(colour, count) for colour, count in cubes.items())

    def _stack_decks(self, tops, sizes):
        supply = self.state.supply
        for colour, deck in enumerate(supply.decks):
            top = [card for card in tops if self.state.pack.cards[card].deck == colour]
            deck[:] = (top + [card for card in deck if card not in top])[: sizes.get(COLOURS[colour])]
            supply.unseen[colour] = 0 if top else len(deck)
