"""What a table times outside its log: a turn, and how long each seat has seen a race's round."""

from collections.abc import Sequence

from tablee.core.match import Race
from tablee.tables._table.state import TableState
from tablee.tables._table.uptime import Uptime
from tablee.tables.services import Clock

LONG_TURN_MS = 3_600_000
AT_ONCE = 0  # stored in place of a timer's end, so that a table with a move to make is opened, even after a restart


class TurnTimer:
    """It never runs against the last person who still plays.

    A short one runs while somebody is there to wait. A long one ends at a stored time, whoever is connected,
    and so does any in a slow game.
    """

    def __init__(self, clock: Clock, uptime: Uptime) -> None:
        self._clock = clock
        self._uptime = uptime
        self._began_ms: int | None = None

    def ends_ms(self, state: TableState, to_move: int | None) -> int | None:
        allowed_ms = _allowed_ms(state, to_move)
        if allowed_ms is None:
            return None
        if allowed_ms < LONG_TURN_MS and not state.is_slow:
            return None if self._began_ms is None else self._began_ms + allowed_ms
        if state.turn_ends_ms is None or state.turn_ends_ms == AT_ONCE:
            return None
        return self._clock.now_ms() + min(allowed_ms, state.turn_ends_ms - self._uptime.now_ms())

    def to_store(self, state: TableState, to_move: int | None, *, is_new_turn: bool) -> int | None:
        """When a long timer ends, in uptime."""
        allowed_ms = _allowed_ms(state, to_move)
        if allowed_ms is None or (allowed_ms < LONG_TURN_MS and not state.is_slow):
            return None
        if is_new_turn or state.turn_ends_ms in (None, AT_ONCE):
            return self._uptime.after(allowed_ms)
        return state.turn_ends_ms

    def restart(self) -> None:
        if self._began_ms is not None:
            self._began_ms = self._clock.now_ms()

    def note_presence(self, *, is_anyone_seated: bool) -> None:
        """A short one starts afresh for the first player to return."""
        if not is_anyone_seated:
            self._began_ms = None
        elif self._began_ms is None:
            self._began_ms = self._clock.now_ms()


def _allowed_ms(state: TableState, to_move: int | None) -> int | None:
    seconds = state.options["turn_seconds"]
    if seconds is None:
        return None
    playing = [number for number, seat in enumerate(state.seats) if seat.is_played_by_person]
    return int(seconds) * 1000 if to_move in playing and len(playing) > 1 else None


class Stopwatches:
    """Each seat's runs from the first sending of the round, so that reconnecting does not restart it."""

    def __init__(self) -> None:
        self._started: dict[int, tuple[int, int]] = {}  # by seat: a round, and when it was sent

    def note_step(self, screens: Sequence[Sequence[int]], before: Race | None, after: Race, now_ms: int) -> None:
        if (timed_round := after.timed_round) is None:
            self._started.clear()
            return
        for number, seats in enumerate(screens):
            is_running = number in self._started and self._started[number][0] == timed_round
            # In a copy that was opened in mid-round, a peer sent the round, at a time unknown here.
            was_sent = before is not None and before.timed_round == timed_round and before.is_shown_to(seats)
            if not is_running and not was_sent and after.is_shown_to(seats):
                self._started[number] = (timed_round, now_ms)

    def observed_ms(self, seat: int, round: int, received_ms: int) -> int | None:
        started_round, started_ms = self._started.get(seat, (None, 0))
        return max(0, received_ms - started_ms) if started_round == round else None
