"""Everything that a table does unasked: bots' moves, the game's clock, the turn timer and the change of host."""

import asyncio
import logging

from tablee.core.match import Move, Refused, Resume, Tick, TurnBased
from tablee.tables._table.history import Body
from tablee.tables._table.state import STAND_IN, Seat
from tablee.tables._table.table import Table
from tablee.tables.acts import playing
from tablee.tables.people import Actor
from tablee.tables.work.tasks import result_or_none
from tablee.tables.work.workload import Need

HOST_GRACE_MS = 10_000
RETRY_MS = 1000
CLAIM_MS = 1000

log = logging.getLogger("tablee")


class Scheduler:
    """Each check does what is due and returns the time at which it next wants a look, if any.

    Of the processes that serve a table, only the one that holds its claim runs them. The others wait for it to lapse.
    """

    def __init__(self, table: Table) -> None:
        self._table = table
        self._clock = table.services.clock
        self._host_missed_ms: int | None = None
        self._has_claim = False
        self._claim_ms = 0

    async def take_over(self) -> None:
        """Tries for the claim. Nobody kept time before it, so a race's round is cut off and its timers start afresh."""
        table = self._table
        self._claim_ms = self._clock.now_ms() + CLAIM_MS
        self._has_claim = False
        if await table.peers.claim(table.id):
            await table.refresh()
            await table.change(self._resume)
            self._has_claim = table.presence_changed = True

    async def run(self) -> None:
        table = self._table
        while not table.is_closed:
            table.changed.clear()
            try:
                times = [*await self._run_checks(), self._tell_progress()]
            except Refused:
                await self._clock.sleep(RETRY_MS)  # the database is down: the same work is due when it is back
                continue
            except Exception:
                log.exception("A table stopped after an error.")
                table.close(Refused("internal", "The server met an error at this table."))
                return
            due = min((time for time in times if time is not None), default=None)
            await self._clock.wait(table.changed, None if due is None else max(1, due - self._clock.now_ms()))

    async def _run_checks(self) -> list[int | None]:
        table = self._table
        if table.state.status == "over" or table.is_full:
            table.peers.release(table.id)
            return []
        self._has_claim = self._has_claim and table.peers.holds(table.id)
        if not self._has_claim and self._clock.now_ms() >= self._claim_ms:
            await self.take_over()
        if not self._has_claim:
            return [self._claim_ms]
        times = await table.change(self._do_what_is_due)
        await self._move_bot()
        return times

    async def _do_what_is_due(self) -> list[int | None]:
        await self._show_out_who_left()
        await self._start_when_all_are_here()
        await self._table.store_turn_timer()
        return [await self._tick(), await self._time_turn(), await self._keep_a_host()]

    async def _resume(self) -> None:
        if self._table.race is not None and not self._table.is_full:
            await self._table.act(Resume())
        await self._show_out_who_left()

    async def _show_out_who_left(self) -> None:
        """One who has left the room resigns, or a bot takes their seat in a lobby."""
        table = self._table
        for number, seat in enumerate(table.state.seats):
            if seat.member and table.people.get(seat.member, True) is None and not seat.resigned:
                if table.state.status == "playing":
                    await playing.give_up(table, number)
                elif table.state.status == "lobby":
                    state = table.state.copy()
                    state.seats[number] = Seat(bot=STAND_IN)
                    await table.commit(state)

    async def _start_when_all_are_here(self) -> None:
        state = self._table.state
        if state.status == "lobby" and state.starts_itself:
            here = self._table.connections.allowances()
            is_anyone_here = any(
                device is not None or seats for device, seats, *_ in self._table.connections.everywhere()
            )
            are_all_here = all(seat.device is None or at in here for at, seat in enumerate(state.seats))
            if state.is_slow or (is_anyone_here and are_all_here):
                await playing.begin(self._table)

    async def _tick(self) -> int | None:
        table = self._table
        if table.race is None:
            return None
        due = table.race.wakes_at
        if table.presence_changed or (due is not None and due <= self._clock.now_ms()):
            table.presence_changed = False
            try:
                await table.act(Tick())
            except Exception:
                table.presence_changed = True  # still owed, whether the database failed or a peer wrote first
                raise
        return None if table.race is None else table.race.wakes_at

    def _tell_progress(self) -> int | None:
        race, board, now = self._table.race, self._table.progress, self._clock.now_ms()
        if race is None or (round := race.timed_round) is None:
            return None
        times = []
        for shown in race.bot_progress():
            if shown.at_ms <= now:
                board.note(round, shown.seat, shown.pieces)
            else:
                times.append(shown.at_ms)
        if (more := board.tell(round, now)) is not None:
            times.append(more)
        return min(times, default=None)

    async def _time_turn(self) -> int | None:
        table = self._table
        ends, seat = table.turn_ends_ms, table.to_move
        if ends is None or seat is None or ends > self._clock.now_ms():
            return ends
        state = table.state.copy()
        state.seats[seat].bot = STAND_IN
        await table.commit(state, {"notice": {"kind": "timed_out", "seat": seat}})
        return None

    async def _keep_a_host(self) -> int | None:
        """A host who only stepped out to send the link gets the place back on returning."""
        state = self._table.state
        if state.room is not None:
            return None
        here = {each for device, *_ in self._table.connections.everywhere() for each in state.acts_as(device)}
        if state.is_slow:
            return await self._start_without_host(is_here=state.host in here)
        heirs = [seat.device for seat in state.seats if seat.device in here]
        heir: int | None
        if state.founder in here:
            heir = state.founder
        elif state.host in here or not heirs:
            heir = state.host
        else:
            self._host_missed_ms = self._host_missed_ms or self._clock.now_ms()
            if self._clock.now_ms() < self._host_missed_ms + HOST_GRACE_MS:
                return self._host_missed_ms + HOST_GRACE_MS
            heir = heirs[0]
        if heir != state.host and state.status != "over":
            state = state.copy()
            state.host = heir
            await self._table.commit(
                state, {"notice": {"kind": "host", "seat": next(iter(state.seats_of(Actor(heir))), None)}}
            )
        self._host_missed_ms = None
        return None

    async def _start_without_host(self, *, is_here: bool) -> int | None:
        """A slow table keeps its host, so a full lobby must not wait for them to come back."""
        state = self._table.state
        if is_here or state.host is None or state.status != "lobby" or any(seat.is_open for seat in state.seats):
            self._host_missed_ms = None
            return None
        self._host_missed_ms = self._host_missed_ms or self._clock.now_ms()
        if self._clock.now_ms() < self._host_missed_ms + HOST_GRACE_MS:
            return self._host_missed_ms + HOST_GRACE_MS
        await playing.begin(self._table)
        return None

    async def _move_bot(self) -> None:
        table = self._table
        match, seat, level = table.match, table.to_move, table.state.bot_to_move(table.match)
        if not isinstance(match, TurnBased) or seat is None or level is None:
            return
        legal = match.legal([seat])
        name = None
        is_ours = table.rules.has_bot(level) and level not in table.services.own_bots
        if len(legal) > 1 and table.rules.has_bot(level):
            need, job = self._need(), match.bot_job(level, table.seeds.getrandbits(63))
            thinking = asyncio.create_task(result_or_none(table.workload, need, job, level))
            thinking.add_done_callback(lambda _: table.changed.set())
            try:
                while not thinking.done() and self._need() >= need and table.match is match:
                    table.changed.clear()
                    await table.changed.wait()
            finally:
                is_dropped = thinking.cancel()
            if is_dropped:
                return  # someone came, so it is asked for again with more urgency; or the game moved on
            name = thinking.result()

        async def move() -> None:
            # While the bot thought, its person may have come back, or someone may have resigned.
            if table.match is not match or table.state.bot_to_move(match) != level:
                return
            body = Body(notice={"kind": "default", "seat": seat}) if table.state.is_left_to_default(match) else None
            if name is not None and name in legal:
                await table.act(Move(seat, name), body=body)
            elif is_ours or len(legal) == 1:
                await table.act(Move(seat, legal[0]), body=body)
            else:
                log.warning("The bot %s gave no legal move, so %s takes over.", level, STAND_IN)
                state = table.state.copy()
                state.seats[seat].bot = STAND_IN
                await table.commit(state, {"notice": {"kind": "bot_failed", "seat": seat}})

        await table.change(move)

    def _need(self) -> Need:
        if self._table.connections.allowances():
            return Need.MOVE
        return Need.SHOW if self._table.connections.everywhere() else Need.NOBODY
