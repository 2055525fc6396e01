"""One numbered game of a study, and the same deal again with one seat bound to a strategy."""

from tablee import huns
from tablee.core.rng import Rng
from tablee.core.work import Work
from tablee.huns.engine import DRAWS, PLUNDERS, Probe, Rerun
from tablee.lab._card_games import count_offer, outcome_of
from tablee.lab._strategies import STRATEGIES, allowed
from tablee.lab._study import Study
from tablee.lab._tally import Tally


def play_game(study: Study, number: int, tally: Tally) -> Work[None]:
    """What it adds to the tally depends on the study and the number alone."""
    seeds = Rng(study.seed << 64 | number)
    start = huns.Game(study.players, seeds.below(1 << 64), study.played)
    luck = seeds.below(1 << 30)
    free = Rerun(start, luck)
    yield from _watch(study, free, luck, tally)
    _count_result(free, tally)
    names = list(STRATEGIES)
    for trial in range(number * study.experiments, (number + 1) * study.experiments):
        lap, place = divmod(trial, len(names))
        seat, strategy = lap % study.players, names[place]
        bound = outcome_of((yield from _follow(study, Rerun(start, luck), luck, seat, strategy)), seat)
        tally.measure(("strategy", strategy), bound[0])
        for name, result, control in zip(("win", "lead"), bound, outcome_of(free.game, seat), strict=True):
            tally.measure(("strategy", strategy, name), result - control)


def _follow(study: Study, run: Rerun, seed: int, seat: int, strategy: str) -> Work[huns.Game]:
    game, bot = run.game, huns.make_bot(study.bot, seed, iterations=study.iterations)
    while not game.is_over:
        if game.to_move == seat and run.question == "die":
            run.narrow(allowed(strategy, game.legal_actions(), run))
        run.apply((yield from bot.choosing(game)))
    return game


def _watch(study: Study, run: Rerun, seed: int, tally: Tally) -> Work[None]:
    game, bot = run.game, huns.make_bot(study.bot, seed, iterations=study.iterations)
    while not game.is_over:
        action, question = (yield from bot.choosing(game)), run.question
        if question == "keep":
            count_offer(run, action, "bot", tally)
        elif question == "answer":
            tally.counts["curse", game.action_name(action)] += 1
        elif ((die := run.plain(action)) in DRAWS or die in PLUNDERS) and not run.is_extra_action:
            tally.counts["die", die] += 1
        run.apply(action)


def _count_result(probe: Probe, tally: Tally) -> None:
    winners, scores, ending = probe.game.winners(), probe.game.scores(), probe.ending()
    ranked = sorted(scores)
    tally.games += 1
    tally.counts["rounds", probe.round] += 1
    tally.counts["ending", ending["reason"], ending["colour"] or ""] += 1
    tally.counts["margin", ranked[-1] - ranked[-2]] += 1
    tally.counts["spread", ranked[-1] - ranked[0]] += 1
    tally.counts["winning score", ranked[-1]] += 1
    for seat, points in enumerate(scores):
        tally.counts["score", points] += 1
        tally.measure(("seat", seat), (seat in winners) / len(winners))
        if probe.round % len(scores) == 0:
            tally.measure(("even seat", seat), (seat in winners) / len(winners))
        tally.measure(("seat points", seat), points)
