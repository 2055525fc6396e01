"""Each player's costliest decisions in a finished game, and their best one.

A glance at every decision picks suspects. A longer look at each names the better move. The cost comes from a third
look, which has chosen nothing, so the luck that made a move stand out does not count towards it.
"""

from collections.abc import Collection, Iterator, Sequence
from typing import Final, NamedTuple

from tablee.core.match import Json, Refused
from tablee.core.rng import Rng
from tablee.core.work import OutOfTime, Work
from tablee.huns._game import Game
from tablee.huns.coach._analysis import GLANCE, Analysis, analyse
from tablee.huns.coach.shapes import GoodMove, Mistake, Review, SeatReview
from tablee.huns.records.format import RecordError, reading, state_of_head
from tablee.huns.records.recorded_game import RecordedGame
from tablee.huns.records.steps import replay_step
from tablee.huns.states import as_seen

SHOWN: Final = 3
SUSPECTS: Final = 6  # for each seat
HOPEFULS: Final = 2  # likewise, for a good move
LEAST_COST: Final = 1.0  # in points
DEEPER: Final = 4  # a longer look, in glances
_GLANCING: Final = 0.6  # of a review's time, as a rule


class Decision(NamedTuple):
    step: int
    seat: int
    game: Game  # before the move, with all that the seat had not seen dealt again
    played: int

    def look(self, number: int, playouts: int) -> Work[Analysis]:
        """Looks with different numbers share no luck."""
        return analyse(self.game, 3 * self.step + number, playouts)


def decisions(head: Json, actions: Sequence[Json], stand_in_steps: Collection[int]) -> Iterator[Decision | None]:
    """For each step, the choice that a person made there and did not take back, if any."""
    standing: list[int] = []
    for step, action in enumerate(actions, 1):
        if "undo" in action:
            standing.pop()
        elif action.get("moves"):  # a step is one decision, and is taken back as one
            standing.append(step)
    judged, game = set(standing).difference(stand_in_steps), RecordedGame(state_of_head(head), Rng(head["seed"]))
    for step, action in enumerate(actions, 1):
        state = game.state
        if step in judged and len(state.legal) > 1 and head["bots"][state.seat] is None:
            seen = as_seen(state, state.seat, Rng(step))
            yield Decision(step, state.seat, seen, state.pack.actions[action["moves"][0]])
        else:
            yield None
        replay_step(game, action)


def _confirm(decision: Decision, playouts: int) -> Work[Mistake | None]:
    played, better = decision.played, (yield from decision.look(1, playouts)).ranking[0]
    if better == played:
        return None
    look = yield from decision.look(2, playouts)
    cost = look.gap(better, played)
    if cost < LEAST_COST or not look.is_clear(better, played) or look.is_won(played):
        return None
    facts = look.facts
    shared_flaws = facts.flaws(better)
    return {
        "step": decision.step,
        "round": decision.game._state.round,
        "question": facts.question,
        "played": facts.deed(played),
        "flaws": [fact for fact in facts.flaws(played) if fact not in shared_flaws][:1],
        "better": facts.deed(better),
        "merits": look.concrete_reasons(better, played),
        "cost": round(cost, 1),
    }


def _praise(decision: Decision, playouts: int) -> Work[GoodMove | None]:
    """On new deals, it must clearly beat the obvious move, and no other may clearly beat it."""
    look, played = (yield from decision.look(1, playouts)), decision.played
    obvious = look.facts.more_obvious(played)
    if obvious is None or look.gap(played, obvious) < LEAST_COST or not look.is_clear(played, obvious):
        return None
    best = look.ranking[0]
    if look.is_clear(best, played) or look.gap(best, played) >= LEAST_COST or look.winners - {played}:
        return None
    return {
        "step": decision.step,
        "round": decision.game._state.round,
        "question": look.facts.question,
        "played": look.facts.deed(played),
        "merits": look.concrete_reasons(played, obvious),
        "obvious": look.facts.deed(obvious),
        "gain": round(look.gap(played, obvious), 1),
    }


def review(record: Json, stand_in_steps: Collection[int], playouts: int = GLANCE) -> Work[Review]:
    """As `Coaching.review`. `playouts` is the size of a glance. With time enough, it always gives the same review."""
    try:
        yield from reading(record, None)
    except RecordError as error:
        raise Refused("unreviewable", f"Today's rules cannot replay this game: {error}.") from None
    return (yield from review_of_line(record, [step["action"] for step in record["steps"]], stand_in_steps, playouts))


def review_of_line(
    head: Json, actions: Sequence[Json], stand_in_steps: Collection[int] = (), playouts: int = GLANCE
) -> Work[Review]:
    """The actions must replay. If time runs out, it takes its longer looks among the decisions that it has reached."""
    people = [seat for seat, bot in enumerate(head["bots"]) if bot is None]
    seats = {seat: SeatReview(seat=seat, decisions=0, mistakes=[], when_won=0, good_move=None) for seat in people}
    suspects: dict[int, list[tuple[float, Decision]]] = {seat: [] for seat in people}
    hopefuls: dict[int, list[tuple[float, Decision]]] = {seat: [] for seat in people}
    is_cut_short = False
    try:
        for step, decision in enumerate(decisions(head, actions, stand_in_steps)):
            yield _GLANCING * step / len(actions)
            if decision is not None:
                look = yield from decision.look(0, playouts)
                seat, played = decision.seat, decision.played
                seats[seat]["decisions"] += 1
                cost = look.gap(look.ranking[0], played)
                if look.is_won(played):
                    seats[seat]["when_won"] += 1
                elif cost > 0:
                    suspects[seat] = _largest_first([*suspects[seat], (cost, decision)])[:SUSPECTS]
                if cost < LEAST_COST / 2 and (obvious := look.facts.more_obvious(played)) is not None:
                    hopefuls[seat] = _largest_first([*hopefuls[seat], (look.gap(played, obvious), decision)])[:HOPEFULS]
    except OutOfTime:
        is_cut_short = True
    doubtful = _largest_first([each for seat in people for each in suspects[seat]])
    try:
        for done, (_, decision) in enumerate(doubtful):
            yield _GLANCING + (1 - _GLANCING) * done / len(doubtful)
            if found := (yield from _confirm(decision, DEEPER * playouts)):
                of = seats[decision.seat]
                of["mistakes"] = sorted([*of["mistakes"], found], key=lambda mistake: -mistake["cost"])[:SHOWN]
        for gain, decision in [each for seat in people for each in hopefuls[seat]]:
            if gain >= LEAST_COST / 2 and seats[decision.seat]["good_move"] is None:
                seats[decision.seat]["good_move"] = yield from _praise(decision, DEEPER * playouts)
    except OutOfTime:
        is_cut_short = True
    return {"seats": list(seats.values()), "cut_short": is_cut_short}


def _largest_first(found: list[tuple[float, Decision]]) -> list[tuple[float, Decision]]:
    return sorted(found, key=lambda each: -each[0])
