"""What a table times on its own, outside its log: a turn, and how long each seat has seen a race's round."""

from tablee.core.match import Race
from tablee.tables._table_state import TableState
from tablee.tables.services import Clock


class TurnTimer:
    """It runs while somebody is there to wait, and never against the last person who still plays."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._began_ms: int | None = None

    def ends_ms(self, state: TableState, to_move: int | None) -> int | None:
        seconds = state.options["turn_seconds"]
        if seconds is None or to_move is None or self._began_ms is None:
            return None
        playing = [number for number, seat in enumerate(state.seats) if seat.is_played_by_person]
        return self._began_ms + int(seconds) * 1000 if to_move in playing and len(playing) > 1 else None

    def restart(self) -> None:
        if self._began_ms is not None:
            self._began_ms = self._clock.now_ms()

    def note_presence(self, *, is_anyone_seated: bool) -> None:
        """It starts afresh for the first player to return."""
        if not is_anyone_seated:
            self._began_ms = None
        elif self._began_ms is None:
            self._began_ms = self._clock.now_ms()


class Stopwatches:
    """Each seat's runs from the first sending of the round, so that reconnecting does not restart it."""

    def __init__(self) -> None:
        self._started: dict[int, tuple[int, int]] = {}  # by seat: a round, and when it was sent

    def note_step(self, state: TableState, before: Race | None, after: Race, now_ms: int) -> None:
        if (timed_round := after.timed_round) is None:
            return
        for number, seat in enumerate(state.seats):
            seats = state.seats_of(seat.device)
            is_running = number in self._started and self._started[number][0] == timed_round
            # In a copy that was opened in mid-round, a peer sent the round, at a time unknown here.
            was_sent = before is not None and before.timed_round == timed_round and before.is_shown_to(seats)
            if not is_running and not was_sent and after.is_shown_to(seats):
                self._started[number] = (timed_round, now_ms)

    def observed_ms(self, seat: int, round: int, received_ms: int) -> int | None:
        started_round, started_ms = self._started.get(seat, (None, 0))
        return max(0, received_ms - started_ms) if started_round == round else None
