"""Reviews of finished games."""

from collections.abc import Awaitable, Callable

from tablee.core.match import Json, Refused
from tablee.core.work import Job
from tablee.tables.services import Clock
from tablee.tables.shapes import ReviewState
from tablee.tables.work.errands import MAX_RUNNING, Errand, Errands
from tablee.tables.work.workload import Need, Workload

MAX_KEPT = 500


def coach_failed() -> Refused:
    return Refused("coach_failed", "The coach met an error. Try again.")


def _busy() -> Refused:
    return Refused("coach_busy", f"The coach is studying {MAX_RUNNING} games. Try again later.")


class Reviews:
    """By table id, or any other key."""

    def __init__(self, workload: Workload, clock: Clock) -> None:
        self._errands = Errands[float, Json](workload, clock, MAX_KEPT, _busy)

    def state(self, key: str) -> ReviewState:
        state: ReviewState = {"status": "unasked", "progress": 0.0, "review": None, "problem": None}
        if (errand := self._errands.find(key)) is None:
            return state
        if errand.status == "running":
            return {**state, "status": "running", "progress": round(errand.news, 3)}
        if errand.result is None:
            why = errand.refusal or coach_failed()
            return {**state, "status": "failed", "problem": {"code": why.code, "message": why.message}}
        return {**state, "status": "done", "progress": 1.0, "review": dict(errand.result)}

    def start(self, key: str, asker: str, prepare: Callable[[], Awaitable[Job[Json]]]) -> None:
        """Unless it is made or under way. `prepare` gives a job that is as `Coaching.review`."""

        async def steps(errand: Errand[float, Json]) -> Json:
            return await errand.run(Need.REVIEW, await prepare())

        self._errands.start(key, asker, 0.0, steps)
