"""What a card's yield depends on: the room on a camp's wagons, its other cards, the reserve and its rivals' cubes."""

from typing import Final

from tablee.huns.rules import codes as c
from tablee.huns.rules.cards import holds, measure
from tablee.huns.rules.cubes import free_slots
from tablee.huns.rules.effects import haul, named_colours
from tablee.huns.rules.numbered_pack import ConditionRule, EffectRule, NumberedPack
from tablee.huns.rules.state import Camp, State

_SAMPLES: Final = 30
_SPILL: Final = 0.3  # for a cube beyond the room: a dispatch may bring a wagon that takes it
_ON_CARD: Final = 0.7  # for a cube that goes on a card
_USUAL_MEASURE: Final = 2
_USUAL_DICE: Final[list[int]] = [2, 0, 3, 0, 1]
_USUAL_LOOT: Final[list[int]] = [2, 0, 1, 1, 0]  # on a rival's wagons


class Situation:
    """An ordinary one, of which only the wagons are known."""

    def __init__(self, players: int, shift: int = 0) -> None:
        self.players: int = players
        self._shift = shift  # turns what is usual from one colour to another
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

    def amount_of(self, what: int) -> int:
        return _USUAL_MEASURE

    def odds(self, condition: ConditionRule) -> float:
        """That a condition on a measure holds when it is read."""
        return 1 / self.players if condition.word == c.IF_MOST else 0.4

    def colours_for(self, effect: EffectRule) -> int:
        return effect.colours or (
            0b101_00101 >> self._shift & c.ALL_COLOURS if effect.pick == c.PICK_PLENTIFUL else c.ALL_COLOURS
        )

    def cubes_for(self, effect: EffectRule, colour: int, count: int) -> int:
        if effect.word == c.GAIN_DIE:
            return _USUAL_DICE[(colour + self._shift) % 5]
        if effect.word == c.STEAL or effect.word == c.STEAL_EACH:
            held = _USUAL_LOOT[(colour + self._shift) % 5] + (self.players - 2) // 2
            return min(count, held) * (self.players // 2 if effect.word == c.STEAL_EACH else 1)
        return count

    def thieves(self) -> float:
        """Rivals' cards that can still steal."""
        return 0.3 * (self.players - 1)


class Present(Situation):
    """A camp as it stands."""

    def __init__(self, state: State, camp: Camp) -> None:
        super().__init__(state.pack.players)
        self._state = state
        self.camp = camp
        self._seat = state.camps.index(camp)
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
            self.gap = max(self.gap, state.pack.cards[card].slots - c.size(state.laid[card]))
        self.ready = float(len(camp.ready))
        self.unfilled = float(len(camp.unfilled))

    def stock(self, colour: int) -> int:
        return self._state.supply.reserve[colour]

    def amount_of(self, what: int) -> int:
        return measure(self._state, self.camp, what)

    def odds(self, condition: ConditionRule) -> float:
        return 0.85 if holds(self._state, self.camp, condition, c.NONE, 0) else 0.15

    def colours_for(self, effect: EffectRule) -> int:
        return named_colours(self._state, effect)

    def cubes_for(self, effect: EffectRule, colour: int, count: int) -> int:
        if effect.word == c.GAIN_DIE and colour == c.RAIDS:  # that die is taken to draw the raid
            return 0
        return haul(self._state, self._seat, effect, colour, count)

    def thieves(self) -> float:
        state = self._state
        count = 0
        for camp in state.camps:
            if camp is not self.camp:
                for card in camp.cards:
                    effects = state.pack.cards[card].effects
                    if effects and c.STEAL <= effects[0].word <= c.STEAL_EACH and state.status[card] != c.USED:
                        count += 1
        return float(count)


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
