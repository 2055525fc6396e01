"""What cards are worth to a seat now, in points. It reads the camps and the sizes of the decks: nothing hidden."""

import math
from typing import Final

from tablee.huns.bots._yields import cubes_from
from tablee.huns.bots.rates import Goal, Rates
from tablee.huns.rules import codes as c
from tablee.huns.rules.cards import lacking
from tablee.huns.rules.state import Camp, State
from tablee.huns.words.conditions import Comparison
from tablee.huns.words.kinds import Scoring
from tablee.huns.words.situation import Present, Situation

_ROUNDS_A_CARD: Final[list[float]] = [2.0, 1.1, 2.0, 2.0, 1.5]  # by deck
_CUBES_A_ROUND: Final = 1.7
_USUAL_TURNS: Final = 70  # that a game is first thought to last
_SLOT_COST: Final = 0.55  # in cubes: a card's slots often take those that fit no wagon


class Outlook:
    def __init__(self, state: State, rates: Rates, draws: dict[int, float] | None = None) -> None:
        self.state: State = state
        self.rates: Rates = rates
        # The prices of draws, which take longest and change little within a round, so a search works each out once.
        self.draws: dict[int, float] | None = draws
        self.players: int = state.pack.players
        self.turns: float = _turns_left(state)  # for each seat, after this turn
        self.wagon: float = self.players + 0.6  # with its share of the symbol bonus
        self.cube: float = self.wagon / rates.slots
        self.patience: float = min(1.0, 0.1 + self.turns / 4)  # the odds that something begun is finished
        self._situations: list[Present] = []
        self._decks: dict[int, list[float]] = {}

    def deck(self, colour: int) -> list[float]:
        """What each of its cards is worth to the seat that decides, the best first."""
        if colour not in self._decks:
            camp = self.state.camps[self.state.seat]
            prices = [self.kept(camp, card) for card in self.state.supply.decks[colour]]
            prices.sort(reverse=True)
            self._decks[colour] = prices
        return self._decks[colour]

    def kept(self, camp: Camp, card: int) -> float:
        """What playing this card is worth to the seat that drew it."""
        rates = self.rates
        rule = self.state.pack.cards[card]
        if rule.deck == c.CURSES:
            points = max([self.cursed(other, card) for other in self.state.camps if other is not camp])
        elif rule.deck == c.RAIDS:
            waiting = len(camp.ready) + (2 if camp.is_under(c.NO_RAIDS) else 0)
            points = 1 + self.power(camp, card) / (1 + rates.queue * waiting / (1 + self.turns))
        elif rule.deck == c.MERCENARIES:
            cost: int = lacking(self.state, camp, card)
            slots = cost + 0.5 * self._situation(camp).gap
            delay = min(1.0, 0.8 * rates.hire_time * (slots + 1) / (self.turns + 0.1))
            power = self._unless_off(camp, card)
            hired = 2 + power * (1 - 0.7 * delay) - cost * 0.5 * rates.hire_cost * self.cube
            points = -1 + max(0.0, hired) * (1 - delay * delay)
        else:
            points = self._unless_off(camp, card)
        youth = min(1.0, self.turns * self.players / _USUAL_TURNS)
        return points + rates.bonus[rule.deck] * self.patience + rates.head_start[rule.deck] * youth * youth * youth

    def cursed(self, victim: Camp, curse: int) -> float:
        """What giving this curse is worth: the victim takes the cheaper way out, and other rivals profit too."""
        rates = self.rates
        share = rates.cursing / (self.players - 1) + (0.3 * rates.gift if rates.pays_giver[curse] else 0.0)
        return min(self.burden(victim, curse), self.players) * share

    def burden(self, victim: Camp, curse: int) -> float:
        """What accepting this curse costs, whether it is borne or lifted."""
        harm = -self.power(victim, curse)
        slots: int = max(1, lacking(self.state, victim, curse))
        if self.turns < slots or harm <= 0:
            return harm
        lifting = (slots + 0.5 * self._situation(victim).gap) * _SLOT_COST * self.rates.lift_cost * self.cube
        return harm * min(1.0, 0.2 + lifting / math.sqrt(harm * harm + lifting * lifting))

    def power(self, camp: Camp, card: int) -> float:
        """What a card brings to this camp if it works from now to the end. A harm is negative.

        The next few turns count as the camp stands now, and the others as ordinary ones.
        """
        state, rates = self.state, self.rates
        rules = state.pack.cards
        rule = rules[card]
        own = self._own_points(camp, card) if rule.points else 0.0
        if rule.deck == c.TREASURES:
            points = own if rule.points else float(self.players)
            for goal in rates.goals[card]:
                points *= self._odds(camp, goal)
            return points
        now, usual = cubes_from(rule, self._situation(camp)), rates.cubes[card]
        horizon = rates.horizon[rule.deck]
        times = self.turns
        if rule.deck == c.RAIDS:
            times = 0.5 + 0.5 * self.patience
            share = min(1.0, 0.1 * horizon + 1 / (1 + self.turns))
        elif rule.trigger == c.ONCE_FILLED:
            times = 0.0 if state.status[card] == c.ACTIVE else 1.0
            share = 0.7
        else:
            share = horizon / (horizon + self.turns)
        cubes = usual + (now - usual) * share
        points = own + cubes * times * rates.scale[card] * self.cube
        decks = rates.switches_off[card]
        if decks:
            for other in camp.cards:
                if decks >> rules[other].deck & 1 and state.status[other] == c.ACTIVE:
                    points -= self.power(camp, other)
        return points

    def _own_points(self, camp: Camp, card: int) -> float:
        points: list[Scoring] = self.state.pack.cards[card].points
        return sum([each.likely(self.state, camp, self.turns) for each in points])

    def _unless_off(self, camp: Camp, card: int) -> float:
        return self.power(camp, card) * (0.6 if camp.off >> self.state.pack.cards[card].deck & 1 else 1.0)

    def _situation(self, camp: Camp) -> Situation:
        for known in self._situations:
            if known.camp is camp:
                return known
        self._situations.append(Present(self.state, camp))
        return self._situations[-1]

    def _odds(self, camp: Camp, goal: Goal) -> float:
        """Roughly, that a treasure's condition holds at the end."""
        condition = goal.condition
        margin = float(condition.have(self.state, camp) - condition.need(self.state, camp))
        growth = condition.counted.growth * self.turns
        if condition.counted.colour != c.NONE:
            margin += 0.6 * self.patience * self._lead_on_wagons(camp, condition)
        margin = condition.final_margin(margin, growth, goal.effort, self.players)
        doubt = (0.1 + 0.65 * math.sqrt(growth)) * goal.doubt
        return 1 / (1 + math.exp(min(50.0, -(margin + 0.5) / doubt)))

    def _lead_on_wagons(self, camp: Camp, condition: Comparison) -> float:
        """The cubes of a colour that its wagons will bring to the stash, less a rival's if it must have most."""
        lead = 0.0
        for other in self.state.camps:
            if other is camp or condition.is_contest:
                for wagon in other.wagons:
                    slots: int = c.of_colour(self.state.pack.slots[wagon], condition.counted.colour)
                    lead += slots if other is camp else -slots / (self.players - 1)
        return lead


def _turns_left(state: State) -> float:
    supply = state.supply
    rounds = float(c.LAST_ROUND - state.round)
    for colour in range(5):
        rounds = min(
            rounds, supply.reserve[colour] / _CUBES_A_ROUND, len(supply.decks[colour]) * _ROUNDS_A_CARD[colour]
        )
    return (rounds * c.TURNS + c.TURNS - 1 - int(state.turn)) / int(state.pack.players)
