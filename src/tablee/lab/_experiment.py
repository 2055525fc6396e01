"""One numbered game of a study, and the paired games that branch from it."""

from typing import NamedTuple

from tablee import huns
from tablee.core.rng import QuickRng, Rng
from tablee.huns.engine import game_at, state_of
from tablee.huns.rules import codes as c
from tablee.huns.views.board import endings
from tablee.lab._strategies import STRATEGIES, allowed
from tablee.lab._study import Study
from tablee.lab._tally import Tally

_SEEDS = 1 << 30


class _Outcome(NamedTuple):
    win: float  # a shared win counts for its share
    lead: int  # points ahead of the best rival


class _Run:
    """A copy of a game, to be played on. Copies with one seed get the same dice, whatever is played in them."""

    def __init__(self, study: Study, start: huns.Game, seed: int) -> None:
        self.state = state_of(start).copy()
        self.game = game_at(self.state, QuickRng(seed + _SEEDS))
        self._rolling = game_at(self.state, QuickRng(seed))
        self.bot = huns.make_bot(study.bot, seed, iterations=study.iterations)

    def apply(self, action: int) -> None:
        (self._rolling if action == c.END else self.game).apply(action)

    def finish(self, seat: int, strategy: str | None = None) -> _Outcome:
        state = self.state
        while state.ask != c.OVER:
            if strategy is not None and state.ask == c.ASK_DIE and state.seat == seat:
                state.legal = allowed(strategy, state.legal)
            self.apply(self.bot.choose(self.game))
        winners, scores = self.game.winners(), self.game.scores()
        return _Outcome((seat in winners) / len(winners), scores.pop(seat) - max(scores))


def play_game(study: Study, number: int, tally: Tally) -> None:
    """What it adds to the tally depends on the study and the number alone."""
    seeds = Rng(study.seed << 64 | number)
    start = huns.Game(study.players, seeds.below(1 << 64), study.pack)
    luck = seeds.below(_SEEDS)
    free = _Run(study, start, luck)
    offers = _watch(free, tally)
    _count_result(free.game, tally)
    seeds.shuffle(offers)
    for offer in offers[: study.experiments]:
        _try_cards(study, offer, seeds.below(_SEEDS), tally)
    names = list(STRATEGIES)
    for trial in range(number * study.experiments, (number + 1) * study.experiments):
        lap, place = divmod(trial, len(names))
        seat, strategy = lap % study.players, names[place]
        outcome = _Run(study, start, luck).finish(seat, strategy)
        tally.measure(("strategy", strategy), outcome.win)
        _compare(tally, "strategy", strategy, outcome, [free.finish(seat)])


def _watch(run: _Run, tally: Tally) -> list[huns.Game]:
    """Plays to the end, and returns the positions where a seat chose among drawn cards."""
    state, counts = run.state, tally.counts
    cards = state.pack.cards
    offers = []
    while state.ask != c.OVER:
        action = run.bot.choose(run.game)
        if state.ask == c.ASK_KEEP:
            offers.append(run.game.clone())
            kept = cards[action - state.pack.keep].id
            for size in ("any", "three") if len(state.drawn) == 3 else ("any",):
                counts["kept", size, kept] += 1
                for card in state.drawn:
                    counts["offered", size, cards[card].id] += 1
        elif action < c.END:
            counts["die", action] += 1
        run.apply(action)
    return offers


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


def _try_cards(study: Study, offer: huns.Game, luck: int, tally: Tally) -> None:
    """Plays the game out once for each card on offer. The luck is new, so it cannot have led to this offer's choice."""
    state = state_of(offer)
    outcomes = []
    for action in state.legal:
        run = _Run(study, offer, luck)
        run.apply(action)
        outcomes.append(run.finish(state.seat))
    for place, action in enumerate(state.legal):
        card = state.pack.cards[action - state.pack.keep].id
        _compare(tally, "card", card, outcomes[place], outcomes[:place] + outcomes[place + 1 :])


def _compare(tally: Tally, kind: str, name: str, outcome: _Outcome, controls: list[_Outcome]) -> None:
    tally.measure((kind, name, "win"), outcome.win - sum(each.win for each in controls) / len(controls))
    tally.measure((kind, name, "lead"), outcome.lead - sum(each.lead for each in controls) / len(controls))
