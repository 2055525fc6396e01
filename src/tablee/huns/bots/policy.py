"""The `normal` bot: it prices each legal action in points, without playing ahead, and takes the best.

It never reads the order of a deck, only which cards are in it, and everyone can tell that from the camps.
"""

from typing import Final

from tablee.core.rng import Generator
from tablee.huns.bots import _cargo as cargo
from tablee.huns.bots.outlook import Outlook
from tablee.huns.bots.rates import Rates, rates_of
from tablee.huns.rules import codes as c
from tablee.huns.rules.cards import adjusted, all_hold
from tablee.huns.rules.score import score
from tablee.huns.rules.state import Camp, State
from tablee.huns.rules.turn import wanted
from tablee.huns.words.kinds import Acting, acting
from tablee.huns.words.situation import LEAD, Prices

_NEVER: Final = -1e9
_TIE: Final = 1e-9
_CARD_DOUBT: Final = 0.22  # of a wagon's points: the most that chance adds to a card's price


class _Prices(Prices):
    def __init__(self, outlook: Outlook) -> None:
        super().__init__(outlook.state, outlook.cube, outlook.patience)
        self._outlook = outlook

    def handful(self, colour: int, count: int) -> float:
        return cargo.handful(self._outlook, self.camp, colour, count)


def sensible_action(state: State, rng: Generator) -> int:
    """`rng` settles ties, and the choice between cards whose prices are too close to trust."""
    if state.ask != c.ASK_KEEP:
        return best_priced(state, rates_of(state.pack), rng, None)
    outlook = Outlook(state, rates_of(state.pack))
    doubt = _CARD_DOUBT * outlook.wagon * outlook.patience
    return max([(price(outlook, action) + doubt * rng.below(1024) / 1024, action) for action in state.legal])[1]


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
    if ask == c.ASK_DIE:
        # A raid waits for the end of the turn, when the wagons' needs are known.
        return _die(outlook, camp, action % 5, action < c.PLUNDER) if action < c.END else _NEVER
    if ask == c.ASK_END:
        return 0.0 if action == c.END else _raid(outlook, camp, action - state.pack.raid)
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
    return acting(state).price(_Prices(outlook), ask, action - state.pack.first_answer(ask))


def _die(outlook: Outlook, camp: Camp, colour: int, draws: bool) -> float:
    state = outlook.state
    supply = state.supply
    face = supply.dice[colour]
    count = wanted(state, colour, adjusted(state, c.WHEN_DIE, colour, face, None), draws, None)
    if draws:
        return _draw(outlook, camp, colour, count)
    return outlook.rates.plunder * cargo.handful(outlook, camp, colour, min(count, supply.reserve[colour]))


def _draw(outlook: Outlook, camp: Camp, colour: int, count: int) -> float:
    state = outlook.state
    deck = state.supply.decks[colour]
    known = outlook.draws
    key = (((state.round * 4 + state.seat) * 5 + colour) * 1024 + len(deck)) * 1024 + count
    if known is not None and key in known:
        return known[key]
    points = _best_of([outlook.kept(camp, card) for card in deck], count)
    if known is not None:
        known[key] = points
    return points


def _best_of(prices: list[float], count: int) -> float:
    """The mean of the highest among `count` of them, drawn at random."""
    prices.sort(reverse=True)
    size = len(prices)
    count = min(count, size)
    odds = count / size
    mean = odds * prices[0]
    for rank in range(1, size - count + 1):
        odds *= (size - count - rank + 1) / (size - rank)
        mean += odds * prices[rank]
    return mean


def _raid(outlook: Outlook, camp: Camp, raid: int) -> float:
    """What it brings now, less what it could bring on a better turn."""
    state = outlook.state
    if not all_hold(state, camp, raid, c.NONE, 0):
        return -1.0  # it would be spent for nothing
    points = 0.0
    prices = _Prices(outlook)
    effects: list[Acting] = state.pack.cards[raid].effects
    for effect in effects:
        points += effect.worth(prices)
    ready = 0
    for card in camp.cards:
        ready += 1 if state.status[card] == c.READY else 0
    spare_turns = max(0.0, min(1.0, (outlook.turns - ready) / 4))
    return points - 0.75 * spare_turns * max(0.0, outlook.rates.cubes[raid]) * outlook.cube - 0.01


def _place(outlook: Outlook, camp: Camp, action: int) -> float:
    state = outlook.state
    if action == c.RETURN:
        return 0.0
    if action < state.pack.unload:
        return cargo.loaded_from(outlook, camp, action - c.LOAD, state.colour, state.hand)
    return cargo.filled(outlook, camp, action - state.pack.fill, state.hand)


def _wagon(outlook: Outlook, camp: Camp, action: int) -> float:
    display = outlook.state.supply.display
    if action != c.WAGON_PILE:
        return cargo.new_wagon(outlook, camp, display[action - c.WAGON])
    # The pile is taken for an ordinary wagon: one with no merit and no flaw.
    return -0.6 * outlook.wagon
