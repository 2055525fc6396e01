"""The `easy` bot: it takes any die, card or wagon that is of some use, and otherwise plays as `normal` does."""

from typing import Final

from tablee.core.rng import Generator
from tablee.huns.bots.outlook import Outlook
from tablee.huns.bots.policy import price, sensible_action
from tablee.huns.bots.rates import rates_of
from tablee.huns.rules import codes as c
from tablee.huns.rules.state import State

_USEFUL: Final = 0.25  # of the best price
_WAGON_SLACK: Final = 0.4  # of a wagon's points


def casual_action(state: State, rng: Generator) -> int:
    ask = state.ask
    if ask != c.ASK_DIE and ask != c.ASK_KEEP and ask != c.ASK_WAGON:
        return sensible_action(state, rng)
    outlook = Outlook(state, rates_of(state.pack))
    prices = [price(outlook, action) for action in state.legal]
    best = max(prices)
    least = best - _WAGON_SLACK * outlook.wagon if ask == c.ASK_WAGON else min(best, _USEFUL * best)
    useful = [state.legal[place] for place in range(len(prices)) if prices[place] >= least]
    return useful[rng.below(len(useful))]
