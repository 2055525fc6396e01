"""What a seat knows, as signed bytes for learning programs. Seats are counted from the observer."""

from functools import lru_cache
from typing import Any, Final, NamedTuple

from mypy_extensions import i64

from tablee.huns.rules import codes as c
from tablee.huns.rules.cards import pending_card
from tablee.huns.rules.numbered_pack import NumberedPack
from tablee.huns.rules.score import score
from tablee.huns.rules.state import State
from tablee.huns.words.kinds import members, open_question

_MOST: Final = 127  # larger numbers are cut to this
_QUESTION_PLACES: Final = 19
_STATUSES: Final = 7
_FACE: Final = 9  # a wagon's symbol, one-hot, then its slots by colour
# Where an effect's question is marked. Each kind has its place, and two questions have one to themselves.
_QUESTIONS: Final = {c.ASK_COLOUR: 8, c.ASK_TABLE_DIE: 9, c.ASK_SEAT: 11, c.ASK_OWN_WAGON: 13} | {
    c.ASK_EITHER: 14,
    c.ASK_SHOWN_WAGON: 15,
    c.ASK_CARD: 16,
    c.ASK_FACE: 17,
    c.ASK_ZONE: 18,
}
_APART: Final = {"steal_colour": 10, "lose_colour": 12}


class Field(NamedTuple):
    name: str
    start: int
    stop: int
    shape: tuple[int, ...]
    low: int
    high: int


class Encoder:
    """Lays out the observation for one pack and player count. Each attribute below is where a field starts."""

    def __init__(self, pack: NumberedPack) -> None:
        players = pack.players
        cards = len(pack.cards)
        cubes = 16 + 2 * players
        slots = max([c.size(each) for each in pack.slots])
        self.fields: list[Field] = []
        self.size: int = 0
        self._pack: NumberedPack = pack
        self._places: i64 = pack.places

        self._seat: i64 = self._add("seat", (players,), 1)
        self._to_move: i64 = self._add("to_move", (players,), 1)
        self._active: i64 = self._add("active", (players,), 1)
        self._first: i64 = self._add("first", (players,), 1)
        self._question: i64 = self._add("question", (_QUESTION_PLACES,), 1)
        self._round: i64 = self._add("round", (1,), c.LAST_ROUND)
        self._turn: i64 = self._add("turn", (1,), c.TURNS - 1)

        self._dice: i64 = self._add("dice", (5,), 3)
        self._reserve: i64 = self._add("reserve", (5,), cubes)
        self._decks: i64 = self._add("decks", (5,), cards)
        self._unseen: i64 = self._add("unseen", (5,), cards)
        self._display: i64 = self._add("display", (c.DISPLAY, _FACE), slots)
        self._pile: i64 = self._add("pile", (len(pack.slots),), 1)

        self._wagons: i64 = self._add("wagons", (players, self._places, _FACE), slots)
        self._loads: i64 = self._add("loads", (players, self._places, 5), slots)
        self._dispatched: i64 = self._add("dispatched", (players, 4), len(pack.slots))
        self._stash: i64 = self._add("stash", (players, 4, 5), cubes)
        self._scores: i64 = self._add("scores", (players,), _MOST, -_MOST)

        self._camp: i64 = self._add("camp", (players, cards), cards)
        self._status: i64 = self._add("status", (cards, _STATUSES), 1)
        self._laid: i64 = self._add("laid", (cards, 5), cubes)
        self._giver: i64 = self._add("giver", (players, cards), 1)
        self._drawn: i64 = self._add("drawn", (cards,), cards)
        self._under: i64 = self._add("under", (cards,), cards)

        self._die_colour: i64 = self._add("die_colour", (5,), 1)
        self._die_value: i64 = self._add("die_value", (1,), _MOST)
        self._raided: i64 = self._add("raided", (1,), 1)
        self._looking: i64 = self._add("looking", (1,), cards)
        self._holding: i64 = self._add("holding", (5,), cubes)
        self._loading: i64 = self._add("loading", (self._places,), 1)
        self._has_dispatched: i64 = self._add("has_dispatched", (1,), 1)
        self._vacancy: i64 = self._add("vacancy", (self._places,), 1)
        self._at_stake: i64 = self._add("at_stake", (5,), _MOST)
        self._to_lose: i64 = self._add("to_lose", (1,), _MOST)
        self._curse: i64 = self._add("curse", (cards,), 1)
        self._acting: i64 = self._add("acting", (cards,), _MOST)
        self._pending: i64 = self._add("pending", (cards,), 1)
        self._spent: i64 = self._add("spent", (cards,), 1)
        self._used: i64 = self._add("used", (cards,), 1)
        self._drawing: i64 = self._add("drawing", (5,), 1)
        self._extras: i64 = self._add("extra_actions", (1,), _MOST)
        self._returned: i64 = self._add("returned", (1,), cubes)
        self._has_filled: i64 = self._add("has_filled", (1,), 1)
        self._branch: i64 = self._add("branch", (1,), 1)
        self._asked: i64 = self._add("asked", (1,), _MOST)
        self._picked: i64 = self._add("picked", (1,), _MOST)

    def __reduce__(self) -> tuple[Any, ...]:
        return Encoder, (self._pack,)

    def _add(self, name: str, shape: tuple[int, ...], high: int, low: int = 0) -> int:
        start = self.size
        length = 1
        for side in shape:
            length *= side
        self.size += length
        self.fields.append(Field(name, start, self.size, shape, low, min(high, _MOST)))
        return start

    def encode(self, state: State, seat: i64) -> bytearray:
        out = bytearray(self.size)
        self.write(out, state, seat)
        return out

    def write(self, out: bytearray, state: State, seat: i64) -> None:
        """`out` holds only zeros."""
        players = state.pack.players
        out[self._seat + seat] = 1
        if state.ask < c.CHANCE_ROLL:
            out[self._to_move + (state.seat - seat) % players] = 1
            out[self._question + _question(state)] = 1
        out[self._active + (state.active - seat) % players] = 1
        out[self._first + (state.first - seat) % players] = 1
        out[self._round] = state.round
        out[self._turn] = state.turn
        self._write_supply(out, state, seat)
        for row in range(players):
            self._write_camp(out, state, seat, row)
        self._write_turn(out, state, seat)
        self._write_effects(out, state)

    def _write_supply(self, out: bytearray, state: State, seat: i64) -> None:
        supply = state.supply
        for colour in range(i64(5)):
            deck = supply.decks[colour]
            unseen = supply.unseen[colour]
            out[self._dice + colour] = supply.dice[colour]
            out[self._reserve + colour] = supply.reserve[colour]
            out[self._decks + colour] = min(len(deck), _MOST)
            out[self._unseen + colour] = min(unseen, _MOST)
            for place in range(unseen, len(deck)):
                card = deck[place]
                if i64(state.seen[card]) >> seat & 1:
                    out[self._under + card] = min(place + 1, _MOST)
        for place, wagon in enumerate(supply.display):
            _write_face(out, self._display + _FACE * place, state.pack, wagon)
        for wagon in supply.pile:
            out[self._pile + wagon] = 1

    def _write_camp(self, out: bytearray, state: State, seat: i64, row: i64) -> None:
        pack = state.pack
        cards: i64 = len(pack.cards)
        camp = state.camps[(seat + row) % pack.players]
        place = row * self._places
        for wagon, load in zip(camp.wagons, camp.loads):  # noqa: B905 - `strict` would not be compiled
            _write_face(out, self._wagons + _FACE * place, pack, wagon)
            _write_heap(out, self._loads + 5 * place, load)
            place += 1
        for symbol in camp.dispatched:
            at = self._dispatched + 4 * row + symbol
            out[at] = min(out[at] + 1, _MOST)
        for zone, count in enumerate(camp.stash):
            if count:
                out[self._stash + 20 * row + zone] = count
        out[self._scores + row] = max(-_MOST, min(score(state, camp), _MOST)) & 255
        for order, card in enumerate(camp.cards):
            out[self._camp + cards * row + card] = min(order + 1, _MOST)
            out[self._status + _STATUSES * card + state.status[card] - c.ACTIVE] = 1
            _write_heap(out, self._laid + 5 * card, state.laid[card])
            giver: i64 = state.giver[card]
            if giver != c.NONE:
                out[self._giver + cards * ((giver - seat) % pack.players) + card] = 1

    def _write_turn(self, out: bytearray, state: State, seat: i64) -> None:
        """The state keeps old values in what is not in use, so each is written only while it counts."""
        ask = state.ask
        if state.die_colour != c.NONE:
            out[self._die_colour + state.die_colour] = 1
            out[self._die_value] = min(state.die_value, _MOST)
        if state.raided:
            out[self._raided] = 1
        out[self._looking] = min(len(state.drawn) + state.to_draw, _MOST)
        for place in range(len(state.drawn)):
            if state.seen[state.drawn[place]] >> seat & 1:
                out[self._drawn + state.drawn[place]] = min(place + 1, _MOST)
        if state.hand:
            out[self._holding + state.colour] = state.hand
            if state.loading != c.NONE:
                out[self._loading + state.loading] = 1
            if state.has_dispatched:
                out[self._has_dispatched] = 1
        if ask == c.ASK_WAGON:
            out[self._vacancy + state.vacancy] = 1
        elif ask == c.ASK_SEAT or ask == c.ASK_OWN_WAGON or ask == c.ASK_ZONE:
            if state.colour != c.NONE:
                out[self._at_stake + state.colour] = min(state.count, _MOST)
        elif ask == c.ASK_SETUP or ask == c.ASK_COLOUR or ask == c.ASK_TABLE_DIE:
            for colour in range(5):
                if state.options >> colour & 1:
                    count = state.supply.dice[colour] if ask == c.ASK_TABLE_DIE else state.count
                    out[self._at_stake + colour] = min(count, _MOST)
        if state.curse != c.NONE:
            out[self._curse + state.curse] = 1
        if state.source != c.NONE:
            out[self._acting + state.source] = state.step
            out[self._to_lose] = min(state.repeats, _MOST)
        for entry in state.pending:
            out[self._pending + pending_card(state, entry)] = 1
        for card in state.spent:
            out[self._spent + card] = 1
        for card in state.fresh:
            out[self._spent + card] = 1

    def _write_effects(self, out: bytearray, state: State) -> None:
        if state.used:
            for card in members(state.used):
                out[self._used + card] = 1
        if state.drawn or state.to_draw:
            out[self._drawing + state.deck] = 1
        out[self._extras] = min(len(state.extras), _MOST)
        out[self._returned] = min(state.returned, 16 + 2 * state.pack.players)
        if state.hand and state.has_filled:
            out[self._has_filled] = 1
        if state.source != c.NONE:
            out[self._branch] = state.branch
            if c.ASK_EITHER < state.ask < c.CHANCE_ROLL or state.ask == c.CHANCE_REROLL:
                out[self._asked] = min(state.asked, _MOST)
                out[self._picked] = min(state.picked + 1, _MOST)


@lru_cache(maxsize=32)
def encoder_for(pack: NumberedPack) -> Encoder:
    return Encoder(pack)


def action_mask(state: State, seat: i64) -> bytearray:
    """All zeros for a seat that does not decide now: another's legal actions may name its drawn cards."""
    mask = bytearray(len(state.pack.action_names))
    if state.ask < c.CHANCE_ROLL and state.seat == seat:
        for action in state.legal:
            mask[action] = 1
    return mask


def _question(state: State) -> int:
    ask = state.ask
    if ask <= c.ASK_SETUP:
        return ask
    return _QUESTIONS[ask] if ask == c.ASK_EITHER else _APART.get(open_question(state), _QUESTIONS[ask])


def _write_face(out: bytearray, at: i64, pack: NumberedPack, wagon: i64) -> None:
    out[at + pack.symbols[wagon]] = 1
    _write_heap(out, at + 4, pack.slots[wagon])


def _write_heap(out: bytearray, at: i64, cubes: i64) -> None:
    colours = cubes & 0xFFFFF  # without their total
    while colours:
        if colours & 15:
            out[at] = colours & 15
        colours >>= 4
        at += 1
