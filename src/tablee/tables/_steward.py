"""Everything that a table does unasked: bots' moves, the game's clock, the turn timer and the change of host."""

import asyncio
import logging
import secrets
from contextlib import suppress

from tablee.core.match import Move, Race, Refused, Resume, Tick
from tablee.tables import playing
from tablee.tables._clock import now_ms
from tablee.tables._room import STAND_IN
from tablee.tables._table import Table
from tablee.tables._thinkers import Thinkers

HOST_GRACE_MS = 10_000
RETRY_SECONDS = 1.0
CLAIM_MS = 1000

log = logging.getLogger("tablee")


class Steward:
    """Each duty does what is due and returns the time at which it next wants a look, if any.

    Of the processes that serve a table, only the one that holds its claim has duties. The others wait for it to lapse.
    """

    def __init__(self, table: Table, thinkers: Thinkers) -> None:
        self._table = table
        self._thinkers = thinkers
        self._host_missed_ms: int | None = None
        self._is_keeper = False
        self._claim_ms = 0

    async def take_over(self) -> None:
        """Tries for the claim. Nobody kept time before it, so a race's round is cut off and its timers start afresh."""
        table = self._table
        self._claim_ms = now_ms() + CLAIM_MS
        self._is_keeper = False
        if await table.peers.claim(table.id):
            await table.refresh()
            await table.change(self._resume)
            self._is_keeper = table.presence_changed = True

    async def run(self) -> None:
        table = self._table
        while not table.is_closed:
            table.changed.clear()
            try:
                times = [*await self._keep(), self._tell_progress()]
            except Refused:
                await asyncio.sleep(RETRY_SECONDS)  # the database is down: the same duty is due when it is back
                continue
            except Exception:
                log.exception("A table stopped after an error.")
                table.close(Refused("internal", "The server met an error at this table."))
                return
            due = min((time for time in times if time is not None), default=None)
            with suppress(TimeoutError):
                async with asyncio.timeout(None if due is None else max(1, due - now_ms()) / 1000):
                    await table.changed.wait()

    async def _keep(self) -> list[int | None]:
        table = self._table
        if table.room.status == "over" or table.is_full:
            table.peers.release(table.id)
            return []
        self._is_keeper = self._is_keeper and table.peers.holds(table.id)
        if not self._is_keeper and now_ms() >= self._claim_ms:
            await self.take_over()
        if not self._is_keeper:
            return [self._claim_ms]
        times = await table.change(self._do_what_is_due)
        await self._move_bot()
        return times

    async def _do_what_is_due(self) -> list[int | None]:
        await self._start_rematch()
        return [await self._tick(), await self._time_turn(), await self._keep_a_host()]

    async def _resume(self) -> None:
        if self._table.room.status == "playing" and not self._table.is_full:
            await self._table.act(Resume())

    async def _start_rematch(self) -> None:
        room = self._table.room
        if room.status == "lobby" and room.starts_itself:
            here = self._table.audience.allowances()
            if here and all(seat.device is None or seat.device in here for seat in room.seats):
                await playing.start(self._table, room.host)

    async def _tick(self) -> int | None:
        table = self._table
        if table.match is None or table.room.status != "playing":
            return None
        due = table.match.wakes_at
        if table.presence_changed or (due is not None and due <= now_ms()):
            table.presence_changed = False
            try:
                await table.act(Tick())
            except Exception:
                table.presence_changed = True  # still owed, whether the database failed or a peer wrote first
                raise
        return table.match.wakes_at

    def _tell_progress(self) -> int | None:
        match, board, now = self._table.match, self._table.progress, now_ms()
        if match is None or (round := match.prompt) is None or not isinstance(match, Race):
            return None
        times = []
        for gesture in match.gestures():
            if gesture.at_ms <= now:
                board.note(round, gesture.seat, gesture.pieces)
            else:
                times.append(gesture.at_ms)
        if (more := board.tell(round)) is not None:
            times.append(more)
        return min(times, default=None)

    async def _time_turn(self) -> int | None:
        table = self._table
        ends, seat = table.turn_ends_ms, table.to_move
        if ends is None or seat is None or ends > now_ms():
            return ends
        room = table.room.copy()
        room.seats[seat].bot = STAND_IN
        await table.commit(room, {"notice": {"kind": "timed_out", "seat": seat}})
        return None

    async def _keep_a_host(self) -> int | None:
        """A host who only stepped out to send the link gets the place back on returning."""
        room, here = self._table.room, self._table.audience.allowances()
        heirs = [seat.device for seat in room.seats if seat.device in here]
        heir: int | None
        if room.founder in here:
            heir = room.founder
        elif room.host in here or not heirs:
            heir = room.host
        else:
            self._host_missed_ms = self._host_missed_ms or now_ms()
            if now_ms() < self._host_missed_ms + HOST_GRACE_MS:
                return self._host_missed_ms + HOST_GRACE_MS
            heir = heirs[0]
        if heir != room.host and room.status != "over":
            room = room.copy()
            room.host = heir
            await self._table.commit(room, {"notice": {"kind": "host", "seat": next(iter(room.seats_of(heir)), None)}})
        self._host_missed_ms = None
        return None

    async def _move_bot(self) -> None:
        table = self._table
        match, seat, level = table.match, table.to_move, self._bot_to_move()
        if match is None or seat is None or level is None:
            return
        legal = match.legal([seat])
        name = await self._thinkers.think(match.thinker(level, secrets.randbits(63))) if len(legal) > 1 else None

        async def move() -> None:
            # While the bot thought, its person may have come back, or someone may have resigned.
            if table.match is match and self._bot_to_move() is not None:
                await table.act(Move(seat, name if name is not None and name in legal else legal[0]))

        await table.change(move)

    def _bot_to_move(self) -> str | None:
        """A stand-in waits when no person is left playing, so that nobody's game is finished in their absence."""
        seats, number = self._table.room.seats, self._table.to_move
        if number is None:
            return None
        seat = seats[number]
        if seat.device is not None and not seat.resigned and not any(each.is_played_by_person for each in seats):
            return None
        return seat.bot
