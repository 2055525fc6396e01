"""Hints: who may have one, and how many are worked on at once."""

import logging
from collections.abc import Hashable
from functools import partial
from weakref import WeakKeyDictionary

from tablee.core.match import Advising, Json, Refused
from tablee.tables._keeping._reviews import coach_failed
from tablee.tables._table.table import Table
from tablee.tables.acts import playing
from tablee.tables.people import Actor
from tablee.tables.work.tasks import Shared
from tablee.tables.work.workload import Follower, Need, Workload

MAX_WAITING = 8

log = logging.getLogger("tablee")


class _Player(Follower):
    """Wants no hint once the game has moved on."""

    def __init__(self, table: Table, version: int) -> None:
        self._table, self._version = table, version

    def hear(self, news: object) -> None:
        playing.require_current(self._table, self._version)


class Hints:
    def __init__(self, workload: Workload) -> None:
        self._workload = workload
        self._searches = Shared()
        self._latest: WeakKeyDictionary[Table, tuple[Hashable, Json]] = WeakKeyDictionary()

    async def give(self, table: Table, actor: Actor, seat: int | None, version: int) -> Json:
        """A decision is searched once, so asking again gives the same advice."""
        seat = playing.acting_seat(table, actor, seat)
        match, allowed = table.match, table.state.options.get("hints")
        if allowed is None:
            allowed = sum(each.device is not None for each in table.state.seats) == 1
        if not allowed or not isinstance(match, Advising):
            raise Refused("no_hints", "This table does not allow hints.")
        playing.require_current(table, version)
        if seat != table.to_move:
            raise Refused("not_your_turn", "A hint is for the seat that decides.")
        decision = table.id, table.history.game_version
        if table not in self._latest or self._latest[table][0] != decision:
            if decision not in self._searches.tasks and len(self._searches.tasks) >= MAX_WAITING:
                raise Refused("coach_busy", "The coach has too much to do. Try again in a moment.")
            hint = await self._searches.result(decision, partial(self._search, table, match, version))
            playing.require_current(table, version)
            self._latest[table] = decision, hint
        return self._latest[table][1]

    async def _search(self, table: Table, match: Advising, version: int) -> Json:
        job = match.hint_job(table.seeds.getrandbits(63))
        try:
            return await self._workload.run(Need.HINT, job, _Player(table, version))
        except Refused:
            raise
        except Exception:
            log.exception("A hint failed.")
            raise coach_failed() from None
