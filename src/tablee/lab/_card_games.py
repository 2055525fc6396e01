"""Games in which a coin chooses among some of the drawn cards, so that the results show what each card is worth."""

from math import exp, sqrt
from typing import Final

from tablee import huns
from tablee.core.rng import Rng
from tablee.core.work import Work
from tablee.huns.engine import Probe, original
from tablee.lab._study import Study
from tablee.lab._tally import Tally

_JUDGED: Final = ("die", "keep", "answer")  # searching the other decisions too takes three times as long
_SPREAD: Final = 1.4  # in points, times the root of the rounds left: the lead that makes a win e times as likely


def count_offer(probe: Probe, action: int, chooser: str, tally: Tally) -> None:
    drawn = probe.drawn()
    offered = set(map(original, drawn.values()))
    if len(offered) > 1:
        for size in ("any", "three") if len(drawn) == 3 else ("any",):
            tally.counts[chooser, "kept", size, original(drawn[action])] += 1
            for card in offered:
                tally.counts[chooser, "offered", size, card] += 1


def play_card_game(study: Study, number: int, tally: Tally) -> Work[None]:
    """What it adds to the tally depends on the study and the number alone."""
    coin = Rng(1 << 128 | study.seed << 64 | number)
    game = huns.Game(study.players, coin.below(1 << 64), study.played)
    probe = Probe(game)
    judge = huns.make_bot(study.judging, coin.below(1 << 64), iterations=study.iterations)
    helper = huns.make_bot("normal", coin.below(1 << 64)) if study.judging == "hard" else judge
    tossed: list[tuple[int, list[str], str, tuple[float, float]]] = []
    while not game.is_over:
        question = probe.question
        offer = {original(card): keep for keep, card in probe.drawn().items()} if question == "keep" else {}
        if len(offer) > 1 and coin.below(2):
            kept = list(offer)[coin.below(len(offer))]
            tossed.append((probe.seat, list(offer), kept, _prospects(probe)))
            action = offer[kept]
        else:
            action = yield from (judge if question in _JUDGED else helper).choosing(game)
            if offer:
                count_offer(probe, action, "judge", tally)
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


def _prospects(probe: Probe) -> tuple[float, float]:
    """A guess at the outcome, made before the toss. However poor, it biases nothing; the better, the less noise."""
    points, rounds_left = probe.prospects()
    odds = points / (_SPREAD * sqrt(1 + rounds_left))
    return 1 / (1 + exp(min(50.0, -odds))), points
