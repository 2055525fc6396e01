"""A quick look at one card: games that part where it is offered, to go on with it and with another of that offer."""

from collections.abc import Iterable
from typing import Final

from tablee import huns
from tablee.core.rng import QuickRng, Rng
from tablee.huns.engine import state_of
from tablee.huns.rules import codes as c
from tablee.huns.rules.legal import list_legal
from tablee.huns.rules.state import State
from tablee.huns.shapes import CardVerdict
from tablee.lab._card_games import original, outcome_of
from tablee.lab._experiment import Run
from tablee.lab._statistics import mean
from tablee.lab._study import Study
from tablee.lab._tally import Tally

UNFAIR: Final = 0.08  # in the chance of winning
_LATEST_ROUND: Final = 8  # from which the offer is waited for


def try_card(study: Study, card: str, numbers: Iterable[int]) -> Tally:
    """What it counts depends on the study, the card and the numbers alone."""
    tally = Tally()
    for number in numbers:
        seeds = Rng(2 << 128 | study.seed << 64 | number)
        game, bot = huns.Game(study.players, seeds.below(1 << 64), study.played), huns.make_bot(study.bot, number)
        state, first_round = state_of(game), 1 + seeds.below(_LATEST_ROUND)
        tried = state.pack.card_numbers[card]
        while not game.is_over and not (others := state.round >= first_round and _offer(state, tried)):
            game.apply(bot.choose(game))
        if game.is_over or not others:
            continue
        luck, results = seeds.below(1 << 30), []
        for kept in (tried, others[QuickRng(luck).below(len(others))]):
            run = Run(study, game, luck)
            run.apply(state.pack.keep + kept)
            results.append(outcome_of(run.to_the_end(), state.seat)[0])
        tally.measure((card,), results[0] - results[1])
    return tally


def _offer(state: State, card: int) -> list[int]:
    """If a seat is choosing from that card's deck, adds the card to its choice. Returns the others, or none."""
    rules, deck = state.pack.cards, state.supply.decks[state.deck]
    if state.ask != c.ASK_KEEP or card not in deck + state.drawn:
        return []
    others = [each for each in state.drawn if original(rules[each].id) != rules[card].id]
    if others and card in deck:
        state.supply.unseen[state.deck] -= deck.index(card) < state.supply.unseen[state.deck]
        deck.remove(card)
        state.drawn.append(card)
        state.seen[card] |= 1 << state.seat
        state.legal = list_legal(state)
    return others


def verdict_on(card: str, tally: Tally) -> CardVerdict:
    found = mean(tally.sample((card,)))
    value, low, high = found["value"] or 0.0, found["low"], found["high"]
    low, high = (-1.0, 1.0) if low is None or high is None else (low, high)
    said = CardVerdict(card=card, games=found["samples"], value=value, low=low, high=high, verdict="unsure")
    if abs(value) >= UNFAIR and low * high > 0:
        said["verdict"] = "strong" if value > 0 else "weak"
    elif low > -UNFAIR and high < UNFAIR:
        said["verdict"] = "fair"
    return said
