"""The rules of the race: what follows from one request, as changes to the state."""

from typing import Any, assert_never

from tablee.core.match import Call, Json, Moment, Pause, RaceRequest, Refused, Resign, Resume, Start, Tick
from tablee.core.rng import Rng
from tablee.topthat.race._timing import countdown_ms, counted_ms, result_ms
from tablee.topthat.race.bots import attempt
from tablee.topthat.race.state import State
from tablee.topthat.shapes import CallInfo, CardFate, Ending, Event, FaultInfo, Outcome, RoundEnd
from tablee.topthat.stacking.judge import judge
from tablee.topthat.stacking.notation import Card, Stack
from tablee.topthat.stacking.solver import solve

# Long enough to reload a page, short enough that those who are out do not sit through the time limit.
_ABSENCE_GRACE_MS = 5000


class Referee:
    """Answers one request at one moment. Every refusal comes before the first change."""

    def __init__(self, state: State, seed: int, moment: Moment) -> None:
        self._state = state
        self._seed = seed
        self._now = moment.now_ms
        self._occupants = moment.occupants
        self.changes: list[Json] = []
        self.events: list[Event] = []

    def answer(self, request: RaceRequest) -> None:
        match request:
            case Start():
                if self._state.round:
                    raise Refused("already_started", "The game has already started.")
                self._count_down()
            case Tick():
                self._tick()
            case Resume():
                self._resume()
            case Call():
                self._call(request)
            case Resign():
                self._resign(request)
            case Pause():
                self._pause(request.paused)
            case _:
                assert_never(request)

    def _record(self, do: str, **details: Any) -> None:
        change = {"do": do, **details}
        self.changes.append(change)
        self.events += self._state.apply(change, self._now)

    def _set_timer(self, ends_at: int | None, deserted_at: int | None = None) -> None:
        if (ends_at, deserted_at) != (self._state.ends_at, self._state.deserted_at):
            self._record("time", ends_at=ends_at, deserted_at=deserted_at)

    # Between rounds

    def _tick(self) -> None:
        """Moves on by one phase at most, so that devices see each of them."""
        state = self._state
        is_due = state.ends_at is not None and self._now >= state.ends_at
        if state.phase == "building":
            self._release()
            self._play_bots()
            self._close_if_due()
        elif state.phase == "result" and is_due:
            self._count_down()
        elif state.phase == "countdown" and state.round:
            if state.is_waiting or self._is_everyone_away():
                self._time_countdown()
            elif is_due:
                self._turn_card()

    def _resume(self) -> None:
        """Timers start afresh, so the time that the server was down never counts."""
        state = self._state
        if state.phase == "building" and state.best:
            self._end_round("won")  # players have seen this call, so it stands
        elif state.phase == "building":
            self._record("cut_off")
            self._count_down()
        elif state.phase == "result":
            self._time_result()
        elif state.phase == "countdown" and state.round:
            self._time_countdown()

    def _pause(self, paused: bool) -> None:
        state = self._state
        self._check_running()
        if paused == state.paused:
            return
        self._record("pause", paused=paused)
        if state.phase == "countdown":
            self._time_countdown()
        elif state.phase == "result" and paused:
            self._time_result()
        elif state.phase == "result":
            self._count_down()

    def _is_everyone_away(self) -> bool:
        return not any(occupant.present for occupant in self._occupants)

    def _count_down(self) -> None:
        state = self._state
        delays_ms = state.handicap.delays_ms(
            state.options["head_starts_ms"], state.deck[0].difficulty, state.contenders
        )
        self._record("count_down", delays_ms=delays_ms)
        self._time_countdown()

    def _time_countdown(self) -> None:
        is_held = self._state.paused or self._is_everyone_away()
        self._set_timer(None if is_held else self._now + countdown_ms(self._state.options["pause_ms"]))

    def _time_result(self) -> None:
        self._set_timer(None if self._state.paused else self._now + result_ms(self._state.options["pause_ms"]))

    # A round

    @property
    def _since_start(self) -> int:
        return max(0, self._now - self._state.began_at)

    def _turn_card(self) -> None:
        self._record("turn_card")
        self._play_bots()
        self._set_timer(self._closes_at(deserted_at=None))

    def _release(self) -> None:
        state = self._state
        if due := sorted(seat for seat in state.held if state.delays_ms[seat] <= self._since_start):
            self._record("release", seats=due)

    def _card_shown_ms(self, seat: int) -> int:
        """When that seat's screen got the card, from the round's start: with the first of the seats that share it."""
        state, device = self._state, self._occupants[seat].device
        sharing = [
            other for other in state.contenders if device is not None and self._occupants[other].device == device
        ]
        return min(state.delays_ms[each] for each in (seat, *sharing))

    def _call(self, call: Call) -> None:
        state = self._state
        self._check_contender(call.seat)
        if call.round > state.round or (call.round == state.round and state.phase == "countdown"):
            raise Refused("too_early", "That round has not started.")
        if call.round < state.round or state.phase != "building":
            raise Refused("too_late", "That round is over.")
        if call.seat not in state.builders:
            raise Refused("already_called", "You have already called in this round.")
        if self._since_start < state.delays_ms[call.seat]:
            raise Refused("too_early", "The others' head start is not over.")
        try:
            stack = Stack.parse(call.stack)
        except ValueError as error:
            raise Refused("bad_stack", f"That is not a stack: {error}.") from None
        allowance_ms = self._occupants[call.seat].allowance_ms
        shown_ms = self._card_shown_ms(call.seat)
        since_shown_ms = self._since_start - shown_ms
        observed_ms = since_shown_ms if call.observed_ms is None else call.observed_ms
        on_screen_ms = counted_ms(call.elapsed_ms, observed_ms, since_shown_ms, allowance_ms)
        elapsed_ms = max(shown_ms + on_screen_ms, state.delays_ms[call.seat])
        if not self._is_in_time(elapsed_ms):
            raise Refused("too_late", "The time limit had passed.")
        self._release()
        self._play_bots(caller=call.seat)
        self._judge(call.seat, str(stack), elapsed_ms)
        self._close_if_due()

    def _is_in_time(self, elapsed_ms: int) -> bool:
        limit_ms = self._state.limit_ms
        return limit_ms is None or elapsed_ms <= limit_ms

    def _judge(self, seat: int, stack: str, elapsed_ms: int) -> None:
        verdict = judge(self._state.card.card, stack, self._state.options["stars"])
        faults = [FaultInfo(kind=fault.kind, piece=fault.piece) for fault in verdict.faults]
        self._record("call", call=CallInfo(seat=seat, stack=stack, elapsed_ms=elapsed_ms, faults=faults))

    def _play_bots(self, caller: int | None = None) -> None:
        """Follows who holds each seat, then makes the planned calls whose time has come."""
        state = self._state
        for seat in state.builders:
            level = None if seat == caller else self._occupants[seat].bot
            if level and seat not in state.plans:
                self._plan(seat, level)
            elif not level and seat in state.plans:
                self._record("drop_plan", seat=seat)
        for seat, plan in sorted(state.plans.items(), key=lambda item: item[1].elapsed_ms):
            if plan.elapsed_ms <= self._since_start:
                beaten = state.best is not None and state.best["elapsed_ms"] <= plan.elapsed_ms
                if not beaten and self._is_in_time(plan.elapsed_ms):
                    self._judge(seat, plan.stack, plan.elapsed_ms)

    def _plan(self, seat: int, level: str) -> None:
        """A bot that takes over in mid-round starts from nothing, as a person would."""
        state = self._state
        # One generator for each round and seat, so that a race has no generator to copy or to replay.
        rng = Rng((self._seed << 32) + state.round * len(state.seats) + seat)
        planned = attempt(level, Card.parse(state.card.card), state.card.difficulty, rng, state.options["stars"])
        from_ms = max(self._since_start, state.delays_ms[seat])
        self._record(
            "plan", seat=seat, stack=str(planned.stack), elapsed_ms=from_ms + planned.takes_ms, from_ms=from_ms
        )

    def _closes_at(self, deserted_at: int | None) -> int | None:
        """When no call can arrive any more that is both in time and quicker than the best."""
        state = self._state
        to_beat_ms = state.best["elapsed_ms"] if state.best else state.limit_ms
        allowance_ms = max((self._occupants[seat].allowance_ms for seat in state.builders), default=0)
        times = [] if to_beat_ms is None else [state.began_at + to_beat_ms + allowance_ms]
        if deserted_at is not None:
            times.append(deserted_at + _ABSENCE_GRACE_MS)
        return min(times, default=None)

    def _deserted_at(self) -> int | None:
        state = self._state
        builders = [self._occupants[seat] for seat in state.builders]
        if not state.calls or any(occupant.bot or occupant.present for occupant in builders):
            return None
        return self._now if state.deserted_at is None else state.deserted_at

    def _close_if_due(self) -> None:
        state = self._state
        deserted_at = self._deserted_at()
        closes_at = self._closes_at(deserted_at)
        if state.builders and (closes_at is None or self._now < closes_at):
            self._set_timer(closes_at, deserted_at)
        elif state.best:
            self._end_round("won")
        else:
            self._end_round("time_up" if state.builders and deserted_at is None else "all_out")

    def _end_round(self, end: RoundEnd) -> None:
        state = self._state
        if best := state.best:
            outcome = Outcome(
                end=end, winner=best["seat"], stack=best["stack"], elapsed_ms=best["elapsed_ms"], fate="won"
            )
        else:
            fate: CardFate = "leaves_game" if state.card.unwon else "under_deck"
            answer = solve(state.card.card, state.options["stars"])[0]
            outcome = Outcome(end=end, winner=None, stack=str(answer), elapsed_ms=None, fate=fate)
        self._record("end_round", outcome=outcome)
        if best and state.options["auto_handicap"]:
            leads = all(state.won[seat] < state.won[best["seat"]] for seat in state.contenders if seat != best["seat"])
            handicap = state.handicap.after_win(best["seat"], best["elapsed_ms"], state.card.difficulty, leads=leads)
            self._record("handicap", seats_ms=list(handicap.seats_ms), rounds=handicap.rounds)
        if state.options["target"] in state.won:
            self._end_game("target")
        elif not state.deck:
            self._end_game("deck")
        else:
            self._time_result()

    # The end

    def _check_running(self) -> None:
        state = self._state
        if not state.round:
            raise Refused("not_started", "The game has not started.")
        if state.phase == "over":
            raise Refused("game_over", "The game is over.")

    def _check_contender(self, seat: int) -> None:
        state = self._state
        self._check_running()
        if seat not in state.seats:
            raise Refused("bad_seat", f"This table has no seat {seat}.")
        if seat in state.resigned:
            raise Refused("resigned", "You have resigned from this game.")

    def _resign(self, resign: Resign) -> None:
        self._check_contender(resign.seat)
        self._record("resign", seat=resign.seat)
        if resign.ends_game or len(self._state.contenders) == 1:
            self._end_game("resignation")
        elif self._state.phase == "building":
            self._tick()

    def _end_game(self, ending: Ending) -> None:
        state = self._state
        most = max(state.won[seat] for seat in state.contenders)
        self._record("end_game", ending=ending, winners=[seat for seat in state.contenders if state.won[seat] == most])
