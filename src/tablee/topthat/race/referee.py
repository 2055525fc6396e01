"""The rules of the race: what follows from one request, as changes to the state."""

from typing import Any, assert_never

from tablee.core.match import (
    Buzz,
    Call,
    Json,
    Moment,
    Pass,
    Pause,
    RaceRequest,
    Ready,
    Refused,
    Resign,
    Resume,
    Rule,
    Start,
    Tick,
)
from tablee.core.rng import Rng
from tablee.topthat.race._timing import countdown_ms, counted_ms, result_ms
from tablee.topthat.race.bots import attempt, mend
from tablee.topthat.race.state import State
from tablee.topthat.shapes import CallInfo, CardFate, Ending, Event, FaultInfo, Outcome, RoundEnd, Ruling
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
            case Buzz():
                self._buzz(request)
            case Rule():
                self._rule(request)
            case Pass():
                self._pass(request)
            case Ready():
                self._ready(request)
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
        elif state.phase == "result" and state.options["wait_for_ready"]:
            self._wait_for_ready()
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
        if state.phase == "building" and state.buzz:
            self._record("check")
        elif state.phase == "building" and state.best and state.everyone_finishes:
            self._go_on(max(each["elapsed_ms"] for each in state.verdicts.values()))  # the others may still finish
        elif state.phase == "building" and state.best:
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
        elif state.phase == "result" and (paused or state.options["wait_for_ready"]):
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
        state = self._state
        awaited = self._unready() if state.options["wait_for_ready"] else []
        if set(awaited) != state.awaited:
            self._record("await", seats=awaited)
        if state.paused or awaited:
            self._set_timer(None)
        elif state.ready:
            self._count_down()
        else:
            self._set_timer(self._now + result_ms(state.options["pause_ms"]))

    def _unready(self) -> list[int]:
        """Bots and the absent are never waited for."""
        state, seated = self._state, self._occupants
        return [at for at in state.contenders if at not in state.ready and seated[at].present and not seated[at].bot]

    def _wait_for_ready(self) -> None:
        """With nobody to wait for, the result lasts its usual time."""
        ends_at = self._state.ends_at
        if ends_at is None or self._unready():
            self._time_result()
        elif self._now >= ends_at:
            self._count_down()

    def _ready(self, ready: Ready) -> None:
        """One that comes late, or twice, finds nothing to do."""
        state = self._state
        self._check_running()
        seats = [seat for seat in ready.seats if seat in state.awaited]
        if seats and ready.round == state.round:
            self._record("ready", seats=seats)
            self._time_result()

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
        return min(self._state.delays_ms[each] for each in self._sharing(seat))

    def _sharing(self, seat: int) -> set[int]:
        device, seated = self._occupants[seat].device, self._occupants
        return {seat, *(at for at in self._state.contenders if device is not None and seated[at].device == device)}

    def _check_builder(self, seat: int, round: int) -> None:
        state = self._state
        self._check_contender(seat)
        if round > state.round or (round == state.round and state.phase == "countdown"):
            raise Refused("too_early", "That round has not started.")
        if round < state.round or state.phase == "result":
            raise Refused("too_late", "That round is over.")
        if seat not in state.builders:
            raise Refused("already_called", "You have already called in this round.")
        if state.phase == "checking":
            raise Refused("clock_stopped", "A buzz has already stopped the clock.")
        if self._since_start < state.delays_ms[seat]:
            raise Refused("too_early", "The others' head start is not over.")

    def _counted_ms(self, call: Call | Buzz) -> int:
        state = self._state
        allowance_ms = self._occupants[call.seat].allowance_ms
        shown_ms = self._card_shown_ms(call.seat) if state.restarted_ms is None else state.restarted_ms
        since_shown_ms = self._since_start - shown_ms
        observed_ms = since_shown_ms if call.observed_ms is None else call.observed_ms
        if state.restarted_ms is not None:
            observed_ms = min(observed_ms, since_shown_ms)  # the table's stopwatch may have run through the stop
        on_screen_ms = counted_ms(call.elapsed_ms, observed_ms, since_shown_ms, allowance_ms)
        earlier = state.verdicts.get(call.seat)
        elapsed_ms = max(shown_ms + on_screen_ms, earlier["elapsed_ms"] if earlier else state.delays_ms[call.seat])
        if not self._is_in_time(elapsed_ms):
            raise Refused("too_late", "The time limit had passed.")
        return elapsed_ms

    def _call(self, call: Call) -> None:
        if self._state.has_real_pieces:
            raise Refused("illegal_move", "This table plays with real pieces: send a buzz.")
        self._check_builder(call.seat, call.round)
        try:
            stack = Stack.parse(call.stack)
        except ValueError as error:
            raise Refused("bad_stack", f"That is not a stack: {error}.") from None
        elapsed_ms = self._counted_ms(call)
        self._release()
        self._play_bots(caller=call.seat)
        self._judge(call.seat, str(stack), elapsed_ms)
        self._close_if_due()

    def _pass(self, request: Pass) -> None:
        self._check_builder(request.seat, request.round)
        if self._state.buzz and self._state.buzz["seat"] == request.seat:
            raise Refused("clock_stopped", "A buzz has already stopped the clock.")
        self._record("pass", seat=request.seat)
        self._tick()

    def _buzz(self, buzz: Buzz) -> None:
        state = self._state
        if not state.has_real_pieces:
            raise Refused("illegal_move", "This table stacks on its screens: send a call with your stack.")
        self._check_builder(buzz.seat, buzz.round)
        elapsed_ms = self._counted_ms(buzz)
        if state.buzz and (state.buzz["seat"] == buzz.seat or state.buzz["elapsed_ms"] <= elapsed_ms):
            raise Refused("clock_stopped", "A buzz has already stopped the clock.")
        self._record("buzz", buzz={"seat": buzz.seat, "elapsed_ms": elapsed_ms})
        self._tick()

    def _rule(self, rule: Rule) -> None:
        state, buzz = self._state, self._state.buzz
        self._check_running()
        is_current = rule.round == state.round and rule.check in (None, state.check_number)
        if state.phase != "checking" or buzz is None or not is_current:
            raise Refused("nothing_to_check", "That stack is not waiting for a ruling.")
        self._record("rule", ruling=Ruling(**buzz, right=rule.right, tries=state.tries(buzz["seat"]) + 1))
        if rule.right and not state.everyone_finishes:
            self._end_round("won")
        else:
            self._go_on(buzz["elapsed_ms"])

    def _go_on(self, from_ms: int) -> None:
        self._record("restart_clock", from_ms=from_ms)
        self._tick()

    def _is_in_time(self, elapsed_ms: int) -> bool:
        limit_ms = self._state.limit_ms
        return limit_ms is None or elapsed_ms <= limit_ms

    def _judge(self, seat: int, stack: str, elapsed_ms: int) -> None:
        verdict = judge(self._state.card.card, stack, self._state.options["stars"])
        faults = [FaultInfo(kind=fault.kind, piece=fault.piece) for fault in verdict.faults]
        call, tries = CallInfo(seat=seat, stack=stack, elapsed_ms=elapsed_ms, faults=faults), self._state.tries(seat)
        self._record("call", call={**call, "tries": tries + 1} if tries else call)

    def _bot_at(self, seat: int) -> str | None:
        """A room gives a bot the seat of someone who left before the start. With real pieces, it counts as absent."""
        return None if self._state.has_real_pieces else self._occupants[seat].bot

    def _play_bots(self, caller: int | None = None) -> None:
        """Follows who holds each seat, then makes the planned calls whose time has come."""
        state = self._state
        for seat in state.builders:
            level = None if seat == caller else self._bot_at(seat)
            if level and seat not in state.plans:
                self._plan(seat, level)
            elif not level and seat in state.plans:
                self._record("drop_plan", seat=seat)
        for seat, plan in sorted(state.plans.items(), key=lambda item: item[1].elapsed_ms):
            if plan.elapsed_ms <= self._since_start:
                beaten = state.to_beat_ms is not None and state.to_beat_ms <= plan.elapsed_ms
                if not beaten and self._is_in_time(plan.elapsed_ms):
                    self._judge(seat, plan.stack, plan.elapsed_ms)
                    if seat in state.builders and (level := self._bot_at(seat)):
                        self._plan(seat, level)

    def _plan(self, seat: int, level: str) -> None:
        """A bot that takes over in mid-round starts from nothing, as a person would."""
        state = self._state
        # One generator for each round and seat, so that a race has no generator to copy or to replay.
        rng = Rng((self._seed << 32) + state.round * len(state.seats) + seat)
        think = mend if state.tries(seat) else attempt
        planned = think(level, Card.parse(state.card.card), state.card.difficulty, rng, state.options["stars"])
        from_ms = max(self._since_start, state.delays_ms[seat])
        self._record(
            "plan", seat=seat, stack=str(planned.stack), elapsed_ms=from_ms + planned.takes_ms, from_ms=from_ms
        )

    def _closes_at(self, deserted_at: int | None) -> int | None:
        """When no call can arrive any more that is both in time and quicker than the best."""
        state = self._state
        to_beat_ms = state.limit_ms if state.to_beat_ms is None else state.to_beat_ms
        # The buzzes of one screen come in order, so a phone in the middle stops the clock at once.
        rivals = set(state.builders) - (self._sharing(state.buzz["seat"]) if state.buzz else set())
        allowance_ms = max((self._occupants[seat].allowance_ms for seat in rivals), default=None)
        if allowance_ms is None:
            return self._now
        times = [] if to_beat_ms is None else [state.began_at + to_beat_ms + allowance_ms]
        if deserted_at is not None:
            times.append(deserted_at + _ABSENCE_GRACE_MS)
        return min(times, default=None)

    def _deserted_at(self) -> int | None:
        state = self._state
        if not state.done or any(self._bot_at(seat) or self._occupants[seat].present for seat in state.builders):
            return None
        return self._now if state.deserted_at is None else state.deserted_at

    def _close_if_due(self) -> None:
        state = self._state
        deserted_at = self._deserted_at()
        closes_at = self._closes_at(deserted_at)
        if state.builders and (closes_at is None or self._now < closes_at):
            self._set_timer(closes_at, deserted_at)
        elif state.buzz:
            self._record("check")
        elif state.best:
            self._end_round("won")
        else:
            self._end_round("time_up" if state.builders and deserted_at is None else "all_out")

    def _end_round(self, end: RoundEnd) -> None:
        state = self._state
        answer = str(solve(state.card.card, state.options["stars"])[0])
        if best := state.best:
            stack = next((call["stack"] for call in state.calls if call["seat"] == best["seat"]), answer)
            outcome = Outcome(end=end, winner=best["seat"], stack=stack, elapsed_ms=best["elapsed_ms"], fate="won")
        else:
            fate: CardFate = "leaves_game" if state.card.unwon else "under_deck"
            outcome = Outcome(end=end, winner=None, stack=answer, elapsed_ms=None, fate=fate)
        if state.everyone_finishes:
            finished = {each["seat"] for each in state.finishers}
            outcome["points"] = [(seat in finished) + (seat == outcome["winner"]) for seat in state.seats]
        self._record("end_round", outcome=outcome)
        if best and state.options["auto_handicap"]:
            leads = all(state.won[seat] < state.won[best["seat"]] for seat in state.contenders if seat != best["seat"])
            handicap = state.handicap.after_win(best["seat"], best["elapsed_ms"], state.card.difficulty, leads=leads)
            self._record("handicap", seats_ms=list(handicap.seats_ms), rounds=handicap.rounds)
        if (target := state.options["target"]) is not None and max(state.won) >= target:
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
        state = self._state
        self._check_contender(resign.seat)
        self._record("resign", seat=resign.seat)
        if resign.ends_game or len(state.contenders) == 1:
            self._end_game("resignation")
        elif state.buzz and state.buzz["seat"] == resign.seat:
            self._go_on(state.buzz["elapsed_ms"])
        elif state.phase == "building" or state.awaited:
            self._tick()

    def _end_game(self, ending: Ending) -> None:
        state = self._state
        most = max(state.won[seat] for seat in state.contenders)
        self._record("end_game", ending=ending, winners=[seat for seat in state.contenders if state.won[seat] == most])
