"""Hints: who may have one, and how many are worked on at once."""

import asyncio
from collections.abc import Callable
from weakref import WeakKeyDictionary

from tablee.core.match import Advising, Json, Refused
from tablee.tables import playing
from tablee.tables._table import Table
from tablee.tables.tasks import result_or_none
from tablee.tables.workload import Need, Workload

MAX_WAITING = 8


class Hints:
    """They share the bots' workers, and take half of them at most."""

    def __init__(self, workload: Workload, workers: int) -> None:
        self._workload = workload
        self._turns = asyncio.Semaphore(max(1, workers // 2))
        self._waiting = 0
        self._latest: WeakKeyDictionary[Table, tuple[int, asyncio.Task[Json]]] = WeakKeyDictionary()

    async def give(self, table: Table, device: int | None, seat: int | None, version: int) -> Json:
        """A decision is searched once, so asking again gives the same advice."""
        seat = playing.acting_seat(table, device, seat)
        match, allowed = table.match, table.state.options.get("hints")
        if allowed is None:
            allowed = sum(each.device is not None for each in table.state.seats) == 1
        if not allowed or not isinstance(match, Advising):
            raise Refused("no_hints", "This table does not allow hints.")
        playing.require_current(table, version)
        if seat != table.to_move:
            raise Refused("not_your_turn", "A hint is for the seat that decides.")
        asked, search = self._latest.get(table, (None, None))
        if search is None or asked != table.history.game_version:
            job = match.hint_job(table.seeds.getrandbits(63))
            if self._waiting >= MAX_WAITING:
                raise Refused("coach_busy", "The coach has too much to do. Try again in a moment.")
            self._waiting += 1
            search = asyncio.create_task(self._search(table, version, job))
            self._latest[table] = table.history.game_version, search
        return await asyncio.shield(search)

    async def _search(self, table: Table, version: int, job: Callable[[], Json]) -> Json:
        try:
            async with self._turns:
                playing.require_current(table, version)
                hint = await result_or_none(self._workload, Need.HINT, job)
            playing.require_current(table, version)
            if hint is None:
                raise Refused("coach_failed", "The coach met an error. Try again.")
            return hint
        except Refused:
            if self._latest.get(table, (None, None))[1] is asyncio.current_task():
                del self._latest[table]
            raise
        finally:
            self._waiting -= 1
