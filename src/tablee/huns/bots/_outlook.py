"""What cards are worth to a seat now, in points. It reads the camps and the sizes of the decks: nothing hidden."""

from typing import Final

from tablee.huns import _codes as c
from tablee.huns._cards import measure, need
from tablee.huns._kit import ConditionRule
from tablee.huns._state import Camp, State
from tablee.huns.bots._rates import Rates

# How much each measure grows in one of a player's turns.
_GROWTH: Final[list[float]] = [0.3, 0.3, 0.3, 0.3, 0.3, 0.2, 0.17, 0.7, 0.3, 0.08, 0.18, 0.08, 0.02, 0.01, 0.12]
_ROUNDS_A_CARD: Final[list[float]] = [2.0, 1.1, 2.0, 2.0, 1.5]  # by deck
_CUBES_A_ROUND: Final = 1.7
_CUBES_A_WAGON: Final = 5
_SLOT_COST: Final = 0.55  # in cubes: a card's slots often take those that fit no wagon


class Outlook:
    def __init__(self, state: State, rates: Rates, draws: dict[int, float] | None = None) -> None:
        self.state: State = state
        self.rates: Rates = rates
        # The prices of draws, which take longest and change little within a round, so a search works each out once.
        self.draws: dict[int, float] | None = draws
        self.players: int = state.kit.players
        self.turns: float = _turns_left(state)  # for each seat, after this turn
        self.wagon: float = self.players + 0.6  # with its share of the symbol bonus
        self.cube: float = self.wagon / _CUBES_A_WAGON
        self.patience: float = min(1.0, 0.1 + self.turns / 4)  # the odds that something begun is finished

    def kept(self, camp: Camp, card: int) -> float:
        """What playing this card is worth to the seat that drew it. The weights were set by self-play."""
        rule = self.state.kit.cards[card]
        if rule.deck == c.RAIDS:
            return 1 + 1.4 * self.rates.cubes[card] * self.cube * max(self.patience, 0.4)
        if rule.deck == c.CURSES:
            return max([self.cursed(other, card) for other in self.state.camps if other is not camp])
        if rule.deck == c.MERCENARIES:
            hired = 2 + 0.7 * self.power(camp, card) - rule.slots * 0.8 * self.cube
            return -1 + max(0.0, hired) * min(1.0, self.turns / (2 * rule.slots + 1))
        return self.power(camp, card) * (0.5 if camp.off >> rule.deck & 1 else 0.85)

    def cursed(self, victim: Camp, curse: int) -> float:
        """What giving this curse is worth: the victim takes the cheaper way out, and other rivals profit too."""
        return min(self.burden(victim, curse), self.players) / (self.players - 1)

    def burden(self, victim: Camp, curse: int) -> float:
        """What accepting this curse costs, whether it is borne or lifted."""
        harm = -self.power(victim, curse)
        slots = self.state.kit.cards[curse].slots
        if self.turns < slots:
            return harm
        return min(harm, slots * _SLOT_COST * self.cube + 0.2 * harm)

    def power(self, camp: Camp, card: int) -> float:
        """What a card brings to this camp if it works from now to the end. A harm is negative."""
        state = self.state
        rules = state.kit.cards
        if rules[card].deck == c.TREASURES:
            points = float(self.players)
            for condition in rules[card].conditions:
                points *= self._odds(camp, condition)
            return points
        points = self.rates.cubes[card] * self.turns * self.cube
        decks = self.rates.switches_off[card]
        if decks:
            for other in camp.cards:
                if decks >> rules[other].deck & 1 and state.status[other] == c.ACTIVE:
                    points -= self.power(camp, other)
        return points

    def _odds(self, camp: Camp, condition: ConditionRule) -> float:
        """Roughly, that a treasure's condition holds at the end."""
        have = measure(self.state, camp, condition.measure)
        margin = float(have - need(self.state, camp, condition))
        growth = _GROWTH[condition.measure] * self.turns
        if condition.word == c.IF_AT_MOST:
            margin = -margin - growth
        elif condition.word == c.IF_AT_LEAST:
            margin += growth
        else:
            margin -= 0.1 * growth * (self.players - 2)
        return max(0.0, min(1.0, 0.5 + (margin + 0.5) / (1.0 + 1.5 * growth)))


def _turns_left(state: State) -> float:
    supply = state.supply
    rounds = float(c.LAST_ROUND - state.round)
    for colour in range(5):
        rounds = min(
            rounds, supply.reserve[colour] / _CUBES_A_ROUND, len(supply.decks[colour]) * _ROUNDS_A_CARD[colour]
        )
    return (rounds * c.TURNS + c.TURNS - 1 - state.turn) / state.kit.players
