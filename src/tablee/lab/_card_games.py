"""Games in which a coin chooses among some of the drawn cards, so that the results show what each card is worth."""

from math import exp, sqrt
from typing import Final

from tablee import huns
from tablee.core.rng import Rng
from tablee.core.work import Work
from tablee.huns.bots.evaluation import lead, rounds_left, weights_of
from tablee.huns.bots.outlook import Outlook
from tablee.huns.bots.rates import rates_of
from tablee.huns.engine import state_of
from tablee.huns.rules import codes as c
from tablee.huns.rules.state import State
from tablee.lab._study import Study
from tablee.lab._tally import Tally

_JUDGED: Final = (c.ASK_DIE, c.ASK_KEEP, c.ASK_ANSWER)  # searching the other decisions too takes three times as long
_SPREAD: Final = 1.4  # in points, times the root of the rounds left: the lead that makes a win e times as likely


def original(card: str) -> str:
    """The id that a card's copies share."""
    return card.partition("_")[0]


def count_offer(state: State, action: int, chooser: str, tally: Tally) -> None:
    offered = {original(state.pack.cards[card].id) for card in state.drawn}
    if len(offered) > 1:
        for size in ("any", "three") if len(state.drawn) == 3 else ("any",):
            tally.counts[chooser, "kept", size, original(state.pack.cards[action - state.pack.keep].id)] += 1
            for card in offered:
                tally.counts[chooser, "offered", size, card] += 1


def play_card_game(study: Study, number: int, tally: Tally) -> Work[None]:
    """What it adds to the tally depends on the study and the number alone."""
    coin = Rng(1 << 128 | study.seed << 64 | number)
    game = huns.Game(study.players, coin.below(1 << 64), study.played)
    state = state_of(game)
    judge = huns.make_bot(study.judging, coin.below(1 << 64), iterations=study.iterations)
    helper = huns.make_bot("normal", coin.below(1 << 64)) if study.judging == "hard" else judge
    tossed: list[tuple[int, list[str], str, tuple[float, float]]] = []
    while not game.is_over:
        is_offer = state.ask == c.ASK_KEEP
        offer = {original(state.pack.cards[card].id): card for card in state.drawn} if is_offer else {}
        if len(offer) > 1 and coin.below(2):
            kept = list(offer)[coin.below(len(offer))]
            tossed.append((state.seat, list(offer), kept, _prospects(state)))
            action = state.pack.keep + offer[kept]
        else:
            action = yield from (judge if state.ask in _JUDGED else helper).choosing(game)
            if is_offer:
                count_offer(state, action, "judge", tally)
        game.apply(action)
    for seat, cards, kept, prospects in tossed:
        for name, result, expected in zip(("win", "lead"), outcome_of(game, seat), prospects, strict=True):
            for card in cards:
                # On average over the coin: the result with this card, less the mean with the others.
                weight = len(cards) if card == kept else -len(cards) / (len(cards) - 1)
                tally.measure(("card", card, name), weight * (result - expected))


def outcome_of(game: huns.Game, seat: int) -> tuple[float, float]:
    """The seat's share of the win, and its points ahead of the best rival."""
    winners, scores = game.winners(), game.scores()
    return (seat in winners) / len(winners), scores.pop(seat) - max(scores)


def _prospects(state: State) -> tuple[float, float]:
    """A guess at the outcome, made before the toss. However poor, it biases nothing; the better, the less noise."""
    outlook = Outlook(state, rates_of(state.pack))
    points = lead(outlook, state.seat, weights_of(state.pack))
    odds = points / (_SPREAD * sqrt(1 + rounds_left(outlook)))
    return 1 / (1 + exp(min(50.0, -odds))), points
