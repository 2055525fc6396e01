"""What a device may see of a race, built from a list of it."""

from collections.abc import Sequence

from tablee.topthat.race._timing import countdown_ms, result_ms
from tablee.topthat.race.state import State
from tablee.topthat.shapes import Check, SeatView, View
from tablee.topthat.stacking.solver import solve


def build_view(state: State, seats: Sequence[int], now_ms: int) -> View:
    phase_ms, left_ms = _clock(state, now_ms)
    card = state.card if state.shows_card_to(seats) else None
    buzz = state.buzz if state.phase == "checking" else None
    answers = solve(state.card.card, state.options["stars"]) if state.outcome and state.has_real_pieces else []
    plans = state.last_plans if state.outcome else {}
    return View(
        round=state.round,
        phase=state.phase,
        card=card.card if card else None,
        difficulty=card.difficulty if card else None,
        stars=state.options["stars"],
        scoring=state.options["scoring"],
        pieces=state.options["pieces"],
        seats=_seats(state, now_ms),
        phase_ms=phase_ms,
        left_ms=left_ms,
        waiting=state.is_waiting,
        paused=state.paused and state.phase != "over",
        calls=[call for call in state.calls if state.outcome or call["seat"] in seats],
        rulings=list(state.rulings),
        checking=Check(**buzz, number=state.check_number) if buzz else None,
        answers=list(map(str, answers)),
        plans=[plans[seat].stack if seat in plans else None for seat in state.seats],
        outcome=state.outcome,
        deck_left=len(state.deck),
        target=state.options["target"],
        winners=list(state.winners),
        ending=state.ending,
    )


def _seats(state: State, now_ms: int) -> list[SeatView]:
    verdicts, done = state.verdicts, state.done
    return [
        SeatView(
            cards=state.won[seat],
            out=seat in done and not (seat in verdicts and verdicts[seat]["right"]),
            called=seat in done,
            tries=verdicts[seat]["tries"] if seat in verdicts else 0,
            awaited=seat in state.awaited,
            resigned=seat in state.resigned,
            delay_ms=state.delays_ms[seat],
            wait_ms=max(1, state.began_at + state.delays_ms[seat] - now_ms) if seat in state.held else 0,
        )
        for seat in state.seats
    ]


def _clock(state: State, now_ms: int) -> tuple[int | None, int | None]:
    """The phase's length and what is left of it. A round shows its time limit: its closing time would tell the best."""
    if state.phase in ("building", "checking"):
        began_at = now_ms - state.buzz["elapsed_ms"] if state.buzz and state.phase == "checking" else state.began_at
        phase_ms = state.limit_ms
        ends_at = None if phase_ms is None else began_at + phase_ms
    else:
        length = countdown_ms if state.phase == "countdown" else result_ms
        phase_ms, ends_at = length(state.options["pause_ms"]), state.ends_at
    if phase_ms is None or ends_at is None:
        return None, None
    return phase_ms, min(phase_ms, max(0, ends_at - now_ms))
