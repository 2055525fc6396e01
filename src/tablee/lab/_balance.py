"""Runs a balance study as independent chunks of games."""

from collections.abc import Callable, Iterable
from functools import partial

from tablee.core.work import Work, finish
from tablee.lab._card_games import play_card_game
from tablee.lab._experiment import play_game
from tablee.lab._one_card import needs_trial, try_card
from tablee.lab._pool import in_order
from tablee.lab._results import Balance
from tablee.lab._study import Study
from tablee.lab._summary import summarise
from tablee.lab._tally import Tally

# Given `job` and `count`, gives each of `job(0)` to `job(count - 1)` once, in any order. Jobs and tallies pickle.
Executor = Callable[[Callable[[int], Tally], int], Iterable[Tally]]


def on_processes(workers: int | None = None) -> Executor:
    """On this computer; by default on all its cores."""
    return partial(in_order, workers=workers)


def measure_balance(
    study: Study, executor: Executor | None = None, on_progress: Callable[[int], object] | None = None
) -> Balance:
    """The result depends on the study alone. `on_progress` gets the number of games played so far."""
    size = 2 if study.bot == "hard" else 10 if study.judging == "hard" else 50
    total = Tally()
    for tally in (executor or on_processes())(partial(play_chunk, study, size), -(-study.games // size)):
        total.merge(tally)
        if on_progress is not None:
            on_progress(total.games)
    if total.games != study.games:
        raise RuntimeError(f"the executor gave {total.games:,} games of {study.games:,}")
    return summarise(study, total)


def play_chunk(study: Study, size: int, chunk: int) -> Tally:
    """Its games, and the trials of its share of the cards."""
    tally, cards = Tally(), study.card_ids
    start, end = chunk * size, min(study.games, (chunk + 1) * size)
    for number in range(start, end):
        tally.merge(finish(play_numbered(study, number)))
    for card in cards[start * len(cards) // study.games : end * len(cards) // study.games]:
        while needs_trial(study, card, tally):
            finish(try_card(study, card, tally))
    return tally


def play_numbered(study: Study, number: int) -> Work[Tally]:
    """One game and its share of the card games, which are spread evenly so that progress is steady."""
    tally = Tally()
    yield from play_game(study, number, tally)
    for judged in range(number * study.judged // study.games, (number + 1) * study.judged // study.games):
        yield from play_card_game(study, judged, tally)
    return tally
