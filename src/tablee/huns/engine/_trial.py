"""One numbered trial of a card: a game that parts in three, to go on with the card, with its blank and with a peer.

The blank is the same card with its text rubbed out, and the peer is another card of its deck. The three games share
their dice, decks and wagons, so that some of the luck cancels out. `normal` bots hold every seat.
"""

from functools import lru_cache
from typing import Final, NamedTuple

from tablee.core.rng import QuickRng, Rng
from tablee.core.work import Work
from tablee.huns.bots.policy import best_priced
from tablee.huns.bots.rates import rates_of
from tablee.huns.packs import Pack
from tablee.huns.packs.numbering import numbered
from tablee.huns.rules import chance
from tablee.huns.rules import codes as c
from tablee.huns.rules.flow import advance, answer
from tablee.huns.rules.numbered_pack import CardRule, NumberedPack
from tablee.huns.rules.score import is_last_round, scores
from tablee.huns.rules.state import State, new_state
from tablee.huns.words.scoring import Points

_TURNS: Final = 8 * c.TURNS  # the card comes at the end of any one of a game's first turns


class Outcome(NamedTuple):
    """What the card added to its keeper's final lead, in points over the mean of the rivals."""

    over_blank: float  # for a curse, what it took from its victim's lead, where it shows most
    over_peer: float
    peer: str  # a card that is alone in its deck is its own peer
    acted: bool  # the same moves with the blank would have met other choices, or given other scores
    fled: bool
    spared: float  # what fleeing added to the lead of a curse's victim, over accepting it


class _Game:
    def __init__(self, state: State, luck: int) -> None:
        self.state, self._luck = state, luck
        self._rates = rates_of(state.pack)
        self._draws: dict[int, float] = {}
        self.first_played: dict[int, int] = {}  # the turn, by action
        self.planned: dict[int, int] = {}  # the turn from which an action is played as soon as it is legal

    @property
    def turns(self) -> int:
        """Those that have ended."""
        return (self.state.round - 1) * c.TURNS + self.state.turn

    def choice(self) -> int:
        state = self.state
        for action, turn in self.planned.items():
            if self.turns >= turn and action in state.legal:
                return action
        if len(state.legal) == 1:
            return state.legal[0]
        return best_priced(state, self._rates, QuickRng(self._luck * 256 + self.turns), self._draws)

    def apply(self, action: int) -> None:
        if action not in self.first_played:
            self.first_played[action] = self.turns
        answer(self.state, action)
        self.play_on()

    def play_on(self) -> None:
        advance(state := self.state)
        while chance.is_chance(state):
            chance.resolve(state, chance.fixed(state, self._luck))

    def after(self, action: int) -> "_Game":
        """A copy in which that was played."""
        game = _Game(self.state.copy(), self._luck)
        game.apply(action)
        return game

    def keeping(self, kept: int, other: int, pack: NumberedPack) -> "_Game":
        """A copy in which the seat has drawn these two cards, with no die, and kept the first."""
        state = self.state.copy()
        state.pack, state.ask, state.deck, state.drawn = pack, c.ASK_KEEP, pack.cards[kept].deck, sorted({kept, other})
        return _Game(state, self._luck).after(pack.keep + kept)

    def lead(self, seat: int) -> float:
        points = scores(self.state)
        return points.pop(seat) - sum(points) / len(points)


def original(card: str) -> str:
    """The id that a card's copies share."""
    return card.partition("_")[0]


def play_trial(cards: Pack, players: int, id: str, number: int) -> Work[Outcome]:
    pack = numbered(cards, players)
    card = pack.card_numbers[id]
    deck = pack.cards[card].deck
    peers = [each for each in pack.decks[deck] if original(pack.cards[each].id) != id] or [card]
    peer = peers[number % len(peers)]

    # Both wait outside the deck, so that neither is tried only in the games where nobody wanted it.
    start, due = _Game(new_state(pack), number), Rng(number).below(_TURNS)
    for aside in {card, peer}:
        start.state.supply.decks[deck].remove(aside)
        start.state.supply.unseen[deck] -= 1
    start.play_on()
    while start.state.ask != c.ASK_END or (start.turns < due and not is_last_round(start.state)):
        start.apply(start.choice())
        yield None

    blank, keeper = _with_blank(pack, card), start.state.seat
    game, with_peer = start.keeping(card, peer, pack), start.keeping(peer, card, pack)
    with_blank, shadow = start.keeping(card, peer, blank), start.keeping(card, peer, blank)
    if deck == c.CURSES and game.state.ask == c.ASK_VICTIM:
        action = game.choice()
        for each in (game, with_blank, shadow):
            each.apply(action)
    holder, sign = (game.state.seat, -1) if deck == c.CURSES else (keeper, 1)
    fled = deck == c.CURSES and game.choice() == c.FLEE
    suffered = game.after(c.ACCEPT) if fled else game

    acted = yield from _play_beside(game, shadow)
    if deck == c.RAIDS and (activate := pack.raid + card) in game.first_played:
        # A bot would hold a blank raid for ever, and draw fewer others because of it.
        with_blank.planned[activate] = game.first_played[activate]
    for other in (with_blank, with_peer, suffered):
        while other.state.ask != c.OVER:
            other.apply(other.choice())
            yield None
    return Outcome(
        over_blank=sign * (game.lead(holder) - with_blank.lead(holder)),
        over_peer=game.lead(keeper) - with_peer.lead(keeper),
        peer=original(pack.cards[peer].id),
        acted=acted,
        fled=fled,
        spared=game.lead(holder) - suffered.lead(holder),
    )


def _play_beside(game: _Game, shadow: _Game) -> Work[bool]:
    """Plays `game` to its end, and its moves in `shadow` while they fit. Returns whether the two came to differ."""
    differs = False
    while game.state.ask != c.OVER:
        action = game.choice()
        differs = differs or (shadow.state.seat, shadow.state.legal) != (game.state.seat, game.state.legal)
        if not differs:
            shadow.apply(action)
        game.apply(action)
        yield None
    return differs or shadow.state.ask != c.OVER or scores(shadow.state) != scores(game.state)


@lru_cache(maxsize=64)
def _with_blank(pack: NumberedPack, card: int) -> NumberedPack:
    """The blank keeps the card's slots, and what any raid or mercenary scores. A blank treasure scores nothing."""
    rule, rules = pack.cards[card], pack.cards[:]
    rules[card] = CardRule(rule.id, rule.deck, rule.slots, rule.takes, rule.trigger, 0, [], [], [], [Points(0)])
    in_play = {rules[each].id for deck in pack.decks for each in deck}
    return NumberedPack(pack.original, pack.players, rules, in_play, pack.symbols, pack.slots, pack.places)
