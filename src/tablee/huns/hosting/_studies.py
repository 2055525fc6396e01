"""Balance studies that the editor asks for: a verdict on each new card, then the whole report."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Final, get_args

from tablee.core.i18n import Language
from tablee.core.match import Json, Refused
from tablee.core.work import Job, OutOfTime, Work
from tablee.huns import Pack, PackError, standard_pack
from tablee.huns.shapes import StudyState
from tablee.lab import Study, Tally, html_report, play_numbered, summarise, try_card, verdict_on
from tablee.tables import Tables
from tablee.tables.errands import MAX_RUNNING, Errand, Errands
from tablee.tables.workload import Need

MAX_KEPT: Final = 20
MAX_CARDS: Final = 12  # that are tried one by one
TRIALS: Final = 2500  # for each of them; some games never offer it
GAMES, CARD_GAMES = 1000, 300  # of the whole report

_LOOKS: Final = ("en", "fr", "picture", "flavour", "copies", "players")
_UNASKED: Final = StudyState(stage="unasked", progress=0.0, cards=[], untried=[])

Key = tuple[str, int]  # a pack's id, and the number of players
Reports = dict[Language, str]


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


def _judge_cards(study: Study, cards: list[str], state: StudyState) -> Work[StudyState]:
    """Yields the state as it changes. The cards take turns, so each has a verdict if time runs out."""
    tally = Tally()
    try:
        for number in range(TRIALS):
            for card in cards:
                tally.merge(try_card(study, card, [number]))
                yield None
            if (number + 1) % 50 == 0:
                state = {**state, "cards": [verdict_on(card, tally) for card in cards], "progress": number / TRIALS}
                yield state
    except OutOfTime:
        state = {**state, "cards": [verdict_on(card, tally) for card in cards]}
    return {**state, "stage": "report", "progress": 0.0}


def _report(study: Study, state: StudyState) -> Work[tuple[StudyState, Reports]]:
    """Likewise. If time runs out, the report is of the games that were played."""
    tally, reports = Tally(), Reports()
    with suppress(OutOfTime):
        for number in range(study.games):
            tally.merge((yield from play_numbered(study, number)))
            yield {**state, "progress": tally.games / study.games}
    if not tally.games:
        raise OutOfTime
    if tally.games < study.games:
        study = replace(study, games=tally.games, card_games=tally.games * study.judged // study.games)
    result = summarise(study, tally)
    for language in get_args(Language):
        with suppress(OutOfTime):  # nothing is left to leave out
            yield None
        reports[language] = html_report(result, study.pack, language, None)
    return {**state, "stage": "done", "progress": 1.0}, reports


def _busy() -> Refused:
    return Refused("lab_busy", f"{MAX_RUNNING} studies are under way. Try again once one has ended.")


class Studies:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._errands = Errands[StudyState, Reports](tables.workload, tables.services.clock, MAX_KEPT, _busy)

    def state(self, key: Key) -> StudyState:
        if (errand := self._errands.find(key)) is None:
            return _UNASKED
        if errand.status in ("failed", "cancelled"):
            return {**errand.news, "stage": errand.status}
        return errand.news

    def report(self, key: Key, language: Language) -> str:
        if (errand := self._errands.find(key)) is None or errand.result is None:
            raise Refused("not_found", "That report is not ready, or is no longer kept. Ask for it again.")
        return errand.result[language]

    async def start(self, key: Key, asker: str) -> None:
        if self._errands.is_started(key):
            return
        stored = await self._tables.packs.read(key[0])
        study, cards, untried = await self._tables.workload.for_page(partial(_plan, stored, key[1]))

        async def steps(errand: Errand[StudyState, Reports]) -> Reports:
            errand.news = await errand.run(Need.REVIEW, partial(_judge_cards, study, cards, errand.news))
            report: Job[tuple[StudyState, Reports]] = partial(_report, study, errand.news)
            errand.news, reports = await errand.run(Need.REPORT, report)
            return reports

        self._errands.start(key, asker, {**_UNASKED, "stage": "cards", "untried": untried}, steps)

    def cancel(self, key: Key) -> None:
        if errand := self._errands.find(key):
            errand.stop("cancelled")
