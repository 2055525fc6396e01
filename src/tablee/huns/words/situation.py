"""What a bot knows when it asks a word what to expect: a camp's wagons and cards, and what cubes are worth."""

from abc import abstractmethod
from typing import Final

from tablee.huns.rules import codes as c
from tablee.huns.rules.cards import lacking
from tablee.huns.rules.cubes import free_slots
from tablee.huns.rules.numbered_pack import NumberedPack
from tablee.huns.rules.state import Camp, State

DRAWS: Final = 0.4  # of a player's turns
LEAD: Final = 0.02  # for each of a rival's points: of two alike, hurt the leader
SIZES: Final[list[int]] = [mask.bit_count() for mask in range(32)]  # compiled code calls that method slowly

_OTHER_DIE: Final = 0.7  # what a turn yields anyway: only a die that beats it is plundered
_CHOICE: Final = 1.6  # a good die is taken more often than its share
_SAMPLES: Final = 30
_SPILL: Final = 0.3  # for a cube beyond the room: a dispatch may bring a wagon that takes it
_ON_CARD: Final = 0.7  # for a cube that goes on a card
_USUAL_CARDS: Final = {
    8 * c.EQUIPMENT + c.ACTIVE: 0.8,
    8 * c.RAIDS + c.USED: 0.9,
    8 * c.MERCENARIES + c.WAITING: 0.3,
    8 * c.CURSES + c.ACTIVE: 0.3,
}


class Situation:
    """An ordinary one, of which only the wagons are known."""

    def __init__(self, players: int, shift: int = 0) -> None:
        self.players: int = players
        self.shift = shift  # turns what is usual from one colour to another
        self.free_by_colour = 0  # free slots, in 8 bits for each colour
        self.free = 0  # free slots of any colour
        self.gap = 0  # the most cubes that a card lacks
        self.carried = 0  # cubes on wagons
        self.ready = 0.5  # raids
        self.unfilled = 0.5  # mercenaries and curses

    def free_slots(self, colour: int) -> int:
        return self.free_by_colour >> 8 * colour & 255

    def use(self, colour: int, count: int) -> float:
        """How many of these cubes serve."""
        fits = min(count, self.free_slots(colour))
        loaded = fits + _SPILL * min(2, count - fits) if fits else 0.0
        return max(loaded, _ON_CARD * min(count, self.gap))

    def stock(self, colour: int) -> int:
        return 12

    def cards(self, decks: int, status: int) -> float:
        """How many cards of these decks the camp has with this status."""
        usual = 0.0
        for deck in range(5):
            if decks >> deck & 1:
                usual += _USUAL_CARDS.get(8 * deck + status, 0.0)
        return usual

    def turned(self, colours: int) -> int:
        return (colours << 5 | colours) >> self.shift & c.ALL_COLOURS

    def plundered(self, colour: int, count: int) -> float:
        return edge(self.use(colour, min(count, self.stock(colour))))


class Present(Situation):
    """A camp as it stands."""

    def __init__(self, state: State, camp: Camp) -> None:
        super().__init__(state.pack.players)
        self.state = state
        self.camp = camp
        self.seat = state.camps.index(camp)
        for index in range(len(camp.wagons)):
            cubes = c.size(camp.loads[index])
            self.carried += cubes
            self.free += c.size(state.pack.slots[camp.wagons[index]]) - cubes
        for colour in range(5):
            slots = 0
            for index in range(len(camp.wagons)):
                slots += free_slots(state, camp, index, colour)
            self.free_by_colour += min(slots, 255) << 8 * colour
        for card in camp.unfilled:
            self.gap = max(self.gap, lacking(state, camp, card))
        self.ready = float(len(camp.ready))
        self.unfilled = float(len(camp.unfilled))

    def stock(self, colour: int) -> int:
        return self.state.supply.reserve[colour]

    def cards(self, decks: int, status: int) -> float:
        return float(cards_in(self.state, self.camp, decks, 1 << status).bit_count())


class Prices:
    """What things are worth now to the seat that decides, in points."""

    def __init__(self, state: State, cube: float, patience: float) -> None:
        self.state = state
        self.camp = state.camps[state.seat]
        self.cube = cube
        self.patience = patience  # the odds that something begun is finished

    @abstractmethod
    def handful(self, colour: int, count: int) -> float:
        """The best use of these cubes."""

    @abstractmethod
    def die(self, colour: int, face: int) -> float:
        """The best use of this die."""

    @abstractmethod
    def drawing(self, deck: int, count: int) -> float:
        """The best of this many cards."""

    @abstractmethod
    def wagon(self, cubes: int, slots: int) -> float:
        """A wagon with this many cubes on it."""

    @abstractmethod
    def power(self, card: int) -> float:
        """What one of its cards brings if it works from now on. A harm is negative."""

    @abstractmethod
    def cursing(self, curse: int) -> float:
        """Giving it to the rival whom it hurts most."""


def cards_in(state: State, camp: Camp, decks: int, statuses: int) -> int:
    """The camp's cards that have one of these decks and one of these statuses. All three are masks."""
    found = 0
    for card in camp.cards:
        if decks >> state.pack.cards[card].deck & 1 and statuses >> state.status[card] & 1:
            found |= 1 << card
    return found


def edge(cubes: float) -> float:
    """What a die that brings this many useful cubes adds to a turn."""
    return _CHOICE * max(0.0, cubes - _OTHER_DIE)


def ordinary_situations(pack: NumberedPack) -> list[Situation]:
    """Each has one of the pack's wagons, empty, and what is left of two colours on another."""
    wagons = len(pack.slots)
    situations = []
    for sample in range(_SAMPLES):
        empty, begun = pack.slots[sample * wagons // _SAMPLES], pack.slots[(sample * 7 + 3) % wagons]
        situation = Situation(pack.players, sample // 2 % 5)
        for colour in range(5):
            slots = c.of_colour(begun, colour)
            left = slots if (sample + colour) % 5 < 2 else 0
            situation.free_by_colour += c.of_colour(empty, colour) + left << 8 * colour
            situation.free += c.of_colour(empty, colour) + left
            situation.carried += slots - left
        situation.gap = (0, 2, 0)[sample % 3]
        situations.append(situation)
    return situations
