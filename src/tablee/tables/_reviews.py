"""Reviews of finished games: one at a time, in small jobs that let other work pass."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Generator
from typing import Any

from tablee.core.match import Json, Refused, ReviewJob
from tablee.tables.shapes import ReviewState
from tablee.tables.workload import Need, Workload

MAX_QUEUED = 20
MAX_KEPT = 500

Plan = Generator[ReviewJob, Any, Json]
Planner = Callable[[], Awaitable[Plan]]  # a plan holds a whole record, so it is made only when its turn comes

log = logging.getLogger("tablee")


class Reviews:
    """By table id, or any other key. Nothing is stored: a review that was forgotten is made again on request."""

    def __init__(self, workload: Workload) -> None:
        self._workload = workload
        self._queue: dict[str, Planner] = {}  # the first is under way
        self._progress = 0.0
        self._kept: OrderedDict[str, Json | Refused] = OrderedDict()
        self._asked = asyncio.Event()

    def state(self, table_id: str) -> ReviewState:
        state: ReviewState = {"status": "unasked", "ahead": 0, "progress": 0.0, "review": None, "problem": None}
        if table_id in self._queue:
            if ahead := list(self._queue).index(table_id):
                return {**state, "status": "queued", "ahead": ahead}
            return {**state, "status": "running", "progress": round(self._progress, 3)}
        if (kept := self._kept.get(table_id)) is None:
            return state
        self._kept.move_to_end(table_id)
        if isinstance(kept, Refused):
            return {**state, "status": "failed", "problem": {"code": kept.code, "message": kept.message}}
        return {**state, "status": "done", "progress": 1.0, "review": dict(kept)}

    def add(self, table_id: str, planner: Planner) -> None:
        if self.state(table_id)["status"] not in ("unasked", "failed"):
            return
        if len(self._queue) >= MAX_QUEUED:
            raise Refused("coach_busy", f"{MAX_QUEUED} games are waiting for the coach. Try again later.")
        self._kept.pop(table_id, None)
        self._queue[table_id] = planner
        self._asked.set()

    async def run(self) -> None:
        while True:
            await self._asked.wait()
            while self._queue:
                table_id, planner = next(iter(self._queue.items()))
                self._kept[table_id] = await self._follow(planner)
                del self._queue[table_id]
                self._progress = 0.0
                if len(self._kept) > MAX_KEPT:
                    self._kept.popitem(last=False)
            self._asked.clear()

    async def _follow(self, planner: Planner) -> Json | Refused:
        try:
            plan = await planner()
            part = next(plan)
            while True:
                self._progress = part.progress
                part = plan.send(await self._workload.run(Need.REVIEW, part.job))
        except StopIteration as end:
            review: Json = end.value
            return review
        except Refused as why:
            return Refused(why.code, why.message)  # without the traceback, which holds the record
        except Exception:
            log.exception("A review failed.")
            return Refused("coach_failed", "The coach met an error. Try again.")
