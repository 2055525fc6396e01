"""What a device may see of a race, built from a list of it."""

from collections.abc import Sequence

from tablee.topthat.race._timing import countdown_ms, result_ms
from tablee.topthat.race.state import State
from tablee.topthat.shapes import SeatView, View


def build_view(state: State, seats: Sequence[int], now_ms: int) -> View:
    phase_ms, left_ms = _clock(state, now_ms)
    card = state.card if state.shows_card_to(seats) else None
    return View(
        round=state.round,
        phase=state.phase,
        card=card.card if card else None,
        difficulty=card.difficulty if card else None,
        stars=state.options["stars"],
        seats=[_seat(state, seat, now_ms) for seat in state.seats],
        phase_ms=phase_ms,
        left_ms=left_ms,
        waiting=state.is_waiting,
        paused=state.paused and state.phase != "over",
        calls=[call for call in state.calls if state.outcome or call["seat"] in seats],
        outcome=state.outcome,
        deck_left=len(state.deck),
        target=state.options["target"],
        winners=list(state.winners),
        ending=state.ending,
    )


def _seat(state: State, seat: int, now_ms: int) -> SeatView:
    call = next((call for call in state.calls if call["seat"] == seat), None)
    return SeatView(
        cards=state.won[seat],
        out=bool(call and call["faults"]),
        called=call is not None,
        resigned=seat in state.resigned,
        delay_ms=state.delays_ms[seat],
        wait_ms=max(1, state.began_at + state.delays_ms[seat] - now_ms) if seat in state.held else 0,
    )


def _clock(state: State, now_ms: int) -> tuple[int | None, int | None]:
    """The phase's length and what is left of it. A round shows its time limit: its closing time would tell the best."""
    if state.phase == "building":
        phase_ms = state.limit_ms
        ends_at = None if phase_ms is None else state.began_at + phase_ms
    else:
        length = countdown_ms if state.phase == "countdown" else result_ms
        phase_ms, ends_at = length(state.options["pause_ms"]), state.ends_at
    if phase_ms is None or ends_at is None:
        return None, None
    return phase_ms, min(phase_ms, max(0, ends_at - now_ms))
