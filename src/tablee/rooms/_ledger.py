"""Standings, worked out from a room's results alone."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any

from openskill.models import BradleyTerryFull, BradleyTerryFullRating

from tablee.core.match import Json, Remembering, Rules
from tablee.rooms._room_state import RoomState
from tablee.rooms.shapes import Evening, EveningPlace, PastGame, PastSeat, Standing
from tablee.tables.store import Outcome, RoomResult

FIRST_RATING = 1000
POINTS_PER_SKILL = 20
EVENING_BREAK_MS = 6 * 3_600_000

_MODEL = BradleyTerryFull()  # it compares each pair of people, so ties elsewhere cannot upset the order of the gains


class Ledger:
    """Takes results in the order in which the games ended."""

    def __init__(self, games: Mapping[str, Rules], state: RoomState) -> None:
        self.past: list[PastGame] = []
        self.counted = 0
        self._games, self._voided, self._merged = games, set(state.voided), state.merged
        self._skills: dict[tuple[str, str], BradleyTerryFullRating] = defaultdict(_MODEL.rating)
        self._known: dict[tuple[str, str | None], Json | None] = {}
        self._all_time: dict[tuple[str, str], Standing] = {}
        self._evening: dict[tuple[str, str], Standing] = {}
        self._evening_began_ms = self._last_ms = 0

    def follows(self, state: RoomState) -> bool:
        """If not, a host has voided a result or merged two members, and all must be counted again."""
        return (self._voided, self._merged) == (set(state.voided), state.merged)

    def add(self, result: RoomResult, outcome: Outcome) -> None:
        table, _, game, at_ms, _ = result
        seats, is_void = self._seats(outcome), table in self._voided
        self.past.append(
            PastGame(number=len(self.past) + 1, table=table, game=game, at_ms=at_ms, seats=seats, voided=is_void)
        )
        if is_void:
            return
        if not self.counted or at_ms - self._last_ms > EVENING_BREAK_MS:
            self._evening, self._evening_began_ms = {}, at_ms
        self.counted, self._last_ms = self.counted + 1, at_ms
        self._rate(game, seats)
        for lines in (self._all_time, self._evening):
            _count(lines, game, seats)
        if isinstance(rules := self._games.get(game), Remembering):
            keys = [(game, None if seat["minded"] else seat["member"]) for seat in seats]
            learnt = rules.learn([self._known.get(key) for key in keys], outcome["carry"])
            self._known.update((key, each) for key, each in zip(keys, learnt, strict=True) if key[1] is not None)

    def carry_for(self, game: str, members: Sequence[str | None]) -> Json:
        """What this game has learnt of the people in these seats, for a new table."""
        rules, known = self._games[game], [self._known.get((game, member)) for member in members]
        return rules.carry_for(known) if isinstance(rules, Remembering) else {}

    def standings(self, members: Collection[str]) -> dict[str, list[Standing]]:
        return self._ranked(self._all_time, members, lambda line: (line["rating"], line["wins"]))

    def evening(self, members: Collection[str], date_ms: int) -> Evening | None:
        if not self.counted:
            return None
        overall = _overall(line for line in self._evening.values() if line["member"] in members)
        return {
            "began_ms": self._evening_began_ms,
            "is_now": date_ms - self._last_ms <= EVENING_BREAK_MS,
            "standings": self._ranked(self._evening, members, lambda line: (line["wins"], line["change"])),
            "overall": overall,
            "winners": [it["member"] for it in overall if it["place"] == 1 and it["wins"]],
        }

    def _seats(self, outcome: Outcome) -> list[PastSeat]:
        return [
            PastSeat(
                member=member and self._merged.get(member, member),
                bot=outcome["bots"][number],
                score=outcome["scores"][number],
                won=number in outcome["winners"],
                resigned=number in outcome["resigned"],
                minded=number in outcome.get("minded", ()),
                rating=None,
                change=0,
            )
            for number, member in enumerate(outcome["members"])
        ]

    def _rate(self, game: str, seats: Sequence[PastSeat]) -> None:
        """Only people are rated, against each other: winners first, those who resigned last, the rest by score.

        One who sat twice, as two members who have been merged, counts at the better seat.
        """
        worst_first = sorted(seats, key=_place, reverse=True)
        people = {(game, seat["member"]): seat for seat in worst_first if seat["member"] and not seat["minded"]}
        teams = [[self._skills[key]] for key in people]
        if len(people) > 1:
            places = [_place(seat) for seat in people.values()]
            teams = _MODEL.rate(teams, ranks=[float(sorted(places).index(place)) for place in places])
        for (key, seat), (skill,) in zip(people.items(), teams, strict=True):
            before = self._all_time[key]["rating"] if key in self._all_time else FIRST_RATING
            seat["rating"] = rating = max(0, round(FIRST_RATING + POINTS_PER_SKILL * (skill.mu - _MODEL.mu)))
            seat["change"], self._skills[key] = rating - before, skill

    def _ranked(
        self, lines: Mapping[tuple[str, str], Standing], members: Collection[str], by: Callable[[Standing], Any]
    ) -> dict[str, list[Standing]]:
        best_first = sorted(lines.items(), key=lambda item: by(item[1]), reverse=True)
        return {
            game: [line for (its_game, member), line in best_first if its_game == game and member in members]
            for game in self._games
        }


def _overall(lines: Iterable[Standing]) -> list[EveningPlace]:
    """Each win counts one, whatever the game. Nothing breaks a tie."""
    played, wins = Counter[str](), Counter[str]()
    for line in lines:
        played[line["member"]] += line["played"]
        wins[line["member"]] += line["wins"]
    counts = sorted(wins.values(), reverse=True)
    return [
        EveningPlace(member=member, place=counts.index(won) + 1, played=played[member], wins=won)
        for member, won in wins.most_common()
    ]


def _place(seat: PastSeat) -> tuple[int, int]:
    return (0, 0) if seat["won"] else (2, 0) if seat["resigned"] else (1, -seat["score"])


def _count(lines: dict[tuple[str, str], Standing], game: str, seats: Iterable[PastSeat]) -> None:
    for seat in seats:
        if (member := seat["member"]) is not None and (rating := seat["rating"]) is not None:
            old = lines.get((game, member)) or Standing(member=member, played=0, wins=0, rating=rating, change=0)
            played, wins, change = old["played"] + 1, old["wins"] + seat["won"], old["change"] + seat["change"]
            lines[game, member] = Standing(member=member, played=played, wins=wins, rating=rating, change=change)
