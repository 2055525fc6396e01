"""The levels below `normal`. They judge as it does, but overlook some of the dice, cards and wagons."""

from typing import Final

from tablee.core.rng import Generator
from tablee.huns.bots.outlook import Outlook
from tablee.huns.bots.policy import price, sensible_action
from tablee.huns.bots.rates import rates_of
from tablee.huns.rules import codes as c
from tablee.huns.rules.state import State

_USEFUL: Final = 0.25  # of the best price
_WAGON_SLACK: Final = 0.4  # of a wagon's points


def glancing_action(state: State, rng: Generator, attention: int) -> int:
    """It notices one choice that is of some use, and `attention` in 100 of the others, and takes the best."""
    ask = state.ask
    if ask != c.ASK_DIE and ask != c.ASK_KEEP and ask != c.ASK_WAGON:
        return sensible_action(state, rng)
    outlook = Outlook(state, rates_of(state.pack))
    prices = [price(outlook, action) for action in state.legal]
    best = max(prices)
    least = best - _WAGON_SLACK * outlook.wagon if ask == c.ASK_WAGON else min(best, _USEFUL * best)
    useful = [place for place in range(len(prices)) if prices[place] >= least]
    chosen = useful[rng.below(len(useful))]
    for place in useful:
        if prices[place] > prices[chosen] and rng.below(100) < attention:
            chosen = place
    return state.legal[chosen]
