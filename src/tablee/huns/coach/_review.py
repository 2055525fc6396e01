"""Each player's costliest decisions in a finished game.

A glance at every decision picks suspects. A longer look at each names the better move. The cost comes from a third
look, which has chosen nothing, so the luck that made a move stand out does not count towards it.
"""

from collections.abc import Callable, Collection, Generator
from functools import partial
from typing import Any, Final, NamedTuple

from tablee.core.match import Json, Refused
from tablee.core.rng import Rng
from tablee.core.work import Work
from tablee.huns._game import Game
from tablee.huns.coach._analysis import GLANCE, Analysis
from tablee.huns.engine import as_seen
from tablee.huns.records.format import RecordError, read_record, state_of_head
from tablee.huns.records.recorded_game import RecordedGame
from tablee.huns.records.steps import replay_step
from tablee.huns.shapes import Mistake, Review, SeatReview

SHOWN: Final = 3
SUSPECTS: Final = 6  # for each seat
LEAST_COST: Final = 1.0  # in points
DEEPER: Final = 4  # a longer look, in glances


class ReviewJob(NamedTuple):
    job: Callable[[], Any]
    progress: float


def reviewing(record: Json, stand_in_steps: Collection[int]) -> Work[Review]:
    """Gives way between two decisions."""
    plan, found = review(record, stand_in_steps), None
    try:
        while True:
            part = plan.send(found)
            yield part.progress
            found = part.job()
    except StopIteration as end:
        made: Review = end.value
        return made


class Decision(NamedTuple):
    step: int
    seat: int
    game: Game  # before the move, with all that the seat had not seen dealt again
    played: int

    def look(self, number: int, playouts: int) -> Analysis:
        """Looks with different numbers share no luck."""
        return Analysis(self.game, 3 * self.step + number, playouts)


def decisions(record: Json, stand_in_steps: Collection[int]) -> list[Decision]:
    """Every choice that a person made and did not take back."""
    try:
        read_record(record, None)
    except RecordError as error:
        raise Refused("unreviewable", f"Today's rules cannot replay this game: {error}.") from None
    game = RecordedGame(state_of_head(record), Rng(record["seed"]))
    moves: list[Decision | None] = []
    for step, stored in enumerate(record["steps"], 1):
        state, action = game.state, stored["action"]
        if "undo" in action:
            moves.pop()
        for name in action.get("moves", ())[:1]:  # a step is one decision, and is taken back as one
            if len(state.legal) < 2 or step in stand_in_steps or record["bots"][state.seat] is not None:
                moves.append(None)
            else:
                seen = as_seen(state, state.seat, Rng(step))
                moves.append(Decision(step, state.seat, seen, state.pack.actions[name]))
        replay_step(game, action)
    return [move for move in moves if move is not None]


def _glance(decision: Decision, playouts: int) -> float:
    look = decision.look(0, playouts)
    return look.gap(look.ranking[0], decision.played)


def _confirm(decision: Decision, playouts: int) -> Mistake | None:
    played, better = decision.played, decision.look(1, playouts).ranking[0]
    if better == played:
        return None
    look = decision.look(2, playouts)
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


def review(record: Json, stand_in_steps: Collection[int], playouts: int = GLANCE) -> Generator[ReviewJob, Any, Review]:
    """As `Coaching.review`. `playouts` is the size of a glance; the same arguments give the same review."""
    made: list[Decision] = yield ReviewJob(partial(decisions, record, stand_in_steps), 0.0)
    people = [seat for seat, bot in enumerate(record["bots"]) if bot is None]
    counts = {seat: sum(decision.seat == seat for decision in made) for seat in people}
    work = len(made) + 2 * DEEPER * sum(min(SUSPECTS, count) for count in counts.values())
    done = 0
    seats: list[SeatReview] = []
    for seat in people:
        suspects: list[tuple[float, Decision]] = []
        for decision in made:
            if decision.seat == seat:
                suspects.append(((yield ReviewJob(partial(_glance, decision, playouts), done / work)), decision))
                done += 1
        mistakes: list[Mistake] = []
        for cost, decision in sorted(suspects, key=lambda suspect: -suspect[0])[:SUSPECTS]:
            if cost > 0 and (found := (yield ReviewJob(partial(_confirm, decision, DEEPER * playouts), done / work))):
                mistakes.append(found)
            done += 2 * DEEPER
        mistakes.sort(key=lambda mistake: -mistake["cost"])
        seats.append({"seat": seat, "decisions": counts[seat], "mistakes": mistakes[:SHOWN]})
    return {"seats": seats}
