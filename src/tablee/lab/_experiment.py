"""One numbered game of a study, and the same deal again with one seat bound to a strategy."""

from tablee import huns
from tablee.core.rng import QuickRng, Rng
from tablee.core.work import Work
from tablee.huns.engine import game_at, state_of
from tablee.huns.rules import codes as c
from tablee.huns.views.board import endings
from tablee.lab._card_games import count_offer, outcome_of
from tablee.lab._strategies import STRATEGIES, allowed
from tablee.lab._study import Study
from tablee.lab._tally import Tally

_SEEDS = 1 << 30


class Run:
    """A copy of a game, to be played on. Copies with one seed get the same dice, whatever is played in them."""

    def __init__(self, study: Study, start: huns.Game, seed: int) -> None:
        self.state = state_of(start).copy()
        self.game = game_at(self.state, QuickRng(seed + _SEEDS))
        self._rolling = game_at(self.state, QuickRng(seed))
        self.bot = huns.make_bot(study.bot, seed, iterations=study.iterations)

    def apply(self, action: int) -> None:
        (self._rolling if action == c.END else self.game).apply(action)

    def follow(self, seat: int, strategy: str) -> Work[huns.Game]:
        state = self.state
        while state.ask != c.OVER:
            if state.ask == c.ASK_DIE and state.seat == seat:
                state.legal = allowed(strategy, state.legal, state.pack)
            self.apply((yield from self.bot.choosing(self.game)))
        return self.game


def play_game(study: Study, number: int, tally: Tally) -> Work[None]:
    """What it adds to the tally depends on the study and the number alone."""
    seeds = Rng(study.seed << 64 | number)
    start = huns.Game(study.players, seeds.below(1 << 64), study.played)
    luck = seeds.below(_SEEDS)
    free = Run(study, start, luck)
    yield from _watch(free, tally)
    _count_result(free.game, tally)
    names = list(STRATEGIES)
    for trial in range(number * study.experiments, (number + 1) * study.experiments):
        lap, place = divmod(trial, len(names))
        seat, strategy = lap % study.players, names[place]
        bound = outcome_of((yield from Run(study, start, luck).follow(seat, strategy)), seat)
        tally.measure(("strategy", strategy), bound[0])
        for name, result, control in zip(("win", "lead"), bound, outcome_of(free.game, seat), strict=True):
            tally.measure(("strategy", strategy, name), result - control)


def _watch(run: Run, tally: Tally) -> Work[None]:
    state = run.state
    while state.ask != c.OVER:
        action = yield from run.bot.choosing(run.game)
        if state.ask == c.ASK_KEEP:
            count_offer(state, action, "bot", tally)
        elif state.ask == c.ASK_ANSWER:
            tally.counts["curse", action] += 1
        elif (die := state.pack.plain(action)) < c.END and not state.extras:
            tally.counts["die", die] += 1
        run.apply(action)


def _count_result(game: huns.Game, tally: Tally) -> None:
    winners, scores = game.winners(), game.scores()
    ending = endings(state_of(game))[0]
    ranked = sorted(scores)
    tally.games += 1
    tally.counts["rounds", state_of(game).round] += 1
    tally.counts["ending", ending["reason"], ending["colour"] or ""] += 1
    tally.counts["margin", ranked[-1] - ranked[-2]] += 1
    tally.counts["spread", ranked[-1] - ranked[0]] += 1
    tally.counts["winning score", ranked[-1]] += 1
    for seat, points in enumerate(scores):
        tally.counts["score", points] += 1
        tally.measure(("seat", seat), (seat in winners) / len(winners))
        if state_of(game).round % len(scores) == 0:
            tally.measure(("even seat", seat), (seat in winners) / len(winners))
        tally.measure(("seat points", seat), points)
