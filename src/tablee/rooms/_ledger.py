"""Standings, worked out from a room's results alone."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any

from openskill.models import BradleyTerryFull, BradleyTerryFullRating

from tablee.core.match import Json, Remembering, Rules
from tablee.rooms.shapes import Evening, PastGame, PastSeat, Standing
from tablee.tables.store import Outcome, RoomResult

FIRST_RATING = 1000
POINTS_PER_SKILL = 20
EVENING_BREAK_MS = 6 * 3_600_000

_MODEL = BradleyTerryFull()  # it compares each pair of people, so ties elsewhere cannot upset the order of the gains


class Ledger:
    """Takes results in the order in which the games ended."""

    def __init__(self, games: Mapping[str, Rules]) -> None:
        self.past: list[PastGame] = []
        self._games = games
        self._skills: dict[tuple[str, str], BradleyTerryFullRating] = defaultdict(_MODEL.rating)
        self._known: dict[tuple[str, str | None], Json | None] = {}
        self._all_time: dict[tuple[str, str], Standing] = {}
        self._evening: dict[tuple[str, str], Standing] = {}
        self._evening_began_ms = 0

    def add(self, result: RoomResult, outcome: Outcome) -> None:
        game, seats = result.game, self._rate(result.game, outcome)
        if not self.past or result.at_ms - self.past[-1]["at_ms"] > EVENING_BREAK_MS:
            self._evening, self._evening_began_ms = {}, result.at_ms
        for lines in (self._all_time, self._evening):
            _count(lines, game, seats)
        if isinstance(rules := self._games.get(game), Remembering):
            keys = [(game, member) for member in outcome["members"]]
            learnt = rules.learn([self._known.get(key) for key in keys], outcome["carry"])
            self._known.update((key, each) for key, each in zip(keys, learnt, strict=True) if key[1] is not None)
        number = len(self.past) + 1
        self.past.append(PastGame(number=number, table=result.table_id, game=game, at_ms=result.at_ms, seats=seats))

    def carry_for(self, game: str, members: Sequence[str | None]) -> Json:
        """What this game has learnt of the people in these seats, for a new table."""
        rules, known = self._games[game], [self._known.get((game, member)) for member in members]
        return rules.carry_for(known) if isinstance(rules, Remembering) else {}

    def standings(self, members: Collection[str]) -> dict[str, list[Standing]]:
        return self._ranked(self._all_time, members, lambda line: (line["rating"], line["wins"]))

    def evening(self, members: Collection[str], date_ms: int) -> Evening | None:
        if not self.past:
            return None
        return {
            "began_ms": self._evening_began_ms,
            "is_now": date_ms - self.past[-1]["at_ms"] <= EVENING_BREAK_MS,
            "standings": self._ranked(self._evening, members, lambda line: (line["wins"], line["change"])),
        }

    def _rate(self, game: str, outcome: Outcome) -> list[PastSeat]:
        """Only people are rated, against each other: winners first, those who resigned last, the rest by score."""
        seats = [
            PastSeat(
                member=member,
                bot=outcome["bots"][number],
                score=outcome["scores"][number],
                won=number in outcome["winners"],
                resigned=number in outcome["resigned"],
                rating=None,
                change=0,
            )
            for number, member in enumerate(outcome["members"])
        ]
        people = {(game, seat["member"]): seat for seat in seats if seat["member"] is not None}
        teams = [[self._skills[key]] for key in people]
        if len(people) > 1:
            places = [_place(seat) for seat in people.values()]
            teams = _MODEL.rate(teams, ranks=[float(sorted(places).index(place)) for place in places])
        for (key, seat), (skill,) in zip(people.items(), teams, strict=True):
            before = self._all_time[key]["rating"] if key in self._all_time else FIRST_RATING
            seat["rating"] = rating = max(0, round(FIRST_RATING + POINTS_PER_SKILL * (skill.mu - _MODEL.mu)))
            seat["change"], self._skills[key] = rating - before, skill
        return seats

    def _ranked(
        self, lines: Mapping[tuple[str, str], Standing], members: Collection[str], by: Callable[[Standing], Any]
    ) -> dict[str, list[Standing]]:
        best_first = sorted(lines.items(), key=lambda item: by(item[1]), reverse=True)
        return {
            game: [line for (its_game, member), line in best_first if its_game == game and member in members]
            for game in self._games
        }


def _place(seat: PastSeat) -> tuple[int, int]:
    return (0, 0) if seat["won"] else (2, 0) if seat["resigned"] else (1, -seat["score"])


def _count(lines: dict[tuple[str, str], Standing], game: str, seats: Iterable[PastSeat]) -> None:
    for seat in seats:
        if (member := seat["member"]) is not None and (rating := seat["rating"]) is not None:
            old = lines.get((game, member)) or Standing(member=member, played=0, wins=0, rating=rating, change=0)
            played, wins, change = old["played"] + 1, old["wins"] + seat["won"], old["change"] + seat["change"]
            lines[game, member] = Standing(member=member, played=played, wins=wins, rating=rating, change=change)
