"""The `normal` bot: it prices each legal action in points, without playing ahead, and takes the best.

It never reads the order of a deck, only which cards are in it, and everyone can tell that from the camps.
"""

from typing import Final

from tablee.core.rng import Generator
from tablee.huns.bots import _cargo as cargo
from tablee.huns.bots._yields import cubes_from
from tablee.huns.bots.outlook import Outlook
from tablee.huns.bots.rates import Rates, rates_of
from tablee.huns.rules import codes as c
from tablee.huns.rules.cards import adjusted
from tablee.huns.rules.effects import would_act
from tablee.huns.rules.score import score
from tablee.huns.rules.state import Camp, State
from tablee.huns.rules.turn import wanted
from tablee.huns.words.kinds import Acting, acting
from tablee.huns.words.situation import LEAD, Present, Prices

_NEVER: Final = -1e9
_TIE: Final = 1e-9
_FIRST: Final = 1e3  # for a card that should be played before any die is taken


class _Prices(Prices):
    def __init__(self, outlook: Outlook) -> None:
        super().__init__(outlook.state, outlook.cube, outlook.patience)
        self._outlook = outlook
        self._dice: dict[int, float] = {}

    def handful(self, colour: int, count: int) -> float:
        return cargo.handful(self._outlook, self.camp, colour, count)

    def die(self, colour: int, face: int) -> float:
        key = 4 * colour + face
        if key not in self._dice:
            points = _die(self._outlook, self.camp, colour, face, colour)
            if self.state.supply.decks[colour]:
                points = max(points, _die(self._outlook, self.camp, colour, face, c.NONE))
            self._dice[key] = points
        return self._dice[key]

    def drawing(self, deck: int, count: int) -> float:
        return _draw(self._outlook, deck, count)

    def wagon(self, cubes: int, slots: int) -> float:
        return cargo.progress(self._outlook, cubes, slots)

    def power(self, card: int) -> float:
        return self._outlook.power(self.camp, card)

    def cursing(self, curse: int) -> float:
        return max([self._outlook.cursed(other, curse) for other in self.state.camps if other is not self.camp])


def sensible_action(state: State, rng: Generator) -> int:
    """`rng` settles ties."""
    return best_priced(state, rates_of(state.pack), rng, None)


def best_priced(state: State, rates: Rates, rng: Generator, draws: dict[int, float] | None) -> int:
    legal = state.legal
    choice = legal[0]
    if len(legal) == 1:
        return choice
    outlook = Outlook(state, rates, draws)
    best = _NEVER
    ties = 0
    for action in legal:
        points = price(outlook, action)
        if points > best + _TIE:
            best, choice, ties = points, action, 1
        elif points > best - _TIE:
            ties += 1
            if rng.below(ties) == 0:
                choice = action
    return choice


def price(outlook: Outlook, action: int) -> float:
    """Comparable only with the prices of the other answers to the same question."""
    state = outlook.state
    ask = state.ask
    camp = state.camps[state.seat]
    if ask == c.ASK_DIE or ask == c.ASK_END:
        return _on_turn(outlook, camp, action)
    if ask == c.ASK_PLACE:
        return _place(outlook, camp, action)
    if ask == c.ASK_KEEP:
        return outlook.kept(camp, action - state.pack.keep)
    if ask == c.ASK_WAGON:
        return _wagon(outlook, camp, action)
    if ask == c.ASK_VICTIM:
        victim = state.camps[action - c.CURSE]
        return outlook.cursed(victim, state.curse) + LEAD * score(state, victim)
    if ask == c.ASK_ANSWER:
        return -outlook.players if action == c.FLEE else -outlook.burden(camp, state.curse)
    if ask == c.ASK_SETUP:
        return cargo.handful(outlook, camp, action - c.COLOUR, 1)
    if ask == c.ASK_EITHER:
        rule = state.pack.cards[state.source]
        effect: Acting = (rule.effects if action == state.pack.option else rule.others)[state.step - 1]
        return effect.worth(_Prices(outlook))
    return acting(state).price(_Prices(outlook), ask, action - state.pack.first_answer(ask))


def _on_turn(outlook: Outlook, camp: Camp, action: int) -> float:
    state = outlook.state
    pack = state.pack
    if action == c.END:
        return 0.0
    if action < c.END:
        die = action % 5
        return _die(outlook, camp, die, state.supply.dice[die], c.NONE if action < c.PLUNDER else die)
    if pack.plunder_as <= action < pack.option:
        die = (action - pack.plunder_as) // 5
        return _die(outlook, camp, die, state.supply.dice[die], (action - pack.plunder_as) % 5)
    card = action - (pack.raid if action < pack.plunder_as else pack.use)
    if state.ask == c.ASK_END:
        return _played(outlook, camp, card)
    # Most cards wait for the end of the turn, when the wagons' needs are known.
    points = _played(outlook, camp, card) if outlook.rates.is_early[card] else 0.0
    return _FIRST + points if points > 0 else _NEVER


def _die(outlook: Outlook, camp: Camp, die: int, face: int, cubes: int) -> float:
    """To plunder cubes of that colour, or with NONE to draw."""
    state = outlook.state
    count = wanted(state, die, adjusted(state, c.WHEN_DIE, die, face, None), cubes == c.NONE, None)
    if cubes == c.NONE:
        return _draw(outlook, die, count)
    return outlook.rates.plunder * cargo.handful(outlook, camp, cubes, min(count, state.supply.reserve[cubes]))


def _draw(outlook: Outlook, colour: int, count: int) -> float:
    state = outlook.state
    deck = state.supply.decks[colour]
    known = outlook.draws
    key = (((state.round * 4 + state.seat) * 5 + colour) * 1024 + len(deck)) * 1024 + count
    if known is not None and key in known:
        return known[key]
    points = _best_of(outlook.deck(colour), count)
    if known is not None:
        known[key] = points
    return points


def _best_of(prices: list[float], count: int) -> float:
    """The mean of the highest among `count` of them, drawn at random. They come highest first."""
    size = len(prices)
    count = min(count, size)
    odds = count / size
    mean = odds * prices[0]
    for rank in range(1, size - count + 1):
        odds *= (size - count - rank + 1) / (size - rank)
        mean += odds * prices[rank]
    return mean


def _played(outlook: Outlook, camp: Camp, card: int) -> float:
    """What a card that is activated or used brings now, less what a raid could bring on a better turn."""
    state = outlook.state
    rule = state.pack.cards[card]
    if rule.trigger != c.ACTIVATE and rule.trigger != c.USE:
        points = cubes_from(rule, Present(state, camp)) * outlook.cube if state.phase == c.BEFORE_DIE else 0.0
    elif not would_act(state, camp, card):
        return -1.0
    else:
        points = 0.0
        prices = _Prices(outlook)
        for step in range(len(rule.effects)):
            effect: Acting = rule.effects[step]
            other: Acting | None = rule.others[step]
            points += effect.worth(prices) if other is None else max(effect.worth(prices), other.worth(prices))
    if rule.deck != c.RAIDS:
        return points - 0.01
    spare_turns = max(0.0, min(1.0, (outlook.turns - len(camp.ready)) / 4))
    return points - 0.75 * spare_turns * max(0.0, outlook.rates.cubes[card]) * outlook.cube - 0.01


def _place(outlook: Outlook, camp: Camp, action: int) -> float:
    state = outlook.state
    if action == c.RETURN:
        return 0.0
    if action < state.pack.unload:
        return cargo.loaded_from(outlook, camp, action - c.LOAD, state.colour, state.hand)
    return cargo.filled(outlook, camp, action - state.pack.fill, state.colour, state.hand)


def _wagon(outlook: Outlook, camp: Camp, action: int) -> float:
    display = outlook.state.supply.display
    if action != c.WAGON_PILE:
        return cargo.new_wagon(outlook, camp, display[action - c.WAGON])
    # The pile is taken for an ordinary wagon: one with no merit and no flaw.
    return -0.6 * outlook.wagon
