"""Styles. Each is fond of some ways to take a die, and gives up a few points to have one. It names no card."""

from collections.abc import Callable
from functools import partial
from typing import Final, NamedTuple

from tablee.core.rng import Generator
from tablee.huns.bots._cargo import handful
from tablee.huns.bots.outlook import Outlook
from tablee.huns.bots.policy import price
from tablee.huns.bots.rates import rates_of
from tablee.huns.rules import codes as c
from tablee.huns.rules.state import State

_RASHNESS: Final = 0.7  # what a level with no attention adds to its appetite, since it has less to lose


class _Taking(NamedTuple):
    die: int
    draws: bool


def _draws(deck: int, outlook: Outlook, taking: _Taking) -> float:
    return taking.draws and taking.die == deck


def _plunders(outlook: Outlook, taking: _Taking) -> float:
    return not taking.draws


def _face(outlook: Outlook, taking: _Taking) -> float:
    return outlook.state.supply.dice[taking.die]


def _use_to_rivals(outlook: Outlook, taking: _Taking) -> float:
    state = outlook.state
    cubes = min(state.supply.dice[taking.die], state.supply.reserve[taking.die])
    rivals = (camp for seat, camp in enumerate(state.camps) if seat != state.seat)
    return max(handful(outlook, camp, taking.die, cubes) for camp in rivals)


class Style(NamedTuple):
    fondness: Callable[[Outlook, _Taking], float]  # its favourites are those of which it is fondest
    appetite: float  # the points that it gives up for one, while there is time to earn them back
    eye: int = 100  # of the favourites that are also better than a weak level's choice, those that it sees


STYLES: Final = {
    "glutton": Style(_face, 0.45, 65),
    "racer": Style(_plunders, 0.3, 70),
    "hoarder": Style(partial(_draws, c.TREASURES), 0.4),
    "tinker": Style(partial(_draws, c.EQUIPMENT), 0.5),
    "recruiter": Style(partial(_draws, c.MERCENARIES), 0.45),
    "raider": Style(partial(_draws, c.RAIDS), 1.5, 25),
    "hexer": Style(partial(_draws, c.CURSES), 0.45),
    "spoiler": Style(_use_to_rivals, 0.45, 65),
}


def favours(style: Style, state: State) -> dict[int, float]:
    """The points that a style adds to each of its favourites, among the legal actions."""
    if state.ask != c.ASK_DIE:
        return {}
    outlook = Outlook(state, rates_of(state.pack))
    takings = {action: taking for action in state.legal if (taking := _taking(state, action))}
    fondness = {action: style.fondness(outlook, taking) for action, taking in takings.items()}
    most = max(fondness.values(), default=0)
    if most == min(fondness.values(), default=0):
        return {}
    return {action: style.appetite * outlook.patience for action in takings if fondness[action] == most}


def swayed(style: Style, state: State, usual: int, rng: Generator, attention: int) -> int:
    """A favourite in place of the level's `usual` choice, if it looks good enough.

    It notices one favourite, and `attention` in 100 of the others, so that a style lends a weak level no sharper eye.
    """
    extra = favours(style, state)
    if not extra or usual in extra:
        return usual
    outlook = Outlook(state, rates_of(state.pack))
    first = rng.below(len(extra))
    noticed = [action for place, action in enumerate(extra) if place == first or rng.below(100) < attention]
    points, favourite = max((price(outlook, action), action) for action in noticed)
    cost = price(outlook, usual) - points
    if cost < 0:
        return favourite if rng.below(100) < style.eye else usual
    return favourite if cost < extra[favourite] * (1 + _RASHNESS * (100 - attention) / 100) else usual


def _taking(state: State, action: int) -> _Taking | None:
    if action < c.END:
        return _Taking(action % 5, action < c.PLUNDER)
    if state.pack.plunder_as <= action < state.pack.option:
        return _Taking((action - state.pack.plunder_as) // 5, False)
    return None
