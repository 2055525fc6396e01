"""Balance studies that the editor asks for: a verdict on each new card, then the whole report."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Final, get_args

from tablee.core.i18n import Language
from tablee.core.match import Json, Refused
from tablee.core.work import Job, OutOfTime, Work
from tablee.huns import standard_pack
from tablee.huns.table.pack_options import checked_pack, pack_of
from tablee.lab import Study, Tally, html_report, needs_trial, play_numbered, summarise, trials_of, try_card, verdict_on
from tablee.lab.shapes import StudyState
from tablee.tables import Tables
from tablee.tables.work.errands import MAX_RUNNING, Errand, Errands
from tablee.tables.work.workload import Need

MAX_KEPT: Final = 20
MAX_CARDS: Final = 12  # that are tried first
_TRIALS_A_LOOK: Final = 50  # between two updates of the verdicts
GAMES, CARD_GAMES = 1000, 300  # of the whole report
# A browser is slow. Its study has fewer games and no bot that searches, and tries only the cards that are new.
QUICK_GAMES: Final = 200
QUICK_TRIALS: Final = 1200  # for all of those cards together

_LOOKS: Final = ("en", "fr", "picture", "text_en", "text_fr", "flavour", "copies", "players")
_UNASKED: Final = StudyState(stage="unasked", progress=0.0, cards=[], untried=[], cut_short=False)

Key = tuple[str, int]  # a pack's id, and the number of players
Reports = dict[Language, str]


def _plan(stored: Json, players: int, is_quick: bool = False) -> tuple[Study, list[str], list[str]]:
    """The study, the cards that are new or play differently, and those of them that are not tried first."""

    def play(row: Json) -> Json:
        return {column: cell for column, cell in row.items() if column not in _LOOKS}

    pack = pack_of(stored)
    checked_pack({"pack": stored, "banned": list(pack.unplayable)})
    study = Study(pack, players, GAMES, card_games=CARD_GAMES)
    if is_quick:
        study = replace(study, games=QUICK_GAMES, experiments=1, judge="normal", card_games=QUICK_GAMES)
    usual = {row["id"]: play(row) for row in standard_pack().to_json()["cards"]}
    changed = [row["id"] for row in stored["cards"] if play(row) != usual.get(row["id"])]
    in_play = {card.id for card in study.played.cards(players)}
    tried = [each for each in changed if each in in_play][-MAX_CARDS:]
    return study, tried, [each for each in changed if each not in tried]


def _judge_cards(
    study: Study, cards: list[str], state: StudyState, is_quick: bool = False
) -> Work[tuple[StudyState, Tally]]:
    """Yields the state as it changes. The cards take turns, so each has a verdict if time runs out."""
    tally, turns = Tally(), 0
    most = min(study.trials, QUICK_TRIALS // len(cards)) if is_quick and cards else study.trials

    def so_far() -> StudyState:
        verdicts = [verdict_on(study, card, tally) for card in cards if trials_of(card, tally)]
        return {**state, "cards": verdicts, "progress": turns / most}

    try:
        while turns < most and (open_cards := [card for card in cards if needs_trial(study, card, tally)]):
            for card in open_cards:
                yield from try_card(study, card, tally)
            turns += 1
            if turns % _TRIALS_A_LOOK == 0:
                state = so_far()
            yield {**state, "progress": turns / most}
    except OutOfTime:
        unplayed = [card for card in cards if not trials_of(card, tally)]
        state = {**state, "untried": unplayed + state["untried"], "cut_short": True}
    return {**so_far(), "stage": "report", "progress": 0.0}, tally


def _judge_the_rest(study: Study, tally: Tally, state: StudyState) -> Work[tuple[StudyState, Tally]]:
    """The first half of the report. The verdicts that were shown stay as they are, so that it cannot differ."""
    cards = [card for card in study.card_ids if not trials_of(card, tally)]
    cards.sort(key=lambda card: card not in state["untried"])
    try:
        for done, card in enumerate(cards):
            yield {**state, "progress": done / len(cards) / 2}
            while needs_trial(study, card, tally):
                yield from try_card(study, card, tally)
    except OutOfTime:
        state = {**state, "cut_short": True}
    return {**state, "progress": 1 / 2}, tally


def _report(study: Study, tally: Tally, state: StudyState) -> Work[tuple[StudyState, Reports]]:
    """If time runs out, the report is of the games that were played."""
    reports, before = Reports(), state["progress"]
    with suppress(OutOfTime):
        for number in range(study.games):
            tally.merge((yield from play_numbered(study, number)))
            yield {**state, "progress": before + (1 - before) * tally.games / study.games}
    if not tally.games:
        raise OutOfTime
    if tally.games < study.games:
        state = {**state, "cut_short": True}
        study = replace(study, games=tally.games, card_games=tally.games * study.judged // study.games)
    result = summarise(study, tally)
    for language in get_args(Language):
        with suppress(OutOfTime):  # nothing is left to leave out
            yield None
        reports[language] = html_report(result, study.pack, language, commands=False)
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
        is_quick = self._tables.services.patience > 1
        study, cards, untried = await self._tables.workload.for_page(partial(_plan, stored, key[1], is_quick))

        async def steps(errand: Errand[StudyState, Reports]) -> Reports:
            trials: Job[tuple[StudyState, Tally]] = partial(_judge_cards, study, cards, errand.news, is_quick)
            errand.news, tally = await errand.run(Need.REVIEW, trials)
            if not is_quick:
                rest: Job[tuple[StudyState, Tally]] = partial(_judge_the_rest, study, tally, errand.news)
                errand.news, tally = await errand.run(Need.REPORT, rest)
            report: Job[tuple[StudyState, Reports]] = partial(_report, study, tally, errand.news)
            errand.news, reports = await errand.run(Need.REPORT, report)
            return reports

        self._errands.start(key, asker, {**_UNASKED, "stage": "cards", "untried": untried}, steps)

    def cancel(self, key: Key) -> None:
        if errand := self._errands.find(key):
            errand.stop("cancelled")
