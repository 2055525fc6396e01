"""Each player's costliest decisions in a finished game.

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
from tablee.huns.coach.shapes import Mistake, Review, SeatReview
from tablee.huns.records.format import RecordError, reading, state_of_head
from tablee.huns.records.recorded_game import RecordedGame
from tablee.huns.records.steps import replay_step
from tablee.huns.states import as_seen

SHOWN: Final = 3
SUSPECTS: Final = 6  # for each seat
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
    if cost < LEAST_COST or not look.is_clear(better, played) or played in look.winners:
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
        "merits": look.reasons(better, played),
        "cost": round(cost, 1),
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
    seats = {seat: SeatReview(seat=seat, decisions=0, mistakes=[]) for seat in people}
    suspects: dict[int, list[tuple[float, Decision]]] = {seat: [] for seat in people}
    is_cut_short = False
    try:
        for step, decision in enumerate(decisions(head, actions, stand_in_steps)):
            yield _GLANCING * step / len(actions)
            if decision is not None:
                look = yield from decision.look(0, playouts)
                seats[decision.seat]["decisions"] += 1
                if (cost := look.gap(look.ranking[0], decision.played)) > 0:
                    suspects[decision.seat] = _worst_first([*suspects[decision.seat], (cost, decision)])[:SUSPECTS]
    except OutOfTime:
        is_cut_short = True
    doubtful = _worst_first([each for seat in people for each in suspects[seat]])
    try:
        for done, (_, decision) in enumerate(doubtful):
            yield _GLANCING + (1 - _GLANCING) * done / len(doubtful)
            if found := (yield from _confirm(decision, DEEPER * playouts)):
                of = seats[decision.seat]
                of["mistakes"] = sorted([*of["mistakes"], found], key=lambda mistake: -mistake["cost"])[:SHOWN]
    except OutOfTime:
        is_cut_short = True
    return {"seats": list(seats.values()), "cut_short": is_cut_short}


def _worst_first(suspects: list[tuple[float, Decision]]) -> list[tuple[float, Decision]]:
    return sorted(suspects, key=lambda suspect: -suspect[0])
