"""Setting a puzzle, and judging a try at it. Each try is sent whole, so nothing is kept between two."""

from typing import Any, Literal

from tablee.core.match import Moment, Move, Occupant, Refused
from tablee.core.rng import Rng
from tablee.core.work import Work
from tablee.huns import coach
from tablee.huns.analysis.positions import position_of
from tablee.huns.bots.policy import sensible_action
from tablee.huns.puzzles import book
from tablee.huns.puzzles.shapes import AnswerMove, TurnPuzzle, TurnTry
from tablee.huns.records.recorded_game import RecordedGame
from tablee.huns.rules import codes as c
from tablee.huns.table.match import HunsMatch
from tablee.huns.views.foresight import settled_scores
from tablee.huns.views.loading import ALL


class _Attempt:
    def __init__(self, number: int) -> None:
        entries = book.entries()
        if not 1 <= number <= len(entries):
            raise Refused("bad_message", f"The puzzles go from 1 to {len(entries)}.")
        self.entry = entries[number - 1]
        self.game = RecordedGame(book.position(self.entry), Rng(number))
        self.match = HunsMatch(self.game)
        self.seat = self.game.state.seat
        self._before = settled_scores(self.game.state)[self.seat]
        self._has_ended = False

    @property
    def gained(self) -> int:
        return settled_scores(self.game.state)[self.seat] - self._before

    @property
    def verdict(self) -> Literal["solved", "short"] | None:
        """A turn that has its points, or has nothing left to do, needs no `end`."""
        state = self.game.state
        if state.ask == c.ASK_END and self.gained >= self.entry.best:
            return "solved"
        return "short" if self._has_ended or state.legal == [c.END] else None

    def play(self, name: str) -> list[Any]:
        if self.verdict:
            raise Refused("illegal_move", "This turn is over.")
        if name == "end" and c.END in self.game.state.legal:  # the board stays on this turn
            self._has_ended = True
            return []
        events = self._act(name)
        while (state := self.game.state).seat != self.seat:
            events += self._act(state.pack.action_names[sensible_action(state, Rng(0))])
        return [event for event in events if event.get("only", self.seat) == self.seat]

    def _act(self, name: str) -> list[Any]:
        people = Moment(0, [Occupant(None)] * self.entry.players)
        return list(self.match.act(Move(self.game.state.seat, name), people).events)


def puzzle(number: int) -> Work[TurnPuzzle]:
    attempt = _Attempt(number)
    entry, position = attempt.entry, position_of(attempt.game.state)
    answer: list[AnswerMove] = []
    for name in entry.answer:
        yield None
        state = attempt.game.state
        question, deed = coach.named(state, state.pack.actions[name.removesuffix(ALL)])
        answer.append({"move": name, "question": question, "deed": deed})
        attempt.play(name)
    return {"position": position, "grade": entry.grade, "best": entry.best, "answer": answer}


def tried(number: int, moves: list[str]) -> Work[TurnTry]:
    attempt, events = _Attempt(number), []
    for name in moves:
        yield None
        events = attempt.play(name)
    verdict, seats = attempt.verdict, [attempt.seat]
    view, legal = attempt.match.view(seats, 0), [] if verdict else attempt.match.legal(seats)
    return {"events": events, "view": view, "legal": legal, "gained": attempt.gained, "verdict": verdict}
