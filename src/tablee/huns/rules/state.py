"""All that changes in a game, as small integers and flat lists. It can be copied at any decision or chance step.

A compiled class is unpickled through its constructor, so each `__reduce__` gives that its arguments.
"""

from typing import Any, Final

from mypy_extensions import i64

from tablee.huns.rules import codes as c
from tablee.huns.rules.numbered_pack import NumberedPack
from tablee.huns.rules.reporter import Reporter

NO_CARDS: Final[list[int]] = []
_ALONE: Final = [[number] for number in range(256)]


def remove(numbers: list[int], number: i64) -> None:
    """Compiled, this is quicker than `list.remove`, which compares objects."""
    place: i64 = 0
    while numbers[place] != number:
        place += 1
    numbers.pop(place)


def settle(numbers: list[int], place: i64, number: i64) -> None:
    """Puts the number at this place, or earlier, so that the list rises as far as there."""
    while place and numbers[place - 1] > number:
        numbers[place] = numbers[place - 1]
        place -= 1
    numbers[place] = number


def with_one(rising: list[int], number: i64) -> list[int]:
    """Another list, which is in rising order too. Nobody may change it."""
    if not rising and number < len(_ALONE):
        return _ALONE[number]
    longer = rising + _ALONE[0]
    settle(longer, len(rising), number)
    return longer


class Camp:
    """One seat's wagons, stash and cards."""

    def __init__(
        self, wagons: list[int], loads: list[int], dispatched: list[int], stash: list[int], cards: list[int]
    ) -> None:
        self.wagons = wagons
        self.loads = loads  # the heap on each wagon
        self.dispatched = dispatched  # symbols
        self.stash = stash  # at 5 * symbol + colour
        self.cards = cards  # in the order played
        # The sum of its working cards, which `cards.refresh` keeps up to date.
        self.off: i64 = 0  # decks that are switched off
        self.wild: i64 = 0  # colours that fit any slot
        self.barred: i64 = 0  # colours that cannot go on wagons
        self.standing: i64 = 0  # the rules that its cards bend
        self.listens: i64 = 0  # triggers, for its own deeds
        self.watches: i64 = 0  # triggers, for its opponents' deeds
        self.keeps: i64 = c.WAGONS_KEPT
        self.slack: i64 = 0  # slots that a wagon may leave empty
        self.discounts: i64 = 0  # the cubes that its cards need fewer, as a heap by deck
        self.reach: i64 = 0  # the other colours that a die can plunder, as a mask at 5 * die + colour
        self.narrowed: i64 = 0  # the questions to which its cards may forbid an answer, as a mask
        # So are these, which are replaced and never changed, so copies share them.
        self.ready = NO_CARDS  # raids, in rising order
        self.unfilled = NO_CARDS  # mercenaries and curses, in rising order
        self.usable = NO_CARDS  # cards that act at will, in rising order
        self.alert = NO_CARDS  # the places in `cards` of the working ones that wait for a trigger

    def copy(self) -> "Camp":
        twin = Camp(self.wagons[:], self.loads[:], self.dispatched[:], self.stash[:], self.cards[:])
        twin.off = self.off
        twin.wild = self.wild
        twin.barred = self.barred
        twin.standing = self.standing
        twin.listens = self.listens
        twin.watches = self.watches
        twin.keeps = self.keeps
        twin.slack = self.slack
        twin.discounts = self.discounts
        twin.reach = self.reach
        twin.narrowed = self.narrowed
        twin.ready = self.ready
        twin.usable = self.usable
        twin.unfilled = self.unfilled
        twin.alert = self.alert
        return twin

    def __reduce__(self) -> tuple[Any, ...]:
        return Camp, (self.wagons, self.loads, self.dispatched, self.stash, self.cards), self.__getstate__()

    def is_under(self, flag: i64) -> bool:
        return self.standing >> flag & 1 != 0


class Supply:
    """The middle of the table."""

    def __init__(
        self,
        reserve: list[int],
        dice: list[int],
        decks: list[list[int]],
        unseen: list[int],
        pile: list[int],
        display: list[int],
    ) -> None:
        self.reserve = reserve
        self.dice = dice  # 0 once taken
        # A deck is `unseen` cards that have no order yet, kept sorted, then the cards put under it, in order.
        self.decks = decks
        self.unseen = unseen
        self.pile = pile  # no order yet, kept sorted
        self.display = display

    def __reduce__(self) -> tuple[Any, ...]:
        return Supply, (self.reserve, self.dice, self.decks, self.unseen, self.pile, self.display)

    def copy(self) -> "Supply":
        decks = [deck[:] for deck in self.decks]
        return Supply(self.reserve[:], self.dice[:], decks, self.unseen[:], self.pile[:], self.display[:])


class State:
    def __init__(
        self,
        pack: NumberedPack,
        supply: Supply,
        camps: list[Camp],
        status: list[int],
        laid: list[int],
        giver: list[int],
        seen: list[int],
    ) -> None:
        self.pack = pack
        self.supply = supply
        self.camps = camps
        # By card.
        self.status = status
        self.laid = laid  # the heap on it
        self.giver = giver  # the seat that gave this curse
        self.seen = seen  # the seats that have looked at it, as a mask

        self.lead: i64 = 0  # the seat that leads the first round
        self.round: i64 = 0
        self.turn: i64 = 0
        self.first: i64 = 0
        self.active: i64 = 0
        self.phase: i64 = c.DEALING
        self.resigned: i64 = 0  # seats, as a mask
        self.abandoned = False  # a resignation ended the game
        self.starting_cubes: i64 = 0  # how many have been chosen
        self.used = 0  # the cards that were used at will this round, as a mask

        # The open question or chance step.
        self.ask: i64 = c.NONE
        self.seat: i64 = 0
        self.legal: list[int] = []  # replaced and never changed, so copies share it
        self.options = 0  # the colours, seats or positions on offer, as a mask
        self.colour: i64 = c.NONE  # of the cubes in question or in hand
        self.count: i64 = 0  # how many cubes the question is about

        # This turn.
        self.die_colour: i64 = c.NONE
        self.die_value: i64 = 0
        self.raided = False
        self.lasting: i64 = c.NONE  # the raid that works until the turn ends
        self.extras = NO_CARDS  # a card for each extra action that is due; replaced and never changed
        self.returned: i64 = 0  # plundered cubes that went back to the reserve

        # The draw, which is `seat`'s.
        self.deck: i64 = c.NONE
        self.to_draw: i64 = 0
        self.drawn: list[int] = []
        self.curse: i64 = c.NONE  # kept, and not yet answered

        # The handful, which is `seat`'s to place.
        self.hand: i64 = 0
        self.loading: i64 = c.NONE  # the wagon that took its last cube
        self.has_dispatched = False
        self.has_filled = False  # part of it is on a card
        self.vacancy: i64 = c.NONE  # where `seat` may be owed a wagon
        self.gap: i64 = 0  # where the display is refilled

        # Effects.
        self.source: i64 = c.NONE  # the card that is acting
        self.holder: i64 = 0  # the seat whose camp holds it
        self.step: i64 = 0  # how many of its effects have begun
        self.branch: i64 = 0  # 1 if the present one is the second of "this or that"
        self.repeats: i64 = 0  # how many more times it acts
        self.asked: i64 = 0  # how many questions it has asked
        self.picked: i64 = c.NONE  # the last answer that it was given
        self.pending: list[int] = []  # cards that are set off and wait; see `cards.set_off`
        self.spent: list[int] = []  # cards that have acted this turn
        self.fresh: list[int] = []  # cards that the deed under way played or filled

        self.reporter: Reporter | None = None  # never copied

    def __reduce__(self) -> tuple[Any, ...]:
        parts = self.pack, self.supply, self.camps, self.status, self.laid, self.giver, self.seen
        return State, parts, self.__getstate__()

    def offer(self, question: int, options: int) -> bool:
        """Asks an effect's question, unless it has no answer."""
        if options:
            self.ask = question
            self.options = options
            self.asked += 1
        return options != 0

    def copy(self) -> "State":
        camps = [camp.copy() for camp in self.camps]
        twin = State(self.pack, self.supply.copy(), camps, self.status[:], self.laid[:], self.giver[:], self.seen[:])
        twin.lead = self.lead
        twin.round = self.round
        twin.turn = self.turn
        twin.first = self.first
        twin.active = self.active
        twin.phase = self.phase
        twin.resigned = self.resigned
        twin.abandoned = self.abandoned
        twin.starting_cubes = self.starting_cubes
        twin.used = self.used
        twin.ask = self.ask
        twin.seat = self.seat
        twin.legal = self.legal
        twin.options = self.options
        twin.colour = self.colour
        twin.count = self.count
        twin.die_colour = self.die_colour
        twin.die_value = self.die_value
        twin.raided = self.raided
        twin.lasting = self.lasting
        twin.extras = self.extras
        twin.returned = self.returned
        twin.deck = self.deck
        twin.to_draw = self.to_draw
        twin.drawn += self.drawn
        twin.curse = self.curse
        twin.hand = self.hand
        twin.loading = self.loading
        twin.has_dispatched = self.has_dispatched
        twin.has_filled = self.has_filled
        twin.vacancy = self.vacancy
        twin.gap = self.gap
        twin.source = self.source
        twin.holder = self.holder
        twin.step = self.step
        twin.branch = self.branch
        twin.repeats = self.repeats
        twin.asked = self.asked
        twin.picked = self.picked
        twin.pending += self.pending
        twin.spent += self.spent
        twin.fresh += self.fresh
        return twin


def new_state(pack: NumberedPack, lead: i64 = 0) -> State:
    """The table before anything is dealt."""
    supply = Supply(
        reserve=[16 + 2 * pack.players] * 5,
        dice=[0] * 5,
        decks=[deck[:] for deck in pack.decks],
        unseen=[len(deck) for deck in pack.decks],
        pile=list(range(len(pack.slots))),
        display=[],
    )
    camps = [Camp([], [], [], [0] * 20, []) for _ in range(pack.players)]
    cards = len(pack.cards)
    state = State(pack, supply, camps, [c.UNPLAYED] * cards, [0] * cards, [c.NONE] * cards, [0] * cards)
    state.lead = state.first = state.active = lead
    return state
