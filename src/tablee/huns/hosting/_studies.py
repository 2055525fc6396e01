"""Balance studies that the editor asks for. They run in small jobs, behind everything else that the server does."""

import asyncio
from collections import OrderedDict
from dataclasses import dataclass, field
from functools import partial
from typing import Final, get_args

from tablee import _ENGINE
from tablee.core.i18n import Language
from tablee.core.match import Json, Refused
from tablee.huns import Pack, PackError, standard_pack
from tablee.huns.shapes import StudyState
from tablee.lab import Study, Tally, html_report, play_chunk, summarise, try_card, verdict_on
from tablee.tables.tasks import in_background
from tablee.tables.workload import Need, Workload

MAX_RUNNING: Final = 4
MAX_KEPT: Final = 20
MAX_CARDS: Final = 12  # that are tried one by one
TRIALS: Final = 2500  # for each of them; some games never offer it
GAMES, CARD_GAMES = 1000, 300  # of the whole report
TRIALS_A_JOB: Final = 50 if _ENGINE == "compiled" else 5
GAMES_A_JOB: Final = 4 if _ENGINE == "compiled" else 1

_LOOKS: Final = ("en", "fr", "picture", "flavour", "copies", "players")

Key = tuple[str, int]  # a pack's id, and the number of players


@dataclass
class _Work:
    state: StudyState = field(default_factory=lambda: StudyState(stage="cards", progress=0.0, cards=[], untried=[]))
    reports: dict[Language, str] = field(default_factory=dict)
    task: asyncio.Task[None] | None = None

    @property
    def is_running(self) -> bool:
        return self.state["stage"] in ("cards", "report")


def _plan(stored: Json, players: int) -> tuple[Study, list[str], list[str]]:
    """The study, the cards that are new or play differently, and those of them that are not tried one by one."""

    def play(row: Json) -> Json:
        return {column: cell for column, cell in row.items() if column not in _LOOKS}

    try:
        study = Study(Pack(stored), players, GAMES, card_games=CARD_GAMES)
    except PackError as error:
        raise Refused("bad_options", f"This pack cannot be played: {error.problems[0]}") from None
    usual = {row["id"]: play(row) for row in standard_pack().to_json()["cards"]}
    changed = [row["id"] for row in stored["cards"] if play(row) != usual.get(row["id"])]
    in_play = {card.id for card in study.played.cards(players)}
    tried = [each for each in changed if each in in_play][-MAX_CARDS:]
    return study, tried, [each for each in changed if each not in tried]


def _reports(study: Study, tally: Tally) -> dict[Language, str]:
    result = summarise(study, tally)
    return {language: html_report(result, study.pack, language, None) for language in get_args(Language)}


class Studies:
    """Nothing is stored: one that was forgotten comes out the same when it is asked for again."""

    def __init__(self, workload: Workload) -> None:
        self._workload = workload
        self._works: OrderedDict[Key, _Work] = OrderedDict()

    def state(self, key: Key) -> StudyState:
        if key in self._works:
            return self._works[key].state
        return {"stage": "unasked", "progress": 0.0, "cards": [], "untried": []}

    def report(self, key: Key, language: Language) -> str:
        if key not in self._works or not self._works[key].reports:
            raise Refused("not_found", "That report is not ready, or is no longer kept. Ask for it again.")
        return self._works[key].reports[language]

    async def start(self, key: Key, stored: Json) -> None:
        study, cards, untried = await self._workload.for_page(partial(_plan, stored, key[1]))
        if self.state(key)["stage"] in ("cards", "report", "done"):
            return
        if sum(each.is_running for each in self._works.values()) >= MAX_RUNNING:
            raise Refused("lab_busy", f"{MAX_RUNNING} studies are under way. Try again once one has ended.")
        work = self._works[key] = _Work()
        work.state["untried"] = untried
        work.task = in_background(self._run(work, study, cards))
        for ended in [each for each, it in self._works.items() if not it.is_running][:-MAX_KEPT]:
            del self._works[ended]

    def cancel(self, key: Key) -> None:
        if (work := self._works.get(key)) and work.is_running and work.task:
            work.state["stage"] = "cancelled"
            work.task.cancel()

    async def _run(self, work: _Work, study: Study, cards: list[str]) -> None:
        state, tally = work.state, Tally()
        try:
            for start in range(0, TRIALS, TRIALS_A_JOB):
                for card in cards:
                    job = partial(try_card, study, card, range(start, start + TRIALS_A_JOB))
                    tally.merge(await self._workload.run(Need.REVIEW, job))
                state["cards"] = [verdict_on(card, tally) for card in cards]
                state["progress"] = (start + TRIALS_A_JOB) / TRIALS
            state["stage"], state["progress"], tally = "report", 0.0, Tally()
            for chunk in range(-(-GAMES // GAMES_A_JOB)):
                tally.merge(await self._workload.run(Need.NOBODY, partial(play_chunk, study, GAMES_A_JOB, chunk)))
                state["progress"] = tally.games / GAMES
            work.reports = await self._workload.run(Need.NOBODY, partial(_reports, study, tally))
            state["stage"] = "done"
        except Exception:
            state["stage"] = "failed"
            raise
